//! The game for three or four: each move is played out many times, and the best average wins.
//!
//! Control means little here, since a declined chain passes the duty to open to the next player
//! but the next chain to a third. So the playouts take every box.

use std::ops::ControlFlow;

use super::playout::Playout;
use super::prospect::Choice;
use super::shortcut::shortcut;
use crate::ai::{Budget, Random};
use crate::rules::dots::{Line, Position};
use crate::rules::{Rules, Seat};

/// With more safe lines than this, playouts cannot tell them apart.
const OPENING_LINES: usize = 12;
/// A win counts for so many boxes of lead.
const WIN: i64 = 4;

/// Plays each move out `rounds` times, if the budget allows.
pub fn choose(
    position: &Position,
    rounds: u32,
    budget: &Budget,
    random: &mut Random,
) -> Option<Line> {
    let mut choices = match shortcut(position, OPENING_LINES, random) {
        ControlFlow::Break(line) => return Some(line),
        ControlFlow::Continue(choices) => choices,
    };
    // Ties go to the smallest gift.
    choices.sort_by_key(|Choice { prospect, .. }| (!prospect.takes, prospect.offer.coins));
    let mut totals = vec![0; choices.len()];
    let (mut playout, mut meter) = (Playout::default(), budget.meter());
    for _ in 0..rounds {
        let mut work = 0;
        for (Choice { line, prospect }, total) in choices.iter_mut().zip(&mut totals) {
            let offers = playout.offers(&mut prospect.rest, random);
            let hauls = [&prospect.offer].into_iter().chain(offers).map(|offer| offer.coins);
            *total += merit(&position.after(*line), hauls, position.mover());
            work += 1 + offers.len() as u64 / 4;
        }
        if meter.charge(work).is_err() {
            break;
        }
    }
    let best = choices.iter().zip(totals).min_by_key(|&(_, total)| -total);
    best.map(|(choice, _)| choice.line)
}

/// How `seat` ends beside its best rival, when the players take these `hauls` in turn.
fn merit(position: &Position, hauls: impl Iterator<Item = i32>, seat: Seat) -> i64 {
    let mut scores: Vec<i64> = position.scores().iter().map(|&score| score.into()).collect();
    let takers = (0..scores.len()).cycle().skip(position.mover().index());
    for (taker, haul) in takers.zip(hauls) {
        scores[taker] += i64::from(haul);
    }
    let own = scores.swap_remove(seat.index());
    let lead = own - scores.into_iter().max().unwrap_or(0);
    lead + WIN * lead.signum()
}
