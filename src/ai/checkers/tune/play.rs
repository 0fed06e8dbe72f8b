//! One game of self-play, as positions with the chances that they turned out to have.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::checkers::evaluate::{MAN, has_men};
use crate::ai::checkers::network::Network;
use crate::ai::checkers::search::{MAX_DEPTH, Search};
use crate::ai::checkers::value;
use crate::ai::deepen::Root;
use crate::ai::noise::Noise;
use crate::ai::{Limits, Random, Table};
use crate::rules::checkers::{Board, Options, Position, RuleSet};
use crate::rules::{Rules, Seat};

/// How much of a position's label comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.8;
/// So many quiet moves show that neither side is getting anywhere.
const STALLED: u32 = 20;

pub struct Sample {
    pub board: Board,
    pub mover: Seat,
    /// The mover's.
    pub chance: f32,
}

pub fn game(rules: RuleSet, network: &Network, nodes: u64, random: &mut Random) -> Vec<Sample> {
    let options = Options { rules, ..Options::default() };
    let mut position = Position::start(&options).expect("the usual opening is valid");
    for _ in 0..random.random_range(3..=10) {
        // Random moves that lose a piece would decide most games before they began.
        let is_safe = |next: &Position| next.board().jumpers(next.mover()) == 0;
        let options: Vec<_> = position.legal_moves().iter().map(|&m| position.after(m)).collect();
        let draws = options.sample(random, 2);
        position = draws.max_by_key(|next| is_safe(next)).copied().unwrap_or(position);
    }

    let table = Table::new(8 * nodes);
    let (mut earlier, mut chances) = (Vec::new(), Vec::new());
    // Black's chance, as the end of the game shows it.
    let mut outlook = 0.5;
    while position.outcome().is_none() {
        let moves = position.legal_moves();
        let (mut best, mut chance) = (moves[0], None);
        if moves.len() > 1 {
            let budget = Limits::nodes(nodes).start();
            let mut search =
                Search::new(&position, &earlier, network, Noise::default(), &table, budget.meter());
            let root = Root { moves, candidates: &[] };
            let Some(found) = root.deepen(&mut search, 1..=MAX_DEPTH, None) else { break };
            outlook = for_black(position.mover(), value(found.value).chance);
            if found.value.abs() > 5 * MAN || !has_men(position.board()) {
                break;
            }
            (best, chance) = (found.best, Some(outlook));
        }
        if position.quiet_moves() >= STALLED {
            // A lead in pieces may only need a deeper search.
            let [black, red] = position.board().pieces.map(u64::count_ones);
            outlook = if black == red { 0.5 } else { 0.5 + 0.75 * (outlook - 0.5) };
            break;
        }
        earlier.push(position);
        chances.push(chance);
        position.play(best);
    }
    if let Some(outcome) = position.outcome() {
        outlook = outcome.winner.map_or(0.5, |winner| for_black(winner, 1.0));
    }

    let mut samples = Vec::new();
    for (position, chance) in earlier.iter().zip(chances).rev() {
        let (&board, mover) = (position.board(), position.mover());
        let Some(chance) = chance else { continue };
        outlook = HINDSIGHT * outlook + (1.0 - HINDSIGHT) * chance;
        if board.jumpers(mover) == 0 {
            samples.push(Sample { board, mover, chance: for_black(mover, outlook) });
        }
    }
    samples
}

/// Turns a seat's chance into Black's, or back.
fn for_black(seat: Seat, chance: f32) -> f32 {
    if seat.0 == 0 { chance } else { 1.0 - chance }
}
