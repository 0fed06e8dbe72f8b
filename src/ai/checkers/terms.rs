//! Facts of a position that one hidden layer cannot work out. Each picks a tuned weight.

use std::hint::select_unpredictable;

use super::network::{PHASES, phase};
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, Board, Direction, Layout};

/// Men can stand on the 8 dark squares of an area of 4×4 in this many ways.
const PATTERNS: usize = 3usize.pow(8);
/// A side's counts are told apart below these.
const KINGS: usize = 4;
const FREE: usize = 8;
const TRAPPED: usize = 3;

/// The areas overlap, and this many lie side by side in each direction.
const fn areas_across(layout: &Layout) -> usize {
    layout.per_row as usize - 1
}

/// A side's men are told apart below this, which is one more than it starts with.
const fn men_limit(layout: &Layout) -> usize {
    layout.per_row as usize * areas_across(layout) + 1
}

const fn forces_at(layout: &Layout) -> usize {
    areas_across(layout).pow(2) * PATTERNS
}

const fn freedom_at(layout: &Layout) -> usize {
    forces_at(layout) + (men_limit(layout) * KINGS).pow(2) * 2
}

pub const fn count_terms(layout: &Layout) -> usize {
    freedom_at(layout) + PHASES * (FREE * TRAPPED).pow(2) * 2
}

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

/// Visits the terms that apply to a board.
#[inline(always)]
pub fn for_each_term(board: &Board, mover: Seat, mut visit: impl FnMut(usize)) {
    let layout = board.layout();
    let seen = |men: u64| select_unpredictable(mover == BLACK, men, layout.turned(men));
    let own = seen(board.of(mover) & !board.kings);
    let enemy = seen(board.of(mover.opponent()) & !board.kings);
    let across = areas_across(layout);
    for down in 0..across {
        let skipped = down * usize::from(layout.side + 1);
        let rows = own >> skipped & u64::from(u32::MAX) | enemy >> skipped << 32;
        for right in 0..across {
            visit((down * across + right) * PATTERNS + pattern(layout, rows >> right));
        }
    }
    visit(forces_at(layout) + forces(board, mover));
    visit(freedom_at(layout) + freedom(board, mover));
}

/// Numbers the pattern in the area at the lowest bit. The mover's men are in the low half of the
/// word, and the enemy's in the high.
#[inline(always)]
fn pattern(layout: &Layout, men: u64) -> usize {
    let two_rows: u64 = 3 | 3 << layout.per_row;
    let four_rows = two_rows | two_rows << (layout.side + 1);
    let area = men & (four_rows | four_rows << 32);
    // The lower two rows go into the gaps of the upper two, and then any gap that is left is closed.
    let folded = area | area >> (layout.side - 1);
    let packed = folded & 0x0f_0000_000f | folded >> (layout.per_row - 4) & 0xf0_0000_00f0;
    let digits = |shift: u32| usize::from(TERNARY[usize::from((packed >> shift) as u8)]);
    digits(0) + 2 * digits(32)
}

#[inline(always)]
fn count_below(set: u64, limit: usize) -> usize {
    (set.count_ones() as usize).min(limit - 1)
}

/// Numbers the term for both sides' men and kings, and for who has the opposition, which decides
/// many endings.
#[inline(always)]
fn forces(board: &Board, mover: Seat) -> usize {
    let layout = board.layout();
    let side = |seat| {
        let pieces = board.of(seat);
        count_below(pieces & !board.kings, men_limit(layout)) * KINGS
            + count_below(pieces & board.kings, KINGS)
    };
    let even_rows = (0..layout.per_row).fold(0, |rows, pair| rows | layout.row(2 * pair));
    let counted_rows = select_unpredictable(mover == BLACK, even_rows, !even_rows);
    let opposition = (board.occupied() & counted_rows).count_ones() as usize % 2;
    (side(mover) * men_limit(layout) * KINGS + side(mover.opponent())) * 2 + opposition
}

/// Numbers the term for both sides' free pieces and trapped kings, and for whether the mover is
/// threatened. A side that runs out of safe steps has to give up a piece.
#[inline(always)]
fn freedom(board: &Board, mover: Seat) -> usize {
    let own = liberty(board, mover);
    let both = own * FREE * TRAPPED + liberty(board, mover.opponent());
    let is_threatened = board.jumpers(mover.opponent()) != 0;
    (phase(board) * (FREE * TRAPPED).pow(2) + both) * 2 + usize::from(is_threatened)
}

#[inline(always)]
fn liberty(board: &Board, seat: Seat) -> usize {
    let free = free_pieces(board, seat);
    let trapped = board.of(seat) & board.kings & !free;
    count_below(free, FREE) * TRAPPED + count_below(trapped, TRAPPED)
}

/// Finds the pieces that can step to a square where no neighbour can jump them at once.
#[inline(always)]
fn free_pieces(board: &Board, seat: Seat) -> u64 {
    let layout = board.layout();
    let empty = board.empty();
    let going = |seat: Seat, way: Direction, either_way: u64| {
        board.of(seat) & if way.is_forward_for(seat) { u64::MAX } else { either_way }
    };
    let enemy_reach = |way| layout.step(way, going(seat.opponent(), way, board.backward_jumpers()));
    let mut exposed = 0;
    let mut free = 0;
    for way in Direction::ALL {
        exposed |= enemy_reach(way) & layout.step(way.reverse(), empty);
    }
    for way in Direction::ALL {
        // An enemy straight ahead lands on the square that the piece has left.
        let back = way.reverse();
        let safe = empty & !(exposed | enemy_reach(back));
        free |= going(seat, way, board.kings) & layout.step(back, safe);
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
    use crate::rules::checkers::{Options, Position};

    #[test]
    fn free_pieces_are_those_with_a_step_that_cannot_be_jumped() {
        let mut random = Random::seed_from_u64(1);
        for _ in 0..20 {
            let mut position = Position::start(&Options::default()).unwrap();
            while let Some(&played) = position.legal_moves().choose(&mut random) {
                let (board, seat) = (position.board(), position.mover());
                let mut free = 0;
                board.for_each_move(seat, &mut |step| {
                    let mut is_safe = !step.is_capture();
                    let after = *position.after(step).board();
                    after.for_each_capture(seat.opponent(), &mut |jump| {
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
