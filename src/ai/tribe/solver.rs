//! The exact search of an ending: alpha-beta on the points still to come.

use fearless_simd::Simd;

use super::node::{Layout, Node, SquareSum};
use super::ranks::Ranker;
use crate::ai::analysis::follow;
use crate::ai::deepen::{INFINITY, Tree};
use crate::ai::entry::Entry;
use crate::ai::processor::compiled_for;
use crate::ai::table::Tables;
use crate::ai::{Meter, Spent, Table};
use crate::rules::bits;

/// With so few empty cells, trying them all is quicker than the table and the ranking.
const LAST_FEW: u8 = 4;
/// Positions with fewer empty cells go to the near table.
const NEAR_BELOW: u8 = 7;
const NEAR_ENTRIES: u64 = 1 << 14;

/// About how many nodes a position takes.
pub fn cost(empties: u8) -> u64 {
    (2.4f64.powi(empties.into()) / 6.0 + 1000.0) as u64
}

pub struct Solver<'a, S, const N: usize> {
    simd: S,
    layout: &'a Layout<N>,
    ranker: Ranker<N>,
    tables: Tables<'a>,
    meter: Meter<'a>,
}

impl<'a, S: Simd, const N: usize> Solver<'a, S, N> {
    /// The layout has at most [`MOST_CELLS`](super::ranks::MOST_CELLS).
    pub fn new(simd: S, layout: &'a Layout<N>, table: &'a Table, meter: Meter<'a>) -> Self {
        Self {
            simd,
            layout,
            ranker: Ranker::new(layout),
            tables: Tables::new(table, NEAR_ENTRIES),
            meter,
        }
    }

    #[inline(always)]
    fn play(&mut self, node: &Node<N>, cell: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.meter.tick()?;
        let (next, points) = self.layout.play(node, cell);
        let next = self.layout.without_lost_streaks(next.without_the_unreachable());
        let (alpha, beta) = (points - beta, points - alpha);
        let reply = if let Some(bound) = self.out_of_reach(&next, alpha, beta) {
            bound
        } else if next.empties <= LAST_FEW {
            compiled_for!(self.simd, self.finish(&next, alpha, beta))
        } else {
            compiled_for!(self.simd, self.visit(&next, alpha, beta))?
        };
        Ok(points - reply)
    }

    #[inline(always)]
    fn table_for(&self, node: &Node<N>) -> &Table {
        self.tables.pick(node.empties < NEAR_BELOW)
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node<N>, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let useful = self.layout.useful_cells(node);
        let key = self.layout.ending_key(node, useful);
        // The ranking is often needless, but it fills the wait for the table.
        self.table_for(node).prefetch(key);
        let mut cells = self.ranker.rank(self.simd, node, node.worth_trying(useful));
        let entry = self.table_for(node).get(key).map(Entry::unpack);
        if let Some(entry) = entry.filter(|entry| entry.settles(0, alpha, beta)) {
            return Ok(entry.value);
        }
        let (mut best, mut tried) = (-INFINITY, 0);
        while best < beta
            && let Some(cell) = cells.take()
        {
            if self.is_outdone(node, cell, tried) {
                continue;
            }
            let floor = alpha.max(best);
            let mut ceiling = if tried == 0 { beta } else { floor + 1 };
            let value = loop {
                match self.play(node, cell, floor, ceiling)? {
                    value if (ceiling..beta).contains(&value) => ceiling = beta,
                    value => break value,
                }
            };
            if value >= beta {
                self.ranker.note_refutation(self.simd, node, cell);
            }
            (best, tried) = (best.max(value), tried | 1 << cell);
        }
        self.table_for(node).put(key, Entry::new(node.empties, 0, best, alpha, beta).pack());
        Ok(best)
    }

    /// Whether one of the `tried` cells builds the same squares, and blocks all that this one does.
    #[inline(always)]
    fn is_outdone(&self, node: &Node<N>, cell: u8, tried: u64) -> bool {
        let (through, mut is_outdone) = (self.layout.through(cell), false);
        for other in bits(tried) {
            let other = self.layout.through(other);
            is_outdone |=
                ((through ^ other) & node.open[0] | through & !other & node.open[1]).is_empty();
        }
        is_outdone
    }

