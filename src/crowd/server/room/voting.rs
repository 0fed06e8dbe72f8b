//! What a phone can do in a room.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::watch;

use super::{Feed, Member, Room};
use crate::crowd::protocol::phone::{Join, Standing, Vote};
use crate::crowd::protocol::{Refusal, Seating, SideId, VoterId};
use crate::crowd::server::client::Client;
use crate::crowd::server::limits;

/// A phone's ends of its lines to the room.
pub struct Admission {
    pub voter: VoterId,
    pub standing: watch::Receiver<Result<Standing, Refusal>>,
    pub feed: watch::Receiver<Feed>,
}

impl Room {
    /// A known token is the same voter again, under the name that the host already knows.
    pub fn join(
        &mut self,
        join: &Join,
        client: Client,
        now: Instant,
    ) -> Result<Admission, Refusal> {
        let is_returning = join.room.is_some() && now < self.returns_until;
        let voter = match self.tokens.get(&join.token) {
            _ if self.ended => return Err(Refusal::RoomClosed),
            Some(&voter) if self.member(voter).removed => return Err(Refusal::Removed),
            Some(&voter) => voter,
            None if self.locked && !is_returning => return Err(Refusal::Locked),
            None => self.enrol(join, client)?,
        };
        let (line, standing) = watch::channel(Ok(self.standing(voter)));
        let member = self.member_mut(voter);
        member.dismiss(Refusal::Replaced);
        member.line = Some(line);
        member.is_guest = join.guest;
        member.has_attended = true;
        member.is_absent = false;
        self.note_change(voter);
        Ok(Admission { voter, standing, feed: self.feed.subscribe() })
    }

    fn enrol(&mut self, join: &Join, client: Client) -> Result<VoterId, Refusal> {
        if self.members.len() >= limits::VOTERS {
            return Err(Refusal::RoomFull);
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
            line: None,
        });
        self.tokens.insert(join.token, voter);
        self.clients.insert(client);
        Ok(voter)
    }

    /// To be called once an [`Admission`] is dropped. A newer connection of the voter stays.
    pub fn leave(&mut self, voter: VoterId) {
        if self.member_mut(voter).line.take_if(|line| line.is_closed()).is_some() {
            self.note_change(voter);
        }
    }

    pub fn rename(&mut self, voter: VoterId, name: &str) -> Result<(), Refusal> {
        let member = &mut self.members[voter.0 as usize];
        member.name = self.names.claim(name, Some(&member.name))?;
        self.note_change(voter);
        self.tell(voter);
        Ok(())
    }

    pub fn pick(&mut self, voter: VoterId, side: SideId) -> Result<(), Refusal> {
        let member = self.member(voter);
        let taken = || self.members.iter().any(|other| other.side == Some(side));
        match self.seating(side) {
            _ if member.removed => return Err(Refusal::Removed),
            _ if member.side == Some(side) => {}
            Seating::Closed => return Err(Refusal::SideClosed),
            _ if member.committed => return Err(Refusal::SideFixed),
            Seating::Friend if taken() => return Err(Refusal::SideTaken),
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

    pub fn note(&mut self, voter: VoterId, note: Arc<Value>) -> Result<(), Refusal> {
        let side = self.member(voter).side;
        side.filter(|&side| self.seating(side) == Seating::Friend).ok_or(Refusal::SideClosed)?;
        self.member_mut(voter).note = Some(note);
        self.unreported.voters.insert(voter);
        Ok(())
    }

    pub fn vote(&mut self, voter: VoterId, vote: Vote) -> Result<(), Refusal> {
        let open = self.ballot.as_ref().filter(|it| it.question.id == vote.ballot && !it.closed);
        let question = &open.ok_or(Refusal::BallotClosed)?.question;
        if self.member(voter).side != Some(question.side) {
            return Err(Refusal::NotYourTurn);
        }
        if vote.choice >= question.choices.len() {
            return Err(Refusal::NoSuchChoice);
        }
        let member = self.member_mut(voter);
        member.choice = Some(vote.choice);
        member.committed = true;
        self.unreported.votes.insert(voter);
        self.tally_stale = true;
        Ok(())
    }
}
