//! What an alpha-beta search remembers of a position, in the 56 bits that a table keeps.

use super::TranspositionTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub depth: u8,
    /// The best move is stored in the engine's own code for it, in 14 bits.
    pub best: u16,
    pub value: i32,
    at_least: bool,
    at_most: bool,
}

impl TableEntry {
    /// Makes the entry for a search of the window `alpha..beta`.
    #[inline]
    pub fn new(depth: u8, best: u16, value: i32, alpha: i32, beta: i32) -> Self {
        Self { depth, best, value, at_least: value > alpha, at_most: value < beta }
    }

    /// Whether the entry answers a search of this depth and window.
    #[inline]
    pub fn settles(self, depth: u8, alpha: i32, beta: i32) -> bool {
        self.depth >= depth
            && (self.at_least || self.value <= alpha)
            && (self.at_most || self.value >= beta)
    }

    #[inline]
    pub fn pack(self) -> u64 {
        let bounds = u64::from(self.at_least) << 47 | u64::from(self.at_most) << 46;
        TranspositionTable::data(
            self.depth,
            bounds | u64::from(self.best) << 32 | u64::from(self.value as u32),
        )
    }

    #[inline]
    pub fn unpack(data: u64) -> Self {
        Self {
            depth: TranspositionTable::worth(data),
            at_least: data >> 47 & 1 == 1,
            at_most: data >> 46 & 1 == 1,
            best: (data >> 32) as u16 & 0x3fff,
            value: data as i32,
        }
    }
}
