//! The cells of an ending in the order to try them, all ranked at once in a vector.

use fearless_simd::mask16x32;
use fearless_simd::prelude::*;

use super::ending::SolverNode;
use super::node::Node;
use super::order::STREAK_WEIGHTS;
use super::tally::{ByCell, MOST_CELLS, highest};

/// A cell that has always refuted has this much added to its rank.
const SURE: u16 = 500;
/// With each refutation, a history loses one part in two to this power.
const FADING: u32 = 2;

/// The ranker ranks much as [`Cells`](super::order::Cells) does, at half the scale to fit 16 bits,
/// and adds each cell's history.
pub struct Ranker {
    /// For each number of empty cells, this says how often of late each cell has refuted a move.
    /// Lines that are answered alike soon meet, and then the table knows them.
    history: Box<[[u16; MOST_CELLS]; MOST_CELLS + 1]>,
}

impl Ranker {
    pub fn new() -> Self {
        Self { history: Box::new([[0; MOST_CELLS]; MOST_CELLS + 1]) }
    }

    #[inline(always)]
    pub fn note_refutation<S: Simd, const N: usize>(&mut self, simd: S, node: &Node<N>, cell: u8) {
        let history = &mut self.history[usize::from(node.empties)];
        let old = ByCell::from_slice(simd, history);
        let faded = old - (old >> FADING);
        // A cell that is taken has not been passed over.
        let faded = mask16x32::from_bitmask(simd, node.empty).select(faded, old);
        let new = mask16x32::from_bitmask(simd, 1 << cell).select(faded + (SURE >> FADING), faded);
        new.store_slice(history);
    }

    /// Ranks only overflow where they are absurdly high, and that costs nothing but time.
    #[inline(always)]
    pub fn rank<S: Simd, const N: usize>(&self, ending: &SolverNode<S, N>, cells: u64) -> Ranks<S> {
        let SolverNode { node, tallies: tallies @ [own, theirs] } = ending;
        let history = ByCell::from_slice(own.ranks.simd, &self.history[usize::from(node.empties)]);
        // Building counts a quarter as much as blocking.
        let mut ranks = history + (own.ranks >> 2) + theirs.ranks;
        for (side, tally) in tallies.iter().enumerate() {
            let [_, value, streak] = tally.formed(node.multipliers[side]);
            ranks += value * (streak.max(1) - 1) * (STREAK_WEIGHTS[side] / 2) as u16;
        }
        Ranks { ranks, left: cells }
    }
}

pub struct Ranks<S: Simd> {
    ranks: ByCell<S>,
    left: u64,
}

impl<S: Simd> Ranks<S> {
    /// Takes the likeliest cell that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<u8> {
        if self.left == 0 {
            return None;
        }
        let top = self.ranks.simd_eq(highest(self.ranks, self.left)).to_bitmask() & self.left;
        let cell = top.trailing_zeros() as u8;
        self.left ^= 1 << cell;
        Some(cell)
    }
}
