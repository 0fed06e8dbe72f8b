//! The computer's levels as characters.

use super::guide::guide;
pub use crate::describe::computer_name as name;
use crate::i18n::Phrase;
use crate::record::{Controller, GameResult, Player, Record};
use crate::rules::{GameKind, Level};

/// Says in a sentence how an opponent plays a game for two.
pub fn manner(kind: GameKind, level: Level) -> Phrase {
    guide(kind).manner(level, name(level))
}

/// Returns the opponent that lost to one person at the screen, if one did.
fn loser(players: &[Player], result: Option<GameResult>) -> Option<Level> {
    let winner = result?.winner.filter(|_| players.len() == 2)?;
    match [winner, winner.opponent()].map(|seat| players[seat.index()].controller) {
        [Controller::Person, Controller::Computer(level)] => Some(level),
        _ => None,
    }
}

/// Returns the opponent to play next, if this game was a win over one.
pub fn next_after(record: &Record) -> Option<Level> {
    loser(&record.players, record.final_result())?.next()
}
