//! What a search knows positions by.

use crate::ai::mix_bits;
use crate::rules::Rules;
use crate::rules::checkers::Position;

#[inline(always)]
pub fn key(position: &Position) -> u64 {
    let board = position.board();
    let mover = u64::from(position.mover().0);
    let black_and_kings = board.pieces[0] | board.kings << 35;
    mix_bits(mix_bits(black_and_kings) ^ (board.pieces[1] | board.kings >> 29 << 35 | mover << 63))
}

/// Gives the keys of the positions since the last move that cannot be undone. Only a position that
/// has stood twice draws if the search comes to it, so the others are given as 0.
pub fn repeated(root: &Position, earlier: &[Position]) -> Vec<u64> {
    let recent = &earlier[earlier.len().saturating_sub(root.quiet_moves() as usize)..];
    let keys: Vec<_> = recent.iter().map(key).collect();
    let stood_twice = |key: &u64| keys.iter().filter(|&other| other == key).count() > 1;
    keys.iter().map(|key| if stood_twice(key) { *key } else { 0 }).collect()
}

/// Makes a key of all that values depend on besides the position, so that a kept table does not mix
/// up different circumstances.
pub fn circumstances(root: &Position, repeated: &[u64]) -> u64 {
    let own = 1 << 32 | (root.rules() as u64) << 16 | u64::from(root.quiet_moves() / 16);
    repeated.iter().fold(mix_bits(own), |sum, &key| sum.wrapping_add(key))
}
