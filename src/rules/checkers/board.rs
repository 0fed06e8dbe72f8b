//! The pieces on the board, and the moves that they have.

use std::hint::select_unpredictable;

use super::{BLACK, BareMove, Definition, Direction, Layout, Move, RuleSet, Square, WHITE};
use crate::rules::Seat;

/// Where the pieces stand, as bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each seat's men and kings.
    pub pieces: [u64; 2],
    /// Both seats' kings.
    pub kings: u64,
    pub rules: RuleSet,
}

impl Board {
    pub fn cleared(rules: RuleSet) -> Self {
        Self { pieces: [0; 2], kings: 0, rules }
    }

    pub fn opening(rules: RuleSet) -> Self {
        Self { pieces: [BLACK, WHITE].map(|seat| rules.layout().home(seat)), kings: 0, rules }
    }

    #[inline(always)]
    pub fn definition(&self) -> &'static Definition {
        self.rules.definition()
    }

    #[inline(always)]
    pub fn layout(&self) -> &'static Layout {
        self.rules.layout()
    }

    /// A seat's pieces. Unlike an index, this lets a search keep the board in registers.
    #[inline(always)]
    pub fn of(&self, seat: Seat) -> u64 {
        let [black, white] = self.pieces;
        select_unpredictable(seat.0 == 0, black, white)
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.pieces[0] | self.pieces[1]
    }

    /// Both seats' men.
    #[inline(always)]
    pub fn men(&self) -> u64 {
        self.occupied() & !self.kings
    }

    /// The number of both sides' pieces.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.occupied().count_ones()
    }

    #[inline(always)]
    pub fn empty(&self) -> u64 {
        self.layout().squares & !self.occupied()
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.of(seat) & square.mask() != 0)
    }

    #[inline(always)]
    pub fn is_king(&self, square: Square) -> bool {
        self.kings & square.mask() != 0
    }

    #[inline(always)]
    pub(super) fn has_kings_on_both_sides(&self) -> bool {
        (self.pieces[0] & self.kings != 0) & (self.pieces[1] & self.kings != 0)
    }

    /// The pieces of `seat` that can step in `direction`.
    #[inline(always)]
    pub fn steppers(&self, seat: Seat, direction: Direction) -> u64 {
        let own = self.of(seat);
        let facing = if direction.is_forward_for(seat) { own } else { own & self.kings };
        facing & self.layout().step(direction.reverse(), self.empty())
    }

    /// The pieces of `seat` that can make some kind of move. All may make it forward, and those in
    /// `either_way` backward too. Given the reverse of a direction, `starts` says from which squares
    /// such a move can be made.
    #[inline(always)]
    pub(super) fn able(
        &self,
        seat: Seat,
        either_way: u64,
        starts: impl Fn(Direction) -> u64,
    ) -> u64 {
        let down = starts(Direction::UpLeft) | starts(Direction::UpRight);
        let up = starts(Direction::DownLeft) | starts(Direction::DownRight);
        self.of(seat) & (select_unpredictable(seat.0 == 0, down, up) | either_way & (down | up))
    }

    #[inline(always)]
    pub fn can_move(&self, seat: Seat) -> bool {
        let steppers = self.able(seat, self.kings, |back| self.layout().step(back, self.empty()));
        steppers != 0 || self.jumpers(seat) != 0
    }

    /// Whether the rules pass over `seat`, which has pieces and no move.
    #[inline(always)]
    pub(super) fn skips(&self, seat: Seat) -> bool {
        self.definition().skips_blocked
            && !self.can_move(seat)
            && self.of(seat) != 0
            && self.can_move(seat.opponent())
    }

    #[inline(always)]
    pub fn for_each_move(&self, seat: Seat, visit: &mut impl FnMut(Move)) {
        if self.for_each_capture(seat, visit) && self.definition().forces_captures {
            return;
        }
        for direction in Direction::ALL {
            for from in self.rules.squares(self.steppers(seat, direction)) {
                let to = self.layout().step(direction, from.mask());
                visit(Move::step(from, Square::lowest(self.rules, to)));
            }
        }
        for king in self.rules.squares(self.flying_kings(seat)) {
            for direction in Direction::ALL {
                // The nearest square was among the steps above.
                for to in self.layout().slide(direction, king.mask(), self.empty()).skip(1) {
                    visit(Move::step(king, Square::lowest(self.rules, to)));
                }
            }
        }
    }

    /// The kings of `seat`, if the rules let them fly.
    #[inline(always)]
    pub(super) fn flying_kings(&self, seat: Seat) -> u64 {
        if self.definition().kings_fly { self.of(seat) & self.kings } else { 0 }
    }

    /// Makes a legal move of `seat`'s, and says whether it crowned a man.
    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, legal: BareMove) -> bool {
        let from = legal.from.mask();
        let to = legal.to.mask();
        let was_king = self.kings & from != 0;
        let has_arrived = (to & self.layout().far_end(seat) != 0) | legal.crowns_mid_chain;
        let crowned = !was_king & has_arrived;
        let own = self.of(seat) ^ from ^ to;
        let enemy = self.of(seat.opponent()) ^ legal.captured;
        self.pieces = if seat.0 == 0 { [own, enemy] } else { [enemy, own] };
        self.kings &= !(from | legal.captured);
        self.kings |= to * u64::from(was_king | crowned);
        crowned
    }
}
