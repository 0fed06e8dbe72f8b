//! Who is in the room.

use std::collections::{BTreeMap, BTreeSet};

use crate::crowd::protocol::host::Voter;
use crate::crowd::protocol::{SideId, VoterId};

#[derive(Clone, Debug, Default)]
pub struct Roster {
    voters: BTreeMap<VoterId, Voter>,
    /// Kept up as voters change, so that no frame has to count them.
    connected: BTreeMap<Option<SideId>, usize>,
    /// Removed here, and not yet known to be removed at the server.
    leaving: BTreeSet<VoterId>,
}

impl Roster {
    /// In order of arrival, connected or not.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Voter> + DoubleEndedIterator {
        self.voters.values()
    }

    pub fn get(&self, voter: VoterId) -> Option<&Voter> {
        self.voters.get(&voter)
    }

    pub fn connected(&self) -> usize {
        self.connected.values().sum()
    }

    pub fn connected_on(&self, side: SideId) -> usize {
        self.connected.get(&Some(side)).copied().unwrap_or_default()
    }

    pub(super) fn apply(&mut self, changed: Vec<Voter>, removed: Vec<VoterId>) {
        for voter in changed {
            if !self.leaving.contains(&voter.id) {
                self.forget(voter.id);
                *self.connected.entry(voter.side).or_default() += usize::from(voter.connected);
                self.voters.insert(voter.id, voter);
            }
        }
        for voter in removed {
            self.forget(voter);
            self.leaving.remove(&voter);
        }
    }

    pub(super) fn remove(&mut self, voter: VoterId) {
        self.forget(voter);
        self.leaving.insert(voter);
    }

    pub(super) fn leaving(&self) -> impl Iterator<Item = VoterId> {
        self.leaving.iter().copied()
    }

    fn forget(&mut self, voter: VoterId) {
        if let Some(Voter { side, connected: true, .. }) = self.voters.remove(&voter) {
            self.connected.entry(side).and_modify(|count| *count -= 1);
        }
    }
}
