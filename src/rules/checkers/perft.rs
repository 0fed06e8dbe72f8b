//! Counts move sequences on the bare board, compiled once for each seat and rule set.

use super::{BLACK, Board, Direction, WHITE, with_constant_rules};
use crate::rules::Seat;

/// Counts the sequences of `depth` moves in a game that has not ended. `depth` is at least 1.
pub fn count(board: &Board, mover: Seat, depth: u32) -> u64 {
    with_constant_rules!(board.rules, |RULES| count_under::<RULES>(board, mover, depth))
}

fn count_under<const RULES: usize>(board: &Board, mover: Seat, depth: u32) -> u64 {
    if mover == BLACK {
        count_for::<RULES, true>(board, depth)
    } else {
        count_for::<RULES, false>(board, depth)
    }
}

/// Gives the board and the mover in a form that the compiler sees the constants in.
#[inline(always)]
fn constants<const RULES: usize, const IS_BLACK: bool>(board: &Board) -> (Board, Seat) {
    (board.under::<RULES>(), if IS_BLACK { BLACK } else { WHITE })
}

fn count_for<const RULES: usize, const IS_BLACK: bool>(board: &Board, depth: u32) -> u64 {
    let (board, mover) = constants::<RULES, IS_BLACK>(board);
    if depth == 1 {
        return count_moves(&board, mover);
    }
    let mut nodes = 0;
    board.for_each_move(mover, &mut |legal| {
        // What a closure captures is no longer a constant to the compiler.
        let (mut next, mover) = constants::<RULES, IS_BLACK>(&board);
        next.apply(mover, legal.bare());
        nodes += if next.skips(mover.opponent()) {
            count_under::<RULES>(&next, mover, depth - 1)
        } else if depth == 2 {
            count_moves(&next, mover.opponent())
        } else {
            count_under::<RULES>(&next, mover.opponent(), depth - 1)
        };
    });
    nodes
}

/// Counts short steps without listing them.
#[inline(always)]
fn count_moves(board: &Board, seat: Seat) -> u64 {
    let mut count = 0;
    if board.flying_kings(seat) != 0 {
        board.for_each_move(seat, &mut |_| count += 1);
        return count;
    }
    if board.for_each_capture(seat, &mut |_| count += 1) && board.definition().forces_captures {
        return count;
    }
    let [left, right] = Direction::forward(seat);
    let count_steps = |direction| u64::from(board.steppers(seat, direction).count_ones());
    count += count_steps(left) + count_steps(right);
    if board.of(seat) & board.kings != 0 {
        count += count_steps(left.reverse()) + count_steps(right.reverse());
    }
    count
}
