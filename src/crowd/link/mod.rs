//! The host's connection to a room server, in this process or elsewhere.
//!
//! Nothing blocks. Commands take effect here at once, and reach the server when they can: the
//! link keeps the state that the room should be in, and repeats it after each reconnection.

mod address;
mod connection;
mod roster;
mod socket;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod voting;

use std::sync::Arc;

use web_time::Instant;

pub use address::ServerAddress;
use connection::Connection;
pub use roster::Roster;
use socket::Wake;
use voting::SharedBallot;

use super::protocol::host::{Command, Ticket};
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
    wake: Wake,
    connection: Connection,
    /// Failures since the room was last open.
    retries: u32,
    /// Set once this link has had the room.
    ticket: Option<Ticket>,
    /// A room of an earlier run, to try before opening a new one.
    earlier: Option<Ticket>,
    instance: Option<u32>,
    /// The ballot that was open in the earlier run, until the host has opened its own.
    inherited: Option<Question>,
    roster: Roster,
    view: Option<Arc<View>>,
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
            wake: Arc::new(wake),
            connection: Connection::Waiting(Instant::now()),
            retries: 0,
            ticket: None,
            earlier,
            instance: None,
            inherited: None,
            roster: Roster::default(),
            view: None,
            locked: None,
            ballot: None,
            // At random, so that a ballot of an earlier run is not taken for one of this.
            last_ballot: BallotId(rand::random()),
            verdict: None,
        };
        link.poll();
        link
    }

    pub fn status(&self) -> Status<'_> {
        match (&self.connection, self.ticket) {
            (Connection::Failed(why), _) => Status::Failed(why),
            (_, None) => Status::Connecting,
            (Connection::Open(_), Some(ticket)) => Status::Open(ticket.code),
            (_, Some(ticket)) => Status::Reconnecting(ticket.code),
        }
    }

    /// What to keep, privately, to get the room back after a reload or a crash.
    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    /// It changes when the room is reopened on a server that has restarted. Voters then have new ids.
    pub fn instance(&self) -> Option<u32> {
        self.instance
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

    /// Withdraws the voter's vote, and refuses that identity from now on.
    pub fn remove(&mut self, voter: VoterId) {
        self.roster.remove(voter);
        self.send(&Command::Remove { voter });
    }

    /// An older server cannot move voters.
    pub fn can_seat(&self) -> bool {
        self.instance.is_some() && matches!(self.status(), Status::Open(_))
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
        if self.ballot.is_none() && self.inherited.is_none() {
            commands.push(Command::Cancel);
        }
        commands.extend(self.verdict.clone().map(|verdict| Command::Announce { verdict }));
        commands.extend(self.ballot.iter().flat_map(SharedBallot::commands));
        commands.iter().for_each(|command| self.send(command));
    }
}
