//! A search of one position: by estimates, and then exactly if the budget allows.

use super::evaluate::{FeatureWeights, spread};
use super::node::{SquareLayout, open_squares};
use super::order::Cells;
use super::search::TribeSearch;
use super::solver::{self, TribeSolver};
use super::tally::MOST_CELLS;
use super::weights;
use crate::ai::deepen::{Finding, Root};
use crate::ai::noise::Noise;
use crate::ai::processor::with_best_simd;
use crate::ai::ranking::Ranking;
use crate::ai::{Analyser, Analysis, Budget, Limits, Value, Variation};
use crate::rules::tribe::{Position, Square, bit_index, cell_at};
use crate::rules::{Point, Rules, bits};

/// One thread searches about this many nodes in a millisecond.
pub const NODES_PER_MS: u64 = 7000;
pub const ANY_DEPTH: u8 = 64;
/// An analysis turns to the solver with this many empty cells, which may take it a minute.
const SOLVED_IN_ANALYSIS: u8 = 24;

/// Calls a method of the plan for as few words as its squares fit in.
macro_rules! in_words {
    ($plan:ident.$method:ident($($argument:expr),*)) => {
        match $plan.squares.len() {
            0..=64 => $plan.$method::<1>($($argument),*),
            65..=128 => $plan.$method::<2>($($argument),*),
            129..=192 => $plan.$method::<3>($($argument),*),
            _ => $plan.$method::<6>($($argument),*),
        }
    };
}

/// One search, before it starts.
pub struct SearchPlan<'a> {
    pub position: Position,
    /// The search knows of these squares only.
    pub squares: Vec<Square>,
    pub candidates: Vec<Point>,
    pub weights: &'a FeatureWeights,
    pub noise: Noise,
    pub depth: u8,
    /// Whether to try for an exact answer even where the budget looks too small.
    pub must_solve: bool,
}

impl SearchPlan<'_> {
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            squares: open_squares(position),
            candidates: Vec::new(),
            weights: &weights::TUNED,
            noise: Noise::default(),
            depth: ANY_DEPTH,
            must_solve: false,
        }
    }

    /// Runs the search. The values that it finds are the points still to come.
    pub fn run(&self, budget: &Budget) -> Finding<Point> {
        in_words!(self.run_in(budget))
    }

    fn run_in<const N: usize>(&self, budget: &Budget) -> Finding<Point> {
        let layout = &SquareLayout::<N>::new(&self.position, &self.squares);
        let candidates = self.candidates.iter().map(|&point| vec![layout.cell(bit_index(point))]);
        let candidates = &Vec::from_iter(candidates);
        let mut root = Root { moves: Cells::new(layout, &layout.root).collect(), candidates };
        let Self { weights, noise, .. } = self;
        let empties = layout.root.empties;
        let nodes = budget.expected_nodes(NODES_PER_MS);
        let needed = solver::cost(empties);
        let table = &*budget.table(nodes.min(needed.saturating_mul(4)) / 4);
        let estimate = |budget: &Budget, depth: u8| {
            root.race(budget, |root, meter| {
                with_best_simd!(|simd| {
                    let mut search =
                        TribeSearch { simd, layout, weights, noise: *noise, table, meter };
                    root.deepen(&mut search, 1..=depth.min(self.depth).min(empties), None)
                })
            })
        };

        // A quick estimate is the answer if the exact search should not finish.
        let may_solve = self.depth >= empties && usize::from(empties) <= MOST_CELLS;
        let mut found = if may_solve && (self.must_solve || needed < nodes) {
            estimate(&budget.portion(0.2), depth_before_solving(empties))
        } else {
            estimate(budget, ANY_DEPTH)
        }
        .or_else(|| estimate(&Limits::NONE.start(), 1))
        .expect("a search without limits finishes");
        if may_solve {
            root.moves.sort_by_key(|&cell| cell != found.best);
            let solution = root.race(budget, |root, meter| {
                with_best_simd!(|simd| {
                    root.deepen(
                        &mut TribeSolver::new(simd, layout, table, meter),
                        [empties],
                        Some(found.value),
                    )
                })
            });
            found = solution.unwrap_or(found);
        }
        let Finding { best, value, values, depth, is_final } = found;
        Finding { best: cell_at(layout.place(best)), value, values, depth, is_final }
    }

    pub fn analyser(&self, lines: usize, budget: &Budget) -> Analyser<Point> {
        in_words!(self.analyser_in(lines, budget))
    }

    fn analyser_in<const N: usize>(&self, lines: usize, budget: &Budget) -> Analyser<Point> {
        let position = self.position;
        let layout = SquareLayout::<N>::new(&self.position, &self.squares);
        let empties = layout.root.empties;
        let weights = &weights::TUNED;
        let noise = Noise::default();
        let table = budget.table(budget.expected_nodes(NODES_PER_MS) / 4);
        let mut moves = Vec::from_iter(Cells::new(&layout, &layout.root));
        moves.extend(Vec::from_iter(bits(layout.root.empty).filter(|cell| !moves.contains(cell))));
        let mut ranking = Ranking::new(moves, lines);
        let solves = empties <= SOLVED_IN_ANALYSIS;
        let deepest = if solves { depth_before_solving(empties) } else { empties };
        Box::new(move |budget| {
            let layout = &layout;
            let table = &*table;
            ranking.race(budget, |ranking, meter| {
                with_best_simd!(|simd| {
                    let mut search = TribeSearch { simd, layout, weights, noise, table, meter };
                    ranking.deepen(&mut search, ranking.depth + 1..=deepest);
                    if solves && ranking.depth == deepest {
                        ranking.deepen(
                            &mut TribeSolver::new(simd, layout, table, search.meter),
                            [empties],
                        );
                    }
                });
            });
            let exact = ranking.is_final;
            let variation = |(cells, to_come): &(Vec<u8>, i32)| Variation {
                moves: cells.iter().map(|&cell| cell_at(layout.place(cell))).collect(),
                value: value(&position, *to_come, exact),
                exact,
                ends_in: None,
            };
            Analysis {
                depth: ranking.depth.into(),
                lines: ranking.lines.iter().map(variation).collect(),
                is_final: exact || !solves && ranking.depth == deepest,
            }
        })
    }
}

fn depth_before_solving(empties: u8) -> u8 {
    empties.div_ceil(2)
}

/// Counts the mover's points so far, less the opponent's.
pub fn lead(position: &Position) -> i32 {
    let scores = position.scores();
    let mover = position.mover();
    scores[mover.index()] as i32 - scores[mover.opponent().index()] as i32
}

pub fn value(position: &Position, to_come: i32, exact: bool) -> Value {
    let lead = (lead(position) + to_come) as f32;
    let empties = position.empty().count_ones() as u8;
    if exact { Value::certain(lead) } else { Value::likely(lead, spread(empties)) }
}
