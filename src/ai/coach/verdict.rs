//! One move beside the best: how much it loses, and why.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Advice, Coach, Continuation, Reason, Scale};
use crate::ai::{Budget, Value};
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

/// Where no idea fits, this many moves of the engine's line serve as the reason.
const LINE_SHOWN: usize = 6;
/// An estimated lead may well be off by this share of itself.
const DOUBT: f32 = 0.25;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    pub fn word(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub severity: Severity,
    /// Whoever shows the title adds `$mover`, `$player` and `$opponent`.
    pub title: Phrase,
    /// The reason and the better move have the same idea.
    pub reason: Reason,
    pub better: Advice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub seat: Seat,
    /// The values of the best move and of the one played are both the mover's.
    pub best: Value,
    pub played: Value,
    /// Whether both values are proven.
    pub exact: bool,
    /// The quality runs from 0 to 1. A player who had no choice gets none.
    pub quality: Option<f32>,
    /// The harm tells the moves that mattered from the rest. A sound move does none.
    pub harm: f32,
    /// A verdict from a glance has values, and neither a fault nor a merit.
    pub is_glance: bool,
    pub fault: Option<Fault>,
    /// The merit says why a move with no fault is good, if that was asked.
    pub merit: Option<Reason>,
}

impl Verdict {
    /// Returns the merit, if it has an idea that is worth pointing out.
    pub fn praise(&self) -> Option<&Reason> {
        self.merit.as_ref().filter(|merit| merit.idea.is_some())
    }

    /// Returns the mover's result after the best move, if it is certain. Greater is a win.
    pub fn proven(&self) -> Option<Ordering> {
        self.best.result().filter(|_| is_sure(self.exact, self.best, self.played))
    }
}

/// A loss between two certain results is no estimate, even if their margins are.
fn is_sure(exact: bool, best: Value, played: Value) -> bool {
    exact || (best.chance, played.chance) == (1.0, 0.0)
}

/// Turns a forced win or loss into the greatest lead that is still an estimate.
fn short_of_certain(value: Value, scale: Scale) -> Value {
    let most = scale.decided.next_down();
    Value { lead: value.lead.clamp(-most, most), chance: value.chance.clamp(0.001, 0.999) }
}

/// How closely a move is looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Scrutiny {
    /// A glance finds the values alone, in this time, and never a fault.
    Glance(Duration),
    /// A full look also finds and explains a fault.
    Full,
    /// This is a full look that explains a sound move too.
    Praise,
    /// A learner's try gets this time, and is explained even if it is sound.
    Try(Duration),
}

/// Grades a move by the winning chance that it throws away. In a game that is as good as decided,
/// the lead that it throws away counts instead, as a number of plain `mistakes`.
fn severity(chance_lost: f32, mistakes: f32) -> Option<Severity> {
    if chance_lost >= 0.3 {
        Some(Severity::Blunder)
    } else if chance_lost >= 0.15 || mistakes >= 2.0 {
        Some(Severity::Mistake)
    } else if chance_lost >= 0.07 || mistakes >= 1.0 {
        Some(Severity::Inaccuracy)
    } else {
        None
    }
}

/// Compares a move with the best one, in a game for two.
pub fn examine<C: Coach>(
    position: &C,
    earlier: &[C],
    played: C::Move,
    care: Scrutiny,
    budget: &Budget,
) -> Verdict {
    let has_choice = position.count_moves() > 1;
    let is_glance = matches!(care, Scrutiny::Glance(_));
    let time = match care {
        Scrutiny::Glance(time) | Scrutiny::Try(time) => time,
        Scrutiny::Full | Scrutiny::Praise if !has_choice => C::LOOK_TIME / 4,
        Scrutiny::Full | Scrutiny::Praise => C::LOOK_TIME,
    };
    let appraisal =
        position.appraise(earlier, &[vec![played]], &budget.anew(time, C::NODES_PER_MS));
    let exact = appraisal.exact;
    let is_trusted = exact || position.trusts_unproven_win();
    let believed = |value| if is_trusted { value } else { short_of_certain(value, C::SCALE) };
    let best = believed(appraisal.best_value);
    let value = believed(appraisal.values[0]);
    let value = if appraisal.best == played { best } else { value.at_most(best) };

    let is_sure = is_sure(exact, best, value);
    let chance_lost = best.chance - value.chance;
    let is_counted = best.lead.abs().max(value.lead.abs()) < C::SCALE.decided;
    // The larger an estimated lead, the less sure it is.
    let mistake = position.mistake_size() + if exact { 0.0 } else { DOUBT * best.lead.abs() };
    let mistakes = if is_counted { (best.lead - value.lead) / mistake } else { 0.0 };
    let severity =
        severity(chance_lost, mistakes).filter(|_| is_sure || position.trusts_estimate(played));

    let line = |first, value: Value| {
        let proven = value.result().filter(|_| is_sure);
        Continuation {
            lead: Some(value.lead),
            ..Continuation::after(position, earlier, first, proven, budget)
        }
    };
    let mut fault = None;
    let mut merit = None;
    if let Some(severity) = severity.filter(|_| !is_glance) {
        let bad = line(played, value);
        let good = line(appraisal.best, best);
        fault = Some(match position.fault_in(&bad, &good) {
            Some(story) => story.into_fault(severity),
            None => {
                let phrase = cost::<C>(best, value, &bad, exact, is_counted);
                let mut better = position.merit(&good);
                better.reason.idea = None;
                let reason = Reason::new(None, phrase, bad.up_to(LINE_SHOWN));
                Fault { severity, title: tr!("coach-title-stronger-move"), reason, better }
            }
        });
    } else if matches!(care, Scrutiny::Praise | Scrutiny::Try(_)) {
        merit = Some(position.merit(&line(played, value)).reason);
    }
    Verdict {
        seat: position.mover(),
        best,
        played: value,
        exact,
        quality: has_choice.then(|| value.quality(best, position.mistake_size())),
        harm: severity.map_or(0.0, |_| chance_lost + 0.04 * mistakes.min(5.0)),
        is_glance,
        fault,
        merit,
    }
}

/// Says what a move costs, which is all that can be said where no idea fits.
fn cost<C: Coach>(
    best: Value,
    played: Value,
    line: &Continuation<C::Move>,
    exact: bool,
    is_counted: bool,
) -> Phrase {
    let lost = best.lead - played.lead;
    match line.proven {
        _ if is_counted && exact => tr!("coach-costs", amount = C::SCALE.amount(lost)),
        _ if is_counted && lost >= 0.1 => tr!("coach-costs-about", amount = C::SCALE.amount(lost)),
        Some(Ordering::Equal) => tr!("coach-only-draws"),
        _ if played.lead <= -C::SCALE.decided => tr!("coach-loses-by-force"),
        _ => {
            let percent = |value: Value| format!("{:.0}", 100.0 * value.chance);
            tr!("coach-lowers-chance", before = percent(best), after = percent(played))
        }
    }
}
