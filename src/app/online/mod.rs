//! Play with a friend elsewhere: as the host who referees, as a guest, or by sending links.

mod by_link;
mod links;

use bevy::prelude::*;

pub use by_link::UnknownGameArrived;
pub use links::{Invited, OpenLink, TextPasted, link_to_game, link_to_study};

use crate::app::pacing::Pacing;
use crate::app::play::CurrentGame;
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::friend::Presence;
use crate::i18n::Phrase;
use crate::referee::{Offer, OfferKind};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.register_required_components::<CurrentGame, Friends>()
        .add_message::<OfferAnswer>()
        .add_message::<FriendsCame>()
        .add_systems(Update, announce.in_set(Phase::Settle))
        .add_plugins((by_link::plugin, links::plugin));
}

/// What someone at this screen says to the friends.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum OfferAnswer {
    /// Makes an offer, or accepts it.
    Agree(OfferKind),
    /// Declines an offer, or withdraws it.
    Decline,
}

/// The last free seat has been taken.
#[derive(Message)]
pub struct FriendsCame;

/// How things stand with the others, at a host's screen or a guest's.
#[derive(Component, Default)]
pub struct Friends {
    /// There is a presence for each seat, or none at all in a game that has no room.
    presence: Vec<Presence>,
    pub watchers: usize,
    pub offer: Option<Offer>,
    /// Someone elsewhere can answer an offer. The phone page cannot.
    pub can_answer: bool,
    /// This says what is wrong with the connection, if anything is.
    pub trouble: Option<Phrase>,
}

impl Friends {
    pub fn has_room(&self) -> bool {
        !self.presence.is_empty()
    }

    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.presence.get(seat.index()).copied()
    }

    pub fn has_free_seat(&self) -> bool {
        self.presence.contains(&Presence::Invited)
    }

    /// Gives the offer that waits for an answer from this screen.
    pub fn offer_to_answer(&self, current: &CurrentGame) -> Option<&Offer> {
        self.offer.as_ref().filter(|offer| current.home_seats().any(|seat| offer.awaits(seat)))
    }
}

/// Plays a sound when a friend comes or asks something, because the player may be looking
/// elsewhere.
fn announce(
    current: Single<&CurrentGame>,
    friends: Single<&Friends>,
    mut sounds: MessageWriter<Sound>,
    mut arrivals: MessageWriter<FriendsCame>,
    mut pacing: ResMut<Pacing>,
    mut last_presence: Local<Vec<Presence>>,
    mut last_asked: Local<bool>,
) {
    let is_asked = friends.offer_to_answer(&current).is_some();
    let was_asked = std::mem::replace(&mut *last_asked, is_asked);
    let before = std::mem::replace(&mut *last_presence, friends.presence.clone());
    let has_come = |seat: Seat| {
        before.get(seat.index()) == Some(&Presence::Invited)
            && friends.presence(seat) == Some(Presence::Here)
    };
    let has_newcomer = Seat::all(before.len()).any(has_come);
    if has_newcomer && !friends.has_free_seat() {
        arrivals.write(FriendsCame);
    }
    if has_newcomer || (is_asked && !was_asked) {
        sounds.write(Sound::Call);
        // The invitation closes in the next frame, which nothing else may call for.
        pacing.keep_drawing();
    }
}
