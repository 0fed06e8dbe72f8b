//! The JSON messages between a player's device and the server that referees its games.
//! `docs/reference/game-protocol.md` describes them.

mod act;
mod event;
mod id;
mod refusal;
mod request;

use std::time::Duration;

pub use act::{ActId, ActRequest, SeatAct};
pub use event::{
    Attendance, GameEvent, GameState, ListEntry, MoveNews, Presence, SeatHolding, ServerTime,
    Welcome,
};
pub use id::MatchId;
pub use refusal::{GameRefusal, Rejection};
pub use request::{GameGreeting, GameRequest};

/// The version is raised whenever a client and a server of different ages would misread each other.
pub const VERSION: u32 = 1;

/// The longest message that a client may send. Only a new game with many moves comes near it.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;

/// At most this much of a move's time is put down to the network, and not to the player.
pub const LAG_LIMIT: Duration = Duration::from_secs(1);
