//! Alpha-beta on the points still to come. A search as deep as there are empty cells is exact.
//! A shallower one tries only the likeliest cells, and ends in an estimate.

use super::evaluate::{Weights, features, weigh};
use super::node::{Layout, Node, key};
use super::order::Cells;
use crate::ai::deepen::{INFINITY, Tree};
use crate::ai::entry::Entry;
use crate::ai::noise::Noise;
use crate::ai::{Meter, Spent, Table};
use crate::rules::bits;

/// How many cells an estimate tries, with one, two, and more moves to go.
const WIDTHS: [usize; 3] = [4, 5, 8];
/// With so few empty cells, trying them all is quicker than the table and the ranking.
const LAST_FEW: u8 = 4;
/// An estimate takes as long as so many nodes of the exact search.
const ESTIMATE_COST: u64 = 2;

pub struct Search<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub weights: &'a Weights,
    pub noise: Noise,
    pub table: &'a Table,
    pub meter: Meter<'a>,
}

impl<const N: usize> Search<'_, N> {
    #[inline]
    fn play(
        &mut self,
        node: &Node<N>,
        cell: u8,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let (next, points) = self.layout.play(node, cell);
        Ok(points - self.visit(&next, depth - 1, points - beta, points - alpha)?)
    }

    fn visit(&mut self, node: &Node<N>, depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.meter.tick()?;
        if node.empties <= LAST_FEW {
            return Ok(self.finish(node, alpha, beta));
        }
        if depth == 0 {
            self.meter.charge(ESTIMATE_COST)?;
            let estimate = weigh(&features(self.layout, node), self.weights, node.empties);
            return Ok(estimate as i32 + self.noise.at(node.empty));
        }
        let is_exact = depth >= node.empties;
        if is_exact && let Some(bound) = self.out_of_reach(node, alpha, beta) {
            return Ok(bound);
        }
        let useful = self.layout.useful_cells(node);
        let key = key(node, useful);
        let entry = self.table.get(key).map(Entry::unpack);
        if let Some(entry) = entry.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.value);
        }

        let cells = Cells::new(self.layout, node, useful, entry.map(|entry| entry.best as u8));
        let width = if is_exact { usize::MAX } else { WIDTHS[usize::from(depth.min(3)) - 1] };
        let (mut best, mut best_cell) = (-INFINITY, 0);
        for (tried, cell) in cells.take(width).enumerate() {
            let floor = alpha.max(best);
            let mut value = INFINITY;
            // Two moves less, so that the same side moves last.
            if !is_exact && depth >= 3 && tried >= 3 {
                value = self.play(node, cell, depth - 2, floor, floor + 1)?;
            }
            if value > floor && tried > 0 && floor + 1 < beta && depth > 1 {
                value = self.play(node, cell, depth, floor, floor + 1)?;
            }
            if value > floor {
                value = self.play(node, cell, depth, floor, beta)?;
            }
            if value > best {
                best = value;
                // Among moves that all fall short, the bounds say little of which is best.
                if value > alpha || tried == 0 {
                    best_cell = cell;
                }
            }
            if best >= beta {
                break;
            }
        }
        self.table.put(key, Entry::new(depth, best_cell.into(), best, alpha, beta).pack());
        Ok(best)
    }

    /// A bound outside the window, if even forming every open square could not bring a side in.
    #[inline]
    fn out_of_reach(&self, node: &Node<N>, alpha: i32, beta: i32) -> Option<i32> {
        let most = |side: usize| {
            let all = self.layout.sum(node.open[side]);
            all.value * all.multiplier(node.multipliers[side])
        };
        if alpha >= 0 {
            Some(most(0)).filter(|&most| most <= alpha)
        } else {
            Some(-most(1)).filter(|&least| least >= beta)
        }
    }

    /// Plain alpha-beta over the last few cells.
    fn finish(&self, node: &Node<N>, alpha: i32, beta: i32) -> i32 {
        if (node.open[0] | node.open[1]).is_empty() {
            return 0;
        }
        let mut best = -INFINITY;
        for cell in bits(node.empty) {
            let (next, points) = self.layout.play(node, cell);
            best = best.max(points - self.finish(&next, points - beta, points - alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

impl<const N: usize> Tree for Search<'_, N> {
    type Move = u8;

    const DRIFT: i32 = 16;

    /// The turn always passes, so a line is one move.
    fn value(&mut self, line: &[u8], depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.play(&self.layout.root, line[0], depth, alpha, beta)
    }

    fn is_final(&self, _value: i32, depth: u8) -> bool {
        depth >= self.layout.root.empties
    }
}
