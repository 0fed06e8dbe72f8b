//! Compares a crowd's moves with its members' votes. An engine has judged them elsewhere.

mod export;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use standings::Standings;

use super::protocol::VoterId;

/// A quality this close to 1 is a best move.
const BEST: f64 = 1.0 - 1e-6;

/// A closed ballot, with a quality for each of its choices. Quality runs from 0 to 1, and a best
/// move has 1.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgedBallot {
    pub played: usize,
    pub votes: BTreeMap<VoterId, usize>,
    pub quality: Vec<f64>,
}

impl JudgedBallot {
    /// Gives a choice's quality, or `None` if it was not judged.
    fn quality_of(&self, choice: usize) -> Option<f64> {
        self.quality.get(choice).filter(|q| q.is_finite()).map(|q| q.clamp(0.0, 1.0))
    }

    fn judged_votes(&self) -> impl Iterator<Item = (VoterId, f64)> {
        self.votes.iter().filter_map(|(&voter, &choice)| Some((voter, self.quality_of(choice)?)))
    }

    fn mean_vote(&self) -> Option<f64> {
        self.judged_votes().map(|(_, quality)| quality).collect::<QualityScore>().mean()
    }
}

/// The quality of a run of choices, such as one voter's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QualityScore {
    pub ballots: u32,
    pub best_moves: u32,
    total: f64,
}

impl QualityScore {
    fn add(&mut self, quality: f64) {
        self.ballots += 1;
        self.best_moves += u32::from(quality >= BEST);
        self.total += quality;
    }

    fn mean(self) -> Option<f64> {
        (self.ballots > 0).then(|| self.total / f64::from(self.ballots))
    }

    /// The mean quality, from 0 to 1.
    pub fn quality(self) -> f64 {
        self.mean().unwrap_or_default()
    }
}

impl FromIterator<f64> for QualityScore {
    fn from_iter<I: IntoIterator<Item = f64>>(qualities: I) -> Self {
        let mut score = Self::default();
        for quality in qualities {
            score.add(quality);
        }
        score
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: VoterId,
    pub name: String,
    pub score: QualityScore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The crowd is scored on the moves that were played.
    pub crowd: QualityScore,
    /// A voter picked at random for each ballot would have scored this. It is `None` if all votes
    /// were clicks at the screen.
    pub average_member: Option<f64>,
    /// The best member comes first.
    pub members: Vec<Member>,
}

impl Report {
    /// Makes the report on one side's ballots, unless no played move was judged.
    pub fn new(ballots: &[JudgedBallot], name: impl Fn(VoterId) -> String) -> Option<Self> {
        let mut crowd = QualityScore::default();
        let mut average = QualityScore::default();
        let mut scores = BTreeMap::<VoterId, QualityScore>::new();
        for ballot in ballots {
            let Some(played) = ballot.quality_of(ballot.played) else { continue };
            crowd.add(played);
            if let Some(mean) = ballot.mean_vote() {
                average.add(mean);
            }
            for (voter, quality) in ballot.judged_votes() {
                scores.entry(voter).or_default().add(quality);
            }
        }
        let member = |(id, score)| Member { id, name: name(id), score };
        let mut members: Vec<_> = scores.into_iter().map(member).collect();
        members.sort_by(|a, b| b.score.quality().total_cmp(&a.score.quality()));
        if crowd.ballots == 0 {
            return None;
        }
        Some(Self { crowd, average_member: average.mean(), members })
    }

    /// Finds the best of the members who voted at least half as often as the keenest, so that one
    /// lucky vote does not win.
    pub fn best_member(&self) -> Option<&Member> {
        let keenest = self.members.iter().map(|member| member.score.ballots).max()?;
        self.members.iter().find(|member| 2 * member.score.ballots >= keenest)
    }

    /// Lists the members who found the best move most often. The list is empty if nobody ever did.
    pub fn best_move_finders(&self) -> Vec<&Member> {
        let most = self.members.iter().map(|member| member.score.best_moves).max();
        let leads = |member: &&Member| Some(member.score.best_moves) == most.filter(|&n| n > 0);
        self.members.iter().filter(leads).collect()
    }
}
