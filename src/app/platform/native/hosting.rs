//! The room server inside the game.

use std::net::{Ipv4Addr, SocketAddr};

use crate::app::platform::{Drawer, Hosting};
use crate::app::settings::Voting;
use crate::crowd::protocol::host::Ticket;
use crate::crowd::server::{Options, Server, lan_addresses};
use crate::store::Files;

pub fn host_room(voting: &Voting) -> Result<Hosting, String> {
    let (own, networks): (_, Vec<_>) = if voting.listen.ip().is_unspecified() {
        let found = lan_addresses().map_err(|none| none.to_string())?;
        (
            Ipv4Addr::LOCALHOST.into(),
            found.into_iter().map(|lan| (lan.interface, lan.ip.into())).collect(),
        )
    } else {
        (voting.listen.ip(), vec![(String::new(), voting.listen.ip())])
    };
    let running =
        Server::start(voting.listen, Options::default()).map_err(|error| error.to_string())?;
    let at = |ip| SocketAddr::new(ip, running.address().port()).into();
    let addresses = networks.into_iter().map(|(name, ip)| (name, at(ip))).collect();
    Ok(Hosting { server: at(own), addresses, running: Some(Box::new(running)) })
}

/// A desktop game is never reloaded, and its link keeps the ticket through a dropped connection.
pub fn earlier_ticket() -> Option<Ticket> {
    None
}

pub fn keep_ticket(_ticket: Ticket) {}

impl Drawer for Files {
    fn read(&self) -> Option<String> {
        self.read_room_keys().ok()
    }

    fn write(&self, text: String) {
        let _ = self.write_room_keys(&text);
    }
}
