//! Reads a line of play in terms of exchanges, crowns and the opposition.

mod fault;
mod merit;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::time::Duration;

use super::{DECISIVE, NODES_PER_MS};
use crate::ai::coach::{Advice, Coach, Figure, Line, Reason, Scale, number, so_many};
use crate::rules::checkers::{Move, Position, Square};
use crate::rules::{Point, Rules, Seat};

/// A line is read so far, and on to the end of any exchange.
const MOVES_READ: usize = 14;
const LONGEST_LINE: usize = 24;
/// With no more pieces than these, a game is in its ending.
const ENDING: u32 = 8;

type Play = Line<Move>;

impl Coach for Position {
    const SCALE: Scale = Scale { one: "man", many: "men", decided: DECISIVE };
    const NODES_PER_MS: u64 = NODES_PER_MS;
    // In a drawn ending the search goes on for as long as it may, to set traps.
    const PROOF_TIME: Duration = Duration::from_millis(8);

    fn needs_more(&self, line: &Play) -> bool {
        let end = line.moves.iter().copied().fold(*self, Self::after);
        let is_lively = line.moves.last().is_some_and(|it| it.is_capture())
            || end.board().jumpers(end.mover()) != 0;
        line.moves.len() < if is_lively { LONGEST_LINE } else { MOVES_READ }
    }

    fn merit(&self, good: &Play) -> Advice {
        merit::merit(self, good)
    }

    fn fault_in(&self, played: &Play, better: &Play) -> Option<Reason> {
        fault::fault(self, played, better)
    }
}

/// A run of captures, for the mover. A piece that is offered in between does not end it.
struct Exchange {
    /// Indices into the line.
    start: usize,
    end: usize,
    won: u32,
    lost: u32,
    /// The kings won, less those lost.
    kings: i32,
    routes: Vec<Figure>,
    after: Position,
}

impl Exchange {
    fn first_in(position: &Position, line: &Play) -> Option<Self> {
        Self::next_in(0, position, line)
    }

    /// The first that is not even.
    fn decisive_in(position: &Position, line: &Play) -> Option<Self> {
        let next = |last: &Self| Self::next_in(last.end, position, line);
        std::iter::successors(Self::first_in(position, line), next).find(|it| it.gain() != 0)
    }

    /// The first from this index of the line on.
    fn next_in(index: usize, position: &Position, line: &Play) -> Option<Self> {
        let steps = Vec::from_iter(line.steps(position));
        let captures = |index: usize| line.moves.get(index).is_some_and(|it| it.is_capture());
        let start = (index..steps.len()).find(|&index| captures(index))?;
        let end = (start..).find(|&index| !captures(index) && !captures(index + 1))?;
        let mut exchange =
            Self { start, end, won: 0, lost: 0, kings: 0, routes: Vec::new(), after: *position };
        for &(before, played) in steps[start..end].iter().filter(|it| it.1.is_capture()) {
            let (taken, kings) = (
                played.captured.count_ones(),
                (played.captured & before.board().kings).count_ones() as i32,
            );
            if before.mover() == position.mover() {
                (exchange.won, exchange.kings) = (exchange.won + taken, exchange.kings + kings);
            } else {
                (exchange.lost, exchange.kings) = (exchange.lost + taken, exchange.kings - kings);
            }
            exchange.routes.push(Figure::Path(played.path().into_iter().map(point).collect()));
            exchange.after = before.after(played);
        }
        Some(exchange)
    }

    fn gain(&self) -> i32 {
        self.won as i32 - self.lost as i32
    }

    /// Words for one that is not at hand, as in ", four moves on".
    fn delay(&self) -> String {
        if self.start < 4 {
            String::new()
        } else {
            format!(", {} moves on in the engine's line", number(self.start / 2))
        }
    }

    /// In a small ending that is proven, a capture some moves on is only how the win comes about.
    fn is_end_of_a_win(&self, position: &Position, line: &Play) -> bool {
        line.proven == Some(Ordering::Greater) && position.board().count() <= 4 && self.start >= 2
    }

    /// Whether the mover captures first.
    fn is_begun_by_mover(&self, position: &Position, line: &Play) -> bool {
        line.steps(position).nth(self.start).is_some_and(|(it, _)| it.mover() == position.mover())
    }
}

/// A seat's pieces, less the other's.
fn balance(position: &Position, seat: Seat) -> i32 {
    let count = |seat| position.board().of(seat).count_ones() as i32;
    count(seat) - count(seat.opponent())
}

/// Who makes the other give way when the pieces meet, in an ending of one or two each. A step
/// changes the sum of the rows by one, so only a capture passes it from one side to the other.
fn opposition(position: &Position) -> Option<Seat> {
    let (board, mover) = (position.board(), position.mover());
    let rows: u8 = Square::each(board.pieces[0] | board.pieces[1]).map(Square::row).sum();
    let applies = balance(position, mover) == 0 && (2..=4).contains(&board.count());
    applies.then(|| if rows % 2 == 1 { mover } else { mover.opponent() })
}

/// A seat's first crowning in a line, with the count of moves up to and with it.
fn crowning(position: &Position, line: &Play, seat: Seat) -> Option<(usize, Move)> {
    let crowns = |(mut before, played): (Position, Move)| {
        before.mover() == seat && before.play(played).crowned
    };
    (1..)
        .zip(line.steps(position))
        .find(|&(_, step)| crowns(step))
        .map(|(count, step)| (count, step.1))
}

fn point(square: Square) -> Point {
    Point::new(square.column(), 7 - square.row())
}

fn pieces(count: u32) -> String {
    if count == 1 { "a piece".into() } else { so_many(count as usize, "piece", "pieces") }
}