    /// A bound outside the window, if a side can keep the other out of it by blocking alone.
    #[inline(always)]
    fn out_of_reach(&self, node: &Node<N>, alpha: i32, beta: i32) -> Option<i32> {
        if beta <= 0 {
            Some(-self.most_points(node, 1)).filter(|&least| least >= beta)
        } else if alpha >= 0 {
            Some(self.most_points(node, 0)).filter(|&most| most <= alpha)
        } else {
            None
        }
    }

    /// The most that a side can still score against an opponent who only blocks.
    ///
    /// Let a square weigh half as much for each piece that it lacks. By the argument of Erdős and
    /// Selfridge, a blocker who moves first, and always on the cell of most weight, lets no more
    /// than the whole weight be formed. That bounds any blend of the squares' values and count, and
    /// so the product of the two. A side that moves first at most doubles each weight.
    #[inline(always)]
    fn most_points(&self, node: &Node<N>, side: usize) -> i32 {
        const WHOLE: i32 = 16;
        let [singles, pairs, threats] = node.by_pieces(side);
        let by_pieces = [node.open[side] & !(node.odd | node.half), singles, pairs, threats];
        let mut weight = SquareSum::default();
        for (pieces, &set) in by_pieces.iter().enumerate() {
            let (squares, doublings) = (self.layout.sum(set), pieces + 1 - side);
            weight.count += squares.count << doublings;
            weight.value += squares.value << doublings;
        }
        let streak = if node.multipliers[side] > 1 { node.multipliers[side] } else { 0 };
        let most = i64::from(weight.value) * i64::from(weight.count + streak * WHOLE);
        if weight.count < WHOLE { 0 } else { (most / i64::from(WHOLE.pow(2))) as i32 }
    }

    /// Plain alpha-beta over the last few cells.
    #[inline(always)]
    fn finish(&self, node: &Node<N>, alpha: i32, beta: i32) -> i32 {
        if node.empties <= 2 {
            return self.last_two(node);
        }
        let mut best = -INFINITY;
        for cell in bits(node.empty) {
            let (next, points) = self.layout.play(node, cell);
            let reply = if next.empties == 2 {
                self.last_two(&next)
            } else {
                compiled_for!(
                    self.simd,
                    self.finish(&next, points - beta, points - alpha.max(best))
                )
            };
            best = best.max(points - reply);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The mover takes one of the cells, and the opponent any other.
    #[inline(always)]
    fn last_two(&self, node: &Node<N>) -> i32 {
        let one = self.layout.through(node.empty.trailing_zeros() as u8);
        let (own, theirs) = (node.by_pieces(0)[2], node.by_pieces(1)[2]);
        let [own_multiplier, their_multiplier] = node.multipliers;
        let first = self.layout.sum(own & one).points(own_multiplier)
            - self.layout.sum(theirs & !one).points(their_multiplier);
        let second = self.layout.sum(own & !one).points(own_multiplier)
            - self.layout.sum(theirs & one).points(their_multiplier);
        if node.empties == 2 { first.max(second) } else { first }
    }

    fn value_of(&mut self, node: &Node<N>, cell: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        compiled_for!(self.simd, self.play(node, cell, alpha, beta))
    }
}

impl<S: Simd, const N: usize> Tree for Solver<'_, S, N> {
    type Move = u8;

    const DRIFT: i32 = 48;

    fn value(&mut self, line: &[u8], _: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.value_of(&self.layout.root, line[0], alpha, beta)
    }

    fn is_final(&self, _: i32, _: u8) -> bool {
        true
    }

    /// The table keeps no moves, but it soon shows which one holds the value.
    fn line(&mut self, first: u8, value: i32) -> Vec<u8> {
        let (mut node, mut to_come) = (self.layout.root, value);
        follow(first, |cell| {
            let points;
            (node, points) = self.layout.play(&node, cell);
            to_come = points - to_come;
            let mut cells = self.ranker.rank(self.simd, &node, node.empty);
            let holds = |&cell: &u8| {
                self.value_of(&node, cell, to_come - 1, to_come).is_ok_and(|it| it >= to_come)
            };
            std::iter::from_fn(|| cells.take()).find(holds)
        })
    }
}
