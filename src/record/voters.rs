//! Who voted in a game, and how to keep that out of the copies that should not have it.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Ballot, PendingBallot, Record, RunOff, Vote};

impl Record {
    /// The latest name of each voter of the main line, by their number.
    pub fn voters_names(&self) -> HashMap<u32, &str> {
        let votes = self.notes().flat_map(|note| &note.ballot).flat_map(|it| it.first_votes());
        votes.map(|vote| (vote.voter, &*vote.name)).collect()
    }

    /// Drops the ballots of a game that goes on from another, since deleting that other game must
    /// leave none of its votes behind.
    pub fn forget_ballots(&mut self) {
        self.pending_ballot = None;
        for note in self.tree.notes_mut() {
            note.ballot = None;
        }
    }

    /// Calls the voters "Voter 1", "Voter 2" and so on. A click at the screen stays nameless.
    pub fn hide_voters_names(&mut self) {
        let mut stand_ins = HashMap::<Arc<str>, Arc<str>>::new();
        let closed = self.tree.notes_mut().filter_map(|note| note.ballot.as_mut());
        let mut lists = Vec::from_iter(closed.map(|ballot| votes_of(Arc::make_mut(ballot))));
        match &mut self.pending_ballot {
            Some(PendingBallot::Open { votes, run_off, .. }) => lists.push((votes, run_off)),
            Some(PendingBallot::Decided(ballot)) => lists.push(votes_of(ballot)),
            None => {}
        }
        for (votes, run_off) in lists {
            let first_votes = run_off.iter_mut().flat_map(|it| &mut it.first_votes);
            for vote in first_votes.chain(votes).filter(|vote| !vote.name.is_empty()) {
                let number = stand_ins.len() + 1;
                let stand_in = stand_ins.entry(vote.name.clone());
                vote.name = stand_in.or_insert_with(|| format!("Voter {number}").into()).clone();
            }
        }
    }
}

fn votes_of(ballot: &mut Ballot) -> (&mut Vec<Vote>, &mut Option<RunOff>) {
    (&mut ballot.votes, &mut ballot.run_off)
}
