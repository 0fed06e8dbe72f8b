//! The stories of moves that lose no piece, but leave the pieces worse placed.

use std::cmp::Ordering;

use super::merit::nudge_towards;
use super::{Comparison, Crowning, ENDING, Exchange, Play, balance, crowning};
use crate::ai::checkers::evaluate::distance_to;
use crate::ai::coach::{Account, Figure, Idea, Story, position_after};
use crate::i18n::tr;
use crate::rules::checkers::{Move, Position};
use crate::rules::{Rules, Seat};

/// A king that comes this many moves of both sides sooner is worth telling of.
const SOONER: usize = 4;
/// A player with more safe moves than these is not short of them.
const FEW_MOVES: usize = 4;
/// A man that is within this many steps of a gap in the back row is a danger to it.
const NEAR_THE_GAP: i32 = 3;

/// These stories are about kings.
impl Comparison<'_> {
    /// Finds a seat's first crowning in a `line`, if the `other` has none or a much later one.
    fn sooner_crowning(&self, line: &Play, other: &Play, seat: Seat) -> Option<Crowning> {
        let crown = crowning(self.position, line, seat)?;
        let otherwise = crowning(self.position, other, seat);
        otherwise.is_none_or(|later| later.moves >= crown.moves + SOONER).then_some(crown)
    }

    /// Whether a move is made by a man on the mover's back row.
    fn is_by_guard(&self, played: Move) -> bool {
        let back_row = self.position.board().layout().far_end(self.position.mover().opponent());
        played.from.mask() & back_row & !self.position.board().kings != 0
    }

    fn gives_up_a_guard(&self) -> bool {
        self.is_by_guard(self.played.first()) && !self.is_by_guard(self.better.first())
    }

    pub fn allows_crown(&self) -> Option<Story> {
        let enemy = self.position.mover().opponent();
        let crown = self.sooner_crowning(self.played, self.better, enemy)?;
        let square = crown.square.to_string();
        let figure = Figure::Area(vec![crown.runner.point(), crown.square.point()]);
        let wrong = |phrase| Account::new(phrase, self.played.up_to(crown.moves), [figure]);
        if self.gives_up_a_guard() {
            let phrase = tr!("coach-checkers-leaves-back-row", square = square);
            return Some(self.back_row(wrong(phrase)));
        }
        Some(Story {
            idea: Some(Idea::Crown),
            title: tr!("coach-title-allows-crown"),
            wrong: wrong(tr!("coach-checkers-allows-crown", square = square)),
            right: Account::new(tr!("coach-checkers-delays-crown"), self.better.up_to(1), []),
            nudge: tr!("coach-checkers-nudge-delay-crown"),
            focus: self.better_piece(),
        })
    }

    pub fn misses_crown(&self) -> Option<Story> {
        let crown = self.sooner_crowning(self.better, self.played, self.position.mover())?;
        if crown.runner != self.better.first().from {
            return None;
        }
        let run = self.better.up_to(crown.moves);
        let goal = || [Figure::Area(vec![crown.square.point()])];
        let right = tr!("coach-checkers-runs-for-crown", square = crown.square.to_string());
        Some(Story {
            idea: Some(Idea::Crown),
            title: tr!("coach-title-misses-crown"),
            wrong: Account::new(tr!("coach-checkers-misses-crown"), self.played.up_to(1), goal()),
            right: Account::new(right, run, goal()),
            nudge: nudge_towards(Some(Idea::Crown)),
            focus: self.better_piece(),
        })
    }

    pub fn leaves_back_row(&self) -> Option<Story> {
        let board = self.position.board();
        let enemy_men = board.of(self.position.mover().opponent()) & !board.kings;
        if !self.gives_up_a_guard() || enemy_men == 0 {
            return None;
        }
        // Where kings fly, good players bring up their back row while no enemy man is near.
        let is_in_danger = distance_to(self.played.first().from, enemy_men) <= NEAR_THE_GAP;
        if board.definition().kings_fly && !is_in_danger {
            return None;
        }
        let gap = Figure::Area(vec![self.played.first().from.point()]);
        let phrase = tr!("coach-checkers-opens-back-row");
        Some(self.back_row(Account::new(phrase, self.played.up_to(1), [gap])))
    }

    fn back_row(&self, wrong: Account) -> Story {
        Story {
            idea: Some(Idea::BackRow),
            title: tr!("coach-title-leaves-back-row"),
            wrong,
            right: Account::new(tr!("coach-checkers-guards-back-row"), self.better.up_to(1), []),
            nudge: tr!("coach-checkers-nudge-back-row"),
            focus: self.better_piece(),
        }
    }
}

