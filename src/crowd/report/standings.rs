//! The weight that voters earn by votes that prove better than the others'.

use std::collections::BTreeMap;

use super::JudgedBallot;
use crate::crowd::ballot::Weights;
use crate::crowd::protocol::VoterId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Standing {
    lead: f64,
    spread: f64,
    n: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings(BTreeMap<VoterId, Standing>);

impl Standings {
    pub fn add(&mut self, ballot: &JudgedBallot) {
        let Some(mean) = ballot.mean_vote() else { return };
        let gaps = ballot.judged_votes().map(|(_, quality)| (quality - mean).abs());
        let spread = gaps.collect::<super::Score>().quality();
        for (voter, quality) in ballot.judged_votes() {
            let standing = self.0.entry(voter).or_default();
            standing.lead += quality - mean;
            standing.spread += spread;
            standing.n += 1.0;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&voter, theirs) in &other.0 {
            let standing = self.0.entry(voter).or_default();
            standing.lead += theirs.lead;
            standing.spread += theirs.spread;
        }
    }

    pub fn weights(&self) -> Weights {
        let [k, prior, shift, cap] = *P;
        let d = |it: &Standing| k * it.lead / (it.spread + prior);
        let over = shift * (self.0.values().map(d).fold(cap, f64::max) - cap);
        self.0.iter().map(|(&voter, it)| (voter, (d(it) - over).clamp(-cap, cap).exp2())).collect()
    }
}
static P: std::sync::LazyLock<[f64; 4]> = std::sync::LazyLock::new(|| {
    std::env::var("P").map_or([12.0, 1.0, 1.0, 3.0], |it| {
        Vec::from_iter(it.split(',').map(|x| x.parse::<f64>().unwrap())).try_into().unwrap()
    })
});
