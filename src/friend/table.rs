//! The host's table and a guest's requests. `docs/room-protocol.md` describes both.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Offer, OfferKind};
use crate::record::{Declared, ReadError, Record};
use crate::rules::Seat;

/// So many of the longest requests fit in a phone's message. The rest wait their turn.
const REQUESTS_A_NOTE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// As a saved game.
    pub game: String,
    pub seats: Vec<Sitter>,
    pub watchers: usize,
    pub offer: Option<Offer>,
    /// The host is connected, but has left the game's screen.
    #[serde(rename = "unattended")]
    pub is_unattended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    pub presence: Presence,
    /// The id of the seat's last request that the host has carried out or refused.
    pub handled: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// Nobody has taken the seat yet.
    Invited,
    Here,
    Away,
}

impl Table {
    /// Replays the game through the rules. An error is a sentence.
    pub fn read(value: Value) -> Result<(Self, Record), String> {
        let unreadable = || "The host sent something that this Quadrille cannot read.".to_owned();
        let table: Self = serde_json::from_value(value).map_err(|_| unreadable())?;
        let refused = |why: ReadError| format!("The host's game cannot be followed. {why}");
        let record = Record::from_ron(&table.game).map_err(refused)?;
        let mut named = table.offer.iter().flat_map(|it| it.declined_by.into_iter().chain([it.by]));
        let seats = record.players.len();
        let fits = table.seats.len() == seats && named.all(|seat| seat.index() < seats);
        if fits { Ok((table, record)) } else { Err(unreadable()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    /// When the game that it is for started, in milliseconds since 1970.
    game: i64,
    /// How many moves had been played.
    after: usize,
    #[serde(flatten)]
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum Act {
    /// With the time that it took at the guest's end.
    Move {
        play: String,
        ms: u32,
    },
    Resign,
    OutOfTime,
    /// Or accept, if it is on offer.
    Agree {
        kind: OfferKind,
    },
    Decline,
}

impl Act {
    /// The result that it gives, if it ends the game.
    pub fn declared(&self, seat: Seat) -> Option<Declared> {
        match self {
            Self::Resign => Some(Declared::Resigned(seat)),
            Self::OutOfTime => Some(Declared::OutOfTime(seat)),
            Self::Move { .. } | Self::Agree { .. } | Self::Decline => None,
        }
    }
}

fn game_key(record: &Record) -> i64 {
    record.started.map_or(0, |started| started.timestamp_millis())
}

impl Request {
    /// Whether the game still stands as its maker saw it, as far as that matters.
    pub fn applies_to(&self, record: &Record, seat: Seat) -> bool {
        let is_in_step = self.after == record.game().cursor();
        self.game == game_key(record)
            && match self.act {
                Act::Move { .. } | Act::OutOfTime => is_in_step && record.turn() == Some(seat),
                Act::Agree { kind: OfferKind::TakeBack } => is_in_step,
                Act::Resign | Act::Agree { .. } | Act::Decline => true,
            }
    }
}

/// A guest's requests that the host has yet to handle, oldest first.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Requests {
    requests: Vec<Request>,
}

impl Requests {
    /// A note that cannot be read asks for nothing.
    pub fn read(note: &Value) -> Self {
        Self::deserialize(note).unwrap_or_default()
    }

    pub fn note(&self) -> Value {
        json!({"requests": Vec::from_iter(self.requests.iter().take(REQUESTS_A_NOTE))})
    }

    pub fn first(&self) -> Option<&Request> {
        self.requests.first()
    }

    /// Adds one that was made after so many moves.
    pub fn push(&mut self, act: Act, after: usize, record: &Record) {
        self.requests.push(Request { id: rand::random(), game: game_key(record), after, act });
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
                Act::Move { ref play, ms } => {
                    if let Ok(legal) = record.game().read_move(play) {
                        record.set_thinking(Duration::from_millis(ms.into()));
                        _ = record.play(legal, None);
                    }
                }
                Act::Agree { kind } => Offer::agree(offer, seat, kind, record),
                Act::Decline => Offer::decline(offer, seat),
                ref act => _ = act.declared(seat).map(|result| record.declare(result)),
            }
            offer.take_if(|offer| offer.has_lapsed(record));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crowd::protocol::{encode, phone};
    use crate::record::samples::played;

    #[test]
    fn the_longest_note_fits_a_phones_message() {
        let play = ["32"; 13].join("x");
        let act = Act::Move { play, ms: u32::MAX };
        let request = Request { id: u32::MAX, game: 9_999_999_999_999, after: 20_000, act };
        let note = Requests { requests: vec![request; 100] }.note().into();
        assert!(encode(&phone::Request::Note { note }).len() <= phone::MAX_MESSAGE_BYTES);
    }

    #[test]
    fn an_unknown_act_does_not_hide_the_requests_that_follow_it() {
        let unknown = json!({"id": 1, "game": 0, "after": 0, "act": "wave", "hand": "left"});
        let resignation = json!({"id": 2, "game": 0, "after": 0, "act": "resign"});
        let mut requests = Requests::read(&json!({"requests": [unknown, resignation]}));
        requests.drop_through(Some(1));
        assert_eq!(requests.first().map(|request| &request.act), Some(&Act::Resign));
    }

    #[test]
    fn a_table_with_an_illegal_move_or_a_seat_too_many_is_refused() {
        let seats = vec![Sitter { presence: Presence::Here, handled: None }; 2];
        let game = played("tribe", "a1 b1").to_ron().unwrap();
        let table = json!(Table { game: game.clone(), seats, ..Table::default() });
        assert!(Table::read(table.clone()).is_ok());
        for (field, value, cause) in [
            ("game", json!(game.replace("b1", "a1")), "The move \"a1\" cannot be played"),
            ("seats", json!([]), "cannot read"),
            ("offer", json!({"kind": "draw", "by": 2, "agreed": [], "after": 0}), "cannot read"),
        ] {
            let mut bad = table.clone();
            bad[field] = value;
            assert!(Table::read(bad).unwrap_err().contains(cause), "{field}");
        }
    }
}
