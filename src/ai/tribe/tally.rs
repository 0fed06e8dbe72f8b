//! One side's open squares, summed at every cell at once in vectors.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

use super::node::{Node, Set, SquareLayout, SquareShape, SquareSum};
use super::order::{SQUARE_BONUS, WEIGHTS};
use crate::ai::mix_bits;
use crate::rules::bits;

pub const MOST_CELLS: usize = 32;
/// A number for each cell.
pub type ByCell<S> = u16x32<S>;
/// This stands for a bound that is too large for its 16 bits.
pub const UNBOUNDED: u16 = u16::MAX;

/// A cell's threats are summed as their count times this, plus their values.
const ONE_THREAT: u16 = 1 << 10;
/// A square with all four pieces has this weight, which halves for each piece that is missing.
const WHOLE: u16 = 16;
/// This takes the place of a count of pieces, for a square that is formed or can no longer be.
const CLOSED: usize = 4;

/// What a square with some number of pieces adds to a [`SquareTally`].
#[derive(Clone, Copy, Default)]
struct Share {
    count: u16,
    value: u16,
    threat: u16,
    rank: u16,
    key: u64,
}

/// Where a square adds to a [`SquareTally`], and how much.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Footprint {
    /// All bits are set for the square's corners.
    corners: [u16; MOST_CELLS],
    by_pieces: [Share; CLOSED + 1],
}

impl Footprint {
    fn of(SquareShape { mask, value, .. }: SquareShape) -> Self {
        let mut by_pieces = [Share::default(); CLOSED + 1];
        for (pieces, share) in by_pieces[..CLOSED].iter_mut().enumerate() {
            let blocking = pieces.checked_sub(1).map_or(0, |index| WEIGHTS[1][index]);
            *share = Share {
                count: 1 << pieces,
                value: (value as u16) << pieces,
                threat: u16::from(pieces == 3) * (ONE_THREAT + value as u16),
                rank: (blocking * (value + SQUARE_BONUS) / 2) as u16,
                key: mix_bits(mask << 8 | value as u64),
            };
        }
        let corners = std::array::from_fn(|cell| u16::MAX * (mask >> cell & 1) as u16);
        Self { corners, by_pieces }
    }
}

/// A [`SquareLayout`]'s squares, as a tally adds them up.
pub struct Shares<const N: usize>(Box<[[Footprint; 64]; N]>);

impl<const N: usize> Shares<N> {
    /// The layout has at most [`MOST_CELLS`].
    pub fn new(layout: &SquareLayout<N>) -> Self {
        Self(Box::new(layout.shapes.map(|word| word.map(Footprint::of))))
    }
}

#[derive(Clone, Copy)]
pub struct SquareTally<S: Simd> {
    /// `whole` has the weighted count and value of all the squares. `counts` and `values` have them
    /// for each cell.
    whole: SquareSum,
    counts: ByCell<S>,
    values: ByCell<S>,
    /// A cell's threats are the squares that lack only that cell.
    threats: ByCell<S>,
    /// A cell's rank says how much it is worth to block it.
    pub ranks: ByCell<S>,
    /// The key stands for the squares' values, and their corners that were empty at the root.
    pub key: u64,
}

impl<S: Simd> SquareTally<S> {
    pub fn new<const N: usize>(simd: S, shares: &Shares<N>, node: &Node<N>, side: usize) -> Self {
        let [counts, values, threats, ranks] = [ByCell::splat(simd, 0); 4];
        let mut tally =
            Self { whole: SquareSum::default(), counts, values, threats, ranks, key: 0 };
        for (word, squares) in shares.0.iter().enumerate() {
            for bit in bits(node.open[side].0[word]) {
                tally.change(&squares[usize::from(bit)], CLOSED, node.pieces_on(word, bit));
            }
        }
        tally
    }

    /// Returns the tally once some of the node's squares have `changed`. Those that are still
    /// `open` have gained a piece.
    #[inline(always)]
    pub fn after<const N: usize>(
        mut self,
        shares: &Shares<N>,
        node: &Node<N>,
        changed: Set<N>,
        open: Set<N>,
    ) -> Self {
        for (word, squares) in shares.0.iter().enumerate() {
            for bit in bits(changed.0[word]) {
                let before = node.pieces_on(word, bit);
                let now = select_unpredictable(open.0[word] >> bit & 1 == 1, before + 1, CLOSED);
                self.change(&squares[usize::from(bit % 64)], before, now);
            }
        }
        self
    }

