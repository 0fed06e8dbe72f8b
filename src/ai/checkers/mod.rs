//! The checkers engine, for both rule sets.

mod analyse;
pub mod book;
mod coach;
pub mod endgames;
mod evaluate;
mod keys;
mod network;
mod order;
mod search;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod tune;
mod view;
mod wins;

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::deepen::{Finding, Root};
use super::noise::Noise;
use super::processor::with_best_simd;
use super::{Analyser, Appraisal, Budget, Engine, Limits, Random, Solution, Table, Value};
use crate::rules::checkers::{Move, Position, QUIET_LIMIT};
use crate::rules::{Level, Rules, Seat};
use endgames::{Oracle, Probe, Verdict};
use evaluate::{MAN, centrality, material};
#[cfg(target_family = "wasm")]
pub use network::install_weights;
use network::{Network, SPREAD};
use search::{MAX_DEPTH, Search};
use wins::{moves_to_end, worth};

/// About what a thread searches.
const NODES_PER_MS: u64 = 8000;
/// A lead counts for less and less as it nears so many men, and a forced win for a bit more.
const DECISIVE: f32 = 6.0;
/// How often a search that waits for the endgame tables looks for them.
const TABLE_POLL: Duration = Duration::from_millis(2);

/// How well a level plays.
#[derive(Clone, Copy)]
struct Skill {
    depth: u8,
    nodes: Option<u64>,
    noise: i32,
    /// How often it moves without a thought for the reply.
    haste: f64,
    knows_endgames: bool,
    /// Whether it plays as the [`FINISHER`] in a plainly won game.
    finishes: bool,
}

const PERFECT: Skill = Skill {
    depth: MAX_DEPTH,
    nodes: None,
    noise: 0,
    haste: 0.0,
    knows_endgames: true,
    finishes: false,
};

const fn human(depth: u8, noise: i32, haste: f64) -> Skill {
    Skill { depth, nodes: Some(30_000), noise, haste, knows_endgames: false, finishes: false }
}

const fn practised(depth: u8, noise: i32, haste: f64) -> Skill {
    Skill { finishes: true, ..human(depth, noise, haste) }
}

const SKILLS: [Skill; 9] = [
    human(1, MAN, 0.66),
    human(1, MAN, 0.42),
    human(2, MAN * 3 / 4, 0.23),
    human(2, MAN * 3 / 5, 0.075),
    practised(3, MAN / 2, 0.035),
    practised(4, MAN / 4, 0.01),
    practised(6, MAN / 12, 0.0),
    Skill { knows_endgames: true, ..practised(10, MAN / 8, 0.0) },
    PERFECT,
];

/// Enough to end a plainly won game, rather than shuffle to a draw.
const FINISHER: Skill = Skill { nodes: Some(60_000), ..PERFECT };

impl Skill {
    fn of(level: Level, position: &Position, earlier: &[Position]) -> Self {
        // The quickest win may give the extra piece back.
        let mut own_turns =
            earlier.iter().chain([position]).filter(|it| it.mover() == position.mover());
        let skill = level.pick(SKILLS);
        if skill.finishes && own_turns.any(is_plainly_ahead) { FINISHER } else { skill }
    }
}

/// The mover has more pieces than three or fewer, or two more than four.
fn is_plainly_ahead(position: &Position) -> bool {
    let count = |seat: Seat| position.board().of(seat).count_ones();
    let (own, theirs) = (count(position.mover()), count(position.mover().opponent()));
    theirs <= 4 && own > theirs + u32::from(theirs == 4)
}

impl Engine for Position {
    const MISTAKE: f32 = 0.5;

