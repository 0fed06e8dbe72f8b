//! Alpha-beta on the points still to come, which tries only the likeliest cells, and ends in an
//! estimate.

use fearless_simd::Simd;

use super::evaluate::{FeatureWeights, features, weigh};
use super::node::{Node, SquareLayout};
use super::order::Cells;
use crate::ai::analysis::follow;
use crate::ai::deepen::{GameTree, INFINITY};
use crate::ai::entry::TableEntry;
use crate::ai::noise::Noise;
use crate::ai::processor::compiled_for;
use crate::ai::{Meter, Spent, TranspositionTable, mix_bits};

/// The search tries this many cells, with one, two, and more moves to go.
const WIDTHS: [usize; 3] = [4, 5, 8];
/// An estimate takes as long as this many nodes of the exact search.
const ESTIMATE_COST: u64 = 2;

pub struct TribeSearch<'a, S, const N: usize> {
    pub simd: S,
    pub layout: &'a SquareLayout<N>,
    pub weights: &'a FeatureWeights,
    pub noise: Noise,
    pub table: &'a TranspositionTable,
    pub meter: Meter<'a>,
}

/// A node, and a key of its pieces that is the same in any search.
#[derive(Clone, Copy)]
struct Keyed<const N: usize> {
    node: Node<N>,
    pieces: u64,
}

impl<const N: usize> Keyed<N> {
    fn root(layout: &SquareLayout<N>) -> Self {
        Self { node: layout.root, pieces: layout.pieces_key }
    }

    #[inline(always)]
    fn after(&self, layout: &SquareLayout<N>, cell: u8) -> (Self, i32) {
        let (node, points) = layout.play(&self.node, cell);
        (Self { node, pieces: self.pieces ^ layout.piece_key(&self.node, cell) }, points)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let [own, other] = self.node.multipliers;
        self.pieces ^ mix_bits((own as u64) << 32 | other as u64)
    }
}

impl<S: Simd, const N: usize> TribeSearch<'_, S, N> {
    fn play(
        &mut self,
        from: &Keyed<N>,
        cell: u8,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        compiled_for!(self.simd, {
            let (next, points) = from.after(self.layout, cell);
            Ok(points - self.visit(&next, depth - 1, points - beta, points - alpha)?)
        })
    }

    #[inline(always)]
    fn visit(&mut self, at: &Keyed<N>, depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.meter.tick()?;
        let node = &at.node;
        let key = at.key();
        if node.empties == 0 {
            return Ok(0);
        } else if depth == 0 {
            self.meter.charge(ESTIMATE_COST)?;
            let estimate = weigh(&features(self.layout, node), self.weights, node.empties);
            return Ok(estimate as i32 + self.noise.at(at.pieces));
        }
        self.table.prefetch(key);
        let mut cells = Cells::new(self.layout, node);
        let entry = self.table.get(key).map(TableEntry::unpack);
        if let Some(entry) = entry {
            if entry.settles(depth, alpha, beta) {
                return Ok(entry.value);
            }
            cells.favour(self.layout.cell(entry.best as u8));
        }

        let mut best = -INFINITY;
        let mut best_cell = 0;
        for (tried, cell) in cells.take(WIDTHS[usize::from(depth.min(3)) - 1]).enumerate() {
            let floor = alpha.max(best);
            let mut value = INFINITY;
            // The reduced search is two moves shorter, so that the same side moves last.
            if depth >= 3 && tried >= 3 {
                value = self.play(at, cell, depth - 2, floor, floor + 1)?;
            }
            if value > floor && tried > 0 && floor + 1 < beta && depth > 1 {
                value = self.play(at, cell, depth, floor, floor + 1)?;
            }
            if value > floor {
                value = self.play(at, cell, depth, floor, beta)?;
            }
            // Among moves that all fall short, the bounds say little of which is best.
            if value > floor || tried == 0 {
                best_cell = cell;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        let place = self.layout.place(best_cell).into();
        self.table.put(key, TableEntry::new(depth, place, best, alpha, beta).pack());
        Ok(best)
    }
}

impl<S: Simd, const N: usize> GameTree for TribeSearch<'_, S, N> {
    type Move = u8;

    const DRIFT: i32 = 16;

    /// The turn always passes, so a line is one move.
    fn value(&mut self, line: &[u8], depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.play(&Keyed::root(self.layout), line[0], depth, alpha, beta)
    }

    fn is_final(&self, _: i32, _: u8) -> bool {
        false
    }

    fn line(&mut self, first: u8, _: i32) -> Vec<u8> {
        let mut at = Keyed::root(self.layout);
        let next = |cell| {
            at = at.after(self.layout, cell).0;
            Some(self.layout.cell(TableEntry::unpack(self.table.get(at.key())?).best as u8))
        };
        follow(first, next)
    }
}
