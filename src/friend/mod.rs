//! What passes between two copies of the game: through a room, and in links.
//!
//! The host's game is the referee. It shares a [`GameSnapshot`], and a guest answers with a note of
//! [`GuestRequests`]. Both hold the whole state, so a lost message costs nothing once the next has come.

pub mod protocol;

#[cfg(feature = "link")]
mod share_link;
mod table;

pub use protocol::Presence;
#[cfg(feature = "link")]
pub use share_link::{LinkError, ShareLink};
pub use table::{GameSnapshot, GuestAct, GuestRequests, SeatStatus};
