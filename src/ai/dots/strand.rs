//! The parts of a web: strands, the ports where they end, and the cuts that remove them.

use std::hint::select_unpredictable;

use crate::ai::mix_bits;
use crate::rules::dots::SIDES;

pub const MAX_COINS: usize = (*SIDES.end() as usize - 1).pow(2);
/// Each coin has four ports, and the ground has one.
pub const PORTS: usize = 4 * MAX_COINS + 1;

/// Keys are made from a name for each coin, and from the [`FACTORS`].
const NAMES: [u64; 256] = odd_numbers(1);
/// Each length of strand has a factor. They are powers of one number, so that the hash of a joined
/// strand follows from its parts.
const FACTORS: [u64; 256] = {
    let mut powers = [0; 256];
    let mut coins = 0;
    while coins < powers.len() {
        powers[coins] = 0x9e37_79b9_7f4a_7c15_u64.wrapping_pow(coins as u32);
        coins += 1;
    }
    powers
};

/// Makes odd numbers that look random, and differ with the `seed`.
pub const fn odd_numbers(seed: u64) -> [u64; 256] {
    let mut numbers = [0; 256];
    let mut index = 0;
    while index < numbers.len() {
        numbers[index] = mix_bits((seed << 8 | index as u64) + 1) | 1;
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
    fn name(self) -> u64 {
        NAMES[usize::from(self.coin)]
    }
}

/// A strand as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub struct Strand {
    pub far: Port,
    /// The joints at the strand's ends are not counted.
    pub coins: u8,
}

impl Strand {
    /// The hash is the same from either end. It names the joints, but not the route.
    #[inline]
    pub fn hash(self, near: Port) -> u64 {
        self.reach().wrapping_mul(near.name())
    }

    /// The reach is the hash without the near end's name.
    #[inline]
    fn reach(self) -> u64 {
        self.far.name().wrapping_mul(FACTORS[usize::from(self.coins)])
    }

    /// Joins this strand to `other` through the coin that both start from. The result is seen from
    /// the far end of `other`.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self { coins: self.coins.wrapping_add(other.coins).wrapping_add(1), ..self }
    }
}

/// The strands that end at a coin, in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Joint {
    strands: [Strand; 4],
    /// Each strand's [`Strand::reach`] is kept, since it is read far more often than it changes.
    reaches: [u64; 4],
    /// This has a bit for each side that has a strand. A coin that is no joint has none.
    pub sides: u8,
}

impl Joint {
    #[inline(always)]
    pub fn strand(&self, side: usize) -> Strand {
        self.strands[side]
    }

    #[inline(always)]
    pub fn set(&mut self, side: usize, strand: Strand) {
        self.strands[side] = strand;
        self.reaches[side] = strand.reach();
    }

    /// Returns the hash of the strand at one of the joint's ports.
    #[inline(always)]
    pub fn hash(&self, port: Port) -> u64 {
        self.reaches[port.side()].wrapping_mul(port.name())
    }

    /// Says whether a cut at one of the joint's ports leaves it just two strands, and if so at
    /// which sides.
    #[inline(always)]
    pub fn left_after(&self, port: Port) -> (bool, [usize; 2]) {
        let [one, other] = PAIRS[usize::from(self.sides % 16)][port.side()];
        (other != 0, [usize::from(one % 4), usize::from(other % 4)])
    }

    /// Returns what the joint adds to the web's key, if a cut at this port makes its last two
    /// strands one.
    #[inline(always)]
    pub fn key_change(&self, port: Port) -> u64 {
        let (joins, [one, other]) = self.left_after(port);
        let one = self.reaches[one];
        let other = self.reaches[other];
        let joined = one.wrapping_mul(other).wrapping_mul(FACTORS[1]);
        let parts = one.wrapping_add(other).wrapping_mul(port.name());
        select_unpredictable(joins, joined.wrapping_sub(parts), 0)
    }
}

/// For a joint's sides and one of them, this gives the other two, or zeros unless there are just
/// two.
const PAIRS: [[[u8; 2]; 4]; 16] = {
    let mut pairs = [[[0; 2]; 4]; 16];
    let mut index = 0;
    while index < 64 {
        let others = (index / 4) as u8 & !(1 << (index % 4));
        if others.count_ones() == 2 {
            pairs[index / 4][index % 4] = [others.trailing_zeros() as u8, others.ilog2() as u8];
        }
        index += 1;
    }
    pairs
};

/// A move. It stands for all the strings of a strand, chain or ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Strand(Port),
    Chain(u8),
    Ring(u8),
}

impl Cut {
    /// Returns the port where the cut begins. Loose chains and rings count as the ground.
    pub fn port(self) -> Port {
        if let Self::Strand(port) = self { port } else { Port::GROUND }
    }
}
