//! A move, with its route and without.

use std::fmt;

use super::Square;

/// A landing takes this many bits of a route. No chain is longer than 19 jumps, so all of them fit.
const LANDING_BITS: u32 = 6;

/// A step, or one route of jumps. It displays as `11-15` or `22x15x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    /// The pieces jumped, as a bitboard.
    pub captured: u64,
    /// Whether a man became a king at one of his landings, by the rule of some rule sets.
    pub(super) crowns_mid_chain: bool,
    /// This holds the bit of each jump's landing, with the last one lowest.
    pub(super) route: u128,
}

/// What a move does to the board. Routes with the same result have the same bare move, and a search
/// needs no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BareMove {
    pub from: Square,
    pub to: Square,
    pub captured: u64,
    pub(super) crowns_mid_chain: bool,
}

impl BareMove {
    #[inline(always)]
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }
}

impl Move {
    #[inline(always)]
    pub(super) fn step(from: Square, to: Square) -> Self {
        Self { from, to, captured: 0, crowns_mid_chain: false, route: 0 }
    }

    /// Adds a jump over a `victim` to a chain.
    #[inline(always)]
    pub(super) fn jumping(self, victim: u64, to: Square) -> Self {
        let route = self.route << LANDING_BITS | u128::from(to.bit());
        Self { to, captured: self.captured | victim, route, ..self }
    }

    #[inline(always)]
    pub fn bare(self) -> BareMove {
        let Self { from, to, captured, crowns_mid_chain, .. } = self;
        BareMove { from, to, captured, crowns_mid_chain }
    }

    #[inline(always)]
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The starting square, then every landing square.
    pub fn path(self) -> Vec<Square> {
        if !self.is_capture() {
            return vec![self.from, self.to];
        }
        let mut path = vec![self.from];
        for jump in (0..self.captured.count_ones()).rev() {
            let bit = (self.route >> (LANDING_BITS * jump)) % (1 << LANDING_BITS);
            path.push(Square::on_bit(self.from.rules(), bit as u8));
        }
        path
    }

    /// The squares of the captured pieces, in the order in which they are jumped.
    pub fn victims(self) -> Vec<Square> {
        let mut victims = Vec::new();
        for hop in self.path().windows(2) {
            let passed = hop[0].between(hop[1]).unwrap_or(0);
            victims.extend(self.from.rules().squares(passed & self.captured));
        }
        victims
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.path().iter().map(Square::to_string).collect();
        f.write_str(&squares.join(if self.is_capture() { "x" } else { "-" }))
    }
}
