//! The room server inside the game.

use std::net::{Ipv4Addr, SocketAddr};

use crate::app::platform::{Hosting, KeyStorage};
use crate::app::settings::Voting;
use crate::crowd::protocol::host::Ticket;
use crate::i18n::Phrase;
use crate::server::{Server, ServerOptions, lan_addresses};
use crate::store::Files;

/// Starts a room server inside the game.
pub fn host_room(voting: &Voting) -> Result<Hosting, Phrase> {
    let listen = voting.listen.ip();
    let own = if listen.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { listen };
    let networks = if listen.is_unspecified() {
        let found = lan_addresses().map_err(|none| none.phrase())?;
        found.into_iter().map(|lan| (lan.interface, lan.ip.into())).collect()
    } else {
        vec![(String::new(), listen)]
    };
    let running =
        Server::start(voting.listen, ServerOptions::default()).map_err(|error| error.phrase())?;
    let at = |ip| SocketAddr::new(ip, running.address().port()).into();
    let addresses = networks.into_iter().map(|(name, ip)| (name, at(ip))).collect();
    Ok(Hosting { server: at(own), addresses, running: Some(Box::new(running)) })
}

/// A desktop game is never reloaded, and its link keeps the ticket through a dropped connection.
pub fn earlier_ticket() -> Option<Ticket> {
    None
}

pub fn keep_ticket(_ticket: Ticket) {}

impl KeyStorage for Files {
    fn read(&self) -> Option<String> {
        self.read_room_keys().ok()
    }

    fn write(&self, text: String) {
        let _ = self.write_room_keys(&text);
    }
}
