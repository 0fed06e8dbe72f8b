//! The checkers engine, for every rule set.

mod analyse;
mod bias;
pub mod book;
mod coach;
pub mod endgames;
mod evaluate;
mod keys;
mod network;
mod order;
mod search;
mod skill;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod tune;
mod weights;
mod wins;
pub mod worth;

use std::sync::Arc;
use std::time::Duration;

use super::deepen::{Finding, Root};
use super::processor::with_best_simd;
use super::{
    Analyser, Appraisal, Budget, Engine, Limits, Random, Solution, TranspositionTable, Value,
};
use crate::rules::checkers::{Move, Position};
use crate::rules::{Level, Rules};
use bias::Bias;
use endgames::{EndgameProbe, Oracle, escapes_every_rule};
use evaluate::MAN;
use network::SPREAD;
use search::{CheckersSearch, MAX_DEPTH};
use skill::Skill;
#[cfg(not(target_family = "wasm"))]
pub use skill::{Decision, decide};
#[cfg(target_family = "wasm")]
pub use weights::{has_weights, install_weights};
use wins::{moves_to_end, worth};

/// One thread searches about this many nodes in a millisecond.
const NODES_PER_MS: u64 = 8000;
/// A lead counts for less and less as it nears this many men, and a forced win for a bit more.
const DECISIVE: f32 = 6.0;
/// A search that waits for the endgame tables looks for them this often.
const TABLE_POLL: Duration = Duration::from_millis(2);

impl Engine for Position {
    const MISTAKE: f32 = 0.5;

    fn choose(&self, earlier: &[Self], level: Level, budget: &Budget, random: &mut Random) -> Move {
        Skill::of(level, self, earlier).decide(self, earlier, budget, random).best
    }

    fn advise(&self, earlier: &[Self], budget: &Budget, random: &mut Random) -> Move {
        Skill::PERFECT.decide(self, earlier, budget, random).best
    }

    fn appraise(
        &self,
        earlier: &[Self],
        candidates: &[Vec<Move>],
        budget: &Budget,
    ) -> Appraisal<Move> {
        let (finding, exact) = examine(self, earlier, candidates, budget);
        finding.appraisal(exact, value)
    }

    fn analyser(&self, earlier: &[Self], lines: usize, budget: &Budget) -> Analyser<Move> {
        analyse::analyser(*self, earlier.into(), lines, budget)
    }

    fn solve(&self, earlier: &[Self], budget: &Budget) -> Option<Solution<Move>> {
        let probe = EndgameProbe::prepare(self, budget);
        let patience = budget.portion(0.9);
        while probe.is_some_and(|probe| probe.expects(self)) && !patience.is_spent() {
            std::thread::sleep(TABLE_POLL);
        }
        let (Finding { best, value, .. }, exact) = examine(self, earlier, &[], budget);
        Some(Solution { best, result: (value / MAN).cmp(&0), margin: None, exact })
    }
}

fn oracle(
    probe: Option<EndgameProbe>,
    position: &Position,
    earlier: &[Position],
    budget: &Budget,
) -> Option<Oracle> {
    Some(Oracle::new(probe?, position, earlier, &budget.portion(0.8)))
}

/// Values the best move and the candidates at full strength, and says whether all of it is proven.
fn examine(
    position: &Position,
    earlier: &[Position],
    candidates: &[Vec<Move>],
    budget: &Budget,
) -> (Finding<Move>, bool) {
    let moves = position.legal_moves();
    let probe = EndgameProbe::prepare(position, budget);
    if let Some(oracle) = oracle(probe, position, earlier, budget)
        && let Some(&[(best, verdict), ..]) = oracle.rank(&moves).as_deref()
        && let Some(results) =
            candidates.iter().map(|line| oracle.after(line)).collect::<Option<Vec<_>>>()
    {
        let exact = results.iter().chain([&verdict]).all(|&result| oracle.proves(result));
        let values = results.into_iter().map(|result| worth(result, 0)).collect();
        return (
            Finding { best, value: worth(verdict, 0), values, depth: 1, is_final: true },
            exact,
        );
    }
    let finding = think(
        position,
        earlier,
        Root { moves, candidates },
        MAX_DEPTH,
        Bias::default(),
        probe,
        budget,
    );
    let exact = finding.values.iter().chain([&finding.value]).all(|&it| is_proven(position, it));
    (finding, exact)
}

/// The search's table ignores the counts towards a draw, so only an end within those counts is sure.
fn is_proven(position: &Position, value: i32) -> bool {
    moves_to_end(value).is_some_and(|moves| escapes_every_rule(position, moves as u32))
}

fn table_for(budget: &Budget) -> Arc<TranspositionTable> {
    // Most positions go to the small tables of the threads.
    budget.table(budget.expected_nodes(NODES_PER_MS) / 12)
}

fn think(
    position: &Position,
    earlier: &[Position],
    root: Root<Move>,
    depth: u8,
    bias: Bias,
    probe: Option<EndgameProbe>,
    budget: &Budget,
) -> Finding<Move> {
    let table = table_for(budget);
    let network = weights::tuned(position.rules());
    let search = |budget: &Budget, depth| {
        root.race(budget, |root, meter| {
            with_best_simd!(|simd| {
                let search =
                    CheckersSearch::new(simd, position, earlier, network, bias, &table, meter);
                root.deepen(&mut search.probing(probe), 1..=depth, None)
            })
        })
    };
    search(budget, depth)
        .or_else(|| search(&Limits::NONE.start(), 1))
        .expect("a search without limits finishes")
}

fn value(found: i32) -> Value {
    let men = found as f32 / MAN as f32;
    match moves_to_end(found) {
        Some(moves) => Value::certain(men.signum() * (DECISIVE + 4.0 / (4.0 + moves as f32))),
        None => Value {
            lead: DECISIVE * libm::tanhf(men / DECISIVE),
            ..Value::likely(found as f32, SPREAD as f32)
        },
    }
}
