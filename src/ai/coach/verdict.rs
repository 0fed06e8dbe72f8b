//! One move beside the best: how much it loses, and why.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Advice, Coach, Line, Reason};
use crate::ai::{Budget, Value};
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

pub const FULL_LOOK: Duration = Duration::from_millis(200);
/// The moves that stand for a reason where no idea fits.
const LINE_SHOWN: usize = 6;
/// The share of an estimated lead by which it may well be off.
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
    pub reason: Reason,
    pub better: Advice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub seat: Seat,
    /// Both are the mover's.
    pub best: Value,
    pub played: Value,
    /// Whether both are proven.
    pub exact: bool,
    /// From 0 to 1. `None` where the player had no choice.
    pub quality: Option<f32>,
    /// For telling the moves that mattered from the rest. A sound move has 0.
    pub harm: f32,
    /// If so, it has values and no more.
    pub is_glance: bool,
    pub fault: Option<Fault>,
    /// Why a move with no fault is good, if that was asked.
    pub merit: Option<Reason>,
}

impl Verdict {
    /// The mover's result after the best move, where greater is a win.
    pub fn proven(&self) -> Option<Ordering> {
        self.best.result().filter(|_| is_sure(self.exact, self.best, self.played))
    }
}

/// A loss between two certain results is no estimate, even if their margins are.
fn is_sure(exact: bool, best: Value, played: Value) -> bool {
    exact || (best.chance, played.chance) == (1.0, 0.0)
}

/// How closely a move is looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// Values alone, in so much time. No fault is found.
    Glance(Duration),
    /// A fault is found and explained.
    Full,
    /// In so much time. A sound move is explained too.
    Try(Duration),
}

/// By the winning chance that a move throws away, or in a game that is as good as decided, by the lead.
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

/// Two players only.
pub fn examine<C: Coach>(
    position: &C,
    earlier: &[C],
    played: C::Move,
    care: Care,
    budget: &Budget,
) -> Verdict {
    let (has_choice, is_glance) = (position.count_moves() > 1, matches!(care, Care::Glance(_)));
    let time = match care {
        Care::Glance(time) | Care::Try(time) => time,
        Care::Full if !has_choice => Duration::from_millis(30),
        Care::Full => FULL_LOOK,
    };
    let appraisal =
        position.appraise(earlier, &[vec![played]], &budget.anew(time, C::NODES_PER_MS));
    let (best, exact) = (appraisal.best_value, appraisal.exact);
    let value = if appraisal.best == played { best } else { appraisal.values[0].at_most(best) };

    let is_sure = is_sure(exact, best, value);
    let chance_lost = best.chance - value.chance;
    let is_counted = best.lead.abs().max(value.lead.abs()) < C::SCALE.decided;
    // The larger an estimated lead, the less sure it is.
    let mistake = C::MISTAKE + if exact { 0.0 } else { DOUBT * best.lead.abs() };
    let mistakes = if is_counted { (best.lead - value.lead) / mistake } else { 0.0 };
    let severity =
        severity(chance_lost, mistakes).filter(|_| is_sure || position.trusts_estimate(played));

    let line = |first, value: Value| {
        let proven = value.result().filter(|_| is_sure);
        Line { lead: Some(value.lead), ..Line::after(position, earlier, first, proven, budget) }
    };
    let fault = severity.filter(|_| !is_glance).map(|severity| {
        let (bad, good) = (line(played, value), line(appraisal.best, best));
        let unnamed = || {
            Reason::new(
                None,
                cost::<C>(best, value, &bad, exact, is_counted),
                bad.up_to(LINE_SHOWN),
            )
        };
        let reason = position.fault_in(&bad, &good).unwrap_or_else(unnamed);
        Fault { severity, reason, better: position.merit(&good) }
    });
    let is_praised = matches!(care, Care::Try(_)) && fault.is_none();
    Verdict {
        seat: position.mover(),
        best,
        played: value,
        exact,
        quality: has_choice.then(|| value.quality(best, C::MISTAKE)),
        harm: severity.map_or(0.0, |_| chance_lost + 0.04 * mistakes.min(5.0)),
        is_glance,
        fault,
        merit: is_praised.then(|| position.merit(&line(played, value)).reason),
    }
}

/// All that can be said where no idea fits.
fn cost<C: Coach>(
    best: Value,
    played: Value,
    line: &Line<C::Move>,
    exact: bool,
    is_counted: bool,
) -> Phrase {
    let lost = best.lead - played.lead;
    let cost = match line.proven {
        _ if is_counted && exact => tr!("coach-costs", amount = C::SCALE.amount(lost)),
        _ if is_counted && lost >= 0.1 => tr!("coach-costs-about", amount = C::SCALE.amount(lost)),
        Some(Ordering::Equal) => tr!("coach-only-draws"),
        _ if played.lead <= -C::SCALE.decided => tr!("coach-loses-by-force"),
        _ => {
            let percent = |value: Value| format!("{:.0}", 100.0 * value.chance);
            tr!("coach-lowers-chance", before = percent(best), after = percent(played))
        }
    };
    let replies = Vec::from_iter(line.up_to(LINE_SHOWN)[1..].iter().map(ToString::to_string));
    if replies.is_empty() {
        cost
    } else {
        tr!("coach-engine-goes-on", reason = cost, moves = replies.join(" "))
    }
}
