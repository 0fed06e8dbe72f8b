//! One room: its voters, its open ballot, and what its host and phones have yet to hear.

mod commands;
mod feed;
mod name;
mod news;
mod voting;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::watch;

pub use feed::Feed;
pub use voting::Admission;

use name::Names;

use super::client::Client;
use super::limits;
use crate::crowd::protocol::host::{Opened, Ticket};
use crate::crowd::protocol::phone::{Standing, Tally, Vote};
use crate::crowd::protocol::{Question, Refusal, Seating, Secret, SideId, VoterId};

/// One connection of the host. A newer one puts it out of office.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostId(u32);

pub struct Room {
    ticket: Ticket,
    fingerprint: Secret,
    instance: u32,
    host: HostId,
    hosted: bool,
    /// When the host last came, went or gave a command.
    last_active: Instant,
    locked: bool,
    /// Until when the lock lets in the phones that were here before a restart.
    returns_until: Instant,
    ended: bool,
    game: Option<u32>,
    /// The sides that phones may join.
    sides: Vec<(SideId, Seating)>,
    /// Indexed by id.
    members: Vec<Member>,
    tokens: HashMap<Secret, VoterId>,
    names: Names,
    /// The addresses that have shown that they know the code.
    clients: HashSet<Client>,
    ballot: Option<OpenBallot>,
    unreported: Unreported,
    feed: watch::Sender<Feed>,
    /// What the phones were last told.
    tally: Tally,
    tally_stale: bool,
    next_tally: Instant,
}

struct Member {
    name: String,
    side: Option<SideId>,
    /// In the open ballot.
    choice: Option<usize>,
    /// Has voted in this game, and so may not cross over to spoil the other side's moves.
    committed: bool,
    removed: bool,
    is_guest: bool,
    /// The latest for the host.
    note: Option<Arc<Value>>,
    /// Its phone has been connected at some time since the latest ballot opened.
    has_attended: bool,
    /// Its phone was away for the whole of its side's last ballot, and has not come back. No ballot
    /// waits for such a member.
    is_absent: bool,
    /// To the phone, while it is connected. An error dismisses it.
    line: Option<watch::Sender<Result<Standing, Refusal>>>,
}

struct OpenBallot {
    question: Question,
    hidden: bool,
    closed: bool,
}

/// What the host has yet to hear. A set, so that it cannot outgrow the room.
#[derive(Default)]
struct Unreported {
    voters: BTreeSet<VoterId>,
    votes: BTreeSet<VoterId>,
    /// The ballot has opened or closed.
    ballot: bool,
}

impl Room {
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
            tally: Tally::default(),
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

    /// Whether it is the host's or a voter's.
    pub fn knows_secret(&self, secret: Secret) -> bool {
        secret == self.ticket.secret || self.tokens.contains_key(&secret)
    }

    /// The new connection hears everything again, as the old one may have lost some of it.
    pub fn attach_host(&mut self, now: Instant) -> (HostId, Opened) {
        self.host = HostId(self.host.0.wrapping_add(1));
        self.set_hosted(true, now);
        let everyone: BTreeSet<_> = self.ids().collect();
        self.unreported = Unreported { voters: everyone.clone(), votes: everyone, ballot: true };
        let opened = Opened {
            ticket: self.ticket,
            locked: self.locked,
            instance: Some(self.instance),
            question: self.ballot.as_ref().map(|ballot| ballot.question.clone()),
            relays: true,
            site: false,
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

    fn authorise(&self, host: HostId) -> Result<(), Refusal> {
        match (self.ended, host == self.host) {
            (true, _) => Err(Refusal::RoomClosed),
            (false, false) => Err(Refusal::Replaced),
            (false, true) => Ok(()),
        }
    }

    /// Does what time has made due.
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
        self.members.iter_mut().for_each(|member| member.dismiss(Refusal::RoomClosed));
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

    fn standing(&self, voter: VoterId) -> Standing {
        let Member { name, side, choice, note, .. } = self.member(voter);
        let vote = self.ballot.as_ref().zip(*choice);
        let vote = vote.map(|(ballot, choice)| Vote { ballot: ballot.question.id, choice });
        Standing { name: name.clone(), side: *side, vote, note: note.clone() }
    }

    /// Puts a voter on a side or on none. A vote for the old side goes.
    fn seat(&mut self, voter: VoterId, side: Option<SideId>) {
        let member = self.member_mut(voter);
        if member.side != side {
            member.side = side;
            member.committed = false;
            (member.choice, member.note) = (None, None);
            self.unreported.votes.insert(voter);
            self.note_change(voter);
        }
        self.tell(voter);
    }

    /// Sends a voter their standing.
    fn tell(&self, voter: VoterId) {
        if let Some(line) = &self.member(voter).line {
            // The connection may be just ending.
            let _ = line.send(Ok(self.standing(voter)));
        }
    }

    fn note_change(&mut self, voter: VoterId) {
        self.unreported.voters.insert(voter);
        self.tally_stale = true;
    }
}

impl Member {
    fn dismiss(&mut self, reason: Refusal) {
        if let Some(line) = self.line.take() {
            let _ = line.send(Err(reason));
        }
    }
}
