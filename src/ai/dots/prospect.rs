//! Where a move leads, and which moves are worth telling apart.

use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::bounds::Bounds;
use super::offer::{BoxOffer, Harvest, captures};
use super::shape::Shaper;
use super::web::Web;
use crate::ai::Random;
use crate::rules::dots::{Line, Position};
use crate::rules::{Rules, Seat};

/// A position from one seat's side: the score, the open boxes, and the rest of the game.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// The lead is the seat's boxes less the others'.
    pub lead: i32,
    /// Whether the seat is to move, and so takes the offer.
    pub takes: bool,
    pub offer: BoxOffer,
    pub rest: Web,
}

impl Prospect {
    pub fn new(position: &Position, seat: Seat) -> Self {
        let Harvest { offer, rest, .. } = Harvest::of(position);
        let scores = position.scores();
        let lead = 2 * scores[seat.index()] as i32 - scores.iter().sum::<u32>() as i32;
        Self { lead, takes: position.mover() == seat, offer, rest: Web::new(&rest) }
    }

    /// Returns the seat's final margin, given the margin of whoever moves first in the rest.
    pub fn margin(&self, rest: i32) -> i32 {
        let worth = self.offer.worth(rest);
        self.lead + if self.takes { worth } else { -worth }
    }

    /// Returns bounds on the seat's final margin, given bounds on what the offer is worth to its
    /// taker.
    pub fn margin_within(&self, worth: Bounds) -> Bounds {
        (if self.takes { worth } else { -worth }) + self.lead
    }

    /// Returns the bounds that hold without any search.
    pub fn plain_bounds(&self) -> Bounds {
        self.margin_within(self.offer.worth_within(Bounds::within(self.rest.coins())))
    }
}

/// Gives for each prospect the index of the first that is the same game.
pub fn first_twins<'a>(prospects: impl IntoIterator<Item = &'a Prospect>) -> Vec<usize> {
    let mut shaper = Shaper::new();
    let mut first = HashMap::new();
    let twin = |(index, prospect): (usize, &Prospect)| {
        let Prospect { lead, takes, offer, rest } = prospect;
        *first.entry((*lead, *takes, *offer, shaper.key(rest))).or_insert(index)
    };
    prospects.into_iter().enumerate().map(twin).collect()
}

/// Does `work` on the prospects sorted by `key`, and returns its results in their own order.
pub fn in_order_of<T>(
    prospects: &[&Prospect],
    key: impl Fn(&Prospect) -> i32,
    work: impl FnOnce(&[&Prospect]) -> Vec<T>,
) -> Vec<T> {
    let mut order = Vec::from_iter(0..prospects.len());
    order.sort_by_key(|&index| key(prospects[index]));
    let sorted = Vec::from_iter(order.iter().map(|&index| prospects[index]));
    let mut results = Vec::from_iter(order.into_iter().zip(work(&sorted)));
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[derive(Clone, Debug)]
pub struct MoveChoice {
    pub line: Line,
    pub prospect: Prospect,
}

/// Lists moves that include a best one, in random order, with one line for all that lead to the
/// same game. There is at least one, unless the game has ended.
pub fn choices(position: &Position, random: &mut Random) -> Vec<MoveChoice> {
    let harvest = Harvest::of(position);
    let mut lines = match (harvest.free_capture(position), harvest.deal) {
        (Some(capture), _) => vec![capture],
        (None, Some(deal)) => captures(position).take(1).chain([deal.line]).collect(),
        (None, None) => position.legal_moves(),
    };
    lines.shuffle(random);
    let choice = |line| {
        let prospect = Prospect::new(&position.after(line), position.mover());
        MoveChoice { line, prospect }
    };
    let mut choices = Vec::from_iter(lines.into_iter().map(choice));
    // Two boxes that could be declined are better given with the line between them.
    choices.retain(|it| it.prospect.takes || it.prospect.offer != BoxOffer { coins: 2, fee: 2 });
    let twins = first_twins(choices.iter().map(|choice| &choice.prospect));
    let firsts = choices.into_iter().enumerate().filter(|&(index, _)| twins[index] == index);
    firsts.map(|(_, choice)| choice).collect()
}
