//! An open ballot, and its votes as a record keeps them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::room::Room;
use super::{OpenRunOff, choices};
use crate::crowd::ballot::{BallotBox, Decision, VoteWeights};
use crate::crowd::link::HostConnection;
use crate::crowd::protocol::Clock;
use crate::crowd::protocol::host::Voter;
use crate::record::{self, Countdown, PendingBallot, Record, Vote};

#[derive(Deref, DerefMut)]
pub struct OpenBallot {
    #[deref]
    ballot: BallotBox,
    /// The host has paused the ballot. A dialog stops the countdown too, but does not set this.
    pub is_paused_by_host: bool,
    pub run_off: Option<OpenRunOff>,
    /// Phones' votes from before an interruption. Each counts as a click until its voter votes again.
    carried: Vec<Vote>,
    /// The carried votes were last checked at these counts of changes, the ballot's and the roster's.
    checked_at: Option<(u64, u64)>,
}

impl OpenBallot {
    /// Opens the ballot for the live node, and takes it up where the record left it.
    pub(super) fn new(record: &Record, time: Duration) -> Self {
        let mut earlier = record.pending_ballot.as_ref();
        let mut run_off = None;
        if let Some(PendingBallot::Open { run_off: Some(recorded), .. }) = earlier {
            run_off = OpenRunOff::new(recorded, record);
            if run_off.is_none() {
                earlier = None;
            }
        }
        let choices =
            run_off.as_ref().map_or_else(|| choices::offered(record), |it| it.choices(record));
        let side = super::side(record, record.game().position().mover());
        let mut ballot = BallotBox::new(side, choices, Some(time));
        let mut carried = Vec::new();
        let mut is_paused = false;
        if let Some(PendingBallot::Open { votes, countdown, .. }) = earlier {
            for vote in votes {
                let is_counted = ballot.click(&vote.choice);
                if is_counted && !vote.name.is_empty() {
                    carried.push(vote.clone());
                }
            }
            is_paused = countdown.is_paused;
            ballot.set_clock(Clock {
                remaining: countdown.left,
                total: countdown.total,
                paused: is_paused,
            });
        }
        Self { ballot, is_paused_by_host: is_paused, run_off, carried, checked_at: None }
    }

    /// Gives the 24 in "21 of 24 have voted". It is unknown while there are carried votes, because
    /// the room knows nothing of those.
    pub fn electorate(&self) -> Option<u32> {
        if self.carried.is_empty() { self.ballot.electorate() } else { None }
    }

    /// Withdraws each carried vote whose voter has voted again, been removed, or changed sides.
    pub(super) fn drop_void_votes(&mut self, room: &Room) {
        let Some(roster) = room.connection().map(HostConnection::roster) else { return };
        // The roster may have thousands of voters, so it is walked only after a change.
        let changes = Some((self.ballot.changes(), roster.changes()));
        if self.carried.is_empty() || self.checked_at == changes {
            return;
        }
        self.checked_at = changes;

        let has_moved_on = |voter: &&Voter| {
            self.ballot.votes().contains_key(&voter.id)
                || voter.side.is_some_and(|side| side != self.ballot.side())
        };
        let moved_on = roster.iter().filter(has_moved_on).map(|it| (it.id, Some(it.name.as_str())));
        let mut ids = HashSet::new();
        let mut names = HashSet::new();
        for (voter, name) in moved_on.chain(roster.removed()) {
            ids.insert(room.recorded_id(voter));
            names.extend(name);
        }
        // Those who came from another room have only their names to go by.
        let is_void = |vote: &mut Vote| {
            ids.contains(&vote.voter) || (names.contains(&*vote.name) && !room.issued(vote.voter))
        };
        for vote in self.carried.extract_if(.., is_void) {
            self.ballot.withdraw_click(&vote.choice);
        }
    }

    /// Gives the countdown as a record keeps it.
    pub(super) fn countdown(&self) -> Option<Countdown> {
        let Clock { remaining, total, .. } = self.ballot.clock()?;
        Some(Countdown { left: remaining, total, is_paused: self.is_paused_by_host })
    }

    pub(super) fn recorded_votes(&self, weights: &VoteWeights, room: &Room) -> Vec<Vote> {
        let keys: Vec<Arc<str>> = self.choices().iter().map(|it| it.key.as_str().into()).collect();
        let mut votes = self.carried.clone();
        let mut clicks = self.counts().to_vec();
        for index in votes.iter().filter_map(|vote| keys.iter().position(|it| *it == vote.choice)) {
            clicks[index] -= 1;
        }
        for (&voter, &choice) in self.votes() {
            clicks[choice] -= 1;
            votes.push(Vote {
                voter: room.recorded_id(voter),
                name: room.name_of(voter).into(),
                choice: keys[choice].clone(),
                weight: weights.of(voter) as f32,
            });
        }
        // A click at the screen is a vote with no name.
        let clicked = keys
            .iter()
            .zip(clicks)
            .flat_map(|(key, count)| std::iter::repeat_n(key, count as usize));
        let nameless = |(voter, key): (_, &Arc<str>)| Vote {
            voter,
            name: "".into(),
            choice: key.clone(),
            weight: 1.0,
        };
        votes.extend((0..).zip(clicked).map(nameless));
        votes
    }

    pub(super) fn recorded_run_off(&self) -> Option<record::RunOff> {
        self.run_off.as_ref().map(|run_off| run_off.recorded.clone())
    }

    /// Makes the run-off that follows this ballot, with all of its `time` to come.
    pub(super) fn next_round(
        &self,
        finalists: &[usize],
        time: Duration,
        room: &Room,
    ) -> PendingBallot {
        let finalists =
            finalists.iter().map(|&choice| self.choices()[choice].key.clone()).collect();
        let first_votes = self.recorded_votes(&default(), room);
        PendingBallot::Open {
            votes: Vec::new(),
            countdown: Countdown { left: time, total: time, is_paused: self.is_paused_by_host },
            run_off: Some(record::RunOff { finalists, first_votes }),
        }
    }

    pub(super) fn recorded(
        &self,
        decision: &Decision,
        weights: &VoteWeights,
        room: &Room,
    ) -> record::Ballot {
        let key = |&choice: &usize| self.choices()[choice].key.clone();
        record::Ballot {
            votes: self.recorded_votes(weights, room),
            chosen: key(&decision.choice),
            tied: decision.tied.iter().map(key).collect(),
            run_off: self.recorded_run_off(),
        }
    }
}
