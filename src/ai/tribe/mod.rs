//! The Tribe Squares engine.

mod evaluate;
mod node;
mod order;
mod reason;
mod search;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod tune;
mod weights;

use rand::RngExt;

use super::deepen::{Finding, Root};
use super::noise::Noise;
use super::{Appraisal, Budget, Engine, Level, Limits, Random, Solution, Table, Value};
use crate::rules::tribe::{Position, Square, bit_index, cell_at};
use crate::rules::{Point, Rules};
use evaluate::{Weights, spread};
use node::{Layout, open_squares};
use order::Cells;
use search::Search;

/// About what a thread searches.
const NODES_PER_MS: u64 = 6000;
const ANY_DEPTH: u8 = 64;

/// How well a level plays.
#[derive(Clone, Copy)]
struct Skill {
    depth: u8,
    nodes: Option<u64>,
    noise: i32,
    /// Its chance of overlooking the hardest square to see. Small, upright ones are easier.
    blindness: f64,
}

const SKILLS: [Skill; 5] = [
    Skill { depth: 1, nodes: Some(1_000), noise: 60, blindness: 1.5 },
    Skill { depth: 1, nodes: Some(1_000), noise: 30, blindness: 0.6 },
    Skill { depth: 1, nodes: Some(1_000), noise: 25, blindness: 0.1 },
    Skill { depth: 3, nodes: Some(20_000), noise: 12, blindness: 0.0 },
    Skill { depth: ANY_DEPTH, nodes: None, noise: 2, blindness: 0.0 },
];

impl Skill {
    fn overlooks(self, square: &Square, random: &mut Random) -> bool {
        let difficulty = (f64::from(square.value).sqrt() + 4.0 * f64::from(square.rotated)) / 12.0;
        random.random_bool((self.blindness * difficulty).min(1.0))
    }
}

impl Engine for Position {
    const MISTAKE: f32 = 60.0;

    fn choose(
        &self,
        _earlier: &[Self],
        level: Level,
        budget: &Budget,
        random: &mut Random,
    ) -> Point {
        let skill = level.pick(SKILLS);
        let mut study = Study::new(self);
        study.squares.retain(|square| !skill.overlooks(square, random));
        study.depth = skill.depth;
        study.noise = Noise { seed: random.random(), amplitude: skill.noise };
        let budget = skill.nodes.map_or_else(|| budget.clone(), |nodes| budget.capped(nodes));
        cell_at(study.run(&budget).best)
    }

    fn appraise(
        &self,
        _earlier: &[Self],
        candidates: &[Vec<Point>],
        budget: &Budget,
    ) -> Appraisal<Point> {
        let candidates = candidates.iter().map(|line| vec![bit_index(line[0])]).collect();
        let finding = Study { candidates, ..Study::new(self) }.run(budget);
        let exact = finding.is_final;
        let Appraisal { best, best_value, values, exact } = finding.appraisal(exact, |to_come| {
            let lead = (lead(self) + to_come) as f32;
            let empties = self.empty().count_ones() as u8;
            if exact { Value::certain(lead) } else { Value::likely(lead, spread(empties)) }
        });
        Appraisal { best: cell_at(best), best_value, values, exact }
    }

    fn solve(&self, _: &[Self], budget: &Budget) -> Option<Solution<Point>> {
        let Finding { best, value, is_final, .. } =
            Study { must_solve: true, ..Study::new(self) }.run(budget);
        Some(Solution::by_margin(cell_at(best), lead(self) + value, is_final))
    }

    fn reason(&self, good: Point) -> String {
        reason::reason(self, good)
    }
}

/// The mover's points so far, less the opponent's.
fn lead(position: &Position) -> i32 {
    let (scores, mover) = (position.scores(), position.mover());
    scores[mover.index()] as i32 - scores[mover.opponent().index()] as i32
}

/// One search, before it starts.
struct Study<'a> {
    position: &'a Position,
    /// The squares that it knows of.
    squares: Vec<Square>,
    candidates: Vec<Vec<u8>>,
    weights: &'a Weights,
    noise: Noise,
    depth: u8,
    /// Whether to try for an exact answer even where the budget looks too small.
    must_solve: bool,
}

impl<'a> Study<'a> {
    fn new(position: &'a Position) -> Self {
        Self {
            position,
            squares: open_squares(position),
            candidates: Vec::new(),
            weights: &weights::TUNED,
            noise: Noise::default(),
            depth: ANY_DEPTH,
            must_solve: false,
        }
    }

    fn run(&self, budget: &Budget) -> Finding<u8> {
        match self.squares.len() {
            0..=64 => self.run_in_words::<1>(budget),
            65..=128 => self.run_in_words::<2>(budget),
            _ => self.run_in_words::<6>(budget),
        }
    }

    fn run_in_words<const N: usize>(&self, budget: &Budget) -> Finding<u8> {
        let layout = Layout::<N>::new(self.position, &self.squares);
        let (node, empties) = (&layout.root, layout.root.empties);
        // Where no cell is of any use, one is as good as another.
        let moves = Cells::new(&layout, node, layout.useful_cells(node), None).collect();
        let root = Root { moves, candidates: &self.candidates };
        let (nodes, needed) = (budget.expected_nodes(NODES_PER_MS), nodes_to_solve(empties));
        let table = Table::new(nodes.min(needed.saturating_mul(16)) / 3);
        let search = |budget: &Budget, depths: std::ops::RangeInclusive<u8>, guess| {
            root.race(budget, |root, meter| {
                let Self { weights, noise, .. } = *self;
                let mut search = Search { layout: &layout, weights, noise, table: &table, meter };
                root.deepen(&mut search, depths.clone(), guess)
            })
        };

        let deepest = self.depth.min(empties);
        let found = if deepest == empties && (self.must_solve || needed < nodes) {
            // A quick estimate is the answer if the exact search should not finish.
            let estimate = search(&budget.portion(0.2), 1..=(empties / 3).max(1), None);
            let guess = estimate.as_ref().map(|found| found.value);
            search(budget, empties..=empties, guess).or(estimate)
        } else {
            search(budget, 1..=deepest, None)
        };
        found
            .or_else(|| search(&Limits::NONE.start(), 1..=1, None))
            .expect("a search without limits finishes")
    }
}

/// About how many nodes an exact search takes.
fn nodes_to_solve(empties: u8) -> u64 {
    (2.5f64.powi(empties.into()) / 8.0 + 1000.0) as u64
}
