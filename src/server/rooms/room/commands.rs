//! What the host can do in a room.

use std::time::Instant;

use super::{HostId, OpenBallot, ServerRoom};
use crate::crowd::protocol::host::HostCommand;
use crate::crowd::protocol::phone::PhoneEvent;
use crate::crowd::protocol::{BallotResult, Clock, PhoneView, Question, Seating, SideId, VoterId};
use crate::net::ServerRefusal;
use crate::server::limits;
use crate::server::socket::EncodedMessage;

impl ServerRoom {
    pub fn command(
        &mut self,
        host: HostId,
        command: HostCommand,
        now: Instant,
    ) -> Result<(), ServerRefusal> {
        self.authorise(host)?;
        self.last_active = now;
        match command {
            HostCommand::Show { view } => self.show(&view)?,
            HostCommand::Share { table } => {
                let message =
                    table.map(|table| EncodedMessage::new(&PhoneEvent::Table { table: &table }));
                self.feed.send_modify(|feed| feed.table = message);
            }
            HostCommand::Open { question, clock, hidden } => {
                self.open(question)?;
                self.update(clock, hidden, now);
            }
            HostCommand::Update { clock, hidden } => self.update(clock, hidden, now),
            HostCommand::Close => {
                if let Some(ballot) = &mut self.ballot {
                    ballot.closed = true;
                    self.unreported.ballot = true;
                }
            }
            HostCommand::Announce { verdict } => self.finish(Some(&verdict)),
            HostCommand::Cancel => self.finish(None),
            HostCommand::Remove { voter } => self.remove(voter),
            HostCommand::Seat { seats } => self.assign(&seats),
            HostCommand::Lock { locked } => self.locked = locked,
            HostCommand::End => self.end(),
        }
        // What the host does shows at once. Only the votes are batched.
        self.publish_tally(now);
        Ok(())
    }

    fn show(&mut self, view: &PhoneView) -> Result<(), ServerRefusal> {
        if view.sides.len() > limits::SIDES {
            return Err(ServerRefusal::TooLarge);
        }
        let joinable = view.sides.iter().filter(|side| side.seating != Seating::Closed);
        let sides: Vec<_> = joinable.map(|side| (side.id, side.seating)).collect();
        if sides != self.sides {
            self.sides = sides;
            self.reseat();
        }
        let is_new_game = std::mem::replace(&mut self.game, view.game) != view.game;
        if is_new_game || view.result.is_some() {
            for member in &mut self.members {
                member.committed = false;
            }
        }
        self.feed
            .send_modify(|feed| feed.view = Some(EncodedMessage::new(&PhoneEvent::View { view })));
        Ok(())
    }

    /// Unseats those whose side no longer has a place for them.
    fn reseat(&mut self) {
        // With nothing to join, as between games, everyone keeps their side for the next.
        if self.sides.is_empty() {
            return;
        }
        // A friend's seat goes to the first to have come, of those who are here.
        let mut voters: Vec<_> = self.ids().collect();
        voters.sort_by_key(|&voter| self.member(voter).connection.is_none());
        let mut taken = Vec::new();
        for voter in voters {
            let Some(side) = self.member(voter).side else { continue };
            match self.seating(side) {
                Seating::Crowd => {}
                Seating::Friend if !taken.contains(&side) => taken.push(side),
                Seating::Friend | Seating::Closed => self.seat(voter, None),
            }
        }
    }

    /// Moves voters to sides at the host's wish. Only a crowd's side takes them.
    fn assign(&mut self, seats: &[(VoterId, SideId)]) {
        for &(voter, side) in seats {
            let is_member = self.members.get(voter.0 as usize).is_some_and(|it| !it.removed);
            if is_member && self.seating(side) == Seating::Crowd {
                self.seat(voter, Some(side));
                self.member_mut(voter).committed = true;
            }
        }
    }

    fn open(&mut self, question: Question) -> Result<(), ServerRefusal> {
        if question.choices.len() > limits::CHOICES {
            return Err(ServerRefusal::TooLarge);
        }
        if self.ballot.as_ref().is_some_and(|ballot| ballot.question.id == question.id) {
            // A host that comes back repeats its ballot. The votes stand, and it hears them again.
            let voted = Vec::from_iter(self.ids().filter(|&it| self.member(it).choice.is_some()));
            self.unreported.votes.extend(voted);
            self.unreported.ballot = true;
        } else {
            let message = EncodedMessage::new(&PhoneEvent::Ballot { question: Some(&question) });
            self.set_ballot(Some(OpenBallot { question, hidden: false, closed: false }));
            self.feed.send_modify(|feed| feed.ballot = Some(message));
        }
        Ok(())
    }

    fn update(&mut self, clock: Option<Clock>, hidden: bool, now: Instant) {
        if let Some(ballot) = &mut self.ballot {
            ballot.hidden = hidden;
            self.feed.send_modify(|feed| feed.clock = clock.map(|clock| (clock, now)));
        }
    }

    fn finish(&mut self, verdict: Option<&BallotResult>) {
        // A repeated verdict is of an earlier ballot, and must not end the one that followed it.
        let ends_ballot = verdict
            .zip(self.ballot.as_ref())
            .is_none_or(|(verdict, open)| verdict.ballot == open.question.id);
        if ends_ballot {
            self.set_ballot(None);
        }
        self.feed.send_modify(|feed| {
            feed.verdict = Some(EncodedMessage::new(&PhoneEvent::Verdict { verdict }));
            if ends_ballot {
                feed.ballot = Some(EncodedMessage::new(&PhoneEvent::Ballot { question: None }));
                feed.clock = None;
            }
        });
    }

    fn set_ballot(&mut self, ballot: Option<OpenBallot>) {
        // A ballot that was cancelled may have lasted only a moment, so nobody has missed it.
        let last = std::mem::replace(&mut self.ballot, ballot).filter(|last| last.closed);
        for member in &mut self.members {
            if last.as_ref().is_some_and(|last| member.side == Some(last.question.side)) {
                member.is_absent = !member.has_attended;
            }
            member.has_attended = member.connection.is_some();
            member.choice = None;
        }
        self.unreported.votes.clear();
        self.unreported.ballot = true;
    }

    fn remove(&mut self, voter: VoterId) {
        let Some(member) = self.members.get_mut(voter.0 as usize) else { return };
        member.removed = true;
        member.dismiss(ServerRefusal::Removed);
        self.seat(voter, None);
        self.note_change(voter);
    }
}
