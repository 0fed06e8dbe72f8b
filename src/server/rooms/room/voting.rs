//! What a phone can do in a room.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::watch;

use super::{Feed, Member, ServerRoom};
use crate::crowd::protocol::phone::{Join, PhoneVote, VoterStatus};
use crate::crowd::protocol::{Seating, SideId, VoterId};
use crate::net::ServerRefusal;
use crate::server::client::Client;
use crate::server::limits;

/// What a phone gets when it joins: its id, and the channels on which the room tells it things.
pub struct Admission {
    pub voter: VoterId,
    pub status: watch::Receiver<Result<VoterStatus, ServerRefusal>>,
    pub feed: watch::Receiver<Feed>,
}

impl ServerRoom {
    /// A known token is the same voter again, under the name that the host already knows.
    pub fn join(
        &mut self,
        join: &Join,
        client: Client,
        now: Instant,
    ) -> Result<Admission, ServerRefusal> {
        let is_returning = join.room.is_some() && now < self.returns_until;
        let voter = match self.tokens.get(&join.token) {
            _ if self.ended => return Err(ServerRefusal::RoomClosed),
            Some(&voter) if self.member(voter).removed => return Err(ServerRefusal::Removed),
            Some(&voter) => voter,
            None if self.locked && !is_returning => return Err(ServerRefusal::Locked),
            None => self.enrol(join, client)?,
        };
        let (connection, status) = watch::channel(Ok(self.status(voter)));
        let member = self.member_mut(voter);
        member.dismiss(ServerRefusal::Replaced);
        member.connection = Some(connection);
        member.is_guest = join.guest;
        member.has_attended = true;
        member.is_absent = false;
        self.note_change(voter);
        Ok(Admission { voter, status, feed: self.feed.subscribe() })
    }

    fn enrol(&mut self, join: &Join, client: Client) -> Result<VoterId, ServerRefusal> {
        if self.members.len() >= limits::VOTERS {
            return Err(ServerRefusal::RoomFull);
        }
        let voter = VoterId(self.members.len() as u32);
        self.members.push(Member {
            name: self.names.claim(&join.name, None)?,
            side: None,
            choice: None,
            committed: false,
            removed: false,
            is_guest: join.guest,
            note: None,
            has_attended: true,
            is_absent: false,
            connection: None,
        });
        self.tokens.insert(join.token, voter);
        self.clients.insert(client);
        Ok(voter)
    }

    /// Notes that an [`Admission`] has been dropped. A newer connection of the same voter stays.
    pub fn leave(&mut self, voter: VoterId) {
        if self.member_mut(voter).connection.take_if(|connection| connection.is_closed()).is_some()
        {
            self.note_change(voter);
        }
    }

    pub fn rename(&mut self, voter: VoterId, name: &str) -> Result<(), ServerRefusal> {
        let member = &mut self.members[voter.0 as usize];
        member.name = self.names.claim(name, Some(&member.name))?;
        self.note_change(voter);
        self.tell(voter);
        Ok(())
    }

    pub fn pick(&mut self, voter: VoterId, side: SideId) -> Result<(), ServerRefusal> {
        let member = self.member(voter);
        let taken = || self.members.iter().any(|other| other.side == Some(side));
        match self.seating(side) {
            _ if member.removed => return Err(ServerRefusal::Removed),
            _ if member.side == Some(side) => {}
            Seating::Closed => return Err(ServerRefusal::SideClosed),
            _ if member.committed => return Err(ServerRefusal::SideFixed),
            Seating::Friend if taken() => return Err(ServerRefusal::SideTaken),
            Seating::Friend | Seating::Crowd => {}
        }
        self.seat(voter, Some(side));
        Ok(())
    }

    pub(super) fn seating(&self, side: SideId) -> Seating {
        self.sides
            .iter()
            .find(|(id, _)| *id == side)
            .map_or(Seating::Closed, |&(_, seating)| seating)
    }

    pub fn note(&mut self, voter: VoterId, note: Arc<Value>) -> Result<(), ServerRefusal> {
        let side = self.member(voter).side;
        if side.is_none_or(|side| self.seating(side) != Seating::Friend) {
            return Err(ServerRefusal::SideClosed);
        }
        self.member_mut(voter).note = Some(note);
        self.unreported.voters.insert(voter);
        Ok(())
    }

    pub fn vote(&mut self, voter: VoterId, vote: PhoneVote) -> Result<(), ServerRefusal> {
        let open = self.ballot.as_ref().filter(|it| it.question.id == vote.ballot && !it.closed);
        let question = &open.ok_or(ServerRefusal::BallotClosed)?.question;
        if self.member(voter).side != Some(question.side) {
            return Err(ServerRefusal::NotYourTurn);
        }
        if vote.choice >= question.choices.len() {
            return Err(ServerRefusal::NoSuchChoice);
        }
        let member = self.member_mut(voter);
        member.choice = Some(vote.choice);
        member.committed = true;
        self.unreported.votes.insert(voter);
        self.tally_stale = true;
        Ok(())
    }
}
