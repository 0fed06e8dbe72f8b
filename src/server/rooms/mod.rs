//! Rooms for voting. The server relays what a host describes, and collects the phones' votes.

pub mod host;
pub mod phone;

mod lobby;
mod room;

pub use lobby::Lobby;
