//! The values of won and lost games.

use super::endgames::EndgameResult;

/// A win on the board has this value. A later win is worth one less for each move.
pub const WIN: i32 = 100_000;

/// Says in how many moves the game is won or lost, if the value stands for that.
pub fn moves_to_end(value: i32) -> Option<i32> {
    (value.abs() > WIN / 2).then(|| WIN - value.abs())
}

/// Returns what an endgame table's result is worth, `ply` moves into a search.
pub fn worth(verdict: EndgameResult, ply: i32) -> i32 {
    match verdict {
        EndgameResult::Win(distance) => WIN - ply - i32::from(distance.to_end),
        EndgameResult::Draw => 0,
        EndgameResult::Loss(distance) => ply + i32::from(distance.to_end) - WIN,
    }
}

/// Puts a win or loss this many `moves` further off. The transposition table counts from its own
/// position.
#[inline]
pub fn shift_end(value: i32, moves: i32) -> i32 {
    moves_to_end(value).map_or(value, |_| value - value.signum() * moves)
}
