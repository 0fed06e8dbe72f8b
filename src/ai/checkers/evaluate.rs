//! What a quiet position is worth to the mover.

use fearless_simd::Simd;

use super::network::{Accumulator, Network};
use crate::ai::processor::{compiled_for, prefetch};
use crate::rules::checkers::{Board, Position, RuleSet, Square};
use crate::rules::{Rules, Seat};

pub const MAN: i32 = 200;
/// A king is worth this much more than a man, before the network has its say.
const CROWN: i32 = 60;
const FLYING_CROWN: i32 = 300;
/// A hunted king is safest on these squares of the small board, which English numbers 1, 5, 28 and 32.
const DOUBLE_CORNERS: u64 = 1 | 1 << 4 | 1 << 30 | 1 << 34;

/// This many values are remembered. A search meets most positions again soon, if at all.
const REMEMBERED: usize = 1 << 13;

pub struct Evaluator<'a> {
    accumulator: Accumulator<'a>,
    /// Each slot holds the top half of a position's key, and its value.
    known: Box<[(u32, i32); REMEMBERED]>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { accumulator: Accumulator::new(network), known: Box::new([(0, 0); REMEMBERED]) }
    }

    /// Has what is known of a key fetched, for a [`Self::value`] that may follow.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.known[key as usize % REMEMBERED]);
    }

    #[inline(always)]
    pub fn value<const RULES: usize>(
        &mut self,
        simd: impl Simd,
        position: &Position,
        key: u64,
    ) -> i32 {
        let board = position.board();
        let mover = position.mover();
        let (check, value) = &mut self.known[key as usize % REMEMBERED];
        if *check != (key >> 32) as u32 {
            *check = (key >> 32) as u32;
            *value = if is_for_network(board) {
                let network = &mut self.accumulator;
                let copy = *board;
                compiled_for!(simd, {
                    let board = &copy.under::<RULES>();
                    material(board, mover) + network.value(simd, board, mover)
                })
            } else {
                kings_ending(*board, mover)
            };
        }
        if position.quiet_moves() == 0 {
            return *value;
        }
        // A lead fades as the draw for lack of progress comes near.
        let limit = position.rules().quiet_limit();
        let horizon = 2 * limit as i32;
        *value * (horizon - position.quiet_moves().min(limit) as i32) / horizon
    }
}

/// Whether the network values a board. It does unless only kings are left, and those do not fly.
#[inline(always)]
pub fn is_for_network(board: &Board) -> bool {
    board.men() != 0 || board.definition().kings_fly
}

#[inline(always)]
pub fn material(board: &Board, seat: Seat) -> i32 {
    let crown = if board.definition().kings_fly { FLYING_CROWN } else { CROWN };
    let worth = |seat: Seat| {
        let pieces = board.of(seat);
        MAN * pieces.count_ones() as i32 + crown * (pieces & board.kings).count_ones() as i32
    };
    worth(seat) - worth(seat.opponent())
}

/// With only kings left, the side with more wins by closing in and trading down. That plan is too
/// long for quick self-play to find, so it is written out.
fn kings_ending(board: Board, seat: Seat) -> i32 {
    let own = board.of(seat);
    let enemy = board.of(seat.opponent());
    let rules = board.rules;
    match own.count_ones().cmp(&enemy.count_ones()) {
        std::cmp::Ordering::Greater => hunt(rules, own, enemy),
        std::cmp::Ordering::Less => -hunt(rules, enemy, own),
        std::cmp::Ordering::Equal => 2 * (centrality(rules, own) - centrality(rules, enemy)),
    }
}

fn hunt(rules: RuleSet, hunters: u64, prey: u64) -> i32 {
    let many = hunters.count_ones() as i32;
    let few = prey.count_ones().max(1) as i32;
    let distances = rules.squares(hunters).map(|hunter| distance_to(hunter, prey));
    (many - few) * (MAN + CROWN) + 3 * MAN / few - 6 * distances.sum::<i32>()
        + centrality(rules, hunters)
        - 4 * centrality(rules, prey)
        - 30 * (prey & DOUBLE_CORNERS).count_ones() as i32
}

/// Counts the single steps from a square to the nearest of the `targets`.
pub fn distance_to(from: Square, targets: u64) -> i32 {
    let steps = |to: Square| from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
    from.rules().squares(targets).map(steps).min().map_or(0, i32::from)
}

/// Adds up the pieces' steps from the edge.
pub fn centrality(rules: RuleSet, pieces: u64) -> i32 {
    let inward = |line: u8| line.min(rules.layout().side - 1 - line);
    rules.squares(pieces).map(|at| i32::from(inward(at.row()).min(inward(at.column())))).sum()
}
