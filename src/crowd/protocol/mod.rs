//! The JSON messages between a host, the server and the phones.
//! `docs/reference/room-protocol.md` lists them.

pub mod host;
pub mod phone;

mod ballot;
mod code;
mod view;

use serde::{Deserialize, Serialize};

pub use ballot::{BallotId, BallotResult, Choice, Clock, Question};
pub use code::RoomCode;
pub use view::{
    HexColour, PaintedShape, PhonePicture, PhoneView, Seating, Side, SideId, Turned, Xy,
};

/// The version is raised whenever a host and a server of different ages would misread each other.
pub const VERSION: u32 = 1;

/// One identity in one room. Ids are handed out in order of arrival, and never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct VoterId(pub u32);
