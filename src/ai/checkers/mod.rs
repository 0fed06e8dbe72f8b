//! The checkers engine, for both rule sets.

mod evaluate;
mod network;
mod order;
mod reason;
mod search;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod tune;
mod view;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::deepen::{Finding, Root};
use super::noise::Noise;
use super::{Appraisal, Budget, Engine, Level, Limits, Random, Table, Value};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position, QUIET_LIMIT};
use evaluate::{MAN, centrality, material};
use network::{Network, SPREAD};
use search::{MAX_DEPTH, Search, moves_to_end};

/// About what a thread searches.
const NODES_PER_MS: u64 = 4000;
/// So many moves into a game, every level misjudges enough to vary its openings.
const OPENING_MOVES: usize = 4;

/// How well a level plays.
#[derive(Clone, Copy)]
struct Skill {
    depth: u8,
    nodes: Option<u64>,
    noise: i32,
    /// How often it moves without a thought for the reply.
    haste: f64,
}

const SKILLS: [Skill; 5] = [
    Skill { depth: 1, nodes: Some(2_000), noise: MAN, haste: 0.6 },
    Skill { depth: 2, nodes: Some(2_000), noise: MAN * 3 / 4, haste: 0.1 },
    Skill { depth: 3, nodes: Some(5_000), noise: MAN / 2, haste: 0.0 },
    Skill { depth: 6, nodes: Some(20_000), noise: MAN / 5, haste: 0.0 },
    Skill { depth: MAX_DEPTH, nodes: None, noise: 0, haste: 0.0 },
];

impl Engine for Position {
    const MISTAKE: f32 = 0.5;

    fn choose(&self, earlier: &[Self], level: Level, budget: &Budget, random: &mut Random) -> Move {
        let skill = level.pick(SKILLS);
        if random.random_bool(skill.haste) {
            return hasty_move(self, random);
        }
        let mut moves = self.legal_moves();
        moves.shuffle(random);
        let variety = if earlier.len() < OPENING_MOVES { MAN / 10 } else { 0 };
        let noise = Noise { seed: random.random(), amplitude: skill.noise.max(variety) };
        let budget = skill.nodes.map_or_else(|| budget.clone(), |nodes| budget.capped(nodes));
        think(self, earlier, Root { moves, candidates: &[] }, skill.depth, noise, &budget).best
    }

    fn appraise(
        &self,
        earlier: &[Self],
        candidates: &[Vec<Move>],
        budget: &Budget,
    ) -> Appraisal<Move> {
        let root = Root { moves: self.legal_moves(), candidates };
        let finding = think(self, earlier, root, MAX_DEPTH, Noise::default(), budget);
        // The table ignores the count of quiet moves, so only an end within that count is sure.
        let left = QUIET_LIMIT as i32 - self.quiet_moves() as i32;
        let is_proven = |&value: &i32| moves_to_end(value).is_some_and(|moves| moves <= left);
        let exact = finding.values.iter().chain([&finding.value]).all(is_proven);
        finding.appraisal(exact, value)
    }

    fn reason(&self, good: Move) -> String {
        reason::reason(self, good)
    }
}

fn think(
    position: &Position,
    earlier: &[Position],
    root: Root<Move>,
    depth: u8,
    noise: Noise,
    budget: &Budget,
) -> Finding<Move> {
    let table = Table::new(budget.expected_nodes(NODES_PER_MS) / 3);
    let network = Network::tuned(position.rules());
    let search = |budget: &Budget, depth| {
        root.race(budget, |root, meter| {
            let mut search = Search::new(position, earlier, network, noise, &table, meter);
            root.deepen(&mut search, 1..=depth, None)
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
    /// A lead counts for less and less as it nears so many men, and a forced win for a bit more.
    const DECISIVE: f32 = 6.0;
    let men = found as f32 / MAN as f32;
    match moves_to_end(found) {
        Some(moves) => Value::certain(men.signum() * (DECISIVE + 4.0 / (4.0 + moves as f32))),
        None => Value {
            lead: DECISIVE * (men / DECISIVE).tanh(),
            ..Value::likely(found as f32, SPREAD as f32)
        },
    }
}
