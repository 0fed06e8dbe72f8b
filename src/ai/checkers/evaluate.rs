//! What a quiet position is worth to the mover.

use fearless_simd::Simd;

use super::network::{Accumulator, Network};
use crate::ai::processor::{compiled_for, prefetch};
use crate::rules::checkers::{Board, Position, QUIET_LIMIT, Square};
use crate::rules::{Rules, Seat};

pub const MAN: i32 = 200;
const CROWN: i32 = 60;
/// A hunted king is safest on squares 1, 5, 28 and 32.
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
    pub fn value(&mut self, simd: impl Simd, position: &Position, key: u64) -> i32 {
        let board = position.board();
        let mover = position.mover();
        let (check, value) = &mut self.known[key as usize % REMEMBERED];
        if *check != (key >> 32) as u32 {
            *check = (key >> 32) as u32;
            *value = if has_men(board) {
                let network = &mut self.accumulator;
                compiled_for!(simd, material(board, mover) + network.value(simd, board, mover))
            } else {
                kings_ending(board, mover)
            };
        }
        // A lead fades as the draw for lack of progress comes near.
        let horizon = 2 * QUIET_LIMIT as i32;
        *value * (horizon - position.quiet_moves().min(QUIET_LIMIT) as i32) / horizon
    }
}

#[inline]
pub fn has_men(board: &Board) -> bool {
    board.pieces[0] | board.pieces[1] != board.kings
}

#[inline]
pub fn material(board: &Board, seat: Seat) -> i32 {
    let worth = |seat: Seat| {
        let pieces = board.of(seat);
        MAN * pieces.count_ones() as i32 + CROWN * (pieces & board.kings).count_ones() as i32
    };
    worth(seat) - worth(seat.opponent())
}

/// With only kings left, the side with more wins by closing in and trading down. That plan is too
/// long for quick self-play to find, so it is written out.
fn kings_ending(board: &Board, seat: Seat) -> i32 {
    let own = board.of(seat);
    let enemy = board.of(seat.opponent());
    match own.count_ones().cmp(&enemy.count_ones()) {
        std::cmp::Ordering::Greater => hunt(own, enemy),
        std::cmp::Ordering::Less => -hunt(enemy, own),
        std::cmp::Ordering::Equal => 2 * (centrality(own) - centrality(enemy)),
    }
}

fn hunt(hunters: u64, prey: u64) -> i32 {
    let many = hunters.count_ones() as i32;
    let few = prey.count_ones().max(1) as i32;
    let distances = Square::each(hunters).map(|hunter| distance_to(hunter, prey));
    (many - few) * (MAN + CROWN) + 3 * MAN / few - 6 * distances.sum::<i32>() + centrality(hunters)
        - 4 * centrality(prey)
        - 30 * (prey & DOUBLE_CORNERS).count_ones() as i32
}

/// Counts a king's steps to the nearest of the `targets`.
pub fn distance_to(from: Square, targets: u64) -> i32 {
    let steps = |to: Square| from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
    Square::each(targets).map(steps).min().map_or(0, i32::from)
}

/// Adds up the pieces' steps from the edge.
pub fn centrality(pieces: u64) -> i32 {
    let inward = |line: u8| line.min(7 - line);
    Square::each(pieces).map(|at| i32::from(inward(at.row()).min(inward(at.column())))).sum()
}
