//! The parts of a web: strands, the ports where they end, and the cuts that remove them.

use crate::ai::Table;
use crate::rules::dots::SIDES;

pub const MAX_COINS: usize = (*SIDES.end() as usize - 1).pow(2);
/// Four sides a coin, and the ground.
pub const PORTS: usize = 4 * MAX_COINS + 1;

/// For keys: a factor for each length of strand.
pub const FACTORS: [u64; 256] = odd_numbers(0);

/// They look random, and differ with the `seed`.
pub const fn odd_numbers(seed: u64) -> [u64; 256] {
    let (mut numbers, mut index) = ([0; 256], 0);
    while index < numbers.len() {
        numbers[index] = Table::mix((seed << 8 | index as u64) + 1) | 1;
        index += 1;
    }
    numbers
}

/// A side of a coin, where a strand may end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Port(u16);

impl Port {
    pub const GROUND: Self = Self(PORTS as u16 - 1);

    pub fn new(coin: usize, side: usize) -> Self {
        Self((4 * coin + side) as u16)
    }

    /// The port at a bit of a set that is kept in 64-bit words.
    pub fn at_bit(word: usize, bit: u8) -> Self {
        Self(64 * word as u16 + u16::from(bit))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The ground counts as coin [`MAX_COINS`].
    pub fn coin(self) -> usize {
        self.index() / 4
    }
}

/// A strand as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strand {
    pub far: Port,
    /// Not counting the joints.
    pub coins: u8,
}

/// A move. It stands for all the strings of a strand, chain or ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Strand(Port),
    Chain(u8),
    Ring(u8),
}

impl Cut {
    /// Where the cut begins. Loose chains and rings count as the ground.
    pub fn port(self) -> Port {
        if let Self::Strand(port) = self { port } else { Port::GROUND }
    }
}
