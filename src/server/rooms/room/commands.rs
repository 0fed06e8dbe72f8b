//! What the host can do in a room.

use std::time::Instant;

use super::{HostId, Member, OpenBallot, ServerRoom};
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
        self.was_active = true;
        self.saving.note_change();
        match command {
            HostCommand::Show { view } => self.show(&view)?,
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
        if view.sides.iter().any(|side| side.seating == Seating::Unknown) {
            return Err(ServerRefusal::WrongVersion);
        }
        let joinable = view.sides.iter().filter(|side| side.seating == Seating::Crowd);
        let sides: Vec<_> = joinable.map(|side| side.id).collect();
        if sides != self.sides {
            self.sides = sides;
            self.reseat();
        }
        let is_new_game = std::mem::replace(&mut self.game, view.game) != view.game;
        if is_new_game || view.result.is_some() {
            for (&voter, member) in &mut self.members {
                if std::mem::take(&mut member.committed) {
                    self.saving.note_voter(voter);
                }
            }
        }
        self.feed
            .send_modify(|feed| feed.view = Some(EncodedMessage::new(&PhoneEvent::View { view })));
        Ok(())
    }

    /// Unseats those whose side has closed.
    fn reseat(&mut self) {
        // With nothing to join, as between games, everyone keeps their side for the next.
        if self.sides.is_empty() {
            return;
        }
        for voter in self.voters_where(|it| it.side.is_some_and(|side| !self.sides.contains(&side)))
        {
            self.seat(voter, None);
        }
    }

    fn voters_where(&self, is_wanted: impl Fn(&Member) -> bool) -> Vec<VoterId> {
        let wanted = self.members.iter().filter(|(_, member)| is_wanted(member));
        wanted.map(|(&voter, _)| voter).collect()
    }

    /// Moves voters to sides at the host's wish. Only a crowd's side takes them.
    fn assign(&mut self, seats: &[(VoterId, SideId)]) {
        for &(voter, side) in seats {
            if !self.sides.contains(&side) || self.member(voter).is_err() {
                continue;
            }
            self.seat(voter, Some(side));
            if let Ok(member) = self.member_mut(voter) {
                member.committed = true;
                self.saving.note_voter(voter);
            }
        }
    }

    fn open(&mut self, question: Question) -> Result<(), ServerRefusal> {
        if question.choices.len() > limits::CHOICES {
            return Err(ServerRefusal::TooLarge);
        }
        if self.ballot.as_ref().is_some_and(|ballot| ballot.question.id == question.id) {
            // A host that comes back repeats its ballot. The votes stand, and it hears them again.
            let voted = self.voters_where(|member| member.choice.is_some());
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
        self.ballot_number += 1;
        self.saving.note_question();
        for (&voter, member) in &mut self.members {
            let was_asked = last.as_ref().is_some_and(|it| member.side == Some(it.question.side));
            if was_asked && !member.has_attended && !member.is_absent {
                member.is_absent = true;
                self.saving.note_voter(voter);
            }
            member.has_attended = member.connection.is_some();
            member.choice = None;
        }
        self.unreported.votes.clear();
        self.unreported.ballot = true;
    }

    fn remove(&mut self, voter: VoterId) {
        let Some(member) = self.members.get_mut(&voter) else { return };
        member.removed = true;
        member.dismiss(ServerRefusal::Removed);
        self.seat(voter, None);
        self.saving.note_voter(voter);
    }
}
