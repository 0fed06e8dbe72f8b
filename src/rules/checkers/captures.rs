//! Finds the chains of jumps.
//!
//! Captured pieces stay on the board until a move ends, so they block the way and are not jumped
//! twice. The square that the moving piece has left counts as empty.

use smallvec::SmallVec;

use super::priority::keep_foremost;
use super::{Board, Direction, Move, Square};
use crate::rules::Seat;

/// Few positions have more routes than these, which need no allocation.
pub(super) type Routes = SmallVec<[Move; 6]>;

impl Board {
    /// The pieces of `seat` that can jump. Where the rules choose among captures, some of them may
    /// have no legal move.
    #[inline(always)]
    pub fn jumpers(&self, seat: Seat) -> u64 {
        let definition = self.definition();
        let enemy = self.of(seat.opponent());
        let mut jumpers = self.short_jumpers(seat, enemy);
        if !definition.men_capture_kings {
            jumpers = jumpers & self.kings | self.short_jumpers(seat, enemy & !self.kings);
        }
        for king in self.rules.squares(self.flying_kings(seat) & !jumpers) {
            let start = Move::step(king, king);
            for direction in Direction::ALL {
                if self.victim_of_flight(seat, start, direction).is_some() {
                    jumpers |= king.mask();
                }
            }
        }
        jumpers
    }

    /// The pieces, of both seats, that may jump backward.
    #[inline(always)]
    pub fn backward_jumpers(&self) -> u64 {
        if self.definition().men_capture_backward { self.occupied() } else { self.kings }
    }

    /// The pieces of `seat` that can jump one of the `prey` next to them.
    #[inline(always)]
    fn short_jumpers(&self, seat: Seat, prey: u64) -> u64 {
        let layout = self.layout();
        let starts = |back| layout.step(back, layout.step(back, self.empty()) & prey);
        self.able(seat, self.backward_jumpers(), starts)
    }

    /// Visits the legal captures, and says whether there are any.
    #[inline(always)]
    pub fn for_each_capture(&self, seat: Seat, visit: &mut impl FnMut(Move)) -> bool {
        let jumpers = self.jumpers(seat);
        if jumpers == 0 {
            return false;
        }
        if self.definition().merges_routes {
            let mut captures = Routes::new();
            self.collect_legal_captures(seat, jumpers, &mut captures);
            for &capture in &captures {
                visit(capture);
            }
        } else {
            self.for_each_route(seat, jumpers, visit);
        }
        true
    }

    #[inline(never)]
    fn collect_legal_captures(self, seat: Seat, jumpers: u64, captures: &mut Routes) {
        self.for_each_route(seat, jumpers, &mut |route| captures.push(route));
        if captures.len() == 1 {
            return;
        }
        keep_foremost(&self, captures);
        // Of the routes that have one result, the first stands for all.
        for index in (1..captures.len()).rev() {
            if captures[..index].iter().any(|earlier| earlier.bare() == captures[index].bare()) {
                captures.remove(index);
            }
        }
    }

    /// Visits every route on which the `jumpers` may stop, before the rules choose among them.
    #[inline(always)]
    pub(super) fn for_each_route(&self, seat: Seat, jumpers: u64, visit: &mut impl FnMut(Move)) {
        let flying = self.flying_kings(seat);
        for from in self.rules.squares(jumpers) {
            let start = Move::step(from, from);
            if from.mask() & flying == 0 {
                self.extend_chain(seat, start, self.landings(seat, start), visit);
            } else {
                self.extend_flight(seat, start, visit);
            }
        }
    }

    /// Where the next jump of a `chain` can land, for a piece that does not fly.
    #[inline(always)]
    fn landings(&self, seat: Seat, chain: Move) -> u64 {
        let layout = self.layout();
        let mut prey = self.of(seat.opponent()) & !chain.captured;
        if !self.definition().men_capture_kings && !self.is_king(chain.from) {
            prey &= !self.kings;
        }
        let may_go_back = self.backward_jumpers() & chain.from.mask() != 0;
        let mut beyond = 0;
        for direction in Direction::ALL {
            let at = chain.to.mask() * u64::from(direction.is_forward_for(seat) | may_go_back);
            beyond |= layout.step(direction, layout.step(direction, at) & prey);
        }
        beyond & (self.empty() | chain.from.mask())
    }

    /// Visits the routes that go on from `chain` to one of its `landings`.
    #[inline(always)]
    fn extend_chain(&self, seat: Seat, chain: Move, landings: u64, visit: &mut impl FnMut(Move)) {
        let definition = self.definition();
        for to in self.rules.squares(landings) {
            let victim = 1 << chain.to.bit().midpoint(to.bit());
            let longer = chain.jumping(victim, to);
            if definition.crowns_mid_chain && to.mask() & self.layout().far_end(seat) != 0 {
                let crowned = Move { crowns_mid_chain: true, ..longer };
                if !self.extend_flight(seat, crowned, visit) {
                    visit(crowned);
                }
                continue;
            }
            let onward = self.landings(seat, longer);
            if onward != 0 {
                self.extend_long_chain(seat, longer, onward, visit);
            }
            if onward == 0 || !definition.forces_captures {
                visit(longer);
            }
        }
    }

    /// This call ends the inlining of the recursion. Most captures are one jump, and never come
    /// here. Like the other calls that are not inlined, it takes a copy of the board, so that the
    /// caller's can stay in registers.
    #[inline(never)]
    fn extend_long_chain(
        self,
        seat: Seat,
        chain: Move,
        landings: u64,
        visit: &mut impl FnMut(Move),
    ) {
        self.extend_chain(seat, chain, landings, visit);
    }

    /// Finds the piece that a flying king can jump next in a direction, as a bitboard.
    #[inline(always)]
    fn victim_of_flight(&self, seat: Seat, chain: Move, direction: Direction) -> Option<u64> {
        let layout = self.layout();
        let free = self.empty() | chain.from.mask();
        let start = chain.to.mask();
        let last_free = layout.slide(direction, start, free).last().unwrap_or(start);
        let victim = layout.step(direction, last_free) & self.of(seat.opponent()) & !chain.captured;
        (layout.step(direction, victim) & free != 0).then_some(victim)
    }

    /// Visits the routes on which a flying king goes on from `chain`, and says whether there are any.
    #[inline(never)]
    fn extend_flight(self, seat: Seat, chain: Move, visit: &mut impl FnMut(Move)) -> bool {
        let free = self.empty() | chain.from.mask();
        let mut can_jump = false;
        for direction in Direction::ALL {
            let Some(victim) = self.victim_of_flight(seat, chain, direction) else { continue };
            can_jump = true;
            let jumps = || {
                let landings = self.layout().slide(direction, victim, free);
                landings.map(|to| chain.jumping(victim, Square::lowest(self.rules, to)))
            };
            let mut goes_on = false;
            for longer in jumps() {
                goes_on |= self.extend_flight(seat, longer, visit);
            }
            // A king that can land where it captures again may stop nowhere else behind this piece.
            if !goes_on {
                for longer in jumps() {
                    visit(longer);
                }
            }
        }
        can_jump
    }
}
