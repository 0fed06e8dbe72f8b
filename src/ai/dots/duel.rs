//! The game for two: estimate the moves, then prove what the budget allows.

use std::ops::ControlFlow;

use rand::SeedableRng;

use super::bounds::Bounds;
use super::proof::{Proof, difficulty};
use super::prospect::{MoveChoice, Prospect, choices, first_twins};
use super::shortcut::shortcut;
use super::survey;
use super::tree::WinStats;
use crate::ai::{Appraisal, Budget, Random, Solution, Value};
use crate::rules::Rules;
use crate::rules::dots::{Line, Position};

/// With more safe lines than this, no search can tell them apart.
const OPENING_LINES: usize = 50;
/// The solver is tried unless a typical proof would take this many times the budget.
const LONG_SHOT: f64 = 8.0;
/// When the solver is to follow, at most this share of a budget goes to estimates.
const SURVEY_SHARE: f64 = 0.2;

pub fn choose(position: &Position, budget: &Budget, random: &mut Random) -> Option<Line> {
    let mut choices = match shortcut(position, OPENING_LINES, random) {
        ControlFlow::Break(line) => return Some(line),
        ControlFlow::Continue(choices) => choices,
    };
    let plan = Plan::new(&choices, budget);
    let guess = guess(survey::rank(&mut choices, &plan.survey, random));
    let proof = plan.prove(&choices, &[], guess, budget);
    choices.get(proof.best_index()).map(|choice| choice.line)
}

pub fn solve(position: &Position, budget: &Budget) -> Option<Solution<Line>> {
    let random = &mut Random::seed_from_u64(0);
    let mut choices = choices(position, random);
    // No move will be played on the strength of the estimates, so they get less than usual.
    let survey = survey_budget(&prospects(&choices), budget).portion(0.05);
    let guess = guess(survey::rank(&mut choices, &survey, random));
    let proof = Proof::easiest_first(&prospects(&choices), guess, budget);
    let best = choices.get(proof.best_index())?.line;
    let margin = proof.best().nearest(guess as f32);
    Some(Solution::by_margin(best, margin as i32, proof.best().exact().is_some()))
}

pub fn appraise(
    position: &Position,
    candidates: &[Vec<Line>],
    budget: &Budget,
) -> Option<Appraisal<Line>> {
    let random = &mut Random::seed_from_u64(0);
    let after = |lines: &Vec<Line>| {
        let after = lines.iter().fold(*position, |position, &line| position.after(line));
        Prospect::new(&after, position.mover())
    };
    let candidates: Vec<Prospect> = candidates.iter().map(after).collect();
    let candidates: Vec<&Prospect> = candidates.iter().collect();

    let mut choices = choices(position, random);
    let plan = Plan::new(&choices, &budget.portion(0.4));
    let guess = guess(survey::rank(&mut choices, &plan.survey, random));
    let proof = plan.prove(&choices, &candidates, guess, &budget.portion(0.75));
    let best = choices.get(proof.best_index())?;

    let rivals: Vec<&Prospect> = [&best.prospect].into_iter().chain(candidates).collect();
    // What the best move cannot reach, no candidate can.
    let capped = |own: &Bounds| Bounds { high: own.high.min(proof.best().high), ..*own };
    let bounds = share_bounds(&rivals, [proof.best()].iter().chain(&proof.others).map(capped));
    let exact = bounds.iter().all(|bounds| bounds.exact().is_some());
    // The ranking flatters its winner, so what is unproven is estimated afresh and evenly.
    let stats = if exact {
        vec![WinStats::default(); rivals.len()]
    } else {
        survey::compare(&rivals, budget, random)
    };
    let mut values = (0..rivals.len()).map(|at| value(rivals[at], bounds[at], stats[at]));
    let best_value = values.next()?;
    Some(Appraisal { best: best.line, best_value, values: values.collect(), exact })
}

/// Gives prospects that are the same game the bounds of the first, whose proof has gone furthest.
/// A proof that is cut short would otherwise value a move below its twin, or below itself.
fn share_bounds(prospects: &[&Prospect], bounds: impl Iterator<Item = Bounds>) -> Vec<Bounds> {
    let bounds = Vec::from_iter(bounds);
    first_twins(prospects.iter().copied()).into_iter().map(|twin| bounds[twin]).collect()
}

/// How a budget is shared between estimating and proving.
struct Plan<'a> {
    survey: Budget<'a>,
    tries_proof: bool,
}

impl<'a> Plan<'a> {
    fn new(choices: &[MoveChoice], budget: &Budget<'a>) -> Self {
        let tries_proof = difficulty(&prospects(choices), budget) < LONG_SHOT;
        let survey =
            if tries_proof { survey_budget(&prospects(choices), budget) } else { budget.clone() };
        Self { survey, tries_proof }
    }

    fn prove(
        &self,
        choices: &[MoveChoice],
        others: &[&Prospect],
        guess: i32,
        budget: &Budget,
    ) -> Proof {
        if self.tries_proof {
            Proof::search(&prospects(choices), others, guess, budget)
        } else {
            Proof::plain(&prospects(choices), others)
        }
    }
}

/// Before a proof, estimates only order the moves, and must not outlast an easy one.
pub fn survey_budget<'a>(prospects: &[&Prospect], budget: &Budget<'a>) -> Budget<'a> {
    budget.portion(difficulty(prospects, budget).min(1.0) * SURVEY_SHARE)
}

fn prospects(choices: &[MoveChoice]) -> Vec<&Prospect> {
    choices.iter().map(|choice| &choice.prospect).collect()
}

fn guess(stats: WinStats) -> i32 {
    stats.margin().map_or(0, |margin| margin.round() as i32)
}

/// Gives an estimate, corrected by what is proven.
pub fn value(prospect: &Prospect, bounds: Bounds, stats: WinStats) -> Value {
    let lead = bounds.nearest(stats.margin().unwrap_or(prospect.margin(0) as f32));
    let chance = |margin: i32| Value::certain(margin as f32).chance;
    Value { lead, chance: stats.chance().max(chance(bounds.low)).min(chance(bounds.high)) }
}
