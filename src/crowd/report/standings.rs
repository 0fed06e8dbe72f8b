//! The weight that voters earn by votes that prove better than the others'.

use std::collections::BTreeMap;

use super::{JudgedBallot, Score};
use crate::crowd::ballot::Weights;
use crate::crowd::protocol::VoterId;

/// How often a weight doubles for a lead as large as the spread.
const DOUBLINGS_PER_SPREAD: f64 = 12.0;
/// Added to the spread, so that a few close ballots earn little.
const DOUBT: f64 = 1.0;
/// Weights run from an eighth to eight.
const MAX_DOUBLINGS: f64 = 3.0;

/// Sums over the ballots that a voter took part in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Standing {
    /// How far the quality of their vote lay above the mean vote.
    lead: f64,
    /// How far a typical vote lay from the mean. Easy ballots add nothing, and so dilute nothing.
    spread: f64,
}

impl Standing {
    fn doublings(&self) -> f64 {
        DOUBLINGS_PER_SPREAD * self.lead / (self.spread + DOUBT)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings(BTreeMap<VoterId, Standing>);

impl Standings {
    pub fn add(&mut self, ballot: &JudgedBallot) {
        let Some(mean) = ballot.mean_vote() else { return };
        let gaps = ballot.judged_votes().map(|(_, quality)| (quality - mean).abs());
        let spread = gaps.collect::<Score>().quality();
        for (voter, quality) in ballot.judged_votes() {
            self.credit(voter, Standing { lead: quality - mean, spread });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&voter, &standing)| self.credit(voter, standing));
    }

    fn credit(&mut self, voter: VoterId, Standing { lead, spread }: Standing) {
        let standing = self.0.entry(voter).or_default();
        standing.lead += lead;
        standing.spread += spread;
    }

    pub fn weights(&self) -> Weights {
        // All are lowered until the best fits the limit, or the good would catch up with the best.
        let best = self.0.values().map(Standing::doublings).fold(MAX_DOUBLINGS, f64::max);
        let weight = |standing: &Standing| {
            (standing.doublings() - best + MAX_DOUBLINGS).max(-MAX_DOUBLINGS).exp2()
        };
        self.0.iter().map(|(&voter, standing)| (voter, weight(standing))).collect()
    }
}
