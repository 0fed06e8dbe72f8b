//! What a seat can ask of the referee, and what can come of it.

use super::OfferKind;
use crate::i18n::{Phrase, tr};
use crate::record::{Ballot, Controller, GameResult};
use crate::rules::{Move, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// A crowd's move comes with the ballot that chose it.
    Move {
        wanted: Move,
        ballot: Option<Ballot>,
    },
    Resign,
    /// To offer what is already on offer is to accept it.
    Offer(OfferKind),
    /// Answers the offer that stands. The seat that made the offer withdraws it by not accepting.
    Answer {
        accepts: bool,
    },
    Undo,
    Redo,
    /// Makes the position after so many moves the live one. The later moves can be redone.
    PlayOnAfter(usize),
    /// Gives the seat to someone else.
    HandOver(Controller),
    Pause,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchEvent {
    Moved,
    /// Another position of the game has become the live one, or a result has been taken back.
    Jumped,
    /// The game had been played to its end, and that result stands. Play goes on as a new game.
    Branched,
    Ended(GameResult),
    HandedOver,
    /// An offer has been made, answered or withdrawn, and the game is as it was.
    OfferChanged,
    /// Whoever holds the match is to begin the next one.
    RematchAgreed,
    Paused,
    Resumed,
}

impl MatchEvent {
    /// Whether the live position, the result or the seats are other than they were.
    pub fn changes_game(self) -> bool {
        match self {
            Self::Moved | Self::Jumped | Self::Branched | Self::Ended(_) | Self::HandedOver => true,
            Self::OfferChanged | Self::RematchAgreed | Self::Paused | Self::Resumed => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActRefusal {
    Rules(Refusal),
    NoSuchSeat,
    NotYourTurn,
    Paused,
    CannotOffer,
    NoOffer,
    /// With a friend, only a take-back that both agree to changes what has been played.
    NeedsAgreement,
    /// An undo, a redo or a jump has no position to go to.
    NoSuchPosition,
}

impl From<Refusal> for ActRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<ActRefusal> for Phrase {
    fn from(refusal: ActRefusal) -> Self {
        match refusal {
            ActRefusal::Rules(refusal) => refusal.into(),
            ActRefusal::NoSuchSeat => tr!("play-no-such-seat"),
            ActRefusal::NotYourTurn => tr!("play-not-your-turn"),
            ActRefusal::Paused => tr!("play-paused"),
            ActRefusal::CannotOffer => tr!("play-cannot-offer"),
            ActRefusal::NoOffer => tr!("play-no-offer"),
            ActRefusal::NeedsAgreement => tr!("play-needs-agreement"),
            ActRefusal::NoSuchPosition => tr!("play-no-such-position"),
        }
    }
}
