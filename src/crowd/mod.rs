//! Play by vote: ballots, the room protocol, a host's connection to its room, and the report on a crowd.
//!
//! The host's game is the referee. It describes the board and the legal choices, and the server
//! passes them on and collects the votes. Nothing here knows the rules of a game.

pub mod ballot;
#[cfg(feature = "link")]
pub mod link;
pub mod protocol;
pub mod report;
