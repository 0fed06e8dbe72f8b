//! Ballots in a file: each name once a game, and each choice once a ballot.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::record::{Ballot, ReadError, Vote};

/// Each voter's name.
pub type Voters = BTreeMap<u32, Arc<str>>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBallot {
    chosen: String,
    #[serde(default, skip_serializing_if = "is_default")]
    tied: Vec<String>,
    /// Each choice's voters.
    #[serde(default)]
    votes: BTreeMap<Arc<str>, Vec<u32>>,
    /// The weights other than 1.
    #[serde(default, skip_serializing_if = "is_default")]
    weights: BTreeMap<u32, f32>,
}

impl SavedBallot {
    /// Adds the ballot's names to `voters`.
    pub fn new(ballot: &Ballot, voters: &mut Voters) -> Self {
        let mut votes = BTreeMap::<_, Vec<_>>::new();
        let mut weights = BTreeMap::new();
        for vote in &ballot.votes {
            voters.insert(vote.voter, vote.name.clone());
            votes.entry(vote.choice.clone()).or_default().push(vote.voter);
            // A weight that could not be read back must not cost the whole game.
            if vote.weight != 1.0 && is_weight(vote.weight) {
                weights.insert(vote.voter, vote.weight);
            }
        }
        Self { chosen: ballot.chosen.clone(), tied: ballot.tied.clone(), votes, weights }
    }

    pub fn read(self, voters: &Voters) -> Result<Ballot, ReadError> {
        if !self.weights.values().copied().all(is_weight) {
            return Err(ReadError::syntax("A vote's weight must be a number, 0 or more."));
        }
        let mut votes = Vec::new();
        for (choice, its_voters) in &self.votes {
            votes.extend(its_voters.iter().map(|&voter| Vote {
                voter,
                name: voters.get(&voter).cloned().unwrap_or_default(),
                choice: choice.clone(),
                weight: self.weights.get(&voter).copied().unwrap_or(1.0),
            }));
        }
        votes.sort_by_key(|vote| vote.voter);
        Ok(Ballot { votes, chosen: self.chosen, tied: self.tied })
    }
}

fn is_weight(weight: f32) -> bool {
    weight.is_finite() && weight >= 0.0
}
