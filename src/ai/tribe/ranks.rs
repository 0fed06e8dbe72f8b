//! The cells of an ending in the order to try them, all ranked at once in a vector.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, mask16x32};

use super::node::{Layout, Node, Shape};
use super::order::{SQUARE_BONUS, STREAK_WEIGHTS, WEIGHTS};
use crate::rules::bits;

pub const MOST_CELLS: usize = 32;
/// A cell's threats are summed as their count times this, plus their values.
const ONE_THREAT: i16 = 1 << 10;
/// What it adds to the rank of a cell that has always refuted.
const SURE: i16 = 500;
/// With each refutation, a history loses one part in two to this power.
const FADING: u32 = 2;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights {
    /// All bits are set for the square's corners.
    corners: [i16; MOST_CELLS],
    /// By the side and its number of pieces: what the square adds to the rank of its corners, and
    /// to each side's threats there.
    by_state: [[i16; 3]; 8],
}

impl Weights {
    fn of(shape: Shape) -> Self {
        let in_state = |state: usize| {
            let (side, pieces) = (state / 4, state % 4);
            let weight = pieces.checked_sub(1).map_or(0, |index| WEIGHTS[side][index]);
            let rank = weight * (shape.value + SQUARE_BONUS) / 2;
            let threat =
                |of| i16::from(side == of && pieces == 3) * (ONE_THREAT + shape.value as i16);
            [rank as i16, threat(0), threat(1)]
        };
        Self {
            corners: std::array::from_fn(|cell| -((shape.mask >> cell & 1) as i16)),
            by_state: std::array::from_fn(in_state),
        }
    }
}

/// It ranks as [`Cells`](super::order::Cells) does, at half the scale to fit 16 bits, and adds
/// each cell's history.
pub struct Ranker<const N: usize> {
    weights: Box<[[Weights; 64]; N]>,
    /// By the number of empty cells: how often of late each cell has refuted a move. Lines that
    /// are answered alike soon meet, and then the table knows them.
    history: Box<[[i16; MOST_CELLS]; MOST_CELLS + 1]>,
}

impl<const N: usize> Ranker<N> {
    pub fn new(layout: &Layout<N>) -> Self {
        let weights = Box::new(layout.shapes.map(|word| word.map(Weights::of)));
        Self { weights, history: Box::new([[0; MOST_CELLS]; MOST_CELLS + 1]) }
    }

    #[inline(always)]
    pub fn note_refutation<S: Simd>(&mut self, simd: S, node: &Node<N>, cell: u8) {
        let history = &mut self.history[usize::from(node.empties)];
        let old = i16x32::from_slice(simd, history);
        // A cell that is taken has not been passed over.
        mask16x32::from_bitmask(simd, node.empty)
            .select(old - (old >> FADING), old)
            .store_slice(history);
        history[usize::from(cell) % MOST_CELLS] += SURE >> FADING;
    }

    /// Ranks only overflow where they are absurdly high, and that costs nothing but time.
    #[inline(always)]
    pub fn rank<S: Simd>(&self, simd: S, node: &Node<N>, cells: u64) -> Ranks<S> {
        let mut ranks = i16x32::from_slice(simd, &self.history[usize::from(node.empties)]);
        let [mut own, mut theirs] = [i16x32::splat(simd, 0); 2];
        for word in 0..N {
            let [odd, half, enemy] = [node.odd.0[word], node.half.0[word], node.open[1].0[word]];
            for bit in bits(node.open[0].0[word] | enemy) {
                let state = odd >> bit & 1 | (half >> bit & 1) << 1 | (enemy >> bit & 1) << 2;
                let weights = &self.weights[word][usize::from(bit % 64)];
                let corners = i16x32::from_slice(simd, &weights.corners);
                let [rank, own_threat, their_threat] = weights.by_state[state as usize];
                ranks += corners & rank;
                own += corners & own_threat;
                theirs += corners & their_threat;
            }
        }
        for (side, threats) in [own, theirs].into_iter().enumerate() {
            let (count, value) = (threats >> ONE_THREAT.ilog2(), threats & (ONE_THREAT - 1));
            let before = node.multipliers[side].min(12) as i16;
            let added = count
                .simd_gt(1)
                .select(count + (before - 1 - i16::from(before == 1)), i16x32::splat(simd, 0));
            ranks =
                ranks.saturating_add((value * added).min(4000) * (STREAK_WEIGHTS[side] / 2) as i16);
        }
        Ranks { ranks, left: cells }
    }
}

pub struct Ranks<S: Simd> {
    ranks: i16x32<S>,
    left: u64,
}

impl<S: Simd> Ranks<S> {
    /// The likeliest cell that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<u8> {
        if self.left == 0 {
            return None;
        }
        let simd = self.ranks.simd;
        let ranks = mask16x32::from_bitmask(simd, self.left)
            .select(self.ranks, i16x32::splat(simd, i16::MIN));
        let highest = ranks.simd_eq(ranks.reduce_max()).to_bitmask() & self.left;
        let cell = highest.trailing_zeros() as u8;
        self.left ^= 1 << cell;
        Some(cell)
    }
}
