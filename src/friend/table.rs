//! The host's snapshot of a game, which the wire calls its table, and a guest's requests.
//! `docs/reference/room-protocol.md` describes both.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::protocol::Presence;
use crate::i18n::{Phrase, tr};
use crate::record::{Declared, ReadError, Record};
use crate::referee::{Offer, OfferKind};
use crate::rules::Seat;

/// This many of the longest requests fit in a phone's message. The rest wait their turn.
const REQUESTS_A_NOTE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSnapshot {
    /// The game is written as a saved game is.
    pub game: String,
    pub seats: Vec<SeatStatus>,
    pub watchers: usize,
    pub offer: Option<Offer>,
    /// The host is connected, but has left the game's screen.
    #[serde(rename = "unattended")]
    pub is_unattended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatStatus {
    pub presence: Presence,
    /// The id of the seat's last request that the host has carried out or refused.
    pub handled: Option<u32>,
}

impl GameSnapshot {
    /// Reads a snapshot, and replays its game through the rules.
    pub fn read(value: Value) -> Result<(Self, Record), Phrase> {
        let unreadable = || tr!("friend-host-unreadable");
        let table: Self = serde_json::from_value(value).map_err(|_| unreadable())?;
        let refused = |why: ReadError| tr!("friend-game-refused", why = why.phrase());
        let record = Record::from_ron(&table.game).map_err(refused)?;
        let mut named = table.offer.iter().flat_map(|it| it.declined_by.into_iter().chain([it.by]));
        let seats = record.players.len();
        let fits = table.seats.len() == seats && named.all(|seat| seat.index() < seats);
        if fits { Ok((table, record)) } else { Err(unreadable()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestRequest {
    pub id: u32,
    /// The request is for the game that started at this time, in milliseconds since 1970.
    game: i64,
    /// This many moves had been played when the request was made.
    after: usize,
    #[serde(flatten)]
    pub act: GuestAct,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum GuestAct {
    /// The guest has moved, and took `ms` over it by its own clock.
    Move {
        play: String,
        ms: u32,
    },
    Resign,
    OutOfTime,
    /// The guest makes this offer, or accepts it if it has been made already.
    Agree {
        kind: OfferKind,
    },
    Decline,
    /// A guest of a later release has asked for something new. The host marks it as handled, so that
    /// the requests behind it are not held up.
    #[serde(other)]
    Unknown,
}

impl GuestAct {
    /// Gives the result that this act declares, if it ends the game.
    pub fn declared(&self, seat: Seat) -> Option<Declared> {
        match self {
            Self::Resign => Some(Declared::Resigned(seat)),
            Self::OutOfTime => Some(Declared::OutOfTime(seat)),
            Self::Move { .. } | Self::Agree { .. } | Self::Decline | Self::Unknown => None,
        }
    }
}

fn game_key(record: &Record) -> i64 {
    record.started.map_or(0, |started| started.timestamp_millis())
}

impl GuestRequest {
    /// Says whether the game still stands as the guest saw it, as far as this request depends on
    /// that.
    pub fn applies_to(&self, record: &Record, seat: Seat) -> bool {
        let is_in_step = self.after == record.game().cursor();
        self.game == game_key(record)
            && match self.act {
                GuestAct::Move { .. } | GuestAct::OutOfTime => {
                    is_in_step && record.turn() == Some(seat)
                }
                GuestAct::Agree { kind: OfferKind::TakeBack } => is_in_step,
                GuestAct::Resign | GuestAct::Agree { .. } | GuestAct::Decline => true,
                GuestAct::Unknown => false,
            }
    }
}

/// A guest's requests that the host has yet to handle, oldest first.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct GuestRequests {
    requests: Vec<GuestRequest>,
}

impl GuestRequests {
    /// A note that cannot be read asks for nothing.
    pub fn read(note: &Value) -> Self {
        Self::deserialize(note).unwrap_or_default()
    }

    pub fn note(&self) -> Value {
        json!({"requests": Vec::from_iter(self.requests.iter().take(REQUESTS_A_NOTE))})
    }

    pub fn first(&self) -> Option<&GuestRequest> {
        self.requests.first()
    }

    /// Adds a request that was made after this many moves.
    pub fn push(&mut self, act: GuestAct, after: usize, record: &Record) {
        self.requests.push(GuestRequest { id: rand::random(), game: game_key(record), after, act });
    }

    pub fn drop_through(&mut self, handled: Option<u32>) {
        if let Some(index) = self.requests.iter().position(|it| Some(it.id) == handled) {
            self.requests.drain(..=index);
        }
    }

    /// Makes the game and the offer what they will be once the host has handled these.
    pub fn foresee(&self, seat: Seat, record: &mut Record, offer: &mut Option<Offer>) {
        for request in &self.requests {
            match request.act {
                _ if !request.applies_to(record, seat) => {}
                GuestAct::Move { ref play, ms } => {
                    if let Ok(legal) = record.game().read_move(play) {
                        record.set_thinking(Duration::from_millis(ms.into()));
                        let _ = record.play(legal, None);
                    }
                }
                GuestAct::Agree { kind } => Offer::agree(offer, seat, kind, record),
                GuestAct::Decline => Offer::decline(offer, seat),
                ref act => {
                    if let Some(result) = act.declared(seat) {
                        let _ = record.declare(result);
                    }
                }
            }
            offer.take_if(|offer| offer.has_lapsed(record));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crowd::protocol::phone;
    use crate::net::encode;
    use crate::record::samples::played;

    #[test]
    fn the_longest_note_fits_a_phones_message() {
        let play = ["32"; 13].join("x");
        let act = GuestAct::Move { play, ms: u32::MAX };
        let request = GuestRequest { id: u32::MAX, game: 9_999_999_999_999, after: 20_000, act };
        let note = GuestRequests { requests: vec![request; 100] }.note().into();
        assert!(encode(&phone::PhoneRequest::Note { note }).len() <= phone::MAX_MESSAGE_BYTES);
    }

    #[test]
    fn an_unknown_act_does_not_hide_the_requests_that_follow_it() {
        let unknown = json!({"id": 1, "game": 0, "after": 0, "act": "wave", "hand": "left"});
        let resignation = json!({"id": 2, "game": 0, "after": 0, "act": "resign"});
        let mut requests = GuestRequests::read(&json!({"requests": [unknown, resignation]}));
        requests.drop_through(Some(1));
        assert_eq!(requests.first().map(|request| &request.act), Some(&GuestAct::Resign));
    }

    #[test]
    fn a_table_with_an_illegal_move_or_a_seat_too_many_is_refused() {
        let seats = vec![SeatStatus { presence: Presence::Here, handled: None }; 2];
        let game = played("tribe", "a1 b1").to_ron().unwrap();
        let table = json!(GameSnapshot { game: game.clone(), seats, ..GameSnapshot::default() });
        assert!(GameSnapshot::read(table.clone()).is_ok());
        for (field, value, cause) in [
            ("game", json!(game.replace("b1", "a1")), "The move \"a1\" cannot be played"),
            ("seats", json!([]), "cannot read"),
            ("offer", json!({"kind": "draw", "by": 2, "agreed": [], "after": 0}), "cannot read"),
        ] {
            let mut bad = table.clone();
            bad[field] = value;
            assert!(GameSnapshot::read(bad).unwrap_err().to_string().contains(cause), "{field}");
        }
    }
}
