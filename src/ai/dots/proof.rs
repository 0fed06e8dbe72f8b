//! Exact values of several moves, as far as a budget goes, on every thread.

use std::cmp::Reverse;

use super::bounds::Bounds;
use super::memory::SolverTable;
use super::prospect::{Prospect, in_order_of};
use super::solver::{DotsSolver, effort};
use crate::ai::{Budget, Spent};

/// The solver visits about this many nodes in a millisecond.
pub const NODES_PER_MS: u64 = 1000;

/// Estimates the nodes that it takes to find who wins a web of `size` strands.
fn typical_nodes(size: u32) -> f64 {
    libm::pow(1.6, size.into())
}

fn size(prospects: &[&Prospect]) -> u32 {
    prospects.iter().map(|prospect| prospect.rest.size()).max().unwrap_or(0)
}

/// Returns the nodes that a proof typically takes, as a share of those that the budget has left.
pub fn difficulty(prospects: &[&Prospect], budget: &Budget) -> f64 {
    typical_nodes(size(prospects)) / budget.expected_nodes(NODES_PER_MS).max(1) as f64
}

/// Makes a table with room for a proof of these prospects, or for as much of it as the budget
/// allows.
pub fn memory_for(prospects: &[&Prospect], budget: &Budget) -> SolverTable {
    let ample = 16.0 * typical_nodes(size(prospects)) + 4096.0;
    let nodes = budget.expected_nodes(NODES_PER_MS).min(ample as u64);
    SolverTable::new(budget.table(nodes.saturating_mul(2)))
}

/// What is proven about the final margins of some prospects.
#[derive(Clone, Debug)]
pub struct Proof {
    /// These bounds are for the moves, of which only the best is wanted.
    pub moves: Vec<Bounds>,
    /// These bounds are for the prospects that are each wanted exactly.
    pub others: Vec<Bounds>,
}

impl Proof {
    /// Gives what holds without any search.
    pub fn plain(moves: &[&Prospect], others: &[&Prospect]) -> Self {
        let plain = |all: &[&Prospect]| all.iter().map(|one| one.plain_bounds()).collect();
        Self { moves: plain(moves), others: plain(others) }
    }

    /// Finds out who wins, and then by how much, starting from a `guess` at the margin. The
    /// moves are tried in their order.
    pub fn search(moves: &[&Prospect], others: &[&Prospect], guess: i32, budget: &Budget) -> Self {
        let memory = memory_for(&[moves, others].concat(), budget);
        Self::plain(moves, others).narrow(moves, others, guess, &memory, budget)
    }

    /// Makes a [`Self::search`] that must finish to be of use. It finishes sooner with the easiest
    /// moves first.
    pub fn easiest_first(moves: &[&Prospect], guess: i32, budget: &Budget) -> Self {
        let work = |prospect: &Prospect| effort(prospect.rest.size() as i32, prospect.offer);
        let moves = in_order_of(moves, work, |moves| Self::search(moves, &[], guess, budget).moves);
        Self { moves, others: Vec::new() }
    }

    /// Makes a [`Self::search`] that starts from what is known already.
    pub fn narrow(
        self,
        moves: &[&Prospect],
        others: &[&Prospect],
        guess: i32,
        memory: &SolverTable,
        budget: &Budget,
    ) -> Self {
        let by_thread = budget.race(|_, meter| {
            let mut proof = self.clone();
            // A spent budget leaves the bounds that were proven by then.
            let _ = proof.narrow_all(&mut DotsSolver::new(memory, meter), moves, others, guess);
            proof
        });
        by_thread.into_iter().fold(self, Self::and)
    }

    /// Returns the bounds on the margin after the best move.
    pub fn best(&self) -> Bounds {
        best(&self.moves)
    }

    /// Returns the index of the move to play: the best that is proven to win or to be best, or else
    /// the first that may still win.
    pub fn best_index(&self) -> usize {
        let best = self.best();
        let is_settled = best.low > 0 || best.exact().is_some();
        let merit = |bounds: &Bounds| if is_settled { bounds.low } else { bounds.high.min(1) };
        let first = self.moves.iter().enumerate().min_by_key(|(_, bounds)| Reverse(merit(bounds)));
        first.map_or(0, |(index, _)| index)
    }

    fn and(mut self, other: Self) -> Self {
        let ours = self.moves.iter_mut().chain(&mut self.others);
        for (ours, theirs) in ours.zip(other.moves.into_iter().chain(other.others)) {
            *ours = ours.and(theirs);
        }
        self
    }

    fn narrow_all(
        &mut self,
        solver: &mut DotsSolver,
        moves: &[&Prospect],
        others: &[&Prospect],
        guess: i32,
    ) -> Result<(), Spent> {
        // Who wins matters most, so that is settled for every prospect before any margin.
        decide(solver, moves, &mut self.moves, 1)?;
        for (prospect, bounds) in others.chunks(1).zip(self.others.chunks_mut(1)) {
            decide(solver, prospect, bounds, 1)?;
        }
        pin_down(solver, moves, &mut self.moves, guess)?;
        let guess = self.best().low;
        for (prospect, bounds) in others.chunks(1).zip(self.others.chunks_mut(1)) {
            pin_down(solver, prospect, bounds, guess)?;
        }
        Ok(())
    }
}

fn best(bounds: &[Bounds]) -> Bounds {
    bounds.iter().copied().reduce(Bounds::or).unwrap_or(Bounds::within(0))
}

/// Narrows the bounds until the best of them is exact.
fn pin_down(
    solver: &mut DotsSolver,
    prospects: &[&Prospect],
    bounds: &mut [Bounds],
    guess: i32,
) -> Result<(), Spent> {
    loop {
        let Bounds { low, high } = best(bounds);
        if low >= high {
            return Ok(());
        }
        decide(solver, prospects, bounds, guess.clamp(low + 1, high))?;
    }
}

/// Narrows the bounds until one reaches `target`, or none can.
fn decide(
    solver: &mut DotsSolver,
    prospects: &[&Prospect],
    bounds: &mut [Bounds],
    target: i32,
) -> Result<(), Spent> {
    for (index, prospect) in prospects.iter().enumerate() {
        if !best(bounds).decide(target) && !bounds[index].decide(target) {
            bounds[index] = bounds[index].and(solver.test(prospect, target)?);
        }
    }
    Ok(())
}
