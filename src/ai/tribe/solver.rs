//! The exact search of an ending: alpha-beta on the points still to come.

use fearless_simd::Simd;

use super::ending::SolverNode;
use super::node::{Node, SquareLayout};
use super::ranks::Ranker;
use super::tally::Shares;
use crate::ai::analysis::follow;
use crate::ai::deepen::GameTree;
use crate::ai::entry::TableEntry;
use crate::ai::processor::compiled_for;
use crate::ai::table::ThreadTables;
use crate::ai::{Meter, Spent, TranspositionTable};
use crate::rules::bits;

/// Positions with fewer empty cells go to the near table.
const NEAR_BELOW: u8 = 7;
const NEAR_ENTRIES: u64 = 1 << 14;

/// Estimates the nodes that it takes to solve a position.
pub fn cost(empties: u8) -> u64 {
    (libm::pow(2.3, empties.into()) / 8.0 + 1700.0) as u64
}

pub struct TribeSolver<'a, S: Simd, const N: usize> {
    simd: S,
    layout: &'a SquareLayout<N>,
    shares: Shares<N>,
    root: SolverNode<S, N>,
    ranker: Ranker,
    tables: ThreadTables<'a>,
    meter: Meter<'a>,
}

impl<'a, S: Simd, const N: usize> TribeSolver<'a, S, N> {
    /// The layout has at most [`MOST_CELLS`](super::tally::MOST_CELLS).
    pub fn new(
        simd: S,
        layout: &'a SquareLayout<N>,
        table: &'a TranspositionTable,
        meter: Meter<'a>,
    ) -> Self {
        let shares = Shares::new(layout);
        Self {
            simd,
            layout,
            root: SolverNode::new(simd, &shares, layout.root),
            shares,
            ranker: Ranker::new(),
            tables: ThreadTables::new(table, NEAR_ENTRIES),
            meter,
        }
    }

    /// Finds what a move is worth to its maker.
    fn play(
        &mut self,
        at: &SolverNode<S, N>,
        cell: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        compiled_for!(self.simd, {
            self.meter.tick()?;
            let (next, points) = at.after(&self.shares, cell, self.layout.through(cell));
            Ok(points - self.visit(&next, points - beta, points - alpha)?)
        })
    }

    #[inline(always)]
    fn table_for(&self, node: &Node<N>) -> &TranspositionTable {
        self.tables.pick(node.empties < NEAR_BELOW)
    }

    #[inline(always)]
    fn visit(&mut self, at: &SolverNode<S, N>, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let node = &at.node;
        let key = at.key();
        // The bounds and the ranking fill the wait for the table.
        self.table_for(node).prefetch(key);
        let cells = node.worth_trying(at.useful_cells());
        let (futile, mut best) = at.futile(cells, alpha);
        let mut cells = self.ranker.rank(at, cells ^ futile);
        let Some(first) = cells.take() else { return Ok(best.max(0)) };
        if let Some(least) = at.secures(first, beta) {
            return Ok(least);
        }
        let entry = self.table_for(node).get(key).map(TableEntry::unpack);
        if let Some(entry) = entry.filter(|entry| entry.settles(0, alpha, beta)) {
            return Ok(entry.value);
        }

        let mut next = Some(first);
        let mut tried = 0;
        while let Some(cell) = next {
            if !self.is_outdone(node, cell, tried) {
                let floor = alpha.max(best);
                let mut ceiling = if tried == 0 { beta } else { floor + 1 };
                let value = loop {
                    match self.play(at, cell, floor, ceiling)? {
                        value if (ceiling..beta).contains(&value) => ceiling = beta,
                        value => break value,
                    }
                };
                best = best.max(value);
                tried |= 1 << cell;
            }
            if best >= beta {
                self.ranker.note_refutation(self.simd, node, cell);
                break;
            }
            next = cells.take();
        }
        self.table_for(node).put(key, TableEntry::new(node.empties, 0, best, alpha, beta).pack());
        Ok(best)
    }

    /// Whether one of the `tried` cells builds the same squares, and blocks all that this one does.
    #[inline(always)]
    fn is_outdone(&self, node: &Node<N>, cell: u8, tried: u64) -> bool {
        let through = self.layout.through(cell);
        let mut is_outdone = false;
        for other in bits(tried) {
            let other = self.layout.through(other);
            is_outdone |=
                ((through ^ other) & node.open[0] | through & !other & node.open[1]).is_empty();
        }
        is_outdone
    }
}

impl<S: Simd, const N: usize> GameTree for TribeSolver<'_, S, N> {
    type Move = u8;

    const DRIFT: i32 = 48;

    fn value(&mut self, line: &[u8], _: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let root = self.root;
        self.play(&root, line[0], alpha, beta)
    }

    fn is_final(&self, _: i32, _: u8) -> bool {
        true
    }

    /// The table keeps no moves, but it soon shows which one holds the value.
    fn line(&mut self, first: u8, value: i32) -> Vec<u8> {
        let mut at = self.root;
        let mut to_come = value;
        follow(first, |cell| {
            let points;
            (at, points) = at.after(&self.shares, cell, self.layout.through(cell));
            to_come = points - to_come;
            let mut cells = self.ranker.rank(&at, at.node.empty);
            let holds = |&cell: &u8| {
                self.play(&at, cell, to_come - 1, to_come).is_ok_and(|it| it >= to_come)
            };
            std::iter::from_fn(|| cells.take()).find(holds)
        })
    }
}
