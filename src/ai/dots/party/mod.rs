//! The game for three or four: playouts, and an exact search of the ending.

mod ending;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use super::offer::BoxOffer;
use super::playout::Playout;
use super::prospect::MoveChoice;
use super::shortcut::shortcut;
use crate::ai::{Budget, Random};
use crate::rules::Rules;
use crate::rules::dots::{Line, Position};

/// With more safe lines than this, playouts cannot tell them apart.
const OPENING_LINES: usize = 12;
/// A win counts for this many boxes of lead.
const WIN: i32 = 4;
/// This many chains of a playout may be declined. Each doubles the work.
const FORESIGHT: u8 = 4;

/// A byte for each player's boxes: the mover's lowest, and then the others' in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scores(u32);

impl Scores {
    fn of(position: &Position) -> Self {
        let by_seat = position.scores().iter().rev().fold(0, |bytes, score| bytes << 8 | score);
        (0..position.mover().0).fold(Self(by_seat), |it, _| it.passed_on(position.scores().len()))
    }

    fn plus(self, boxes: i32) -> Self {
        Self(self.0 + boxes as u32)
    }

    /// Returns the scores as the next of this many `seats` sees them.
    fn passed_on(self, seats: usize) -> Self {
        Self(self.0 >> 8 | (self.0 & 0xff) << (8 * seats - 8))
    }

    fn passed_back(self, seats: usize) -> Self {
        Self((self.0 << 8 | self.0 >> (8 * seats - 8)) & u32::MAX >> (32 - 8 * seats))
    }

    /// Returns the mover's lead over the best of the others.
    fn lead(self) -> i32 {
        let [own, second, third, fourth] = self.0.to_le_bytes();
        i32::from(own) - i32::from(second.max(third).max(fourth))
    }

    /// Says how good these final scores are for the mover: a win counts first, and then the most
    /// boxes.
    fn merit(self) -> (i32, u8, i32) {
        (self.lead().signum(), self.0 as u8, self.lead())
    }
}

/// How a level plays.
#[derive(Clone, Copy)]
pub struct PartySkill {
    /// The level plays each move out this many times.
    pub rounds: u32,
    /// Whether the level will give boxes away, to change who gets the long chains.
    pub sacrifices: bool,
    /// Whether the level expects others to decline boxes too, and searches the ending.
    pub foresees: bool,
}

pub fn choose(
    position: &Position,
    skill: PartySkill,
    budget: &Budget,
    random: &mut Random,
) -> Option<Line> {
    if skill.foresees
        && let Some((line, _)) = ending::solve(position, &budget.portion(0.8))
    {
        return Some(line);
    }
    let mut choices = match shortcut(position, OPENING_LINES, random) {
        ControlFlow::Break(line) => return Some(line),
        ControlFlow::Continue(choices) => choices,
    };
    // Ties go to the smallest gift.
    let gift = |MoveChoice { prospect, .. }: &MoveChoice| (!prospect.takes, prospect.offer.coins);
    choices.sort_by_key(gift);
    let least = gift(choices.first()?);
    choices.retain(|choice| skill.sacrifices || gift(choice) == least);

    let seats = position.scores().len();
    let foresight = if skill.foresees { FORESIGHT } else { 0 };
    let mut totals = vec![0; choices.len()];
    let mut playout = Playout::default();
    let mut meter = budget.meter();
    for _ in 0..skill.rounds {
        let mut work = 0;
        for (MoveChoice { line, prospect }, total) in choices.iter().zip(&mut totals) {
            let later = playout.offers(&prospect.rest, random);
            let end =
                share(Scores::of(&position.after(*line)), prospect.offer, later, seats, foresight);
            let lead = if prospect.takes { end } else { end.passed_back(seats) }.lead();
            *total += lead + WIN * lead.signum();
            work += 1 + later.len() as u64 / 4;
        }
        if meter.charge(work).is_err() {
            break;
        }
    }
    let best = choices.iter().zip(totals).min_by_key(|&(_, total)| -total);
    best.map(|(choice, _)| choice.line)
}

/// Works out the final scores, when the mover is given an `offer` and each player in turn one of
/// the `later` ones. Up to `declined` offers are declined, where that pays.
fn share(
    scores: Scores,
    offer: BoxOffer,
    later: &[BoxOffer],
    seats: usize,
    declined: u8,
) -> Scores {
    let may_decline = offer.is_loony() && declined > 0;
    // The mover has taken its boxes, and opens the next chain.
    let open = |scores: Scores| match later {
        [] => scores,
        [next, later @ ..] => {
            let declined = declined - u8::from(may_decline);
            share(scores.passed_on(seats), *next, later, seats, declined).passed_back(seats)
        }
    };
    let all = open(scores.plus(offer.coins));
    if !may_decline {
        return all;
    }
    let left = scores.plus(offer.coins - offer.fee).passed_on(seats).plus(offer.fee);
    std::cmp::max_by_key(open(left).passed_back(seats), all, |end| end.lead())
}
