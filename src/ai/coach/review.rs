//! The review of a game for two. It finds the turning points first, and then judges every move.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Fault, Scrutiny, Verdict};
use crate::ai::{Budget, ask};
use crate::rules::{Game, Seat};

const TURNING_POINTS: usize = 3;
/// The survey has this long to glance at all the moves of the coached seats.
const SURVEY_TIME: Duration = Duration::from_millis(1000);
/// After this time the turning points are told, even if there might be more.
const TELL_BY: Duration = Duration::from_millis(2000);
const REPORT_EVERY: Duration = Duration::from_millis(200);
/// At most this many moves get a full look before the turning points are told.
const SUSPECTS: usize = 6;
/// A fault of less harm is a turning point only if it has an idea to teach.
const LEAST_HARM: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Each move of the game has a verdict, once it has been looked at.
    pub verdicts: Vec<Option<Verdict>>,
    /// The indices of the turning points' moves are known once the search for them is over. More
    /// may be added later, but none is removed.
    pub turning_points: Option<Vec<usize>>,
}

impl Review {
    fn is_judged(&self, index: usize) -> bool {
        self.verdict(index).is_some_and(|it| !it.is_glance)
    }

    /// Counts the moves that have had their full look.
    pub fn count_judged(&self) -> usize {
        (0..self.verdicts.len()).filter(|&index| self.is_judged(index)).count()
    }

    pub fn is_complete(&self) -> bool {
        self.turning_points.is_some() && self.count_judged() == self.verdicts.len()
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

    /// Counts a seat's moves that were not forced.
    pub fn count_choices(&self, seat: Seat) -> usize {
        self.qualities(seat).count()
    }

    /// Returns the mean quality of a seat's choices, from 0 to 1, or `None` if it had none to make.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let qualities = Vec::from_iter(self.qualities(seat));
        (!qualities.is_empty()).then(|| qualities.iter().sum::<f32>() / qualities.len() as f32)
    }
}

/// Makes a review in three stages. It glances at the coached seats' moves, judges the most harmful
/// of those to find the turning points, and then judges the rest. Each list of moves is worked
/// through from its end, because a later position's proof helps an earlier one's.
pub struct Reviewer {
    game: Game,
    coached: Vec<Seat>,
    review: Review,
    started: Instant,
    glance_time: Duration,
    unsurveyed: Vec<usize>,
    /// The suspects are known once the survey is over. The most harmful is last.
    suspects: Option<Vec<usize>>,
    /// These are the indices of the turning points that have been found so far.
    found: Vec<usize>,
    /// These moves have yet to get their full look.
    unjudged: BTreeSet<usize>,
}

impl Reviewer {
    /// Begins to review the whole line of a game for two. Only the `coached` seats have turning
    /// points. It goes on from an earlier `review`, if that one had found its turning points.
    pub fn new(game: Game, coached: Vec<Seat>, mut review: Review) -> Self {
        let moves = game.line().len();
        if review.turning_points.is_none() || review.verdicts.len() != moves {
            review = Review { verdicts: vec![None; moves], turning_points: None };
        }
        let unsurveyed =
            Vec::from_iter((0..moves).filter(|&it| coached.contains(&game.line()[it].seat)));
        Self {
            started: Instant::now(),
            glance_time: SURVEY_TIME / unsurveyed.len().max(20) as u32,
            suspects: None,
            found: review.turning_points.clone().unwrap_or_default(),
            unjudged: (0..moves).filter(|&index| !review.is_judged(index)).collect(),
            review,
            unsurveyed,
            coached,
            game,
        }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Works until there is news. With a count of nodes it works to the end, no search takes more
    /// than that count, and the review repeats.
    pub fn go_on(&mut self, budget: &Budget) {
        let moment = budget.slice(REPORT_EVERY);
        let was_told = self.review.turning_points.is_some();
        while !self.is_done() && !moment.is_spent() {
            self.step(budget);
            if !budget.repeats() && was_told != self.review.turning_points.is_some() {
                break;
            }
        }
    }

    fn is_done(&self) -> bool {
        self.review.turning_points.is_some() && self.unjudged.is_empty()
    }

    /// Looks at one move, or goes on to the next stage.
    fn step(&mut self, budget: &Budget) {
        let is_past = |time| !budget.repeats() && self.started.elapsed() > time;
        let is_slow = is_past(SURVEY_TIME * 3 / 2);
        let is_late = is_past(TELL_BY);
        let wants_more = self.found.len() < TURNING_POINTS && (self.found.is_empty() || !is_late);
        match (&mut self.suspects, &self.review.turning_points) {
            (None, None) => match self.unsurveyed.pop().filter(|_| !is_slow) {
                Some(index) => self.look_at(index, Scrutiny::Glance(self.glance_time), budget),
                None => self.suspects = Some(self.most_harmful()),
            },
            (Some(suspects), None) => match suspects.pop().filter(|_| wants_more) {
                Some(index) => self.judge(index, budget),
                None => {
                    self.found.sort();
                    self.review.turning_points = Some(self.found.clone());
                }
            },
            (_, Some(_)) => {
                if let Some(&index) = self.unjudged.last() {
                    self.judge(index, budget);
                    self.review.turning_points = Some(self.found.clone());
                }
            }
        }
    }

    fn harm(&self, index: usize) -> f32 {
        let verdict = self.review.verdict(index).filter(|it| self.coached.contains(&it.seat));
        verdict.map_or(0.0, |it| it.harm)
    }

    fn most_harmful(&self) -> Vec<usize> {
        let mut all =
            Vec::from_iter((0..self.review.verdicts.len()).filter(|&it| self.harm(it) > 0.0));
        all.sort_by(|&one, &other| self.harm(one).total_cmp(&self.harm(other)));
        all.split_off(all.len().saturating_sub(SUSPECTS))
    }

    fn look_at(&mut self, index: usize, care: Scrutiny, budget: &Budget) {
        self.game.seek(index);
        let played = self.game.line()[index].played;
        let verdict = ask::examine(&self.game, played, care, budget);
        self.review.verdicts[index] = Some(verdict.expect("the move is of a game for two"));
    }

    fn judge(&mut self, index: usize, budget: &Budget) {
        self.look_at(index, Scrutiny::Full, budget);
        self.unjudged.remove(&index);

        // A move that is missed turn after turn is one turning point.
        let better = |index| self.review.fault(index).map(|it| it.better.reason.subject());
        let is_new = self.found.iter().all(|&other| better(other) != better(index));
        let is_named = self.review.fault(index).is_some_and(|it| it.reason.idea.is_some());
        let is_worth_a_look = self.harm(index) > if is_named { 0.0 } else { LEAST_HARM };
        if is_new && is_worth_a_look && self.found.len() < TURNING_POINTS {
            self.found.push(index);
        }
    }
}
