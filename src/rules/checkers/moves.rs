//! The pieces on the board, and the moves that they have.

use std::fmt;
use std::hint::select_unpredictable;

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
    /// Each jump has two bits for its [`Direction`], and the last jump has the lowest.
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

    /// A seat's pieces. Unlike an index, this lets a search keep the board in registers.
    #[inline(always)]
    pub fn of(&self, seat: Seat) -> u64 {
        let [black, red] = self.pieces;
        select_unpredictable(seat.0 == 0, black, red)
    }

    /// The number of both sides' pieces.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        (self.pieces[0] | self.pieces[1]).count_ones()
    }

    pub fn empty(&self) -> u64 {
        ALL_SQUARES & !(self.pieces[0] | self.pieces[1])
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.of(seat) & square.mask() != 0)
    }

    pub fn is_king(&self, square: Square) -> bool {
        self.kings & square.mask() != 0
    }

    /// The pieces of `seat` that can step in `direction`.
    #[inline(always)]
    pub fn steppers(&self, seat: Seat, direction: Direction) -> u64 {
        let own = self.of(seat);
        let facing = if direction.is_forward_for(seat) { own } else { own & self.kings };
        facing & direction.reverse().step(self.empty())
    }

    /// The pieces of `seat` that can capture.
    #[inline(always)]
    pub fn jumpers(&self, seat: Seat) -> u64 {
        let enemy = self.of(seat.opponent());
        self.able(seat, |back| back.step(back.step(self.empty()) & enemy))
    }

    /// The pieces of `seat` that can move in a direction that is open to them. Given the reverse of
    /// a direction, `starts` says from which squares such a move can be made.
    #[inline(always)]
    fn able(&self, seat: Seat, starts: impl Fn(Direction) -> u64) -> u64 {
        let down = starts(Direction::UpLeft) | starts(Direction::UpRight);
        let up = starts(Direction::DownLeft) | starts(Direction::DownRight);
        self.of(seat) & (select_unpredictable(seat.0 == 0, down, up) | self.kings & (down | up))
    }

    #[inline(always)]
    pub fn can_move(&self, seat: Seat) -> bool {
        self.able(seat, |back| back.step(self.empty())) != 0 || self.jumpers(seat) != 0
    }

    /// House rules pass over a player who has pieces and no move.
    #[inline(always)]
    pub(super) fn skips(&self, seat: Seat, rules: RuleSet) -> bool {
        rules == RuleSet::House
            && !self.can_move(seat)
            && self.of(seat) != 0
            && self.can_move(seat.opponent())
    }

    /// Visits the legal captures, and says whether there are any.
    #[inline(always)]
    pub fn for_each_capture(
        &self,
        seat: Seat,
        rules: RuleSet,
        visit: &mut impl FnMut(Move),
    ) -> bool {
        let jumpers = self.jumpers(seat);
        for from in Square::each(jumpers) {
            let start = Move { from, to: from, captured: 0, route: 0 };
            self.extend_chain(seat, rules, start, self.landings(seat, start), visit);
        }
        jumpers != 0
    }

    #[inline(always)]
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

    /// Counts steps and lone jumps without listing them.
    #[inline(always)]
    pub fn count_moves(&self, seat: Seat, rules: RuleSet) -> u64 {
        let mut captures = 0;
        let jumpers = self.jumpers(seat);
        if jumpers != 0 {
            let enemy = self.of(seat.opponent());
            let jump = |from, way: Direction| way.step(way.step(from) & enemy) & self.empty();
            let [left, right] = Direction::forward(seat);
            let landings = [jump(jumpers, left), jump(jumpers, right)];
            let landed = landings[0] | landings[1];
            if jumpers & self.kings | jump(landed, left) | jump(landed, right) == 0 {
                captures =
                    Square::each(landed).count() + Square::each(landings[0] & landings[1]).count();
            } else {
                self.for_each_capture(seat, rules, &mut |_| captures += 1);
            }
            if rules == RuleSet::English {
                return captures as u64;
            }
        }
        // No piece steps down from the last row or up from the first, so two sets share a word.
        let steppers = |direction| self.steppers(seat, direction);
        let down = steppers(Direction::DownLeft) | steppers(Direction::DownRight) << 32;
        let up = steppers(Direction::UpLeft) >> 4 | steppers(Direction::UpRight) << 28;
        let count = |set: u64| if set == 0 { 0 } else { u64::from(set.count_ones()) };
        captures as u64 + count(down) + count(up)
    }

    /// Where the next jump of a `chain` can land. A man stays a man throughout, so reaching the
    /// far end leaves him no jump and ends the move.
    #[inline(always)]
    fn landings(&self, seat: Seat, chain: Move) -> u64 {
        let prey = self.of(seat.opponent()) & !chain.captured;
        let beyond = Direction::ALL.into_iter().fold(0, |beyond, direction| {
            let may_go = direction.is_forward_for(seat) | self.is_king(chain.from);
            let at = chain.to.mask() * u64::from(may_go);
            beyond | direction.step(direction.step(at) & prey)
        });
        beyond & (self.empty() | chain.from.mask())
    }

    /// Visits the legal moves that go on from `chain` to one of its `landings`.
    #[inline(always)]
    fn extend_chain(
        &self,
        seat: Seat,
        rules: RuleSet,
        chain: Move,
        landings: u64,
        visit: &mut impl FnMut(Move),
    ) {
        for to in Square::each(landings) {
            let longer = Move {
                to,
                captured: chain.captured | chain.to.between(to).mask(),
                route: chain.route << 2 | chain.to.jump_direction(to) as u32,
                ..chain
            };
            let onward = self.landings(seat, longer);
            if onward != 0 {
                self.extend_long_chain(seat, rules, longer, onward, visit);
            }
            if onward == 0 || rules == RuleSet::House {
                visit(longer);
            }
        }
    }

    /// This call ends the inlining of the recursion. Most captures are one jump, and never come
    /// here.
    #[inline(never)]
    fn extend_long_chain(
        &self,
        seat: Seat,
        rules: RuleSet,
        chain: Move,
        landings: u64,
        visit: &mut impl FnMut(Move),
    ) {
        self.extend_chain(seat, rules, chain, landings, visit);
    }

    /// Makes a legal move of `seat`'s, and says whether it crowned a man.
    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, legal: Move) -> bool {
        let (from, to) = (legal.from.mask(), legal.to.mask());
        let was_king = self.kings & from != 0;
        let crowned = !was_king & (to & far_end(seat) != 0);
        let (own, enemy) = (self.of(seat) ^ from ^ to, self.of(seat.opponent()) ^ legal.captured);
        self.pieces = if seat.0 == 0 { [own, enemy] } else { [enemy, own] };
        self.kings &= !(from | legal.captured);
        self.kings |= to * u64::from(was_king | crowned);
        crowned
    }
}