/// These stories are about even trades, and room to move.
impl Comparison<'_> {
    /// Finds an even trade that a line begins within a move of each side.
    fn trade_in(&self, line: &Play) -> Option<Exchange> {
        Exchange::first_in(self.position, line).filter(|it| it.start <= 2 && it.is_even_trade())
    }

    pub fn poor_trade(&self) -> Option<Story> {
        let trade = self.trade_in(self.played)?;
        let other = self.trade_in(self.better);
        let is_lost_ending =
            self.played.proven == Some(Ordering::Less) && trade.after.board().count() <= ENDING;
        let wrong = if trade.kings < 0 {
            tr!("coach-checkers-king-for-man")
        } else if other.is_some() {
            tr!("coach-checkers-wrong-trade")
        } else if balance(self.position, self.position.mover()) < 0 {
            tr!("coach-checkers-trades-behind")
        } else if is_lost_ending {
            tr!("coach-checkers-trades-to-lose")
        } else {
            tr!("coach-checkers-poor-trade")
        };
        let (right, nudge) = match other {
            Some(other) => (
                Account::new(tr!("coach-checkers-better-trade"), &other.moves, other.routes),
                tr!("coach-checkers-nudge-trade"),
            ),
            None => (
                Account::new(tr!("coach-checkers-avoids-trade"), self.better.up_to(1), []),
                tr!("coach-checkers-nudge-avoid-trade"),
            ),
        };
        Some(Story {
            idea: Some(Idea::Trade),
            title: tr!("coach-title-poor-trade"),
            wrong: Account::new(wrong, &trade.moves, trade.routes),
            right,
            nudge,
            focus: self.better_piece(),
        })
    }

    pub fn misses_trade(&self) -> Option<Story> {
        let trade = self.trade_in(self.better)?;
        let victims = Figure::Area(trade.victims(self.position, self.position.mover().opponent()));
        let wrong = tr!("coach-checkers-misses-trade");
        Some(Story {
            idea: Some(Idea::Trade),
            title: tr!("coach-title-misses-trade"),
            wrong: Account::new(wrong, self.played.up_to(1), [victims]),
            right: Account::new(tr!("coach-checkers-better-trade"), &trade.moves, trade.routes),
            nudge: nudge_towards(Some(Idea::Trade)),
            focus: self.better_piece(),
        })
    }

    /// Tells of the first of the mover's next turns at which few moves keep all the pieces, and fewer
    /// than in the better line.
    pub fn runs_short_of_moves(&self) -> Option<Story> {
        let safe_after = |line: &Play, moves| {
            let position = position_after(self.position, line.moves.get(..moves)?);
            let has_choice = position.mover() == self.position.mover() && !position.must_capture();
            has_choice.then(|| count_safe_moves(&position))
        };
        let (moves, few, more) = [2, 4, 6].into_iter().find_map(|moves| {
            let few = safe_after(self.played, moves)?;
            let more = safe_after(self.better, moves)?;
            (few <= FEW_MOVES && few < more).then_some((moves, few, more))
        })?;
        let wrong = tr!("coach-checkers-runs-short", count = few);
        let right = tr!("coach-checkers-keeps-moves", count = more);
        let moved = Figure::Area(vec![self.played.first().to.point()]);
        Some(Story {
            idea: Some(Idea::Trap),
            title: tr!("coach-title-runs-short"),
            wrong: Account::new(wrong, self.played.up_to(moves), [moved]),
            right: Account::new(right, self.better.up_to(moves), []),
            nudge: tr!("coach-checkers-nudge-keep-moves"),
            focus: self.better_piece(),
        })
    }
}

/// Counts the moves that lose nothing at once.
fn count_safe_moves(position: &Position) -> usize {
    let legal = position.legal_moves().into_iter();
    legal.filter(|&it| Exchange::gain_at_once(position, it) >= 0).count()
}
