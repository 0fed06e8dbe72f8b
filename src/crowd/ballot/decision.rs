//! Turns votes into one choice.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::crowd::protocol::VoterId;

/// Sums of weights this close are a tie, whatever order they were added in.
pub(super) const TIE: f64 = 1e-9;

/// What each voter's vote is worth. Anyone not named weighs 1, so the default is a plain count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VoteWeights(BTreeMap<VoterId, f64>);

impl VoteWeights {
    pub fn of(&self, voter: VoterId) -> f64 {
        self.0.get(&voter).copied().unwrap_or(1.0)
    }

    /// Gives the weight behind each choice. `counts` has the number of votes for each, and includes
    /// `votes`.
    pub(super) fn support(&self, counts: &[u32], votes: &BTreeMap<VoterId, usize>) -> Vec<f64> {
        let mut support: Vec<f64> = counts.iter().copied().map(f64::from).collect();
        for (&voter, &choice) in votes {
            // The head count already holds 1 for each vote.
            support[choice] += self.of(voter) - 1.0;
        }
        support
    }
}

impl FromIterator<(VoterId, f64)> for VoteWeights {
    /// Leaves out weights that are not positive numbers.
    fn from_iter<I: IntoIterator<Item = (VoterId, f64)>>(weights: I) -> Self {
        Self(
            weights.into_iter().filter(|(_, weight)| weight.is_finite() && *weight > 0.0).collect(),
        )
    }
}

/// The outcome of a closed ballot. Each choice is an index into the ballot's choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub choice: usize,
    /// Lots were drawn between these choices. The list is empty if one choice led alone.
    pub tied: Vec<usize>,
    /// This has the number of votes for each choice, including the clicks at the screen.
    pub counts: Vec<u32>,
    /// Each phone's choice.
    pub votes: BTreeMap<VoterId, usize>,
}

impl Decision {
    /// Picks the choice with the most weight, by lot if there is a tie, or gives `None` if nobody
    /// voted. `counts` has the number of votes for each choice, and includes `votes`.
    pub fn draw(
        counts: &[u32],
        votes: &BTreeMap<VoterId, usize>,
        weights: &VoteWeights,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let support = weights.support(counts, votes);
        let backed = (0..counts.len()).filter(|&choice| counts[choice] > 0);
        let most = backed.clone().map(|choice| support[choice]).reduce(f64::max)?;
        let leaders: Vec<_> = backed.filter(|&choice| support[choice] >= most - TIE).collect();
        let (choice, tied) = match leaders[..] {
            [alone] => (alone, Vec::new()),
            _ => (*leaders.choose(rng)?, leaders),
        };
        Some(Self { choice, tied, counts: counts.to_vec(), votes: votes.clone() })
    }

    /// Lists the choices that got votes: first the one that was played, then the rest by their
    /// votes.
    pub fn ranking(&self) -> Vec<usize> {
        let mut backed: Vec<_> = (0..self.counts.len()).filter(|&i| self.counts[i] > 0).collect();
        backed.sort_by_key(|&i| (i != self.choice, std::cmp::Reverse(self.counts[i])));
        backed
    }
}
