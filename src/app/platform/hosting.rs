//! Where a room is held.

use crate::crowd::link::ServerAddress;

/// A room server to connect to, and how phones reach it.
pub struct Hosting {
    pub server: ServerAddress,
    /// Each with the name of its network. The likeliest is first.
    pub addresses: Vec<(String, ServerAddress)>,
    /// The server itself, if it runs inside the game. It stops when this is dropped.
    pub(super) _running: Option<Box<dyn std::any::Any>>,
}

impl Hosting {
    /// A server that runs elsewhere.
    pub fn at(text: &str) -> Result<Self, String> {
        let server: ServerAddress = text.parse().map_err(|error| format!("{error}"))?;
        Ok(Self { addresses: vec![(String::new(), server.clone())], server, _running: None })
    }
}
