//! The computer's levels as characters, and who has beaten which.

use super::guide::guide;
pub use crate::describe::computer_name as name;
use crate::i18n::Phrase;
use crate::record::{Controller, GameResult, Player, Record};
use crate::rules::{GameKind, Level};
use crate::store::Summary;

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

/// Returns the opponent that a game counts as a win over. No win is stored: like the top ten, they
/// are worked out from the library.
pub fn beaten_in(game: &Summary) -> Option<(GameKind, Level)> {
    let counts = !game.is_imported && !game.is_handed_over && !game.setup.is_set_position();
    Some((game.setup.kind(), loser(&game.players, game.result).filter(|_| counts)?))
}

/// Returns the opponent to play next, if this game was a win over one.
pub fn next_after(record: &Record) -> Option<Level> {
    loser(&record.players, record.final_result())?.next()
}
