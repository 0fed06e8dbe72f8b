//! Counts pieces as a player does. The coach's reasons and the puzzles' proofs rest on this count.

use crate::rules::Seat;
use crate::rules::checkers::Board;

/// A flying king counts as this many men. Any other king counts as one piece.
const FLYING_KING: i32 = 3;

/// Counts a seat's pieces less the other's, in men.
pub fn lead_in_men(board: &Board, seat: Seat) -> i32 {
    let crown = if board.definition().kings_fly { FLYING_KING - 1 } else { 0 };
    let worth = |seat| {
        let pieces = board.of(seat);
        pieces.count_ones() as i32 + crown * (pieces & board.kings).count_ones() as i32
    };
    worth(seat) - worth(seat.opponent())
}
