//! What the coach has found in a game for two: a verdict on each move, and what follows from those.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Fault, Idea, Severity, Verdict};
use crate::rules::Seat;

const TURNING_POINTS: usize = 3;
/// An estimated lead of less than this is no lead.
pub const EVEN_WITHIN: f32 = 0.25;
const GOOD_MOMENTS: usize = 2;
/// A move of less quality than this is not praised.
const PRAISED_QUALITY: f32 = 0.8;

/// A review depends on nothing but the game. While it is being made, its verdicts fill in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Each move of the game has a verdict, once it has been looked at.
    pub verdicts: Vec<Option<Verdict>>,
    pub(super) is_complete: bool,
}

/// How a game was lost by a player who has no turning point in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuietLoss {
    /// Best play loses from the first position, and the player did no worse than that.
    FromTheStart,
    /// Best play loses from the first position, and small slips made the loss larger.
    FromTheStartAndBySlips,
    BySlips,
}

impl Review {
    pub(super) fn is_judged(&self, index: usize) -> bool {
        self.verdict(index).is_some_and(|it| !it.is_glance)
    }

    /// Counts the moves that have had their full look.
    pub fn count_judged(&self) -> usize {
        (0..self.verdicts.len()).filter(|&index| self.is_judged(index)).count()
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.verdicts.get(index)?.as_ref()
    }

    pub fn fault(&self, index: usize) -> Option<&Fault> {
        self.verdict(index)?.fault.as_ref()
    }

    /// Gives each fault with its move's index.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &Fault)> {
        (0..self.verdicts.len()).filter_map(|index| Some((index, self.fault(index)?)))
    }

    /// Returns a seat's lead after this many moves. The verdicts on the last move and on the next
    /// both give one, and the surer is taken.
    pub fn lead(&self, seat: Seat, moves: usize) -> Option<f32> {
        let last = moves.checked_sub(1).and_then(|index| self.verdict(index));
        let after_last = last.map(|verdict| (verdict, verdict.played));
        let before_next = self.verdict(moves).map(|verdict| (verdict, verdict.best));
        let known = [after_last, before_next].into_iter().flatten();
        let (verdict, value) =
            known.max_by_key(|(verdict, _)| (verdict.exact, !verdict.is_glance))?;
        Some(if verdict.seat == seat { value.lead } else { -value.lead })
    }

    /// Returns the index of the move from which every verdict is proven.
    pub fn proven_from(&self) -> Option<usize> {
        let is_proven = |&index: &usize| self.verdict(index).is_some_and(|it| it.exact);
        (0..self.verdicts.len()).rev().take_while(is_proven).last()
    }

    /// Gives the quality, from 0 to 1, of each move in which a seat had a choice.
    fn qualities(&self, seat: Seat) -> impl Iterator<Item = f32> {
        let own = self.verdicts.iter().flatten().filter(move |verdict| verdict.seat == seat);
        own.filter_map(|verdict| verdict.quality)
    }

    /// Returns the mean quality of a seat's choices, from 0 to 1, or `None` if it had none to make.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let qualities = Vec::from_iter(self.qualities(seat));
        (!qualities.is_empty()).then(|| qualities.iter().sum::<f32>() / qualities.len() as f32)
    }
}

