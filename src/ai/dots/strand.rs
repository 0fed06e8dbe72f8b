//! The parts of a web: strands, the ports where they end, and the cuts that remove them.

use crate::ai::Table;
use crate::rules::dots::SIDES;

pub const MAX_COINS: usize = (*SIDES.end() as usize - 1).pow(2);
/// Four sides a coin, and the ground.
pub const PORTS: usize = 4 * MAX_COINS + 1;

/// For keys: a factor for each length of strand.
pub const FACTORS: [u64; 256] = odd_numbers(0);
/// And one for each coin.
const NAMES: [u64; 256] = odd_numbers(1);

/// They look random, and differ with the `seed`.
const fn odd_numbers(seed: u64) -> [u64; 256] {
    let (mut numbers, mut index) = ([0; 256], 0);
    while index < numbers.len() {
        numbers[index] = Table::mix((seed << 8 | index as u64) + 1) | 1;
        index += 1;
    }
    numbers
}

/// A side of a coin, where a strand may end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Port {
    pub coin: u8,
    side: u8,
}

impl Port {
    pub const GROUND: Self = Self::at(PORTS - 1);

    #[inline]
    pub const fn new(coin: u8, side: u32) -> Self {
        Self { coin, side: side as u8 }
    }

    #[inline]
    pub const fn at(index: usize) -> Self {
        Self { coin: (index / 4) as u8, side: index as u8 % 4 }
    }

    #[inline]
    pub fn index(self) -> usize {
        4 * usize::from(self.coin) + self.side()
    }

    #[inline]
    pub fn side(self) -> usize {
        usize::from(self.side % 4)
    }

    #[inline]
    pub fn name(self) -> u64 {
        NAMES[usize::from(self.coin)]
    }
}

/// A strand as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub struct Strand {
    pub far: Port,
    /// Not counting the joints.
    pub coins: u8,
}

impl Strand {
    /// The same from either end. It names the joints, but not the route.
    #[inline]
    pub fn hash(self, near: Port) -> u64 {
        let factor = FACTORS[usize::from(self.coins)];
        self.far.name().wrapping_mul(factor).wrapping_mul(near.name())
    }

    /// What it becomes when the coin that it starts from lies between it and `other`, as seen from
    /// the far end of that.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self { coins: self.coins.wrapping_add(other.coins).wrapping_add(1), ..self }
    }
}

/// The strands that end at a coin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Joint {
    pub strands: [Strand; 4],
    /// A bit for each side that has a strand. A coin that is no joint has none.
    pub sides: u8,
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
