//! A player's misjudgement of positions, which weakens the low levels and varies the games.

use super::mix_bits;

/// The noise is always the same for one position and seed, so that a search agrees with itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub seed: u64,
    pub amplitude: i32,
}

impl Noise {
    /// Gives a position's noise, which lies between minus and plus the amplitude.
    #[inline]
    pub fn at(self, key: u64) -> i32 {
        (i32::from(mix_bits(key ^ self.seed) as i16) * self.amplitude) / (1 << 15)
    }
}
