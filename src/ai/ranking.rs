//! Iterative deepening for several best moves, which can be broken off and taken up again.

use super::deepen::{GameTree, Root};
use super::{Budget, Meter};

/// The best moves, as of the last depth that was searched in full.
#[derive(Clone)]
pub struct Ranking<M> {
    /// This holds every legal move, the best first.
    moves: Vec<M>,
    wanted: usize,
    /// Each of the best moves has a line of the play expected after it, and that line's value.
    pub lines: Vec<(Vec<M>, i32)>,
    pub depth: u8,
    pub is_final: bool,
}

impl<M: Copy + Eq + Send + Sync> Ranking<M> {
    pub fn new(moves: Vec<M>, wanted: usize) -> Self {
        Self {
            wanted: wanted.min(moves.len()),
            moves,
            lines: Vec::new(),
            depth: 0,
            is_final: false,
        }
    }

    /// Has every thread `deepen` a copy, and keeps the one that came furthest.
    pub fn race(&mut self, budget: &Budget, deepen: impl Fn(&mut Self, Meter) + Sync) {
        let copies = budget.race(|_, meter| {
            let mut copy = self.clone();
            deepen(&mut copy, meter);
            copy
        });
        let furthest = copies.into_iter().rev().max_by_key(|copy| (copy.is_final, copy.depth));
        *self = furthest.expect("a race has a thread");
    }

    /// Searches at each of the `depths` in turn, until the budget is spent.
    pub fn deepen(
        &mut self,
        tree: &mut impl GameTree<Move = M>,
        depths: impl IntoIterator<Item = u8>,
    ) {
        for depth in depths {
            if self.is_final || self.search(tree, depth).is_none() {
                return;
            }
        }
    }

    fn search(&mut self, tree: &mut impl GameTree<Move = M>, depth: u8) -> Option<()> {
        let mut rest = self.moves.clone();
        let mut lines = Vec::new();
        for place in 0..self.wanted {
            let guess = self.lines.get(place).map(|&(_, value)| value);
            let found =
                Root { moves: rest.clone(), candidates: &[] }.deepen(tree, [depth], guess)?;
            rest.retain(|&other| other != found.best);
            lines.push((tree.line(found.best, found.value), found.value));
        }
        // A move gets a closer look once the better moves are left out, which may lift it above
        // them.
        lines.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
        self.moves = lines.iter().map(|(line, _)| line[0]).chain(rest).collect();
        self.is_final = lines.iter().all(|&(_, value)| tree.is_final(value, depth));
        self.lines = lines;
        self.depth = depth;
        Some(())
    }
}
