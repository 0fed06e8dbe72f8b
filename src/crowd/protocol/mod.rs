//! The JSON messages between a host, the room server and the phones.
//! `docs/reference/room-protocol.md` lists them.

pub mod host;
pub mod phone;

mod ballot;
mod code;
mod refusal;
mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use ballot::{BallotId, BallotResult, Choice, Clock, Question};
pub use code::{RoomCode, Secret};
pub use refusal::{Notice, Refused, RoomRefusal};
pub use view::{
    HexColour, PaintedShape, PhonePicture, PhoneView, Seating, Side, SideId, Turned, Xy,
};

/// The version is raised whenever a host and a server of different ages would misread each other.
pub const VERSION: u32 = 1;

pub const DEFAULT_PORT: u16 = 8642;

/// The longest name in a room, in letters as a reader counts them.
pub const NAME_LETTERS: usize = 24;

/// At this interval the server shows that it is alive, and asks the same of each client.
pub const HEARTBEAT: Duration = Duration::from_secs(10);

/// A connection that stays silent for this long is taken for dead.
pub const SILENCE: Duration = Duration::from_secs(25);

/// One identity in one room. Ids are handed out in order of arrival, and never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct VoterId(pub u32);

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message)
        .expect("messages have only text for keys, so they always serialise")
}
