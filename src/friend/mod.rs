//! Play with someone on another device: through a server that referees, or in links.

pub mod protocol;

#[cfg(feature = "link")]
mod share_link;

pub use protocol::Presence;
#[cfg(feature = "link")]
pub use share_link::{LinkError, ShareLink};
