//! The batches in which a room's changes go out: news to the host, tallies to the phones.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::time::{Duration, Instant};

use super::{HostId, Member, OpenBallot, ServerRoom};
use crate::crowd::protocol::VoterId;
use crate::crowd::protocol::host::{News, VoteChanges, Voter};
use crate::crowd::protocol::phone::{PhoneEvent, RoomTally};
use crate::net::ServerRefusal;
use crate::server::socket::EncodedMessage;

/// One piece of news has at most this many voters, so that reading it never costs the host a frame.
const ROSTER_BATCH: usize = 1_000;

const TALLY_INTERVAL: Duration = Duration::from_millis(250);

/// A tally is a write to every phone. A large room gets fewer, so that their cost stays level.
const TALLY_INTERVAL_PER_PHONE: Duration = Duration::from_micros(200);

impl ServerRoom {
    pub fn news(&mut self, host: HostId, now: Instant) -> Result<Option<News>, ServerRefusal> {
        self.publish_tally_if_due(now);
        self.authorise(host)?;
        let unreported = &mut self.unreported;
        let changed = take_batch(&mut unreported.voters);
        let removed = take_batch(&mut unreported.removed);
        let votes = std::mem::take(&mut unreported.votes);
        let has_ballot_changed = std::mem::take(&mut unreported.ballot);
        if changed.is_empty() && removed.is_empty() && votes.is_empty() && !has_ballot_changed {
            return Ok(None);
        }
        let describe = |id| {
            let Member { name, side, connection, .. } = self.member(id).ok()?;
            Some(Voter { id, name: name.clone(), side: *side, connected: connection.is_some() })
        };
        let voters = changed.into_iter().filter_map(describe).collect();
        let count = self.ballot.as_ref().map(|ballot| self.count(ballot, votes));
        Ok(Some(News { voters, removed, count }))
    }

    fn count(&self, ballot: &OpenBallot, changed: BTreeSet<VoterId>) -> VoteChanges {
        let choice_of = |voter| self.members.get(&voter).and_then(|member| member.choice);
        VoteChanges {
            ballot: ballot.question.id,
            votes: changed.into_iter().map(|voter| (voter, choice_of(voter))).collect(),
            waiting: self.waiting(ballot),
            // The seal waits for the roster, so that the host has a name for every vote.
            sealed: ballot.closed && self.unreported.voters.is_empty(),
        }
    }

    fn waiting(&self, ballot: &OpenBallot) -> u32 {
        let is_waiting = |member: &&Member| {
            member.side == Some(ballot.question.side)
                && !member.is_absent
                && member.choice.is_none()
        };
        self.members.values().filter(is_waiting).count() as u32
    }

    pub fn publish_tally_if_due(&mut self, now: Instant) {
        if self.tally_stale && now >= self.next_tally {
            self.publish_tally(now);
        }
    }

    pub(super) fn publish_tally(&mut self, now: Instant) {
        let phones = self.feed.receiver_count() as u32;
        self.next_tally = now + TALLY_INTERVAL.max(TALLY_INTERVAL_PER_PHONE * phones);
        self.tally_stale = false;

        let ballot = self.ballot.as_ref();
        let counts = histogram(self.members.values().filter_map(|member| member.choice));
        let tally = RoomTally {
            room: Some(self.fingerprint),
            hosted: self.hosted,
            members: histogram(self.members.values().filter_map(|member| member.side)),
            ballot: ballot.map(|ballot| ballot.question.id),
            closed: ballot.is_some_and(|ballot| ballot.closed),
            voted: counts.iter().map(|(_, votes)| votes).sum(),
            waiting: ballot.map_or(0, |ballot| self.waiting(ballot)),
            counts: ballot.is_some_and(|ballot| !ballot.hidden).then_some(counts),
        };
        if tally != self.tally {
            self.feed.send_modify(|feed| {
                feed.tally = Some(EncodedMessage::new(&PhoneEvent::Tally(&tally)))
            });
            self.tally = tally;
        }
    }
}

fn take_batch(voters: &mut BTreeSet<VoterId>) -> Vec<VoterId> {
    iter::from_fn(|| voters.pop_first()).take(ROSTER_BATCH).collect()
}

fn histogram<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, u32)> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().collect()
}
