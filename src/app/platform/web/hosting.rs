//! Rooms, which a page cannot serve, and the secrets that lead back into them.

use super::host;
use crate::app::platform::{Drawer, Hosting};
use crate::app::settings::Voting;
use crate::crowd::protocol::host::Ticket;

/// A page cannot listen.
pub fn host_room(_voting: &Voting) -> Result<Hosting, String> {
    Err("This site has no room server. Give the address of one, or run the game from \"quadrille serve --web\".".into())
}

/// The room that this tab had before a reload.
pub fn earlier_ticket() -> Option<Ticket> {
    serde_json::from_str(&host::earlier_ticket()?).ok()
}

pub fn keep_ticket(ticket: Ticket) {
    host::keep_ticket(&serde_json::json!(ticket).to_string());
}

/// It outlasts the tab, since a friend's link may be opened in a new one.
pub struct LocalStorage;

impl Drawer for LocalStorage {
    fn read(&self) -> Option<String> {
        host::room_keys()
    }

    fn write(&self, text: String) {
        host::keep_room_keys(&text);
    }
}
