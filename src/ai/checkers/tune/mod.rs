//! Tunes the network on its own games: play, fit, and play again with the result.

mod fit;
mod play;

use rand::SeedableRng;

use super::endgames::EndgameProbe;
use super::network::Network;
use super::weights::NetworkWeights;
use crate::ai::Random;
use crate::ai::processor::with_best_simd;
use crate::ai::tune::SelfPlayTuner;
use crate::rules::checkers::RuleSet;
use fit::FloatNetwork;
use play::Sample;

/// On average over the rounds, the fitting sees each new position this often.
const PASSES: usize = 14;
/// One position in this many is dropped before each round.
const FORGOTTEN: usize = 8;

pub struct CheckersTuner {
    rules: RuleSet,
    learner: FloatNetwork,
    samples: Vec<Sample>,
    random: Random,
}

impl CheckersTuner {
    /// Starts from a weights file's `bytes`, or from knowing only material. Returns `None` if the
    /// bytes are not such a file, for a board of this size.
    pub fn new(rules: RuleSet, bytes: Option<&[u8]>, seed: u64) -> Option<Self> {
        let mut random = Random::seed_from_u64(seed);
        let layout = rules.layout();
        let learner = match bytes {
            Some(bytes) => {
                FloatNetwork::from_stored(layout, &NetworkWeights::decode(layout, bytes)?)
            }
            None => FloatNetwork::blank(layout, &mut random),
        };
        Some(Self { rules, learner, samples: Vec::new(), random })
    }
}

impl SelfPlayTuner for CheckersTuner {
    fn round(&mut self, games: u32, nodes: u64) -> f32 {
        let network = Network::new(self.rules.layout(), self.learner.stored());
        let probe = Some(EndgameProbe::small(self.rules));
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
