//! What one player can propose, and the others accept or decline.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::record::{Controller, Record};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    TakeBack,
    Rematch,
}

impl OfferKind {
    pub fn is_open_to(self, seat: Seat, record: &Record) -> bool {
        let is_computer = |it: Controller| matches!(it, Controller::Computer(_));
        match (self, record.turn()) {
            (Self::Rematch, turn) => turn.is_none(),
            (_, None) => false,
            (Self::Draw, _) => !record.players.iter().any(|it| is_computer(it.controller)),
            (Self::TakeBack, _) => record.game().has_moved(seat),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
    /// The seats that agree, among them the one that made the offer.
    pub agreed: BTreeSet<Seat>,
    /// A declined offer stands only as news, until the next move.
    pub declined_by: Option<Seat>,
    /// How many moves had been played when the offer was made.
    after: usize,
}

impl Offer {
    /// To offer what is on offer is to accept it. Anything else takes its place.
    pub fn agree(standing: &mut Option<Self>, seat: Seat, kind: OfferKind, record: &Record) {
        if kind.is_open_to(seat, record) {
            standing.take_if(|offer| offer.kind != kind || offer.declined_by.is_some());
            standing.get_or_insert(Self {
                kind,
                by: seat,
                agreed: BTreeSet::new(),
                declined_by: None,
                after: record.game().cursor(),
            });
        }
        // Someone who has yet to move cannot ask for a take-back, but can grant one.
        if let Some(offer) = standing.as_mut().filter(|it| it.kind == kind && it.awaits(seat)) {
            offer.agreed.insert(seat);
        }
    }

    /// The seat that made an offer withdraws it by declining.
    pub fn decline(standing: &mut Option<Self>, seat: Seat) {
        standing.take_if(|offer| offer.by == seat);
        if let Some(offer) = standing {
            offer.declined_by.get_or_insert(seat);
        }
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.declined_by.is_none() && !self.agreed.contains(&seat)
    }

    /// A draw stays on offer until someone answers it with a move. The rest go with any move.
    pub fn has_lapsed(&self, record: &Record) -> bool {
        let Some(since) = record.game().played().get(self.after..) else { return true };
        let outlasts =
            |seat| self.kind == OfferKind::Draw && self.declined_by.is_none() && !self.awaits(seat);
        !self.kind.is_open_to(self.by, record) || !since.iter().all(|ply| outlasts(ply.seat))
    }
}

#[cfg(test)]
mod tests {
    use super::OfferKind::*;
    use super::*;
    use crate::record::samples::{play, played};

    #[test]
    fn a_draw_outlasts_its_makers_move_and_a_take_back_no_move() {
        for (kind, lapses) in [(Draw, [false, true]), (TakeBack, [true, true])] {
            let (mut record, mut offer) = (played("tribe", "a1 b1"), None);
            Offer::agree(&mut offer, Seat(0), kind, &record);
            let lapsed = ["c1", "d1"].map(|text| {
                play(&mut record, text, None);
                offer.as_ref().unwrap().has_lapsed(&record)
            });
            assert_eq!(lapsed, lapses, "{kind:?}");
        }
    }

    #[test]
    fn only_what_the_game_allows_is_offered_and_a_declined_offer_cannot_be_accepted() {
        let (record, mut offer) = (played("tribe", "a1"), None);
        Offer::agree(&mut offer, Seat(0), Rematch, &record);
        Offer::agree(&mut offer, Seat(1), TakeBack, &record);
        assert_eq!(offer, None);
        for seat in Seat::all(2) {
            Offer::agree(&mut offer, seat, TakeBack, &record);
        }
        assert_eq!(offer.as_ref().unwrap().agreed.len(), 2);

        Offer::agree(&mut offer, Seat(0), Draw, &record);
        Offer::decline(&mut offer, Seat(1));
        Offer::agree(&mut offer, Seat(1), Draw, &record);
        assert!(offer.is_some_and(|it| it.by == Seat(1) && it.awaits(Seat(0))));
    }
}