    fn choose(&self, earlier: &[Self], level: Level, budget: &Budget, random: &mut Random) -> Move {
        let skill = Skill::of(level, self, earlier);
        if random.random_bool(skill.haste) {
            return hasty_move(self, random);
        }
        if level == Level::BEST
            && budget.uses_book()
            && let Some(&sound) = book::moves(self).choose(random)
        {
            return sound;
        }
        let mut moves = self.legal_moves();
        moves.shuffle(random);
        let mut probe = skill.knows_endgames.then(|| Probe::prepare(self, budget)).flatten();
        if let Some(ranked) = oracle(probe, self, earlier, budget).and_then(|it| it.rank(&moves)) {
            if ranked[0].1 != Verdict::Draw {
                return ranked[0].0;
            }
            // To the tables all draws are alike. The search picks one that leaves room to go wrong.
            moves.retain(|&legal| ranked.contains(&(legal, Verdict::Draw)));
            probe = None;
        }
        let noise = Noise { seed: random.random(), amplitude: skill.noise };
        let budget = budget.capped(skill.nodes);
        think(self, earlier, Root { moves, candidates: &[] }, skill.depth, noise, probe, &budget)
            .best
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
        let (probe, patience) = (Probe::prepare(self, budget), budget.portion(0.9));
        while probe.is_some_and(|probe| probe.expects(self)) && !patience.is_spent() {
            std::thread::sleep(TABLE_POLL);
        }
        let (Finding { best, value, .. }, exact) = examine(self, earlier, &[], budget);
        Some(Solution { best, result: (value / MAN).cmp(&0), margin: None, exact })
    }
}

fn oracle(
    probe: Option<Probe>,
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
    let (moves, probe) = (position.legal_moves(), Probe::prepare(position, budget));
    if let Some(oracle) = oracle(probe, position, earlier, budget)
        && let Some(&[(best, verdict), ..]) = oracle.rank(&moves).as_deref()
        && let Some(values) =
            candidates.iter().map(|line| Some(worth(oracle.after(line)?, 0))).collect()
    {
        return (
            Finding { best, value: worth(verdict, 0), values, depth: 1, is_final: true },
            oracle.is_exact,
        );
    }
    let finding = think(
        position,
        earlier,
        Root { moves, candidates },
        MAX_DEPTH,
        Noise::default(),
        probe,
        budget,
    );
    let exact = finding.values.iter().chain([&finding.value]).all(|&it| is_proven(position, it));
    (finding, exact)
}

/// The search's table ignores the count of quiet moves, so only an end within that count is sure.
fn is_proven(position: &Position, value: i32) -> bool {
    moves_to_end(value).is_some_and(|moves| moves as u32 + position.quiet_moves() <= QUIET_LIMIT)
}

fn table_for(budget: &Budget) -> Arc<Table> {
    // Most positions go to the small tables of the threads.
    budget.table(budget.expected_nodes(NODES_PER_MS) / 12)
}

fn think(
    position: &Position,
    earlier: &[Position],
    root: Root<Move>,
    depth: u8,
    noise: Noise,
    probe: Option<Probe>,
    budget: &Budget,
) -> Finding<Move> {
    let table = table_for(budget);
    let network = Network::tuned(position.rules());
    let search = |budget: &Budget, depth| {
        root.race(budget, |root, meter| {
            with_best_simd!(|simd| {
                let search = Search::new(simd, position, earlier, network, noise, &table, meter);
                root.deepen(&mut search.probing(probe), 1..=depth, None)
            })
        })
    };
    search(budget, depth)
        .or_else(|| search(&Limits::NONE.start(), 1))
        .expect("a search without limits finishes")
}

/// Takes the most, crowns if it can and likes the centre, as a beginner does.
fn hasty_move(position: &Position, random: &mut Random) -> Move {
    let appeal = |legal: &Move| {
        material(position.after(*legal).board(), position.mover())
            + MAN / 20 * centrality(legal.to.mask())
            + random.random_range(0..MAN / 4)
    };
    position.legal_moves().into_iter().max_by_key(appeal).expect("the game has not ended")
}

fn value(found: i32) -> Value {
    let men = found as f32 / MAN as f32;
    match moves_to_end(found) {
        Some(moves) => Value::certain(men.signum() * (DECISIVE + 4.0 / (4.0 + moves as f32))),
        None => Value {
            lead: DECISIVE * (men / DECISIVE).tanh(),
            ..Value::likely(found as f32, SPREAD as f32)
        },
    }
}
