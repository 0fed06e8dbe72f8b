//! What a phone can do in a room.

use super::ServerRoom;
use crate::crowd::protocol::phone::PhoneVote;
use crate::crowd::protocol::{SideId, VoterId};
use crate::net::ServerRefusal;

impl ServerRoom {
    pub fn rename(&mut self, voter: VoterId, name: &str) -> Result<(), ServerRefusal> {
        let old = self.member(voter)?.name.clone();
        self.member_mut(voter)?.name = self.names.claim(name, Some(&old))?;
        self.saving.note_voter(voter);
        self.report(voter);
        self.tell(voter);
        Ok(())
    }

    pub fn pick(&mut self, voter: VoterId, side: SideId) -> Result<(), ServerRefusal> {
        let member = self.member(voter)?;
        if member.side != Some(side) {
            if !self.sides.contains(&side) {
                return Err(ServerRefusal::SideClosed);
            }
            if member.committed {
                return Err(ServerRefusal::SideFixed);
            }
        }
        self.seat(voter, Some(side));
        Ok(())
    }

    pub fn vote(&mut self, voter: VoterId, vote: PhoneVote) -> Result<(), ServerRefusal> {
        let open = self.ballot.as_ref().filter(|it| it.question.id == vote.ballot && !it.closed);
        let question = &open.ok_or(ServerRefusal::BallotClosed)?.question;
        if self.member(voter)?.side != Some(question.side) {
            return Err(ServerRefusal::NotYourTurn);
        }
        if vote.choice >= question.choices.len() {
            return Err(ServerRefusal::NoSuchChoice);
        }
        let member = self.member_mut(voter)?;
        member.choice = Some(vote.choice);
        member.committed = true;
        self.unreported.votes.insert(voter);
        self.saving.note_voter(voter);
        self.tally_stale = true;
        Ok(())
    }
}
