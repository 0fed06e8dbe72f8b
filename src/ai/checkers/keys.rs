//! What a search knows positions by.

use crate::ai::mix_bits;
use crate::rules::Rules;
use crate::rules::checkers::{Layout, Position, Situation};

/// A count towards a draw changes values once it has only this many moves of both sides left.
const NEAR_DRAW: u32 = 24;

#[inline(always)]
pub fn key(position: &Position) -> u64 {
    let board = position.board();
    let mover = u64::from(position.mover().0);
    if board.layout().side > Layout::EIGHT.side {
        let pieces = mix_bits(mix_bits(board.pieces[0] | mover << 63) ^ board.pieces[1]);
        return mix_bits(pieces ^ board.kings);
    }
    // A small board fits two words, which saves a round of mixing.
    let black_and_kings = board.pieces[0] | board.kings << 35;
    mix_bits(mix_bits(black_and_kings) ^ (board.pieces[1] | board.kings >> 29 << 35 | mover << 63))
}

/// Gives the keys of the positions since the last move that cannot be undone. Only a position that
/// draws by standing once more counts if the search comes to it, so the others are given as 0.
pub fn repeated(root: &Position, earlier: &[Position]) -> Vec<u64> {
    let recent = &earlier[earlier.len().saturating_sub(root.quiet_moves() as usize)..];
    let keys: Vec<_> = recent.iter().map(key).collect();
    let repetitions = usize::from(root.board().definition().repetitions);
    let would_draw =
        |key: &u64| keys.iter().filter(|&other| other == key).count() + 1 >= repetitions;
    keys.iter().map(|key| if would_draw(key) { *key } else { 0 }).collect()
}

/// Makes a key of all that values depend on besides the position, so that a kept table does not mix
/// up different circumstances.
pub fn circumstances(root: &Position, repeated: &[u64]) -> u64 {
    let mut own = 1 << 32 | (root.rules() as u64) << 16 | u64::from(root.quiet_moves() / 16);
    for count in root.draw_counts() {
        if count.rule.situation != Situation::Quiet && count.left() <= NEAR_DRAW {
            own = mix_bits(own) ^ u64::from(count.left());
        }
    }
    repeated.iter().fold(mix_bits(own), |sum, &key| sum.wrapping_add(key))
}
