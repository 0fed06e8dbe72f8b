//! The fastest wins. They are worked out from the library, so there is no second file to lose.

use super::Summary;
use crate::record::{Cause, Controller, Declared, Record};
use crate::rules::{Level, Seat, Setup};

pub const PLACES: usize = 10;

/// The games whose times can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    /// The game, board size, rule set and number of players. It holds nothing left to chance.
    pub setup: Setup,
    pub opponent: Opponent,
}

/// The strongest kind among the losers. Crowds and remote players are people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    People,
    Computer(Level),
}

/// A win that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub category: Category,
    pub winner: Seat,
}

/// The sentence that says why a game does not count, if it does not.
pub fn why_not_ranked(record: &Record) -> Option<&'static str> {
    win(record).err()
}

pub(super) fn win(record: &Record) -> Result<Win, &'static str> {
    let setup = record.game().setup().without_chance();
    let result = record.final_result().ok_or("Only a finished game counts for the top ten.")?;
    let winner = result.winner.ok_or("A draw does not count for the top ten.")?;
    let bars = [
        (
            !matches!(record.controller(winner), Controller::Person | Controller::Friend),
            "Only a win by one person counts for the top ten.",
        ),
        (record.flags.imported, "An imported game does not count for the top ten."),
        (record.flags.study, "A study does not count for the top ten."),
        (record.flags.branched, "A game played on from a replay does not count for the top ten."),
        (setup.is_set_position(), "A game from a set position does not count for the top ten."),
        (
            record.flags.handed_over,
            "A game in which a seat changed hands does not count for the top ten.",
        ),
        (record.flags.used_undo, "A game that used undo does not count for the top ten."),
        (record.flags.used_hint, "A game that used a hint does not count for the top ten."),
        (record.by_link, "A game played by sending links does not count for the top ten."),
        (
            matches!(result.cause, Cause::Declared(Declared::OutOfTime(_))),
            "A win on time does not count for the top ten.",
        ),
        (
            matches!(result.cause, Cause::Declared(_)),
            "A win by resignation does not count for the top ten.",
        ),
    ];
    if let Some((_, reason)) = bars.into_iter().find(|&(applies, _)| applies) {
        return Err(reason);
    }
    let opponents = record.players.iter().map(|player| match player.controller {
        Controller::Computer(level) => Opponent::Computer(level),
        Controller::Person | Controller::Crowd | Controller::Friend => Opponent::People,
    });
    let opponent = opponents.fold(Opponent::People, Opponent::max);
    Ok(Win { category: Category { setup, opponent }, winner })
}

/// The categories that have a win, in a steady order.
pub fn categories<'a>(library: impl IntoIterator<Item = &'a Summary>) -> Vec<Category> {
    let mut categories = Vec::new();
    for win in library.into_iter().filter_map(|game| game.win.as_ref()) {
        if !categories.contains(&win.category) {
            categories.push(win.category.clone());
        }
    }
    categories.sort_by_cached_key(|it| (it.setup.kind(), it.setup.to_string(), it.opponent));
    categories
}

/// A category's fastest wins, best first. Of equal times, the earlier stays ahead.
pub fn table<'a>(
    library: impl IntoIterator<Item = &'a Summary>,
    category: &Category,
) -> Vec<&'a Summary> {
    let belongs = |game: &&Summary| game.win.as_ref().is_some_and(|win| win.category == *category);
    let mut table: Vec<_> = library.into_iter().filter(belongs).collect();
    table.sort_by_key(|&game| (game.time, game.date, &game.id));
    table.truncate(PLACES);
    table
}

/// A game's place from 1 to 10, whether or not the library holds it yet.
pub fn rank<'a>(
    library: impl IntoIterator<Item = &'a Summary>,
    game: &'a Summary,
) -> Option<usize> {
    let others = library.into_iter().filter(|other| other.id != game.id);
    let table = table(others.chain([game]), &game.win.as_ref()?.category);
    table.iter().position(|entry| entry.id == game.id).map(|index| index + 1)
}
