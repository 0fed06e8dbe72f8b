//! A page cannot listen for connections, so it has no server of its own.

use bevy::prelude::*;

use crate::app::settings::Voting;
use crate::i18n::{Phrase, tr};
use crate::net::ServerAddress;

#[derive(Resource, Default)]
pub struct OwnServer;

impl OwnServer {
    pub fn is_running(&self) -> bool {
        false
    }

    pub fn address(&mut self, _voting: &Voting) -> Result<ServerAddress, Phrase> {
        Err(tr!("platform-no-room-server"))
    }
}
