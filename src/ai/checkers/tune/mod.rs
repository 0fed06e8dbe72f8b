//! Tunes the network on its own games: play, fit, and play again with the result.

mod fit;
mod play;

use rand::SeedableRng;

use super::endgames::Probe;
use super::network::{Network, Weights};
use crate::ai::Random;
use crate::ai::processor::with_best_simd;
use crate::ai::tune::Tune;
use crate::rules::checkers::RuleSet;
use fit::Learner;
use play::Sample;

/// How often a round's fitting sees each new position, on average over the rounds.
const PASSES: usize = 14;
/// One position in so many is dropped before each round.
const FORGOTTEN: usize = 8;

pub struct Tuner {
    rules: RuleSet,
    learner: Learner,
    samples: Vec<Sample>,
    random: Random,
}

impl Tuner {
    /// Starts from a weights file's `bytes`, or from knowing only material. `None` says that the
    /// bytes are not such a file.
    pub fn new(rules: RuleSet, bytes: Option<&[u8]>, seed: u64) -> Option<Self> {
        let mut random = Random::seed_from_u64(seed);
        let learner = match bytes {
            Some(bytes) => Learner::from_stored(&Weights::decode(bytes)?),
            None => Learner::blank(&mut random),
        };
        Some(Self { rules, learner, samples: Vec::new(), random })
    }
}

impl Tune for Tuner {
    fn round(&mut self, games: u32, nodes: u64) -> f32 {
        let (network, probe) =
            (Network::new(self.learner.stored()), Some(Probe::small(self.rules)));
        let Self { rules, learner, samples, random } = self;
        // A weaker player labelled the older positions.
        samples.drain(..samples.len() / FORGOTTEN);
        let known = samples.len();
        with_best_simd!(|simd| {
            for _ in 0..games {
                samples.extend(play::game(simd, *rules, &network, probe, nodes, random));
            }
            let error = learner.error(&samples[known..]);
            learner.fit(samples, PASSES * (samples.len() - known), random);
            error
        })
    }

    fn positions(&self) -> usize {
        self.samples.len()
    }

    fn weights(&self) -> Vec<u8> {
        self.learner.stored().encode()
    }
}