    #[inline(always)]
    fn change(&mut self, square: &Footprint, before: usize, now: usize) {
        let corners = ByCell::from_slice(self.counts.simd, &square.corners);
        let before = square.by_pieces[before];
        let now = square.by_pieces[now];
        self.whole.count += i32::from(now.count) - i32::from(before.count);
        self.whole.value += i32::from(now.value) - i32::from(before.value);
        self.counts += corners & now.count.wrapping_sub(before.count);
        self.values += corners & now.value.wrapping_sub(before.value);
        self.threats += corners & now.threat.wrapping_sub(before.threat);
        self.ranks += corners & now.rank.wrapping_sub(before.rank);
        self.key = self.key.wrapping_add(now.key).wrapping_sub(before.key);
    }

    /// Finds the corners of the squares, whether empty or not.
    #[inline(always)]
    pub fn corners(&self) -> u64 {
        self.counts.simd_ne(0).to_bitmask()
    }

    /// Finds the cells, whether empty or not, that are a corner of two or more threats.
    #[inline(always)]
    pub fn doubles(&self) -> u64 {
        self.threats.simd_ge(2 * ONE_THREAT).to_bitmask()
    }

    /// Sums the squares that a move at an empty cell forms.
    #[inline(always)]
    pub fn formed_at(&self, cell: u8) -> SquareSum {
        let threats = self.threats[usize::from(cell) % MOST_CELLS];
        SquareSum { count: (threats / ONE_THREAT).into(), value: (threats % ONE_THREAT).into() }
    }

    /// Gives, for a move at each cell, the count and the value of the squares that it forms, and
    /// the multiplier that it leaves. That is 0 where the streak ends, and at most [`WHOLE`].
    #[inline(always)]
    pub fn formed(&self, multiplier: i32) -> [ByCell<S>; 3] {
        let count = self.threats >> ONE_THREAT.ilog2();
        let value = self.threats & (ONE_THREAT - 1);
        let before = if multiplier > 1 { multiplier.min(WHOLE.into()) as u16 } else { 0 };
        let none = ByCell::splat(count.simd, 0);
        [count, value, count.simd_gt(1).select((count + before).min(WHOLE), none)]
    }

    /// Bounds what the side can score by a move at each cell and all after it, against an
    /// opponent who only blocks, and who may have `blocked` a cell already.
    ///
    /// By the argument of Erdős and Selfridge, a blocker who moves first, and always on the cell of
    /// most weight, lets no more than the whole weight be formed. That bounds any blend of the
    /// squares' values and count, and so the product of the two.
    #[inline(always)]
    pub fn most_points(&self, multiplier: i32, blocked: Option<u8>) -> ByCell<S> {
        /// A larger whole value is [`UNBOUNDED`] whatever a move forms.
        const VAST: i32 = 1 << 14;
        let simd = self.counts.simd;
        let mut whole = self.whole;
        if let Some(cell) = blocked {
            whole.count -= i32::from(self.counts[usize::from(cell) % MOST_CELLS]);
            whole.value -= i32::from(self.values[usize::from(cell) % MOST_CELLS]);
        }
        // The move doubles the weight at its cell. What it forms is scored, and weighs no more.
        let [formed_count, formed_value, streak] = self.formed(multiplier);
        let count = self.counts + whole.count as u16 - formed_count * WHOLE;
        let value = self.values + whole.value.min(VAST) as u16 - formed_value * WHOLE;
        let factor = count + streak * WHOLE;
        let value = (value + (WHOLE - 1)) >> WHOLE.ilog2();
        let later =
            count.simd_lt(WHOLE).select(ByCell::splat(simd, 0), (value * factor) >> WHOLE.ilog2());
        let fits = (value | factor).simd_le(u16::from(u8::MAX));
        fits.select(formed_value * streak.max(1) + later, ByCell::splat(simd, UNBOUNDED))
    }
}

/// Returns the highest of the numbers at those `cells`, or 0 if there are none.
#[inline(always)]
pub fn highest<S: Simd>(numbers: ByCell<S>, cells: u64) -> u16 {
    let simd = numbers.simd;
    mask16x32::from_bitmask(simd, cells).select(numbers, ByCell::splat(simd, 0)).reduce_max()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tribe::SQUARES;

    #[test]
    fn the_threats_at_any_cell_fit_their_bits() {
        for cell in 0..64 {
            let squares = || SQUARES.iter().filter(|square| square.mask >> cell & 1 == 1);
            assert!(squares().map(|square| square.value).sum::<u32>() < ONE_THREAT.into());
            assert!(squares().count() <= (u16::MAX / ONE_THREAT).into());
        }
    }
}
