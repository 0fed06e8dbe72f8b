//! The fastest wins. They are worked out from the library, so there is no second file to lose.

use super::Summary;
use crate::i18n::{Phrase, tr};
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

/// Why a game does not count for the top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Unfinished,
    Drawn,
    NotOnePerson,
    Imported,
    Study,
    Branched,
    SetPosition,
    HandedOver,
    UsedUndo,
    UsedHint,
    ByLink,
    Slow,
    OnTime,
    Resigned,
}

impl Unranked {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Unfinished => tr!("library-unranked-unfinished"),
            Self::Drawn => tr!("library-unranked-drawn"),
            Self::NotOnePerson => tr!("library-unranked-not-one-person"),
            Self::Imported => tr!("library-unranked-imported"),
            Self::Study => tr!("library-unranked-study"),
            Self::Branched => tr!("library-unranked-branched"),
            Self::SetPosition => tr!("library-unranked-set-position"),
            Self::HandedOver => tr!("library-unranked-handed-over"),
            Self::UsedUndo => tr!("library-unranked-used-undo"),
            Self::UsedHint => tr!("library-unranked-used-hint"),
            Self::ByLink => tr!("library-unranked-by-link"),
            Self::Slow => tr!("library-unranked-slow"),
            Self::OnTime => tr!("library-unranked-on-time"),
            Self::Resigned => tr!("library-unranked-resigned"),
        }
    }
}

/// The win that a game counts as, or else the first reason why it does not count.
pub fn win(record: &Record) -> Result<Win, Unranked> {
    let setup = record.game().setup().without_chance();
    let result = record.final_result().ok_or(Unranked::Unfinished)?;
    let winner = result.winner.ok_or(Unranked::Drawn)?;
    let is_one_person =
        matches!(record.controller(winner), Controller::Person | Controller::Friend);
    let flags = record.flags;
    let reasons = [
        (Unranked::NotOnePerson, !is_one_person),
        (Unranked::Imported, flags.imported),
        (Unranked::Study, flags.study),
        (Unranked::Branched, flags.branched),
        (Unranked::SetPosition, setup.is_set_position()),
        (Unranked::HandedOver, flags.handed_over),
        (Unranked::UsedUndo, flags.used_undo),
        (Unranked::UsedHint, flags.used_hint),
        (Unranked::ByLink, record.by_link),
        (Unranked::Slow, record.slow.is_some()),
        (Unranked::OnTime, matches!(result.cause, Cause::Declared(Declared::OutOfTime(_)))),
        (Unranked::Resigned, matches!(result.cause, Cause::Declared(_))),
    ];
    for (reason, applies) in reasons {
        if applies {
            return Err(reason);
        }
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
