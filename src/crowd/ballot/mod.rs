//! The host's ballot: a countdown, the votes so far, and the decision.
//!
//! The ballot works the same with a room, whose connection feeds it the phones' votes, and at a
//! single screen, where each click is a vote. Time and chance are passed in.

mod decision;
mod run_off;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use rand::Rng;

pub use decision::{Decision, VoteWeights};
pub use run_off::{MAX_FINALISTS, finalists};

use super::protocol::{Choice, Clock, SideId, VoterId};

/// The voting times that a host can choose from.
pub const TIMES: RangeInclusive<Duration> = Duration::from_secs(5)..=Duration::from_secs(300);
pub const DEFAULT_TIME: Duration = Duration::from_secs(15);

/// A first vote puts this much back on a clock that has run out, so that one person does not decide
/// alone for a room that was still thinking.
const LAST_CALL: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub struct BallotBox {
    side: SideId,
    choices: Arc<[Choice]>,
    clock: Option<Clock>,
    hidden: bool,
    votes: BTreeMap<VoterId, usize>,
    /// This has the number of votes for each choice, from voters and from clicks at the screen.
    counts: Vec<u32>,
    /// The ballot still waits for this many of the side's voters. Only a room can tell.
    waiting: Option<u32>,
    /// The host has called the close, or a room has begun it.
    called: bool,
    changes: u64,
}

impl BallotBox {
    /// Opens a ballot. With no `time` there is no countdown and the first vote decides, which is
    /// how a friend moves.
    pub fn new(side: SideId, choices: Vec<Choice>, time: Option<Duration>) -> Self {
        Self {
            side,
            counts: vec![0; choices.len()],
            choices: choices.into(),
            clock: time.map(|total| Clock { remaining: total, total, paused: false }),
            hidden: false,
            votes: BTreeMap::new(),
            waiting: None,
            called: false,
            changes: 0,
        }
    }

    pub fn side(&self) -> SideId {
        self.side
    }

    pub fn choices(&self) -> &Arc<[Choice]> {
        &self.choices
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Gives the number of votes for each choice, without their weights.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// Each voter's choice. Clicks are not among them.
    pub fn votes(&self) -> &BTreeMap<VoterId, usize> {
        &self.votes
    }

    /// A number that grows whenever the votes change.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Counts the votes that stand.
    pub fn voted(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Gives the 24 in "21 of 24 have voted". That number is unknown without a room, and when all
    /// the votes are clicks at the screen.
    pub fn electorate(&self) -> Option<u32> {
        let are_all_clicks = self.waiting == Some(0) && self.votes.is_empty() && self.voted() > 0;
        if are_all_clicks {
            return None;
        }
        self.waiting.map(|waiting| waiting.saturating_add(self.voted()))
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Keeps the tallies from the phones until the close.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.clock = self.clock.map(|clock| clock.after(elapsed));
    }

    /// A paused ballot takes votes, but closes only on the host's word.
    pub fn set_paused(&mut self, paused: bool) {
        if let Some(clock) = &mut self.clock {
            clock.paused = paused;
        }
    }

    pub fn extend(&mut self, more: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.remaining = clock.remaining.saturating_add(more);
            clock.total = clock.total.max(clock.remaining);
        }
    }

    /// Closes the ballot at the host's wish. A ballot with no votes stays open.
    pub fn close(&mut self) {
        self.called = self.voted() > 0;
    }

    /// Counts one anonymous vote from the screen itself. Returns false if there is no such choice.
    pub fn click(&mut self, key: &str) -> bool {
        let Some(choice) = self.index_of(key) else { return false };
        self.count(choice);
        true
    }

    /// Takes back a vote that [`click`](Self::click) counted.
    pub fn withdraw_click(&mut self, key: &str) {
        if let Some(choice) = self.index_of(key) {
            self.uncount(choice);
        }
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.choices.iter().position(|choice| choice.key == key)
    }

    /// Puts the countdown where an earlier ballot on this question had it.
    pub fn set_clock(&mut self, clock: Clock) {
        self.clock = self.clock.and(Some(clock));
    }

    /// Sets, changes or withdraws a voter's one vote.
    pub(super) fn record(&mut self, voter: VoterId, choice: Option<usize>) {
        let earlier = match choice.filter(|&choice| choice < self.counts.len()) {
            Some(choice) => {
                self.count(choice);
                self.votes.insert(voter, choice)
            }
            None => self.votes.remove(&voter),
        };
        if let Some(earlier) = earlier {
            self.uncount(earlier);
        }
    }

    pub(super) fn set_waiting(&mut self, waiting: Option<u32>) {
        self.waiting = waiting;
    }

    fn count(&mut self, choice: usize) {
        if self.clock.is_some_and(|clock| clock.remaining.is_zero()) && self.voted() == 0 {
            self.extend(LAST_CALL);
        }
        self.counts[choice] += 1;
        self.changes += 1;
    }

    fn uncount(&mut self, choice: usize) {
        self.counts[choice] -= 1;
        self.changes += 1;
        self.called &= self.voted() > 0;
    }

    /// Says whether it is time to decide.
    pub fn is_due(&self) -> bool {
        // Clicks alone never make "everyone": the phones may all be yet to join.
        let everyone_voted = self.waiting == Some(0) && !self.votes.is_empty();
        let over = |clock: Clock| !clock.paused && (clock.remaining.is_zero() || everyone_voted);
        self.voted() > 0 && (self.called || self.clock.is_none_or(over))
    }

    /// Gives the choices for a run-off, if the votes so far leave no clear winner.
    pub fn finalists(&self, weights: &VoteWeights, rng: &mut impl Rng) -> Option<Vec<usize>> {
        finalists(&self.counts, &self.votes, weights, rng)
    }

    /// Gives the decision, once it is due. With a room, ask only after the connection has settled
    /// the votes.
    pub fn decide(&self, weights: &VoteWeights, rng: &mut impl Rng) -> Option<Decision> {
        if !self.is_due() {
            return None;
        }
        Decision::draw(&self.counts, &self.votes, weights, rng)
    }
}
