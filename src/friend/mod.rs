//! Play with someone on another device: through a server that referees, or in links.

#[cfg(feature = "link")]
pub mod client;
pub mod protocol;

#[cfg(feature = "link")]
mod exercise_link;
#[cfg(feature = "link")]
mod server_link;
#[cfg(feature = "link")]
mod share_link;

#[cfg(feature = "link")]
pub use exercise_link::{ExerciseId, ExerciseLink};
pub use protocol::Presence;
#[cfg(feature = "link")]
pub use server_link::{LinkTarget, ServerLink};
#[cfg(feature = "link")]
pub use share_link::{LinkError, ShareLink};
