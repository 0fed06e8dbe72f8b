//! A quick, plausible end to a game: safe lines at random, and then always the smallest gift.

use rand::seq::SliceRandom;

use super::offer::BoxOffer;
use super::strand::Cut;
use super::web::{Length, Web};
use crate::ai::Random;

/// Working space, kept between playouts.
#[derive(Default)]
pub struct Playout {
    web: Web,
    cuts: Vec<Cut>,
    offers: Vec<BoxOffer>,
}

impl Playout {
    /// Plays to the end of the game, and returns what each turn leaves for the next.
    pub fn offers(&mut self, web: &Web, random: &mut Random) -> &[BoxOffer] {
        self.web.copy(web);
        self.offers.clear();
        for coins in 0..=2 {
            self.cut_all(coins, random);
        }
        while let Some(cut) = cheapest(&self.web) {
            self.offers.push(self.web.cut(cut));
        }
        &self.offers
    }

    /// Returns the mover's margin in a playout for two, who take or decline each offer correctly.
    pub fn margin(&mut self, web: &Web, random: &mut Random) -> i32 {
        self.offers(web, random).iter().rev().fold(0, |rest, offer| -offer.worth(rest))
    }

    /// Makes the cuts of this many coins in random order. One pass finds them all, since a cut only
    /// ever lengthens other strands.
    fn cut_all(&mut self, coins: u8, random: &mut Random) {
        let web = &mut self.web;
        self.cuts.clear();
        web.for_each_strand(Length::Short, |port, length| {
            if length == coins {
                self.cuts.push(Cut::Strand(port));
            }
        });
        self.cuts.shuffle(random);
        for &cut in &self.cuts {
            if web.still_has(cut, coins) {
                self.offers.push(web.cut(cut));
            }
        }
        while web.still_has(Cut::Chain(coins), coins) {
            self.offers.push(web.cut(Cut::Chain(coins)));
        }
    }
}

/// Finds the long cut that leaves the fewest coins to an opponent who keeps control.
fn cheapest(web: &Web) -> Option<Cut> {
    let mut cheapest = None;
    web.for_each_cut(Length::Long, |cut, coins| {
        let cost = match cut {
            Cut::Ring(_) => coins - 2,
            Cut::Strand(_) | Cut::Chain(_) => coins,
        };
        if cheapest.is_none_or(|(_, least)| cost < least) {
            cheapest = Some((cut, cost));
        }
    });
    cheapest.map(|(cut, _)| cut)
}
