//! The review of a game for two. It finds the turning points first, and then judges every move.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Care, Fault, Verdict};
use crate::ai::{Budget, ask};
use crate::rules::{Game, Seat};

const TURNING_POINTS: usize = 3;
/// For a glance at all the moves of those who are coached.
const SURVEY_TIME: Duration = Duration::from_millis(1000);
/// By then the turning points are told, even if there might be more.
const TELL_BY: Duration = Duration::from_millis(2000);
const REPORT_EVERY: Duration = Duration::from_millis(200);
/// The most moves that get a full look before that.
const SUSPECTS: usize = 6;
/// A lesser fault is a turning point only if it has an idea to teach.
const LEAST_HARM: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move of the game, once it has been looked at.
    pub verdicts: Vec<Option<Verdict>>,
    /// Indices of moves with a fault, once the search for them is over. Later ones are only added.
    pub turning_points: Option<Vec<usize>>,
}

impl Review {
    fn is_judged(&self, index: usize) -> bool {
        self.verdict(index).is_some_and(|it| !it.is_glance)
    }

    /// How many moves have had their full look.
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

    /// Each with its move's index.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &Fault)> {
        (0..self.verdicts.len()).filter_map(|index| Some((index, self.fault(index)?)))
    }

    /// A seat's lead after so many moves.
    pub fn lead(&self, seat: Seat, moves: usize) -> Option<f32> {
        let signed = |verdict: &Verdict, lead: f32| if verdict.seat == seat { lead } else { -lead };
        let last = moves.checked_sub(1).and_then(|index| self.verdict(index));
        let both = last
            .map(|it| (it, it.played))
            .into_iter()
            .chain(self.verdict(moves).map(|it| (it, it.best)));
        both.max_by_key(|(it, _)| (it.exact, !it.is_glance))
            .map(|(it, value)| signed(it, value.lead))
    }

    /// The index of the move from which every verdict is proven.
    pub fn proven_from(&self) -> Option<usize> {
        let is_proven = |&index: &usize| self.verdict(index).is_some_and(|it| it.exact);
        (0..self.verdicts.len()).rev().take_while(is_proven).last()
    }

    /// The quality of each move in which a seat had a choice, from 0 to 1.
    fn qualities(&self, seat: Seat) -> impl Iterator<Item = f32> {
        let own = self.verdicts.iter().flatten().filter(move |verdict| verdict.seat == seat);
        own.filter_map(|verdict| verdict.quality)
    }

    /// How many of a seat's moves were not forced.
    pub fn count_choices(&self, seat: Seat) -> usize {
        self.qualities(seat).count()
    }

    /// The mean quality of a seat's choices, from 0 to 1, or `None` if it had none to make.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let qualities = Vec::from_iter(self.qualities(seat));
        (!qualities.is_empty()).then(|| qualities.iter().sum::<f32>() / qualities.len() as f32)
    }
}

/// Each list of moves is worked through from its end: a later position's proof helps an earlier one's.
pub struct Reviewer {
    game: Game,
    coached: Vec<Seat>,
    review: Review,
    started: Instant,
    glance: Duration,
    unsurveyed: Vec<usize>,
    /// The most harmful last. They are known once the survey is over.
    suspects: Option<Vec<usize>>,
    found: Vec<usize>,
    /// The moves that lack their full look, in order.
    unjudged: BTreeSet<usize>,
}

impl Reviewer {
    /// For the whole line of a game for two. Only the `coached` seats have turning points. It goes
    /// on from an earlier `review`, if that got as far as them.
    pub fn new(game: Game, coached: Vec<Seat>, mut review: Review) -> Self {
        let moves = game.line().len();
        if review.turning_points.is_none() || review.verdicts.len() != moves {
            review = Review { verdicts: vec![None; moves], turning_points: None };
        }
        let unsurveyed =
            Vec::from_iter((0..moves).filter(|&it| coached.contains(&game.line()[it].seat)));
        Self {
            started: Instant::now(),
            glance: SURVEY_TIME / unsurveyed.len().max(20) as u32,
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
        let (moment, was_told) = (budget.slice(REPORT_EVERY), self.review.turning_points.is_some());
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
        let (is_slow, is_late) = (is_past(SURVEY_TIME * 3 / 2), is_past(TELL_BY));
        let wants_more = self.found.len() < TURNING_POINTS && (self.found.is_empty() || !is_late);
        match (&mut self.suspects, &self.review.turning_points) {
            (None, None) => match self.unsurveyed.pop().filter(|_| !is_slow) {
                Some(index) => self.look_at(index, Care::Glance(self.glance), budget),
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

    fn look_at(&mut self, index: usize, care: Care, budget: &Budget) {
        self.game.seek(index);
        let played = self.game.line()[index].played;
        let verdict = ask::examine(&self.game, played, care, budget);
        self.review.verdicts[index] = Some(verdict.expect("the move is of a game for two"));
    }

    fn judge(&mut self, index: usize, budget: &Budget) {
        self.look_at(index, Care::Full, budget);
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
