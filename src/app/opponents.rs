//! The computer's levels as characters, and who has beaten which.

use std::collections::BTreeSet;

use super::guide::guide;
use crate::record::{Controller, GameResult, Player, Record};
use crate::rules::{GameKind, Level};
use crate::store::Summary;

pub fn name(level: Level) -> &'static str {
    level.pick(["Pip", "Moss", "Juno", "Fern", "Otto", "Wren", "Bram", "Sage", "Vega"])
}

/// A sentence on how it plays a game for two.
pub fn manner(kind: GameKind, level: Level) -> String {
    format!("{} {}", name(level), guide(kind).opponents[level.rung()])
}

/// The opponent that lost to one person at the screen, if one did.
fn loser(players: &[Player], result: Option<GameResult>) -> Option<Level> {
    let winner = result?.winner.filter(|_| players.len() == 2)?;
    match [winner, winner.opponent()].map(|seat| players[seat.index()].controller) {
        [Controller::Person, Controller::Computer(level)] => Some(level),
        _ => None,
    }
}

/// The opponent that a game counts as a win over. Marks are worked out from the library, as the top
/// ten is.
pub fn beaten_in(game: &Summary) -> Option<(GameKind, Level)> {
    let counts = !game.is_imported && !game.is_handed_over && !game.setup.is_set_position();
    Some((game.setup.kind(), loser(&game.players, game.result).filter(|_| counts)?))
}

/// Who to play after winning this game.
pub fn next_after(record: &Record) -> Option<Level> {
    loser(&record.players, record.final_result())?.next()
}

/// Those that some game of a library has beaten.
pub fn beaten<'a>(games: impl Iterator<Item = &'a Summary>, kind: GameKind) -> BTreeSet<Level> {
    games.filter_map(beaten_in).filter(|win| win.0 == kind).map(|win| win.1).collect()
}
