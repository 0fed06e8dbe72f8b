//! Finds the exchanges in a line of play, and counts what each side takes.
//!
//! Where captures are optional, the engine may put off a recapture that will keep. A count of its
//! line would then call an even trade a gain. So each exchange is held against its positions, and
//! where the line passes over a capture that wins pieces back, that capture is counted.

use std::cmp::Ordering;

use super::{KingExchange, Play, balance, gain_by, origin};
use crate::ai::coach::{Figure, position_after};
use crate::i18n::Phrase;
use crate::rules::checkers::{Move, Position, Square};
use crate::rules::{Point, Rules, Seat};

/// The search for captures stops at this depth, so that a contrived position cannot stall it.
const MOST_CAPTURES: usize = 6;

/// A run of captures, counted for the mover. A piece that is offered in between does not end it.
pub struct Exchange {
    /// The moves run from the start of the line to the exchange's last capture.
    pub moves: Vec<Move>,
    /// The exchange's first capture has this index among the moves.
    pub start: usize,
    pub won: u32,
    pub lost: u32,
    /// This counts the kings won, less those lost, where kings do not fly.
    pub kings: i32,
    /// An exchange that has this is told by it, and not by the counts of pieces.
    pub of_kings: Option<KingExchange>,
    /// This is what the mover comes out ahead by, in men.
    pub gain: i32,
    pub routes: Vec<Figure>,
    pub after: Position,
    /// Whether the mover captures first.
    pub is_begun_by_mover: bool,
}

impl Exchange {
    pub fn first_in(position: &Position, line: &Play) -> Option<Self> {
        Self::next_in(0, position, line)
    }

    /// Finds the exchange that a move begins or allows at once, if both sides capture as well as they
    /// can. It needs no line of the engine's.
    pub fn at_once(position: &Position, first: Move) -> Option<Self> {
        let mut moves = vec![first];
        moves.extend(best_captures(&position.after(first), MOST_CAPTURES));
        let start = moves.iter().position(|it| it.is_capture())?;
        Some(Self::counted(position, moves, start))
    }

    /// Counts the men that a move gains [at once](Self::at_once). A loss is negative.
    pub fn gain_at_once(position: &Position, first: Move) -> i32 {
        Self::at_once(position, first).map_or(0, |exchange| exchange.gain)
    }

    /// Finds the first exchange that is not even.
    pub fn decisive_in(position: &Position, line: &Play) -> Option<Self> {
        let mut exchange = Self::first_in(position, line)?;
        while exchange.gain == 0 {
            // Once an exchange has left the line, the rest of the line no longer follows from it.
            if !line.moves.starts_with(&exchange.moves) {
                return None;
            }
            exchange = Self::next_in(exchange.moves.len(), position, line)?;
        }
        Some(exchange)
    }

    /// Finds the first exchange from this index of the line on.
    fn next_in(index: usize, position: &Position, line: &Play) -> Option<Self> {
        let captures = |index: usize| line.moves.get(index).is_some_and(|it| it.is_capture());
        let start = (index..line.moves.len()).find(|&index| captures(index))?;
        let end = (start..).find(|&index| !captures(index) && !captures(index + 1))?;
        Some(Self::counted(position, with_recaptures(position, &line.moves[..end], start), start))
    }

    fn counted(position: &Position, moves: Vec<Move>, start: usize) -> Self {
        let mut before = position_after(position, &moves[..start]);
        // The step that offers the first piece may make a king, so it belongs to the exchange.
        let is_offered = start > 0 && !moves[start - 1].is_capture();
        let (earlier, own) = moves.split_at(start - usize::from(is_offered));
        let outset = position_after(position, earlier);
        let seat = position.mover();
        let mut exchange = Self {
            moves: moves.clone(),
            start,
            won: 0,
            lost: 0,
            kings: 0,
            of_kings: KingExchange::of(&outset, own, seat),
            gain: balance(&position_after(&outset, own), seat) - balance(&outset, seat),
            routes: Vec::new(),
            after: before,
            is_begun_by_mover: before.mover() == seat,
        };
        for &played in &moves[start..] {
            if played.is_capture() {
                exchange.add_capture(&before, played, seat);
            }
            before.play(played);
        }
        exchange.after = before;
        exchange
    }

    fn add_capture(&mut self, before: &Position, capture: Move, own_seat: Seat) {
        let pieces = capture.captured.count_ones();
        let board = before.board();
        let short_kings = if board.definition().kings_fly { 0 } else { board.kings };
        let kings = (capture.captured & short_kings).count_ones() as i32;
        if before.mover() == own_seat {
            self.won += pieces;
            self.kings += kings;
        } else {
            self.lost += pieces;
            self.kings -= kings;
        }
        self.routes.push(Figure::Path(capture.path().into_iter().map(Square::point).collect()));
    }

    /// Whether each side takes as many pieces, and no flying king comes or goes.
    pub fn is_even_trade(&self) -> bool {
        self.gain == 0 && self.of_kings.is_none()
    }

    /// Finds the pieces of a seat that the exchange takes, where they stand in the first `position`.
    pub fn victims(&self, position: &Position, seat: Seat) -> Vec<Point> {
        let mut victims = Vec::new();
        for (index, capture) in self.moves.iter().enumerate().skip(self.start) {
            for square in position.rules().squares(capture.captured) {
                let square = origin(square, &self.moves[..index]);
                if position.board().owner(square) == Some(seat) {
                    victims.push(square.point());
                }
            }
        }
        victims
    }

    /// Tells a sentence about the exchange how many moves away it is, unless it is at hand.
    pub fn with_delay(&self, phrase: Phrase) -> Phrase {
        let delay = if self.start < 4 { 0 } else { self.start / 2 };
        phrase.with("delay", delay)
    }

    /// In a small ending that is proven, a capture some moves on is only how the win comes about.
    pub fn is_end_of_a_win(&self, position: &Position, line: &Play) -> bool {
        line.proven == Some(Ordering::Greater) && position.board().count() <= 4 && self.start >= 2
    }
}

/// Returns the `moves` as far as the first reply to a capture that wins back less than it could.
/// The best captures from there take the place of the rest. Captures before index `start` are not
/// looked at.
fn with_recaptures(position: &Position, moves: &[Move], start: usize) -> Vec<Move> {
    let mut position = *position;
    for (index, &played) in moves.iter().enumerate() {
        position.play(played);
        let (made, rest) = moves.split_at(index + 1);
        // Where a capture is forced, the line can only have put it off by ending.
        let may_be_put_off = !position.must_capture() || rest.is_empty();
        if index >= start && played.is_capture() && may_be_put_off {
            let best = best_captures(&position, MOST_CAPTURES);
            if gain_by(&position, &best) > gain_by(&position, rest).max(0) {
                return [made, &best].concat();
            }
        }
    }
    moves.to_vec()
}

/// Finds the best play for both sides if they make only captures. It is empty if the mover has no
/// capture, or is free to leave them all and gains by none.
fn best_captures(position: &Position, depth: usize) -> Vec<Move> {
    let mut best = Vec::new();
    if depth == 0 {
        return best;
    }
    let mut best_gain = if position.must_capture() { i32::MIN } else { 0 };
    for capture in position.legal_moves().into_iter().filter(|it| it.is_capture()) {
        let mut line = vec![capture];
        line.extend(best_captures(&position.after(capture), depth - 1));
        let gain = gain_by(position, &line);
        if gain > best_gain {
            best = line;
            best_gain = gain;
        }
    }
    best
}
