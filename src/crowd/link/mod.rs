//! The host's connection to a room server, in this process or elsewhere, and a guest's.
//!
//! Nothing blocks. Commands take effect here at once, and reach the server when they can: the
//! link keeps the state that the room should be in, and repeats it after each reconnection.

mod address;
mod connection;
mod guest;
mod roster;
mod socket;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod voting;

use std::sync::Arc;

use serde_json::Value;

pub use address::{AddressError, ServerAddress};
pub use guest::{GuestLink, Pass, Place};
pub use roster::Roster;
use socket::Socket;
use voting::SharedBallot;

use super::protocol::host::{Command, Opened, Ticket};
use super::protocol::{BallotId, Question, RoomCode, SideId, Verdict, View, VoterId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    Connecting,
    Open(RoomCode),
    /// The room waits at the server, and phones go on voting.
    Reconnecting(RoomCode),
    /// For good, with a sentence that says why.
    Failed(&'a str),
}

/// A room. If this is only dropped, as by a page that reloads, the room waits for its host.
pub struct Link {
    server: ServerAddress,
    socket: Socket,
    /// The server's latest welcome.
    opened: Option<Opened>,
    is_replaced: bool,
    /// Set once this link has had the room.
    ticket: Option<Ticket>,
    /// A room of an earlier run, to try before opening a new one.
    earlier: Option<Ticket>,
    /// The ballot that was open in the earlier run, until the host has opened its own.
    inherited: Option<Question>,
    roster: Roster,
    view: Option<Arc<View>>,
    table: Option<Arc<Value>>,
    /// None until the host or the server has said.
    locked: Option<bool>,
    ballot: Option<SharedBallot>,
    last_ballot: BallotId,
    verdict: Option<Verdict>,
}

impl Link {
    /// Opens a room, or takes back the `earlier` one if the server still has it. `wake` is called,
    /// from any thread, when there is something to [`poll`](Self::poll).
    pub fn open(
        server: ServerAddress,
        earlier: Option<Ticket>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let mut link = Self {
            server,
            socket: Socket::new(wake),
            opened: None,
            is_replaced: false,
            ticket: None,
            earlier,
            inherited: None,
            roster: Roster::default(),
            view: None,
            table: None,
            locked: None,
            ballot: None,
            // At random, so that a ballot of an earlier run is not taken for one of this.
            last_ballot: BallotId(rand::random()),
            verdict: None,
        };
        link.poll();
        link
    }

    /// Takes back a room whose link people hold, however long ago the server forgot it.
    pub fn resume(
        server: ServerAddress,
        ticket: Ticket,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self { ticket: Some(ticket), earlier: None, ..Self::open(server, Some(ticket), wake) }
    }

    pub fn status(&self) -> Status<'_> {
        match (self.socket.failure(), self.ticket) {
            (Some(why), _) => Status::Failed(why),
            (_, None) => Status::Connecting,
            (_, Some(ticket)) if self.socket.is_admitted() => Status::Open(ticket.code),
            (_, Some(ticket)) => Status::Reconnecting(ticket.code),
        }
    }

    /// What to keep, privately, to get the room back after a reload or a crash.
    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    /// It changes when the room is reopened on a server that has restarted. Voters then have new ids.
    pub fn instance(&self) -> Option<u32> {
        self.opened.as_ref()?.instance
    }

    /// Whether another window has taken the room.
    pub fn is_replaced(&self) -> bool {
        self.is_replaced
    }

    /// An older server has only the phone page for a friend.
    pub fn is_too_old_to_relay(&self) -> bool {
        self.opened.as_ref().is_some_and(|opened| !opened.relays)
    }

    pub fn has_site(&self) -> bool {
        self.opened.as_ref().is_some_and(|opened| opened.site)
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Sends nothing if the phones have this view already.
    pub fn show(&mut self, view: View) {
        if self.view.as_ref().is_some_and(|shown| shown.game != view.game) {
            self.cancel_ballot();
        }
        if self.view.as_deref() != Some(&view) {
            let view = Arc::clone(self.view.insert(Arc::new(view)));
            self.send(&Command::Show { view });
        }
    }

    pub fn share(&mut self, table: Option<Value>) {
        self.table = table.map(Arc::new);
        self.send(&Command::Share { table: self.table.clone() });
    }

    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// Withdraws the voter's vote, and refuses that identity from now on.
    pub fn remove(&mut self, voter: VoterId) {
        self.roster.remove(voter);
        self.send(&Command::Remove { voter });
    }

    /// An older server cannot move voters.
    pub fn can_seat(&self) -> bool {
        self.instance().is_some() && matches!(self.status(), Status::Open(_))
    }

    /// A vote for a voter's old side is withdrawn.
    pub fn seat(&mut self, seats: Vec<(VoterId, SideId)>) {
        if self.can_seat() {
            self.send(&Command::Seat { seats });
        }
    }

    pub fn is_locked(&self) -> bool {
        self.locked == Some(true)
    }

    /// A locked room takes back its voters, and no new ones.
    pub fn set_locked(&mut self, locked: bool) {
        if self.locked.replace(locked) != Some(locked) {
            self.send(&Command::Lock { locked });
        }
    }

    /// Closes the room, and tells the phones.
    pub fn end(mut self) {
        self.send(&Command::End);
    }

    /// Brings the server up to date with whatever it may have missed.
    fn repeat_state(&mut self) {
        let mut commands = vec![Command::Lock { locked: self.is_locked() }];
        commands.extend(self.roster.leaving().map(|voter| Command::Remove { voter }));
        commands.extend(self.view.clone().map(|view| Command::Show { view }));
        commands.extend(self.table.clone().map(|table| Command::Share { table: Some(table) }));
        if self.ballot.is_none() && self.inherited.is_none() {
            commands.push(Command::Cancel);
        }
        commands.extend(self.verdict.clone().map(|verdict| Command::Announce { verdict }));
        commands.extend(self.ballot.iter().flat_map(SharedBallot::commands));
        commands.iter().for_each(|command| self.send(command));
    }
}
