//! Facts of a position that one hidden layer cannot work out. Each picks a tuned weight.

use super::network::{PHASES, phase};
use super::view::PackedBoard;
use crate::rules::Seat;
use crate::rules::checkers::Board;
use crate::rules::checkers::square::Direction;

/// Each overlapping area of 4×4 squares begins at one of these bits of a view.
const AREAS: [u32; 9] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
/// Men can stand on an area's 8 dark squares in this many ways.
const PATTERNS: usize = 3usize.pow(8);
/// A side's counts are told apart below these.
const MEN: usize = 13;
const KINGS: usize = 4;
const FREE: usize = 8;
const TRAPPED: usize = 3;

const FORCES_AT: usize = AREAS.len() * PATTERNS;
const FREEDOM_AT: usize = FORCES_AT + (MEN * KINGS).pow(2) * 2;
pub const TERMS: usize = FREEDOM_AT + PHASES * (FREE * TRAPPED).pow(2) * 2;

/// This table reads a byte's bits as digits in base 3.
const TERNARY: [u16; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// Finds the terms that apply to a board. `view` is that board as the mover sees it.
#[inline(always)]
pub fn terms(board: &Board, mover: Seat, view: PackedBoard) -> [usize; AREAS.len() + 2] {
    let mut terms = [0; _];
    for (area, start) in AREAS.into_iter().enumerate() {
        terms[area] = area * PATTERNS + pattern(view.men >> start);
    }
    terms[AREAS.len()] = FORCES_AT + forces(view);
    terms[AREAS.len() + 1] = FREEDOM_AT + freedom(board, mover);
    terms
}

#[inline(always)]
fn pattern(men: u64) -> usize {
    let area = men & 0x3333_0000_3333;
    let digits =
        |shift: u32| usize::from(TERNARY[usize::from(((area | area >> 6) >> shift) as u8)]);
    digits(0) + 2 * digits(32)
}

#[inline(always)]
fn count_below(set: u64, limit: usize) -> usize {
    (set.count_ones() as usize).min(limit - 1)
}

/// Numbers the term for both sides' men and kings, and for who has the opposition, which decides
/// many endings.
#[inline(always)]
fn forces(PackedBoard { men, kings }: PackedBoard) -> usize {
    const EVERY_OTHER_ROW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let side = |half: u64| count_below(men & half, MEN) * KINGS + count_below(kings & half, KINGS);
    let opposition = ((men | kings) & EVERY_OTHER_ROW).count_ones() as usize % 2;
    (side(u64::MAX >> 32) * MEN * KINGS + side(u64::MAX << 32)) * 2 + opposition
}

/// Numbers the term for both sides' free pieces and trapped kings, and for whether the mover is
/// threatened. A side that runs out of safe steps has to give up a piece.
#[inline(always)]
fn freedom(board: &Board, mover: Seat) -> usize {
    let both = liberty(board, mover) * FREE * TRAPPED + liberty(board, mover.opponent());
    let is_threatened = board.jumpers(mover.opponent()) != 0;
    (phase(board) * (FREE * TRAPPED).pow(2) + both) * 2 + usize::from(is_threatened)
}

#[inline(always)]
fn liberty(board: &Board, seat: Seat) -> usize {
    let free = free_pieces(board, seat);
    let trapped = board.of(seat) & board.kings & !free;
    count_below(free, FREE) * TRAPPED + count_below(trapped, TRAPPED)
}

/// Finds the pieces that can step to a square where they cannot be jumped at once.
#[inline(always)]
fn free_pieces(board: &Board, seat: Seat) -> u64 {
    let enemy_reach = |way: Direction| way.step(board.steppers(seat.opponent(), way));
    let mut exposed = 0;
    let mut free = 0;
    for way in Direction::ALL {
        exposed |= enemy_reach(way) & way.reverse().step(board.empty());
    }
    for way in Direction::ALL {
        // An enemy straight ahead lands on the square that the piece has left.
        let back = way.reverse();
        free |= board.steppers(seat, way) & !back.step(exposed | enemy_reach(back));
    }
    free
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::ai::Random;
    use crate::rules::Rules;
    use crate::rules::checkers::{Options, Position, RuleSet};

    #[test]
    fn free_pieces_are_those_with_a_step_that_cannot_be_jumped() {
        let mut random = Random::seed_from_u64(1);
        for _ in 0..20 {
            let mut position = Position::start(&Options::default()).unwrap();
            while let Some(&played) = position.legal_moves().choose(&mut random) {
                let (board, seat) = (position.board(), position.mover());
                let mut free = 0;
                board.for_each_move(seat, RuleSet::House, &mut |step| {
                    let mut is_safe = !step.is_capture();
                    let after = *position.after(step).board();
                    after.for_each_capture(seat.opponent(), RuleSet::House, &mut |jump| {
                        is_safe &= jump.captured != step.to.mask();
                    });
                    free |= step.from.mask() * u64::from(is_safe);
                });
                assert_eq!(free_pieces(board, seat), free, "{}", position.fen());
                position.play(played);
            }
        }
    }
}
