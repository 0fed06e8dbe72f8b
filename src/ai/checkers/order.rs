//! The moves of the positions on the search's path, handed out likeliest first.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::rules::Rules;
use crate::rules::checkers::{BareMove, Move, Position};

const HISTORY_LIMIT: i32 = 1 << 14;
/// Every move's [`name`] is below this.
const NAMES: usize = 1 << 12;

/// Names a move for the tables. Two routes between the same squares share one name.
#[inline(always)]
pub fn name(legal: BareMove) -> u16 {
    (u16::from(legal.from.bit()) << 6 | u16::from(legal.to.bit())) % NAMES as u16
}

pub struct MoveStack {
    moves: Vec<(i32, BareMove)>,
    /// The history says how often each seat's move, by name, has lately refuted a line.
    history: Box<[[i16; NAMES]; 2]>,
    /// For each seat and each named move, this names the reply that last refuted it.
    replies: Box<[[u16; NAMES]; 2]>,
}

impl MoveStack {
    pub fn new() -> Self {
        Self {
            moves: Vec::with_capacity(512),
            history: Box::new([[0; NAMES]; 2]),
            replies: Box::new([[0; NAMES]; 2]),
        }
    }

    /// Adds a position's moves, and says where they are.
    #[inline(always)]
    pub fn push(&mut self, position: &Position, only_captures: bool) -> Range<usize> {
        let start = self.moves.len();
        let board = position.board();
        let mut add = |legal: Move| self.moves.push((0, legal.bare()));
        if only_captures {
            board.for_each_capture(position.mover(), &mut add);
        } else {
            board.for_each_move(position.mover(), &mut add);
        }
        start..self.moves.len()
    }

    #[inline(always)]
    pub fn list(&self, moves: Range<usize>) -> impl Iterator<Item = BareMove> {
        self.moves[moves].iter().map(|&(_, legal)| legal)
    }

    /// Forgets the moves from `start` on.
    #[inline(always)]
    pub fn pop(&mut self, start: usize) {
        self.moves.truncate(start);
    }

    /// Ranks the table's `favourite` first, then captures, then the known reply to the `last` move.
    #[inline(always)]
    pub fn rank(&mut self, moves: Range<usize>, position: &Position, favourite: u16, last: u16) {
        let seat = position.mover().index();
        let reply = self.replies[seat][usize::from(last)];
        for (rank, legal) in &mut self.moves[moves] {
            let name = name(*legal);
            let captures = 4 * HISTORY_LIMIT * legal.captured.count_ones() as i32;
            let is_reply = (name == reply) & !legal.is_capture();
            let bonus = select_unpredictable(is_reply, HISTORY_LIMIT / 2, captures);
            let bonus = select_unpredictable(name == favourite, 64 * HISTORY_LIMIT, bonus);
            *rank = i32::from(self.history[seat][usize::from(name)]) + bonus;
        }
    }

    /// Brings the highest-ranked move of `rest` to its front. Most nodes need only one or two.
    #[inline(always)]
    pub fn next(&mut self, rest: Range<usize>) -> BareMove {
        let rest = &mut self.moves[rest];
        if let [(_, only)] = *rest {
            return only;
        }
        let mut highest = 0;
        let mut top = rest[0].0;
        for (index, &(rank, _)) in rest.iter().enumerate().skip(1) {
            (highest, top) = select_unpredictable(rank >= top, (index, rank), (highest, top));
        }
        let legal = rest[highest].1;
        rest.swap(0, highest);
        legal
    }

    /// Notes that the last of the `tried` moves refuted `last`, and that the others did not.
    #[inline(always)]
    pub fn reward(&mut self, tried: Range<usize>, position: &Position, depth: i32, last: u16) {
        let seat = position.mover().index();
        let bonus = (32 * depth * depth + 64).min(HISTORY_LIMIT / 8);
        for index in tried.clone() {
            let name = name(self.moves[index].1);
            let change = if index + 1 == tried.end { bonus } else { -bonus };
            let history = &mut self.history[seat][usize::from(name)];
            *history += (change - i32::from(*history) * bonus / HISTORY_LIMIT) as i16;
            self.replies[seat][usize::from(last)] = name;
        }
    }
}
