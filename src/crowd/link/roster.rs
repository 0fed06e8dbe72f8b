//! Who is in the room.

use std::collections::{BTreeMap, BTreeSet};

use crate::crowd::protocol::host::Voter;
use crate::crowd::protocol::{SideId, VoterId};

#[derive(Clone, Debug, Default)]
pub struct Roster {
    voters: BTreeMap<VoterId, Voter>,
    /// These counts are kept up as voters change, so that no frame has to count them.
    connected: BTreeMap<Option<SideId>, usize>,
    /// The host has removed these voters, and the server has yet to confirm it.
    leaving: BTreeSet<VoterId>,
    /// This has everyone who has been removed, with their name if this connection ever knew it.
    removed: BTreeMap<VoterId, Option<String>>,
    changes: u64,
}

impl Roster {
    /// Gives a number that changes whenever a voter comes, goes or changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Lists the voters in order of arrival, connected or not.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Voter> + DoubleEndedIterator {
        self.voters.values()
    }

    pub fn get(&self, voter: VoterId) -> Option<&Voter> {
        self.voters.get(&voter)
    }

    /// Lists the voters whose phones are not connected.
    pub fn away(&self) -> impl Iterator<Item = VoterId> {
        self.iter().filter(|voter| !voter.connected).map(|voter| voter.id)
    }

    /// Lists the voters whom the host has removed, each with their name if that is known.
    pub fn removed(&self) -> impl Iterator<Item = (VoterId, Option<&str>)> {
        self.removed.iter().map(|(&voter, name)| (voter, name.as_deref()))
    }

    pub fn connected(&self) -> usize {
        self.connected.values().sum()
    }

    pub fn connected_on(&self, side: SideId) -> usize {
        self.connected.get(&Some(side)).copied().unwrap_or_default()
    }

    /// Finds the fewest moves that make the connected voters of `sides` as even as can be. Voters
    /// on no side are moved first, and then the latest to come.
    pub fn evening_out(&self, sides: &[SideId]) -> Vec<(VoterId, SideId)> {
        let on = |side| {
            let voters = self.iter().filter(|voter| voter.connected && voter.side == side);
            Vec::from_iter(voters.map(|voter| voter.id))
        };
        let mut loose = on(None);
        let mut teams: Vec<_> = sides.iter().map(|&side| (side, on(Some(side)))).collect();
        let mut moves = Vec::new();
        loop {
            teams.sort_by_key(|(_, team)| team.len());
            let [(side, smallest), .., (_, largest)] = &mut teams[..] else { return moves };
            let is_uneven = largest.len() > smallest.len() + 1;
            let Some(voter) = loose.pop().or_else(|| largest.pop_if(|_| is_uneven)) else {
                return moves;
            };
            smallest.push(voter);
            moves.push((voter, *side));
        }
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
            self.note_removal(voter);
            self.leaving.remove(&voter);
        }
    }

    pub(super) fn remove(&mut self, voter: VoterId) {
        self.note_removal(voter);
        self.leaving.insert(voter);
    }

    fn note_removal(&mut self, voter: VoterId) {
        let name = self.get(voter).map(|it| it.name.clone());
        self.removed.entry(voter).or_insert(name);
        self.forget(voter);
    }

    /// Empties the roster for a room that the server has lost, where everyone joins afresh.
    pub(super) fn restart(&mut self) {
        *self = Self { changes: self.changes + 1, ..Self::default() };
    }

    pub(super) fn leaving(&self) -> impl Iterator<Item = VoterId> {
        self.leaving.iter().copied()
    }

    /// Every change to a voter begins here, by taking out what was known of them.
    fn forget(&mut self, voter: VoterId) {
        self.changes += 1;
        if let Some(Voter { side, connected: true, .. }) = self.voters.remove(&voter) {
            self.connected.entry(side).and_modify(|count| *count -= 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evening_out_seats_the_loose_then_moves_the_latest_and_leaves_other_sides_and_the_absent() {
        let sides = [Some(0), Some(0), Some(0), Some(0), None, Some(2), Some(0)];
        let voter = |(id, side): (u32, Option<u8>)| Voter {
            id: VoterId(id),
            name: String::new(),
            side: side.map(SideId),
            connected: id != 6,
        };
        let mut roster = Roster::default();
        roster.apply((0..).zip(sides).map(voter).collect(), Vec::new());
        let moves = roster.evening_out(&[SideId(0), SideId(1)]);
        assert_eq!(moves, [(VoterId(4), SideId(1)), (VoterId(3), SideId(1))]);
    }
}
