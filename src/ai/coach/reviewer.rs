//! Makes the review of a game, a move at a time.
//!
//! A verdict depends on the game alone. Its searches count nodes, run on one thread, and begin with
//! empty tables. So the clock decides only when there is news, and never what the news is.

use std::time::Duration;

use super::{Review, Scrutiny};
use crate::ai::{Budget, ask};
use crate::rules::Game;

/// A glance searches about as many nodes as a desktop does in this time.
const GLANCE: Duration = Duration::from_millis(8);
const REPORT_EVERY: Duration = Duration::from_millis(200);

/// The reviewer first glances at every move, which is enough for a rough graph. It then gives each
/// move a full look, the most harmful first, so that the turning points are known early.
pub struct Reviewer {
    game: Game,
    review: Review,
}

impl Reviewer {
    /// Begins to review the whole line of a game for two, or goes on from a part of its review.
    pub fn new(game: Game, so_far: Review) -> Self {
        let moves = game.line().len();
        let review = if so_far.verdicts.len() == moves {
            so_far
        } else {
            Review { verdicts: vec![None; moves], is_complete: false }
        };
        Self { game, review }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Works for a moment. If the budget is a count of nodes, it works to the end instead, and no
    /// search takes more than that count.
    pub fn go_on(&mut self, budget: &Budget) {
        let moment = budget.slice(REPORT_EVERY);
        while !self.review.is_complete && !moment.is_spent() {
            self.step(budget);
        }
    }

    /// Looks at one move, or finds that none is left.
    pub(super) fn step(&mut self, budget: &Budget) {
        let Some((index, care)) = self.next_look() else {
            self.review.is_complete = true;
            return;
        };
        let mut repeatable = budget.repeatable();
        if matches!(care, Scrutiny::Glance(_)) {
            // The endgame tables take seconds to build, and the graph should not wait for them.
            repeatable = repeatable.without_endgames();
        }
        self.game.seek(index);
        let played = self.game.line()[index].played;
        let verdict = ask::examine(&self.game, played, care, &repeatable);
        // A search that was stopped has found less than it would have.
        if !repeatable.is_spent() {
            self.review.verdicts[index] = Some(verdict.expect("the move is of a game for two"));
        }
    }

    fn next_look(&self) -> Option<(usize, Scrutiny)> {
        let review = &self.review;
        let indices = 0..review.verdicts.len();
        if let Some(index) = indices.clone().find(|&index| review.verdict(index).is_none()) {
            return Some((index, Scrutiny::Glance(GLANCE)));
        }
        if let Some(index) = indices.clone().find(|&index| review.awaits_praise(index)) {
            return Some((index, Scrutiny::Praise));
        }
        // The answer to a harmful move may be a good moment, so it is almost as urgent.
        let urgency = |index: usize| {
            let harm_before = index.checked_sub(1).map_or(0.0, |before| review.harm(before));
            review.harm(index).max(harm_before / 2.0)
        };
        let unjudged = indices.filter(|&index| !review.is_judged(index));
        let index = unjudged.min_by(|&one, &other| urgency(other).total_cmp(&urgency(one)))?;
        Some((index, Scrutiny::Full))
    }
}
