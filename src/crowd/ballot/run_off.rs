//! When a ballot is too divided to decide, and which of its choices go to a second one.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::SliceRandom;

use super::decision::{TIE, VoteWeights};
use crate::crowd::protocol::VoterId;

/// A choice with this share of the support has won outright.
const CLEAR_SHARE: f64 = 2.0 / 3.0;

pub const MAX_FINALISTS: usize = 3;

/// Gives the leading choices, or `None` if one has won outright. They are in the ballot's order,
/// which tells nothing of the tallies. `counts` has the number of votes for each choice, and
/// includes `votes`.
pub fn finalists(
    counts: &[u32],
    votes: &BTreeMap<VoterId, usize>,
    weights: &VoteWeights,
    rng: &mut impl Rng,
) -> Option<Vec<usize>> {
    let support = weights.support(counts, votes);
    let clear = CLEAR_SHARE * support.iter().sum::<f64>() - TIE;
    if support.iter().any(|&it| it >= clear) {
        return None;
    }
    let mut backed = Vec::from_iter((0..counts.len()).filter(|&choice| counts[choice] > 0));
    // The shuffle draws lots between choices that tie for the last place.
    backed.shuffle(rng);
    backed.sort_by(|&one, &other| support[other].total_cmp(&support[one]));
    backed.truncate(MAX_FINALISTS);
    backed.sort_unstable();
    Some(backed)
}
