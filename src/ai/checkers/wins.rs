//! The values of won and lost games.

use super::endgames::Verdict;

/// A win now. A win in so many moves is worth that much less.
pub const WIN: i32 = 100_000;

/// In how many moves a value says that the game is won or lost.
pub fn moves_to_end(value: i32) -> Option<i32> {
    (value.abs() > WIN / 2).then(|| WIN - value.abs())
}

/// What a table's verdict is worth, so many moves into a search.
pub fn worth(verdict: Verdict, ply: i32) -> i32 {
    match verdict {
        Verdict::Win(distance) => WIN - ply - i32::from(distance.to_end),
        Verdict::Draw => 0,
        Verdict::Loss(distance) => ply + i32::from(distance.to_end) - WIN,
    }
}

/// Puts a win or loss so many `moves` further off. The table counts from its own position.
#[inline]
pub fn shift_end(value: i32, moves: i32) -> i32 {
    moves_to_end(value).map_or(value, |_| value - value.signum() * moves)
}
