//! The authority over one game. A [`Match`] says which acts stand, and keeps the clocks.
//!
//! It has no Bevy in it, and its clocks are told the time, so a window or a server can hold one.

mod act;
mod offer;
#[cfg(test)]
mod tests;
mod time;
mod undo;

pub use act::{Act, ActRefusal, MatchEvent};
pub use offer::{Offer, OfferKind};
pub use time::Timestamp;
use undo::UndoneEnding;

use crate::record::{Ballot, Controller, Declared, Record};
use crate::rules::{Move, Refusal, Seat};

type Ruling = Result<Vec<MatchEvent>, ActRefusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    record: Record,
    offer: Option<Offer>,
    /// The moment up to which time has been charged to the seats. A paused match has none.
    charged_until: Option<Timestamp>,
    undone_ending: Option<UndoneEnding>,
}

impl Match {
    /// The match is paused until a seat resumes it, so a stored game loses no time by being opened.
    pub fn new(record: Record) -> Self {
        Self { record, offer: None, charged_until: None, undone_ending: None }
    }

    /// Takes up a match whose clocks have been charged up to `since`, with the offer that stands.
    pub fn running(record: Record, offer: Option<Offer>, since: Timestamp) -> Self {
        Self { offer, charged_until: Some(since), ..Self::new(record) }
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Gives the record for a change that needs no ruling, such as a name or a note.
    pub fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Carries out one act of a seat, or says why not. A refused act changes nothing but the clocks.
    ///
    /// If the mover's time ran out before `now`, the game ends there and the act comes too late.
    pub fn apply(&mut self, seat: Seat, act: Act, now: Timestamp) -> Ruling {
        if seat.index() >= self.record.players.len() {
            return Err(ActRefusal::NoSuchSeat);
        }
        if let Some(ending) = self.advance(now) {
            return Ok(vec![ending]);
        }
        let events = match act {
            Act::Move { wanted, ballot } => self.play(seat, wanted, ballot)?,
            Act::Resign => self.declare(Declared::Resigned(seat))?,
            Act::Offer(kind) => self.make_offer(seat, kind)?,
            Act::Answer { accepts } => self.answer_offer(seat, accepts)?,
            Act::Undo => self.undo()?,
            Act::Redo => self.redo()?,
            Act::PlayOnAfter(moves) => self.play_on_after(moves)?,
            Act::HandOver(controller) => self.hand_over(seat, controller)?,
            Act::Pause => self.pause(),
            Act::Resume => self.resume(now),
        };
        // An offer was made for one position, and does not follow the game to another.
        let has_jumped = events.contains(&MatchEvent::Jumped);
        self.offer.take_if(|offer| has_jumped || offer.has_lapsed(&self.record));
        Ok(events)
    }

    fn play(&mut self, seat: Seat, wanted: Move, ballot: Option<Ballot>) -> Ruling {
        let mover = self.record.turn().ok_or(Refusal::GameOver)?;
        if seat != mover {
            return Err(ActRefusal::NotYourTurn);
        }
        if self.is_paused() {
            return Err(ActRefusal::Paused);
        }
        self.record.play(wanted, ballot)?;
        let mut events = vec![MatchEvent::Moved];
        if let Some(result) = self.record.result() {
            events.push(MatchEvent::Ended(result));
        }
        Ok(events)
    }

    fn declare(&mut self, declared: Declared) -> Ruling {
        self.record.declare(declared)?;
        self.offer = None;
        Ok(Vec::from_iter(self.record.result().map(MatchEvent::Ended)))
    }

    fn hand_over(&mut self, seat: Seat, controller: Controller) -> Ruling {
        self.record.turn().ok_or(Refusal::GameOver)?;
        self.record.hand_over(seat, controller);
        Ok(vec![MatchEvent::HandedOver])
    }

    fn make_offer(&mut self, seat: Seat, kind: OfferKind) -> Ruling {
        if !kind.is_open_to(seat, &self.record) {
            return Err(ActRefusal::CannotOffer);
        }
        Offer::agree(&mut self.offer, seat, kind, &self.record);
        self.settle_offer()
    }

    fn answer_offer(&mut self, seat: Seat, accepts: bool) -> Ruling {
        let standing = self.offer.as_ref().filter(|offer| offer.declined_by.is_none());
        let kind = standing.ok_or(ActRefusal::NoOffer)?.kind;
        if accepts {
            Offer::agree(&mut self.offer, seat, kind, &self.record);
        } else {
            Offer::decline(&mut self.offer, seat);
        }
        self.settle_offer()
    }

    /// The seats that have yet to answer the offer that stands. The computer is never asked.
    pub fn awaited_seats(&self) -> Vec<Seat> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let has_a_say = |seat| !matches!(self.record.controller(seat), Controller::Computer(_));
        let seats = Seat::all(self.record.players.len());
        seats.filter(|&seat| has_a_say(seat) && offer.awaits(seat)).collect()
    }

    /// Carries out the offer if everyone has agreed to it.
    fn settle_offer(&mut self) -> Ruling {
        let is_answered = self.awaited_seats().is_empty();
        let agreed = self.offer.take_if(|offer| is_answered && offer.declined_by.is_none());
        let Some(agreed) = agreed else { return Ok(vec![MatchEvent::OfferChanged]) };
        match agreed.kind {
            OfferKind::Draw => self.declare(Declared::AgreedDraw),
            OfferKind::TakeBack => self.take_back(agreed.by),
            OfferKind::Rematch => Ok(vec![MatchEvent::RematchAgreed]),
        }
    }
}
