//! The weight that voters earn by votes that prove better than the others'.

use std::collections::BTreeMap;

use super::{JudgedBallot, QualityScore};
use crate::crowd::ballot::VoteWeights;
use crate::crowd::protocol::VoterId;

/// A weight doubles this many times for a lead as large as the spread.
const DOUBLINGS_PER_SPREAD: f64 = 12.0;
/// This is added to the spread, so that a few close ballots earn little.
const DOUBT: f64 = 1.0;
/// Weights run from an eighth to eight.
const MAX_DOUBLINGS: f64 = 3.0;

/// One voter's sums over the ballots that they took part in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct TrackRecord {
    /// The lead is how far the quality of the voter's vote lay above the mean vote.
    lead: f64,
    /// The spread is how far a typical vote lay from the mean. Easy ballots add nothing, and so
    /// dilute nothing.
    spread: f64,
}

impl TrackRecord {
    fn doublings(&self) -> f64 {
        DOUBLINGS_PER_SPREAD * self.lead / (self.spread + DOUBT)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings(BTreeMap<VoterId, TrackRecord>);

impl Standings {
    pub fn add(&mut self, ballot: &JudgedBallot) {
        let Some(mean) = ballot.mean_vote() else { return };
        let gaps = ballot.judged_votes().map(|(_, quality)| (quality - mean).abs());
        let spread = gaps.collect::<QualityScore>().quality();
        for (voter, quality) in ballot.judged_votes() {
            self.credit(voter, TrackRecord { lead: quality - mean, spread });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&voter, &record) in &other.0 {
            self.credit(voter, record);
        }
    }

    fn credit(&mut self, voter: VoterId, TrackRecord { lead, spread }: TrackRecord) {
        let record = self.0.entry(voter).or_default();
        record.lead += lead;
        record.spread += spread;
    }

    pub fn weights(&self) -> VoteWeights {
        // All weights are lowered until the best fits the limit. Otherwise good voters would catch
        // up with the best.
        let best = self.0.values().map(TrackRecord::doublings).fold(MAX_DOUBLINGS, f64::max);
        let weight = |record: &TrackRecord| {
            (record.doublings() - best + MAX_DOUBLINGS).max(-MAX_DOUBLINGS).exp2()
        };
        self.0.iter().map(|(&voter, record)| (voter, weight(record))).collect()
    }
}
