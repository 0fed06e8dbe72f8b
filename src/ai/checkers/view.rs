//! A board packed into two words, as one side sees it.

use std::hint::select_unpredictable;

use crate::rules::Seat;
use crate::rules::checkers::Board;

/// The viewer's pieces on squares 1 to 32 are the low half of a word, and the enemy's the high.
#[derive(Clone, Copy, Default)]
pub struct PackedBoard {
    pub men: u64,
    pub kings: u64,
}

impl PackedBoard {
    /// Packs the board as Black sees it.
    #[inline]
    pub fn of(board: &Board) -> Self {
        let pieces = pack(board.pieces[0]) | pack(board.pieces[1]) << 32;
        let kings = pack(board.kings);
        let kings = pieces & (kings | kings << 32);
        Self { men: pieces ^ kings, kings }
    }

    /// Turns Black's view into `seat`'s. For Red the colours swap and the board turns round.
    #[inline]
    pub fn seen_by(self, seat: Seat) -> Self {
        let seen = |set: u64| select_unpredictable(seat.0 == 0, set, set.reverse_bits());
        Self { men: seen(self.men), kings: seen(self.kings) }
    }

    /// Gives a bit for each of the network's inputs.
    #[cfg(not(target_family = "wasm"))]
    pub fn inputs(self) -> u128 {
        u128::from(self.men) | u128::from(self.kings) << 64
    }
}

/// Drops a bitboard's unused bits.
#[inline]
fn pack(set: u64) -> u64 {
    set & 0xff | set >> 1 & 0xff00 | set >> 2 & 0xff_0000 | set >> 3 & 0xff00_0000
}