/// These methods find the moments at which the game turned.
impl Review {
    /// Returns the indices of the `coached` seats' worst moves, in the order of play. The choice may
    /// change until the review is complete.
    pub fn turning_points(&self, coached: &[Seat]) -> Vec<usize> {
        let mut faults = Vec::from_iter(self.faults());
        faults.retain(|&(index, _)| self.is_by(coached, index));
        faults.sort_by(|&(one, _), &(other, _)| self.harm(other).total_cmp(&self.harm(one)));
        // A player learns most from a mistake that they can see, so those go before deeper ones.
        faults.sort_by_key(|(_, fault)| {
            let is_plain = fault.reason.idea.is_some_and(Idea::is_plain);
            Reverse(is_plain && fault.severity >= Severity::Mistake)
        });

        let mut chosen: Vec<(usize, &Fault)> = Vec::new();
        for (index, fault) in faults {
            let is_new = chosen.iter().all(|(_, other)| !is_same_lesson(fault, other));
            // A small slip that has no idea to teach is of interest only if there is nothing worse.
            let is_worth_a_look = fault.reason.idea.is_some()
                || fault.severity > Severity::Inaccuracy
                || chosen.is_empty();
            if is_new && is_worth_a_look && chosen.len() < TURNING_POINTS {
                chosen.push((index, fault));
            }
        }
        let mut indices = Vec::from_iter(chosen.into_iter().map(|(index, _)| index));
        indices.sort();
        indices
    }

    /// Returns the indices of the moves with which the `coached` seats made most of the opponent's
    /// mistakes, in the order of play. Each has a [`Verdict::praise`] with an idea of its own.
    pub fn good_moments(&self, coached: &[Seat]) -> Vec<usize> {
        let idea = |index| self.verdict(index)?.praise()?.idea;
        let mut praised = Vec::from_iter(1..self.verdicts.len());
        praised.retain(|&index| idea(index).is_some() && self.is_by(coached, index));
        praised.sort_by(|&one, &other| self.harm(other - 1).total_cmp(&self.harm(one - 1)));

        let mut chosen = Vec::new();
        for index in praised {
            let is_new = chosen.iter().all(|&other| idea(other) != idea(index));
            if is_new && chosen.len() < GOOD_MOMENTS {
                chosen.push(index);
            }
        }
        chosen.sort();
        chosen
    }

    /// Says how a seat came to be behind at the end, or gives `None` if it was not.
    pub fn quiet_loss(&self, seat: Seat) -> Option<QuietLoss> {
        let at_start = self.lead(seat, 0)?;
        let at_end = self.lead(seat, self.verdicts.len())?;
        let is_start_proven = self.verdict(0)?.exact;
        let is_end_proven = self.verdicts.last()?.as_ref()?.exact;
        let is_behind = at_end < 0.0 && (is_end_proven || at_end <= -EVEN_WITHIN);
        if !is_behind {
            None
        } else if !is_start_proven || at_start >= 0.0 {
            Some(QuietLoss::BySlips)
        } else if at_end <= at_start - 1.0 {
            Some(QuietLoss::FromTheStartAndBySlips)
        } else {
            Some(QuietLoss::FromTheStart)
        }
    }

    /// Whether a move is a sound answer to the opponent's mistake, and has not been explained yet.
    pub(super) fn awaits_praise(&self, index: usize) -> bool {
        let Some(answer) = self.verdict(index).filter(|it| !it.is_glance) else { return false };
        let Some(before) = index.checked_sub(1).and_then(|it| self.verdict(it)) else {
            return false;
        };
        let is_mistake = before.fault.as_ref().is_some_and(|it| it.severity >= Severity::Mistake);
        let is_sound = answer.fault.is_none() && answer.quality.unwrap_or(1.0) >= PRAISED_QUALITY;
        is_mistake && before.seat != answer.seat && is_sound && answer.merit.is_none()
    }

    fn is_by(&self, seats: &[Seat], index: usize) -> bool {
        self.verdict(index).is_some_and(|verdict| seats.contains(&verdict.seat))
    }

    pub(super) fn harm(&self, index: usize) -> f32 {
        self.verdict(index).map_or(0.0, |verdict| verdict.harm)
    }
}

/// A move that is missed turn after turn is one turning point, and so is a deep idea that is.
fn is_same_lesson(one: &Fault, other: &Fault) -> bool {
    let is_deep = one.reason.idea.is_some_and(|idea| !idea.is_plain());
    let is_same_move = one.better.reason.subject() == other.better.reason.subject();
    is_same_move || is_deep && one.reason.idea == other.reason.idea
}
