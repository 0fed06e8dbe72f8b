//! Tunes the weights on the engine's own games: play, fit, and play again with the result.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::evaluate::{FEATURES, FeatureWeights, Features, STAGES, blend, features, spread, weigh};
use super::node::{SquareLayout, open_squares};
use super::plan::SearchPlan;
use crate::ai::noise::Noise;
use crate::ai::tune::{Descent, SelfPlayTuner};
use crate::ai::{Limits, Random};
use crate::rules::Rules;
use crate::rules::tribe::{Options, Position};

/// This share of a position's label comes from later in the game, and the rest from its own search.
const HINDSIGHT: f32 = 0.7;
const BATCH: usize = 256;
const STEPS: usize = 4000;
const RATE: f32 = 0.01;

struct Sample {
    features: Features,
    empties: u8,
    /// The label is the points that were still to come, for the mover less the opponent.
    label: f32,
}

impl Sample {
    /// The error is in units of the spread, and squashed, so that one runaway streak does not
    /// decide the fit.
    fn error(&self, weights: &FeatureWeights) -> f32 {
        libm::tanhf(
            (weigh(&self.features, weights, self.empties) - self.label) / spread(self.empties),
        )
    }
}

pub struct TribeTuner {
    weights: FeatureWeights,
    samples: Vec<Sample>,
    random: Random,
}

impl TribeTuner {
    /// Starts from a rough guess, the same for both sides and at every stage.
    pub fn new(seed: u64) -> Self {
        const GUESS: [f32; FEATURES] =
            [2.5, 0.0, 0.0, 3.0, 0.5, 0.0, 1.5, 0.2, 0.2, 0.2, 0.4, 0.5, 0.0, 0.0];
        let weights = [[GUESS, GUESS.map(|weight| -weight)]; STAGES];
        Self { weights, samples: Vec::new(), random: Random::seed_from_u64(seed) }
    }
}

impl SelfPlayTuner for TribeTuner {
    fn round(&mut self, games: u32, nodes: u64) -> f32 {
        self.samples.drain(..self.samples.len() / 3);
        let known = self.samples.len();
        for _ in 0..games {
            self.play(nodes);
        }
        let fresh = &self.samples[known..];
        let errors = fresh.iter().map(|sample| sample.error(&self.weights).abs());
        let error = errors.sum::<f32>() / fresh.len().max(1) as f32;
        self.fit();
        error
    }

    fn positions(&self) -> usize {
        self.samples.len()
    }

    fn weights(&self) -> Vec<u8> {
        let stage = |[mover, opponent]: &Features| {
            format!("    [\n        {mover:.2?},\n        {opponent:.2?},\n    ],\n")
        };
        let source = format!(
            "//! Written by `quadrille lab tune`.\n\nuse super::evaluate::FeatureWeights;\n\n\
             #[rustfmt::skip]\n#[allow(clippy::approx_constant)]\npub const TUNED: FeatureWeights = [\n{}];\n",
            self.weights.iter().map(stage).collect::<String>()
        );
        source.into_bytes()
    }
}

impl TribeTuner {
    fn play(&mut self, nodes: u64) {
        let mut position = Position::start(&Options::default()).expect("the defaults are valid");
        let random_moves = self.random.random_range(1..=6);
        let mut plies = Vec::new();
        while let Some(&any) = position.legal_moves().choose(&mut self.random) {
            let noise = Noise { seed: self.random.random(), amplitude: 8 };
            let plan = SearchPlan { weights: &self.weights, noise, ..SearchPlan::new(&position) };
            let found = plan.run(&Limits::nodes(nodes).start());
            let layout = SquareLayout::<6>::new(&position, &open_squares(&position));
            let features = features(&layout, &layout.root);
            let empties = layout.root.empties;
            // The search meets many poor moves, so the weights must know what those lead to.
            let strays = plies.len() < random_moves || self.random.random_bool(0.04);
            let points = position.play(if strays { any } else { found.best }).points();
            let sample = Sample { features, empties, label: found.value as f32 };
            plies.push((sample, (!strays).then_some(points as f32)));
        }
        let mut to_come = 0.0;
        for (mut sample, points) in plies.into_iter().rev() {
            if let Some(points) = points {
                sample.label += HINDSIGHT * (points - to_come - sample.label);
            }
            to_come = sample.label;
            self.samples.push(sample);
        }
    }

    fn fit(&mut self) {
        let mut descent = Descent::new(STAGES * 2 * FEATURES);
        for step in 0..STEPS {
            let mut gradient = FeatureWeights::default();
            for sample in (0..BATCH).filter_map(|_| self.samples.choose(&mut self.random)) {
                let error = sample.error(&self.weights);
                for (stage, share) in blend(sample.empties) {
                    let slopes = gradient[stage].as_flattened_mut().iter_mut();
                    for (slope, feature) in slopes.zip(sample.features.as_flattened()) {
                        *slope += error * share * feature;
                    }
                }
            }
            descent.step(
                self.weights.as_flattened_mut().as_flattened_mut(),
                gradient.as_flattened().as_flattened(),
                RATE * (1.0 - step as f32 / STEPS as f32),
            );
        }
    }
}
