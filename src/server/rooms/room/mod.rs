//! One room: its voters, its open ballot, and what its host and phones have yet to hear.

mod commands;
mod feed;
mod news;
mod voting;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::watch;

pub use feed::Feed;
pub use voting::Admission;

use crate::crowd::protocol::host::{Opened, Ticket};
use crate::crowd::protocol::phone::{PhoneVote, RoomTally, VoterStatus};
use crate::crowd::protocol::{Question, Seating, SideId, VoterId};
use crate::net::{Secret, ServerRefusal};
use crate::server::client::Client;
use crate::server::limits;
use crate::server::name::Names;

/// Names one connection of the host. Only the newest may give commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostId(u32);

pub struct ServerRoom {
    ticket: Ticket,
    fingerprint: Secret,
    instance: u32,
    host: HostId,
    hosted: bool,
    /// The host last came, went or gave a command at this time.
    last_active: Instant,
    locked: bool,
    /// Until this time, the lock lets in the phones that were here before a restart.
    returns_until: Instant,
    ended: bool,
    game: Option<u32>,
    /// The sides that phones may join.
    sides: Vec<(SideId, Seating)>,
    /// A member's index is their id.
    members: Vec<Member>,
    tokens: HashMap<Secret, VoterId>,
    names: Names,
    /// The addresses that have shown that they know the code.
    clients: HashSet<Client>,
    ballot: Option<OpenBallot>,
    unreported: Unreported,
    feed: watch::Sender<Feed>,
    /// The phones were last sent this tally.
    tally: RoomTally,
    tally_stale: bool,
    next_tally: Instant,
}

struct Member {
    name: String,
    side: Option<SideId>,
    /// This is the member's vote in the open ballot.
    choice: Option<usize>,
    /// A member who has voted in this game may not cross over to spoil the other side's moves.
    committed: bool,
    removed: bool,
    is_guest: bool,
    /// This is the member's latest note for the host.
    note: Option<Arc<Value>>,
    /// The member's phone has been connected at some time since the latest ballot opened.
    has_attended: bool,
    /// The member's phone was away for the whole of their side's last ballot, and has not come
    /// back. No ballot waits for such a member.
    is_absent: bool,
    /// This channel leads to the phone while it is connected. Sending an error dismisses the phone.
    connection: Option<watch::Sender<Result<VoterStatus, ServerRefusal>>>,
}

struct OpenBallot {
    question: Question,
    hidden: bool,
    closed: bool,
}

/// What the host has yet to hear. It is kept in sets, so that it cannot outgrow the room.
#[derive(Default)]
struct Unreported {
    voters: BTreeSet<VoterId>,
    votes: BTreeSet<VoterId>,
    /// The ballot has opened or closed.
    ballot: bool,
}

impl ServerRoom {
    pub fn new(ticket: Ticket, host: Client, now: Instant) -> Self {
        Self {
            ticket,
            fingerprint: ticket.secret.fingerprint(),
            instance: rand::random(),
            host: HostId::default(),
            hosted: false,
            last_active: now,
            locked: false,
            returns_until: now,
            ended: false,
            game: None,
            sides: Vec::new(),
            members: Vec::new(),
            tokens: HashMap::new(),
            names: Names::default(),
            clients: HashSet::from([host]),
            ballot: None,
            unreported: Unreported::default(),
            feed: watch::Sender::default(),
            tally: RoomTally::default(),
            tally_stale: true,
            next_tally: now,
        }
    }

    pub fn reopened(ticket: Ticket, host: Client, now: Instant) -> Self {
        Self { returns_until: now + limits::RETURN, ..Self::new(ticket, host, now) }
    }

    pub fn fingerprint(&self) -> Secret {
        self.fingerprint
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn knows_client(&self, client: Client) -> bool {
        self.clients.contains(&client)
    }

    /// Says whether the secret is the host's or a voter's.
    pub fn knows_secret(&self, secret: Secret) -> bool {
        secret == self.ticket.secret || self.tokens.contains_key(&secret)
    }

    /// Gives the room to a new connection of its host. That connection hears everything again,
    /// because the old one may have lost some of it.
    pub fn attach_host(&mut self, now: Instant) -> (HostId, Opened) {
        self.host = HostId(self.host.0.wrapping_add(1));
        self.set_hosted(true, now);
        let everyone: BTreeSet<_> = self.ids().collect();
        self.unreported = Unreported { voters: everyone.clone(), votes: everyone, ballot: true };
        let opened = Opened {
            ticket: self.ticket,
            locked: self.locked,
            instance: self.instance,
            question: self.ballot.as_ref().map(|ballot| ballot.question.clone()),
            relays: true,
            site: false,
            networks: Vec::new(),
        };
        (self.host, opened)
    }

    pub fn detach_host(&mut self, host: HostId, now: Instant) {
        if host == self.host {
            self.set_hosted(false, now);
        }
    }

    fn set_hosted(&mut self, hosted: bool, now: Instant) {
        self.hosted = hosted;
        self.last_active = now;
        self.tally_stale = true;
    }

    fn authorise(&self, host: HostId) -> Result<(), ServerRefusal> {
        if self.ended {
            return Err(ServerRefusal::RoomClosed);
        }
        if host != self.host {
            return Err(ServerRefusal::Replaced);
        }
        Ok(())
    }

    /// Ends an idle room, and sends a tally that is due.
    pub fn tick(&mut self, now: Instant) {
        let patience = if self.hosted { limits::HOST_IDLE } else { limits::HOST_AWAY };
        if now >= self.last_active + patience {
            self.end();
        } else if self.tally_stale && now >= self.next_tally {
            self.publish_tally(now);
        }
    }

    pub fn end(&mut self) {
        self.ended = true;
        self.ballot = None;
        for member in &mut self.members {
            member.dismiss(ServerRefusal::RoomClosed);
        }
    }

    fn ids(&self) -> impl Iterator<Item = VoterId> + use<> {
        (0..self.members.len() as u32).map(VoterId)
    }

    fn member(&self, voter: VoterId) -> &Member {
        &self.members[voter.0 as usize]
    }

    fn member_mut(&mut self, voter: VoterId) -> &mut Member {
        &mut self.members[voter.0 as usize]
    }

    fn status(&self, voter: VoterId) -> VoterStatus {
        let Member { name, side, choice, note, .. } = self.member(voter);
        let vote = self.ballot.as_ref().zip(*choice);
        let vote = vote.map(|(ballot, choice)| PhoneVote { ballot: ballot.question.id, choice });
        VoterStatus { name: name.clone(), side: *side, vote, note: note.clone() }
    }

    /// Puts a voter on a side or on none. A vote for the old side goes.
    fn seat(&mut self, voter: VoterId, side: Option<SideId>) {
        let member = self.member_mut(voter);
        if member.side != side {
            member.side = side;
            member.committed = false;
            member.choice = None;
            member.note = None;
            self.unreported.votes.insert(voter);
            self.note_change(voter);
        }
        self.tell(voter);
    }

    /// Sends a voter their status.
    fn tell(&self, voter: VoterId) {
        if let Some(connection) = &self.member(voter).connection {
            // The connection may be just ending.
            let _ = connection.send(Ok(self.status(voter)));
        }
    }

    fn note_change(&mut self, voter: VoterId) {
        self.unreported.voters.insert(voter);
        self.tally_stale = true;
    }
}

impl Member {
    fn dismiss(&mut self, reason: ServerRefusal) {
        if let Some(connection) = self.connection.take() {
            let _ = connection.send(Err(reason));
        }
    }
}
