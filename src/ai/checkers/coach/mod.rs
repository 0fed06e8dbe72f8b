//! Reads a line of play in terms of exchanges, crowns and the opposition.

mod ending;
mod exchange;
mod kings;
mod material;
mod merit;
mod placing;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::worth::lead_in_men;
use super::{DECISIVE, NODES_PER_MS};
use crate::ai::coach::{Advice, Coach, Continuation, Scale, Story, position_after};
use crate::rules::checkers::{Move, Position, Square};
use crate::rules::{Point, Rules, Seat};
use exchange::Exchange;
use kings::KingExchange;

/// A line is read for this many moves, and on to the end of any exchange.
const MOVES_READ: usize = 14;
const LONGEST_LINE: usize = 24;
/// With no more pieces than this, a game is in its ending.
const ENDING: u32 = 8;

type Play = Continuation<Move>;

impl Coach for Position {
    const SCALE: Scale = Scale { unit: "man", decided: DECISIVE };
    const NODES_PER_MS: u64 = NODES_PER_MS;
    // In a drawn ending the search goes on for as long as it may, to set traps.
    const PROOF_TIME: Duration = Duration::from_millis(8);

    fn needs_more(&self, line: &Play) -> bool {
        let end = line.end(self);
        let is_lively = line.moves.last().is_some_and(|it| it.is_capture())
            || end.board().jumpers(end.mover()) != 0;
        line.moves.len() < if is_lively { LONGEST_LINE } else { MOVES_READ }
    }

    /// The search and the tables allow for the count of quiet moves, but not for every other count.
    fn trusts_unproven_win(&self) -> bool {
        self.board().definition().draw_rules.is_empty()
    }

    fn merit(&self, good: &Play) -> Advice {
        merit::merit(self, good)
    }

    fn fault_in(&self, played: &Play, better: &Play) -> Option<Story> {
        let lines = Comparison { position: self, played, better };
        lines
            .pieces_at_once()
            .or_else(|| lines.pieces_later())
            .or_else(|| lines.gives_opposition())
            .or_else(|| lines.misses_win())
            .or_else(|| lines.allows_crown())
            .or_else(|| lines.misses_crown())
            .or_else(|| lines.gives_piece_badly())
            .or_else(|| lines.poor_trade())
            .or_else(|| lines.loses_ending())
            .or_else(|| lines.leaves_back_row())
            .or_else(|| lines.misses_trade())
            .or_else(|| lines.runs_short_of_moves())
    }
}

/// The line that was played, and a better one. Each of its methods tries to tell one story.
struct Comparison<'a> {
    position: &'a Position,
    played: &'a Play,
    better: &'a Play,
}

impl Comparison<'_> {
    /// Points at the piece that makes the better move.
    fn better_piece(&self) -> Vec<Point> {
        vec![self.better.first().from.point()]
    }
}

/// Finds where the piece that is on `square` after some moves stood before them.
fn origin(mut square: Square, moves: &[Move]) -> Square {
    for played in moves.iter().rev() {
        if played.to == square {
            square = played.from;
        }
    }
    square
}

/// Counts a seat's pieces less the other's, in men.
fn balance(position: &Position, seat: Seat) -> i32 {
    lead_in_men(position.board(), seat)
}

/// Counts the men that the mover comes out ahead by in these moves.
fn gain_by(position: &Position, moves: &[Move]) -> i32 {
    let seat = position.mover();
    balance(&position_after(position, moves), seat) - balance(position, seat)
}

/// Finds who makes the other give way when the pieces meet, in an ending of one or two each. A step
/// changes the sum of the rows by one, so only a capture passes the opposition to the other side.
fn opposition(position: &Position) -> Option<Seat> {
    let board = position.board();
    let mover = position.mover();
    let is_small_and_even = balance(position, mover) == 0 && (2..=4).contains(&board.count());
    // A flying king can lose a move whenever it likes.
    if !is_small_and_even || board.definition().kings_fly {
        return None;
    }
    // A king need not give way to a man that may not capture it.
    if !board.definition().men_capture_kings && board.kings != 0 && board.men() != 0 {
        return None;
    }
    let rows: u8 = board.rules.squares(board.occupied()).map(Square::row).sum();
    Some(if rows % 2 == 1 { mover } else { mover.opponent() })
}

/// The move with which a line makes a king.
struct Crowning {
    /// This counts the line's moves up to and including that one.
    moves: usize,
    /// The man stands here as the line begins.
    runner: Square,
    /// The man is crowned here. One that is crowned in mid-chain ends the move elsewhere.
    square: Square,
}

/// Finds a seat's first crowning in a line. A flying king that the line goes on to capture is passed
/// over, since letting a man through is the usual way to catch it.
fn crowning(position: &Position, line: &Play, seat: Seat) -> Option<Crowning> {
    let end = line.end(position);
    let far_end = position.board().layout().far_end(seat);
    let survives = |runner| {
        let mut left = position.rules().squares(end.board().of(seat));
        left.any(|square| origin(square, &line.moves) == runner)
    };
    for (index, (mut before, played)) in line.steps(position).enumerate() {
        if before.mover() == seat && before.play(played).crowned {
            let runner = origin(played.from, line.up_to(index));
            if survives(runner) || !position.board().definition().kings_fly {
                let square = played.path().into_iter().find(|it| it.mask() & far_end != 0)?;
                return Some(Crowning { moves: index + 1, runner, square });
            }
        }
    }
    None
}
