//! A match's result by pairs of games, and what follows from it.
//!
//! The two games of a pair share an opening, so they are not independent: an opening that favours one
//! side gives a win and a loss, which say no more than two draws. So a pair is one trial, which scores
//! from 0 to 4 half points. Both the interval and the test compare likelihoods of those five scores.

use std::fmt;
use std::str::FromStr;

/// A pair's possible scores, as shares of its two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// A 95% interval holds the scores that are at most this much less likely, in natural logarithms. It
/// is half of the 95th percentile of chi-squared with one degree of freedom.
const INTERVAL_DROP: f64 = 3.841 / 2.0;
/// A test accepts the wrong hypothesis no more often than this.
const TEST_ERROR: f64 = 0.05;

/// How many pairs ended with each number of half points.
#[derive(Clone, Copy, Debug, Default)]
pub struct PairScores([u32; 5]);

impl PairScores {
    pub fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 5]
    }

    /// Gives each score that has occurred, with how often it has.
    fn results(self) -> impl Iterator<Item = (f64, f64)> {
        SHARES.into_iter().zip(self.0.map(f64::from)).filter(|&(_, count)| count > 0.0)
    }

    fn mean(self) -> f64 {
        let total: f64 = self.results().map(|(share, count)| share * count).sum();
        total / f64::from(self.0.iter().sum::<u32>())
    }

    /// Says how much less likely the results are if the player's true score is `expected`, than if it
    /// is the one that was seen. The answer is a natural logarithm.
    ///
    /// Of all the distributions with that mean, the likeliest divides each score's frequency by
    /// `1 + tilt × (score − expected)`, for one tilt. This searches for that tilt.
    fn drop_at(self, expected: f64) -> f64 {
        let divisor = |tilt: f64, share: f64| 1.0 + tilt * (share - expected);
        let slope = |tilt| {
            let terms =
                self.results().map(|(it, count)| count * (it - expected) / divisor(tilt, it));
            terms.sum::<f64>()
        };
        let tilt = boundary(-1.0 / (1.0 - expected), 1.0 / expected, |tilt| slope(tilt) > 0.0);
        self.results().map(|(share, count)| count * divisor(tilt, share).ln()).sum()
    }

    fn interval(self) -> [f64; 2] {
        [0.0, 1.0].map(|end| boundary(self.mean(), end, |it| self.drop_at(it) <= INTERVAL_DROP))
    }
}

/// Finds where a condition stops holding, between a value at which it holds and one at which it fails.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..40 {
        let middle = inside.midpoint(outside);
        if holds(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside.midpoint(outside)
}

impl fmt::Display for PairScores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.0.map(|count| count.to_string()).join(" ");
        let mean = 100.0 * self.mean();
        let [low, high] = self.interval().map(|end| 100.0 * end);
        write!(f, "{counts}, {mean:.1}% (95% interval {low:.1} to {high:.1})")
    }
}

/// A sequential probability ratio test (SPRT) between two differences in strength, in Elo points.
#[derive(Clone, Copy, Debug)]
pub struct SequentialTest {
    lower: f64,
    upper: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestVerdict {
    /// The results favour the upper difference.
    Accepted,
    Rejected,
    Undecided,
}

impl FromStr for SequentialTest {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |number: &str| number.trim().parse::<f64>().ok().filter(|it| it.abs() <= 1000.0);
        let bounds = text.split_once(',').and_then(|(lower, upper)| elo(lower).zip(elo(upper)));
        match bounds {
            Some((lower, upper)) if lower < upper => Ok(Self { lower, upper }),
            _ => {
                Err("Give two differences in Elo from -1000 to 1000, the lower first, as in 0,10.")
            }
        }
    }
}

impl SequentialTest {
    /// The test ends when the log-likelihood ratio is this far from 0.
    fn bound() -> f64 {
        ((1.0 - TEST_ERROR) / TEST_ERROR).ln()
    }

    fn log_likelihood_ratio(self, pairs: PairScores) -> f64 {
        let expected = |elo: f64| 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        pairs.drop_at(expected(self.lower)) - pairs.drop_at(expected(self.upper))
    }

    pub fn verdict(self, pairs: PairScores) -> TestVerdict {
        let ratio = self.log_likelihood_ratio(pairs);
        if ratio >= Self::bound() {
            TestVerdict::Accepted
        } else if ratio <= -Self::bound() {
            TestVerdict::Rejected
        } else {
            TestVerdict::Undecided
        }
    }

    pub fn report(self, pairs: PairScores) -> String {
        let Self { lower, upper } = self;
        let verdict = match self.verdict(pairs) {
            TestVerdict::Accepted => "accepted",
            TestVerdict::Rejected => "rejected",
            TestVerdict::Undecided => "undecided",
        };
        let ratio = self.log_likelihood_ratio(pairs);
        let bound = Self::bound();
        format!(
            "SPRT of {upper} Elo against {lower}: {verdict}, with a ratio of {ratio:.2} (bounds ±{bound:.2})"
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::ai::Random;

    /// Plays a pair in which three games in five are drawn, for a player with this true score.
    fn play_pair(score: f64, random: &mut Random) -> usize {
        let mut game = || {
            let luck = random.random::<f64>();
            if luck < 0.6 { 1 } else { 2 * usize::from(luck < 0.3 + score) }
        };
        game() + game()
    }

    #[test]
    fn a_long_match_has_the_interval_of_its_pairs_variance() {
        // The pairs' variance is 0.025, so the usual interval reaches 1.96 × √(0.025 ÷ 1000).
        let shown = PairScores([0, 200, 600, 200, 0]).to_string();
        assert_eq!(shown, "0 200 600 200 0, 50.0% (95% interval 49.0 to 51.0)");
    }

    #[test]
    fn a_match_whose_pairs_all_agree_still_leaves_doubt() {
        // Ten pairs are all won with a chance of score¹⁰, and e^(−1.92 ÷ 10) is 0.825.
        assert!(PairScores([0, 0, 0, 0, 10]).to_string().ends_with("82.5 to 100.0)"));
        assert!(PairScores([10, 0, 0, 0, 0]).to_string().ends_with("0.0 to 17.5)"));
        assert!(PairScores([0, 0, 10, 0, 0]).to_string().ends_with("41.3 to 58.7)"));
    }

    #[test]
    fn the_test_errs_about_as_seldom_as_it_should() {
        let test: SequentialTest = "0,35".parse().unwrap();
        let mut random = Random::seed_from_u64(1);
        for (score, wrong) in [(0.5, TestVerdict::Accepted), (0.55, TestVerdict::Rejected)] {
            let mut errors = 0;
            for _ in 0..200 {
                let mut pairs = PairScores::default();
                while test.verdict(pairs) == TestVerdict::Undecided {
                    pairs.add(play_pair(score, &mut random));
                }
                errors += u32::from(test.verdict(pairs) == wrong);
            }
            assert!((3..=17).contains(&errors), "{errors} of 200 at {score}");
        }
    }

    #[test]
    fn a_test_needs_two_bounds_in_order() {
        for text in ["", "5", "5,5", "10,0", "0,nan", "0,inf", "a,b"] {
            assert!(text.parse::<SequentialTest>().is_err(), "{text}");
        }
    }
}
