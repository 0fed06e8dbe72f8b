//! A position as the solver sees it: a node, and each side's tally.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::node::{Node, Set};
use super::tally::{Shares, SquareTally, UNBOUNDED, highest};
use crate::ai::deepen::INFINITY;
use crate::ai::mix_bits;

#[derive(Clone, Copy)]
pub struct SolverNode<S: Simd, const N: usize> {
    pub node: Node<N>,
    /// The mover's tally comes first, and then the opponent's.
    pub tallies: [SquareTally<S>; 2],
}

impl<S: Simd, const N: usize> SolverNode<S, N> {
    pub fn new(simd: S, shares: &Shares<N>, node: Node<N>) -> Self {
        Self { node, tallies: [0, 1].map(|side| SquareTally::new(simd, shares, &node, side)) }
    }

    /// Returns the node after a move at a cell with these squares `through` it, and the move's
    /// points. It leaves out what no longer matters, so that more lines meet in the table.
    #[inline(always)]
    pub fn after(&self, shares: &Shares<N>, cell: u8, through: Set<N>) -> (Self, i32) {
        let Self { node: before, tallies: [own, theirs] } = self;
        let (node, points) = before.after(cell, through, own.formed_at(cell));
        let mut node = node.without_the_unreachable();
        let tallies = [
            theirs.after(shares, before, before.open[1] ^ node.open[0], Set::EMPTY),
            own.after(shares, before, before.open[0] & (through | !node.open[1]), node.open[1]),
        ];
        for (multiplier, tally) in node.multipliers.iter_mut().zip(&tallies) {
            // Only a double keeps a streak.
            *multiplier = select_unpredictable(tally.doubles() & node.empty == 0, 1, *multiplier);
        }
        (Self { node, tallies }, points)
    }

    /// Finds the empty cells that are a corner of some open square. The rest are all alike.
    #[inline(always)]
    pub fn useful_cells(&self) -> u64 {
        (self.tallies[0].corners() | self.tallies[1].corners()) & self.node.empty
    }

    /// Makes a key of all that decides the points still to come. It ignores the score, and whose
    /// pieces stand where they no longer matter.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let Self { node, tallies: [own, theirs] } = self;
        let [own_multiplier, their_multiplier] = node.multipliers.map(|it| it as u64);
        let counts = u64::from(node.empties) << 24 | own_multiplier << 12 | their_multiplier;
        mix_bits((counts << 32 | self.useful_cells()) ^ own.key ^ theirs.key.rotate_left(31))
    }

    /// Finds the `cells` that blocking alone holds to `alpha`, and the most that they are worth.
    #[inline(always)]
    pub fn futile(&self, cells: u64, alpha: i32) -> (u64, i32) {
        if alpha < 0 {
            return (0, -INFINITY);
        }
        let most = self.tallies[0].most_points(self.node.multipliers[0], None);
        let ceiling = alpha.min(i32::from(UNBOUNDED) - 1) as u16;
        let futile = most.simd_le(ceiling).to_bitmask() & cells;
        (futile, select_unpredictable(futile == 0, -INFINITY, highest(most, futile).into()))
    }

    /// Returns a value of at least `beta`, if the mover is sure of one by this cell and then
    /// blocking alone.
    #[inline(always)]
    pub fn secures(&self, cell: u8, beta: i32) -> Option<i32> {
        let Self { node, tallies: [own, theirs] } = self;
        let points = own.formed_at(cell).points(node.multipliers[0]);
        if points < beta {
            return None;
        }
        let replies = theirs.most_points(node.multipliers[1], Some(cell));
        let most = highest(replies, node.empty ^ 1 << cell);
        Some(points - i32::from(most)).filter(|&least| least >= beta && most != UNBOUNDED)
    }
}
