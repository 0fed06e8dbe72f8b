//! The pieces on the board, and the moves that they have.

use std::fmt;

use super::RuleSet;
use super::square::{ALL_SQUARES, Direction, Square, far_end};
use crate::rules::Seat;

/// A step, or one route of jumps. It displays as `11-15` or `22x15x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    /// The pieces jumped, as a bitboard.
    pub captured: u64,
    /// Two bits of [`Direction`] for each jump, the last jump lowest.
    route: u32,
}

impl Move {
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The starting square, then every landing square.
    pub fn path(self) -> Vec<Square> {
        if !self.is_capture() {
            return vec![self.from, self.to];
        }
        let mut path = vec![self.from];
        let mut at = self.from.mask();
        for jump in (0..self.captured.count_ones()).rev() {
            let direction = Direction::ALL[(self.route >> (2 * jump) & 3) as usize];
            at = direction.step(direction.step(at));
            path.push(Square::lowest(at));
        }
        path
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.path().iter().map(Square::to_string).collect();
        f.write_str(&squares.join(if self.is_capture() { "x" } else { "-" }))
    }
}

/// Where the pieces stand, as bitboards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each seat's men and kings.
    pub pieces: [u64; 2],
    /// Both seats' kings.
    pub kings: u64,
}

impl Board {
    pub const OPENING: Self =
        Self { pieces: [ALL_SQUARES & 0x1fff, ALL_SQUARES >> 22 << 22], kings: 0 };

    pub fn empty(&self) -> u64 {
        ALL_SQUARES & !(self.pieces[0] | self.pieces[1])
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::all(2).find(|seat| self.pieces[seat.index()] & square.mask() != 0)
    }

    pub fn is_king(&self, square: Square) -> bool {
        self.kings & square.mask() != 0
    }

    /// The pieces of `seat` that may travel in `direction`.
    #[inline(always)]
    fn facing(&self, seat: Seat, direction: Direction) -> u64 {
        let own = self.pieces[seat.index()];
        if direction.is_forward_for(seat) { own } else { own & self.kings }
    }

    /// The pieces of `seat` that can step in `direction`.
    #[inline(always)]
    pub fn steppers(&self, seat: Seat, direction: Direction) -> u64 {
        self.facing(seat, direction) & direction.reverse().step(self.empty())
    }

    /// The pieces of `seat` that can capture.
    #[inline]
    pub fn jumpers(&self, seat: Seat) -> u64 {
        let enemy = self.pieces[seat.opponent().index()];
        Direction::ALL.into_iter().fold(0, |jumpers, direction| {
            let back = direction.reverse();
            jumpers | self.facing(seat, direction) & back.step(back.step(self.empty()) & enemy)
        })
    }

    #[inline]
    pub fn can_move(&self, seat: Seat) -> bool {
        Direction::ALL.into_iter().any(|direction| self.steppers(seat, direction) != 0)
            || self.jumpers(seat) != 0
    }

    /// Visits the legal captures, and says whether there are any.
    #[inline]
    pub fn for_each_capture(
        &self,
        seat: Seat,
        rules: RuleSet,
        visit: &mut impl FnMut(Move),
    ) -> bool {
        let jumpers = self.jumpers(seat);
        for from in Square::each(jumpers) {
            self.extend_chain(seat, rules, Move { from, to: from, captured: 0, route: 0 }, visit);
        }
        jumpers != 0
    }

    #[inline]
    pub fn for_each_move(&self, seat: Seat, rules: RuleSet, visit: &mut impl FnMut(Move)) {
        if self.for_each_capture(seat, rules, visit) && rules == RuleSet::English {
            return;
        }
        for direction in Direction::ALL {
            for from in Square::each(self.steppers(seat, direction)) {
                let to = Square::lowest(direction.step(from.mask()));
                visit(Move { from, to, captured: 0, route: 0 });
            }
        }
    }

    /// Visits the legal moves that begin with `chain`. A man stays a man throughout, so reaching
    /// the far end leaves him no jump and ends the move.
    fn extend_chain(&self, seat: Seat, rules: RuleSet, chain: Move, visit: &mut impl FnMut(Move)) {
        let prey = self.pieces[seat.opponent().index()] & !chain.captured;
        let landings = self.empty() | chain.from.mask();
        let mut goes_on = false;
        for direction in Direction::ALL {
            let jumped = direction.step(chain.to.mask()) & prey;
            let landing = direction.step(jumped) & landings;
            if landing != 0 && (direction.is_forward_for(seat) || self.is_king(chain.from)) {
                goes_on = true;
                let longer = Move {
                    to: Square::lowest(landing),
                    captured: chain.captured | jumped,
                    route: chain.route << 2 | direction as u32,
                    ..chain
                };
                self.extend_chain(seat, rules, longer, visit);
            }
        }
        if chain.is_capture() && (!goes_on || rules == RuleSet::House) {
            visit(chain);
        }
    }

    /// Makes a legal move of `seat`'s, and says whether it crowned a man.
    #[inline]
    pub fn apply(&mut self, seat: Seat, legal: Move) -> bool {
        let (from, to) = (legal.from.mask(), legal.to.mask());
        let was_king = self.kings & from != 0;
        let crowned = !was_king && to & far_end(seat) != 0;
        self.pieces[seat.index()] ^= from ^ to;
        self.pieces[seat.opponent().index()] ^= legal.captured;
        self.kings &= !(from | legal.captured);
        if was_king || crowned {
            self.kings |= to;
        }
        crowned
    }
}
