//! What the room protocol and the game protocol share: addresses, secrets, refusals, the heartbeat,
//! and a client's socket.

pub mod code;
#[cfg(feature = "link")]
pub mod sleep;
#[cfg(feature = "link")]
pub mod socket;

mod address;
mod refusal;
mod secret;

use std::time::Duration;

use serde::Serialize;

pub use address::{AddressError, NetworkAddress, ServerAddress};
pub use refusal::{Notice, Refused, ServerRefusal};
pub use secret::Secret;

pub const DEFAULT_PORT: u16 = 8642;

/// The longest name of a voter or a player, in letters as a reader counts them.
pub const NAME_LETTERS: usize = 24;

/// At this interval the server shows that it is alive, and asks the same of each client.
pub const HEARTBEAT: Duration = Duration::from_secs(10);

/// A connection that stays silent for this long is taken for dead.
pub const SILENCE: Duration = Duration::from_secs(25);

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message)
        .expect("messages have only text for keys, so they always serialise")
}
