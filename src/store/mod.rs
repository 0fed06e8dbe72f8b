//! The library of saved games and the settings, behind a service that never blocks its caller.

mod id;
mod message;
mod summary;
pub mod top_ten;

pub use id::GameId;
pub use message::{Command, Event};
pub use summary::{Summary, Thumbnail, to_continue};
