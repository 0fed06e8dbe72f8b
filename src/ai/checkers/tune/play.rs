//! One game of self-play, as positions with the chances that they turned out to have.

use fearless_simd::Simd;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::checkers::bias::Bias;
use crate::ai::checkers::endgames::EndgameProbe;
use crate::ai::checkers::evaluate::{MAN, is_for_network};
use crate::ai::checkers::network::Network;
use crate::ai::checkers::search::{CheckersSearch, MAX_DEPTH};
use crate::ai::checkers::value;
use crate::ai::deepen::{Finding, Root};
use crate::ai::{Budget, Limits, Random, TranspositionTable};
use crate::rules::checkers::{Board, Move, Options, Position, RuleSet};
use crate::rules::{Rules, Seat};

/// This share of a position's label comes from later in the game, and the rest from its own search.
const HINDSIGHT: f32 = 0.8;
/// This many quiet moves show that neither side is getting anywhere.
const STALLED: u32 = 16;
/// This share of the moves is drawn at random, because a search values many positions that good
/// play avoids.
const STRAYING: f64 = 0.06;
/// A game goes on through this many positions of the endgame tables. A flying king holds many
/// endings that material calls lost, and the network has to learn that for a search without tables.
const KNOWN_WITH_FLYING_KINGS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub mover: Seat,
    /// The chance is the mover's.
    pub chance: f32,
}

/// What a search made of a position.
struct Opinion {
    /// The chance is Black's.
    chance: f32,
    /// Unless the search's move was played, the rest of the game says nothing of this position.
    was_followed: bool,
}

pub fn game(
    simd: impl Simd,
    rules: RuleSet,
    network: &Network,
    probe: Option<EndgameProbe>,
    nodes: u64,
    random: &mut Random,
) -> Vec<Sample> {
    let mut position = Position::start(&Options::under(rules)).expect("the usual opening is valid");
    for _ in 0..random.random_range(2..=9) {
        position.play(stray(&position, random));
    }

    let table = TranspositionTable::new(nodes);
    let budget = Limits::NONE.start();
    let mut search =
        CheckersSearch::new(simd, &position, &[], network, Bias::default(), &table, budget.meter())
            .probing(probe);
    let mut earlier = Vec::new();
    let mut opinions = Vec::new();
    // The outlook is Black's chance, as the end of the game shows it.
    let mut outlook = 0.5;
    let most_known = if rules.definition().kings_fly { KNOWN_WITH_FLYING_KINGS } else { 0 };
    let mut known_positions = 0;
    while position.outcome().is_none() {
        if position.is_drawn_by_count() {
            outlook = 0.5;
            break;
        }
        let moves = position.legal_moves();
        let mut played = moves[0];
        let mut opinion = None;
        if moves.len() > 1 {
            search.move_on(&position, &earlier);
            let Some(found) = think(&mut search, moves, &budget, nodes) else { break };
            outlook = for_black(position.mover(), value(found.value).chance);
            let is_known = probe.is_some_and(|probe| probe.verdict(&position).is_some());
            known_positions += u32::from(is_known);
            if known_positions > most_known
                || found.value.abs() > 4 * MAN && !is_known
                || !is_for_network(position.board())
            {
                break;
            }
            let strays = random.random_bool(STRAYING);
            played = if strays { stray(&position, random) } else { found.best };
            opinion = Some(Opinion { chance: outlook, was_followed: played == found.best });
        }
        if position.quiet_moves() >= STALLED {
            // A lead in pieces may only need a deeper search.
            let [black, white] = position.board().pieces.map(u64::count_ones);
            outlook = if black == white { 0.5 } else { 0.5 + 0.75 * (outlook - 0.5) };
            break;
        }
        earlier.push(position);
        opinions.push(opinion);
        position.play(played);
    }
    if let Some(outcome) = position.outcome() {
        outlook = outcome.winner.map_or(0.5, |winner| for_black(winner, 1.0));
    }

    let mut samples = Vec::new();
    for (position, opinion) in earlier.iter().zip(opinions).rev() {
        let &board = position.board();
        let mover = position.mover();
        let Some(Opinion { chance, was_followed }) = opinion else { continue };
        outlook =
            if was_followed { HINDSIGHT * outlook + (1.0 - HINDSIGHT) * chance } else { chance };
        if board.jumpers(mover) == 0 {
            samples.push(Sample { board, mover, chance: for_black(mover, outlook) });
        }
    }
    samples
}

/// Deepens until it has searched this many `nodes`. It finishes each depth, since a part of one
/// gives no value.
fn think(
    search: &mut CheckersSearch<impl Simd>,
    mut moves: Vec<Move>,
    budget: &Budget,
    nodes: u64,
) -> Option<Finding<Move>> {
    let enough = budget.nodes().saturating_add(nodes);
    let mut guess = None;
    for depth in 1..=MAX_DEPTH {
        let found =
            Root { moves: moves.clone(), candidates: &[] }.deepen(search, [depth], guess)?;
        search.report().ok()?;
        if found.is_final || budget.nodes() >= enough || depth == MAX_DEPTH {
            return Some(found);
        }
        moves.sort_by_key(|&legal| legal != found.best);
        guess = Some(found.value);
    }
    None
}

/// Draws a random move, with a leaning to safe ones, since a piece given away decides the game.
fn stray(position: &Position, random: &mut Random) -> Move {
    let is_safe = |next: Position| next.board().jumpers(next.mover()) == 0;
    let moves = position.legal_moves();
    let draws = moves.sample(random, 2).copied();
    draws.max_by_key(|&legal| is_safe(position.after(legal))).expect("the game has not ended")
}

/// Turns a seat's chance into Black's, or back.
fn for_black(seat: Seat, chance: f32) -> f32 {
    if seat.0 == 0 { chance } else { 1.0 - chance }
}
