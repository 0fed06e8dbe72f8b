//! Ballots in a file: each name once a game, and each choice once a ballot.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{is_default, millis};
use crate::i18n::tr;
use crate::record::{Ballot, Countdown, MAX_VOTES, PendingBallot, ReadError, RunOff, Vote};

/// Each voter's name.
pub type Voters = BTreeMap<u32, Arc<str>>;
/// Each choice's voters.
type SavedVotes = BTreeMap<Arc<str>, Vec<u32>>;
/// The weights other than 1.
type SavedWeights = BTreeMap<u32, f32>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBallot {
    chosen: String,
    #[serde(default, skip_serializing_if = "is_default")]
    tied: Vec<String>,
    #[serde(default)]
    votes: SavedVotes,
    #[serde(default, skip_serializing_if = "is_default")]
    weights: SavedWeights,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run_off: Option<SavedRunOff>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRunOff {
    finalists: Vec<String>,
    #[serde(default)]
    first_votes: SavedVotes,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SavedPending {
    Open {
        left_ms: u32,
        total_ms: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        paused: bool,
        #[serde(default)]
        votes: SavedVotes,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        run_off: Option<SavedRunOff>,
    },
    Decided(SavedBallot),
}

impl SavedBallot {
    /// Adds the ballot's names to `voters`.
    pub fn new(ballot: &Ballot, voters: &mut Voters) -> Self {
        // A weight that could not be read back must not cost the whole game.
        let weighted = ballot.votes.iter().filter(|it| it.weight != 1.0 && is_weight(it.weight));
        Self {
            run_off: ballot.run_off.as_ref().map(|it| SavedRunOff::new(it, voters)),
            chosen: ballot.chosen.clone(),
            tied: ballot.tied.clone(),
            votes: write_votes(&ballot.votes, voters),
            weights: weighted.map(|vote| (vote.voter, vote.weight)).collect(),
        }
    }

    pub fn read(self, voters: &Voters) -> Result<Ballot, ReadError> {
        if !self.weights.values().copied().all(is_weight) {
            return Err(ReadError::syntax(tr!("files-bad-weight")));
        }
        let votes = read_votes(&self.votes, &self.weights, voters)?;
        let run_off = self.run_off.map(|it| it.read(voters)).transpose()?;
        Ok(Ballot { votes, chosen: self.chosen, tied: self.tied, run_off })
    }
}

impl SavedRunOff {
    fn new(RunOff { finalists, first_votes }: &RunOff, voters: &mut Voters) -> Self {
        Self { finalists: finalists.clone(), first_votes: write_votes(first_votes, voters) }
    }

    fn read(self, voters: &Voters) -> Result<RunOff, ReadError> {
        let first_votes = read_votes(&self.first_votes, &SavedWeights::new(), voters)?;
        Ok(RunOff { finalists: self.finalists, first_votes })
    }
}

impl SavedPending {
    /// Adds the ballot's names to `voters`.
    pub fn new(pending: &PendingBallot, voters: &mut Voters) -> Self {
        match pending {
            PendingBallot::Open { votes, countdown, run_off } => Self::Open {
                run_off: run_off.as_ref().map(|it| SavedRunOff::new(it, voters)),
                left_ms: millis(countdown.left),
                total_ms: millis(countdown.total),
                paused: countdown.is_paused,
                votes: write_votes(votes, voters),
            },
            PendingBallot::Decided(ballot) => Self::Decided(SavedBallot::new(ballot, voters)),
        }
    }

    pub fn read(self, voters: &Voters) -> Result<PendingBallot, ReadError> {
        Ok(match self {
            Self::Open { left_ms, total_ms, paused, votes, run_off } => PendingBallot::Open {
                run_off: run_off.map(|it| it.read(voters)).transpose()?,
                votes: read_votes(&votes, &SavedWeights::new(), voters)?,
                countdown: Countdown {
                    left: Duration::from_millis(left_ms.into()),
                    total: Duration::from_millis(total_ms.max(left_ms).max(1).into()),
                    is_paused: paused,
                },
            },
            Self::Decided(ballot) => PendingBallot::Decided(ballot.read(voters)?),
        })
    }
}

fn write_votes(votes: &[Vote], voters: &mut Voters) -> SavedVotes {
    let mut saved = SavedVotes::new();
    for vote in votes {
        voters.insert(vote.voter, vote.name.clone());
        saved.entry(vote.choice.clone()).or_default().push(vote.voter);
    }
    saved
}

fn read_votes(
    saved: &SavedVotes,
    weights: &SavedWeights,
    voters: &Voters,
) -> Result<Vec<Vote>, ReadError> {
    if saved.values().map(Vec::len).sum::<usize>() > MAX_VOTES {
        let message = tr!("files-too-many-votes", limit = MAX_VOTES);
        return Err(ReadError::too_large(message));
    }
    let mut votes = Vec::new();
    for (choice, its_voters) in saved {
        votes.extend(its_voters.iter().map(|&voter| Vote {
            voter,
            name: voters.get(&voter).cloned().unwrap_or_default(),
            choice: choice.clone(),
            weight: weights.get(&voter).copied().unwrap_or(1.0),
        }));
    }
    votes.sort_by_key(|vote| vote.voter);
    Ok(votes)
}

fn is_weight(weight: f32) -> bool {
    weight.is_finite() && weight >= 0.0
}
