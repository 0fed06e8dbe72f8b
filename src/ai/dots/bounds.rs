//! What is proven about a margin.

use std::ops::{Add, Neg};

/// A margin lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    /// Gives all that is known at first, with this many coins to play for.
    pub fn within(coins: i32) -> Self {
        Self { low: -coins, high: coins }
    }

    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether it is known if the margin reaches `target`.
    pub fn decide(self, target: i32) -> bool {
        self.low >= target || self.high < target
    }

    /// Combines what two proofs say about one margin.
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Gives the bounds on the better of two margins.
    pub fn or(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// Returns the possible margin that is nearest to an estimate.
    pub fn nearest(self, estimate: f32) -> f32 {
        estimate.max(self.low as f32).min(self.high as f32)
    }
}

/// Negating gives the same margin from the opponent's side.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

impl Add<i32> for Bounds {
    type Output = Self;

    fn add(self, boxes: i32) -> Self {
        Self { low: self.low + boxes, high: self.high + boxes }
    }
}
