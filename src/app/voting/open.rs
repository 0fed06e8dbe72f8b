//! An open ballot, and its votes as a record keeps them.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;

use super::room::Room;
use crate::crowd::ballot::{Ballot, Decision, Weights};
use crate::crowd::protocol::Clock;
use crate::record::{self, Countdown, PendingBallot, Vote};

#[derive(Deref, DerefMut)]
pub struct OpenBallot {
    #[deref]
    ballot: Ballot,
    /// By the host's word, and not just for a dialog.
    pub is_paused: bool,
    /// Phones' votes from before an interruption. Each counts as a click until its voter votes again.
    carried: Vec<Vote>,
    /// The ballot's count of changes when the carried votes were last checked.
    checked: u64,
}

impl OpenBallot {
    /// Takes up where an `earlier` ballot on the same question was left.
    pub(super) fn new(mut ballot: Ballot, earlier: Option<&PendingBallot>) -> Self {
        let (mut carried, mut is_paused) = (Vec::new(), false);
        if let Some(PendingBallot::Open { votes, countdown }) = earlier {
            let counted = votes.iter().filter(|vote| ballot.click(&vote.choice));
            carried = counted.filter(|vote| !vote.name.is_empty()).cloned().collect();
            is_paused = countdown.is_paused;
            let (remaining, total) = (countdown.left, countdown.total);
            ballot.set_clock(Clock { remaining, total, paused: is_paused });
        }
        Self { checked: ballot.changes(), ballot, is_paused, carried }
    }

    /// The 24 in "21 of 24 have voted". A room knows nothing of carried votes, and nobody knows how
    /// many will click at the screen.
    pub fn electorate(&self) -> Option<u32> {
        let are_all_clicks = |all| all > 0 && all == self.voted() && self.votes().is_empty();
        self.ballot.electorate().filter(|&all| self.carried.is_empty() && !are_all_clicks(all))
    }

    /// Lets each new vote take the place of its voter's carried one.
    pub(super) fn drop_replaced(&mut self, room: &Room) {
        if self.carried.is_empty() || self.checked == self.ballot.changes() {
            return;
        }
        let voters = || self.ballot.votes().keys();
        let ids: HashSet<_> = voters().map(|&voter| room.recorded_id(voter)).collect();
        let names: HashSet<_> = voters().map(|&voter| room.name_of(voter)).collect();
        // Those who came from another room have only their names to go by.
        let is_replaced = |vote: &mut Vote| {
            ids.contains(&vote.voter) || (!room.issued(vote.voter) && names.contains(&*vote.name))
        };
        for vote in self.carried.extract_if(.., is_replaced) {
            self.ballot.withdraw_click(&vote.choice);
        }
        self.checked = self.ballot.changes();
    }

    /// A friend's ballot has none.
    pub(super) fn countdown(&self) -> Option<Countdown> {
        let Clock { remaining, total, .. } = self.ballot.clock()?;
        Some(Countdown { left: remaining, total, is_paused: self.is_paused })
    }

    pub(super) fn recorded_votes(&self, weights: &Weights, room: &Room) -> Vec<Vote> {
        let keys: Vec<Arc<str>> = self.choices().iter().map(|it| it.key.as_str().into()).collect();
        let (mut votes, mut clicks) = (self.carried.clone(), self.counts().to_vec());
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

    pub(super) fn recorded(
        &self,
        decision: &Decision,
        weights: &Weights,
        room: &Room,
    ) -> record::Ballot {
        let key = |&choice: &usize| self.choices()[choice].key.clone();
        record::Ballot {
            votes: self.recorded_votes(weights, room),
            chosen: key(&decision.choice),
            tied: decision.tied.iter().map(key).collect(),
        }
    }
}
