//! The network in floating point, and gradient descent on it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::play::Sample;
use crate::ai::checkers::evaluate::material;
use crate::ai::checkers::network::{
    HIDDEN, HIDDEN_ONE, OUTPUT_ONE, OUTPUT_SIZE, SPREAD, count_inputs, count_parameters,
    outputs_at, phase,
};
use crate::ai::checkers::terms::{count_terms, for_each_term};
use crate::ai::checkers::weights::NetworkWeights;
use crate::ai::tune::Descent;
use crate::ai::{Random, Value};
use crate::rules::bits;
use crate::rules::checkers::{BLACK, Fen, Layout};

const BATCH: usize = 512;
const RATE: f32 = 0.002;
/// Terms learn by plain steps, one sample at a time, which leave a rare term near zero.
const TERM_RATE: f32 = 0.02;
/// This limit keeps every stored weight in the range that the integer network needs.
const LIMIT: f32 = 1.98;
const TERM_LIMIT: f32 = i8::MAX as f32 / SPREAD as f32;

pub struct FloatNetwork {
    layout: &'static Layout,
    parameters: Vec<f32>,
    terms: Vec<f32>,
    descent: Descent,
}

fn stored_one(layout: &Layout, index: usize) -> f32 {
    f32::from(if index < outputs_at(layout) { HIDDEN_ONE } else { OUTPUT_ONE })
}

/// Visits the start of each row that feeds the mover's (0) or the opponent's (1) view, biases
/// included.
#[inline(always)]
fn for_each_row(&Sample { board, mover, .. }: &Sample, view: usize, mut visit: impl FnMut(usize)) {
    let viewer = if view == 0 { mover } else { mover.opponent() };
    let seen = if viewer == BLACK { board } else { Fen { board, mover }.turned().board };
    let [own, enemy] = seen.pieces;
    let kinds = [own & !seen.kings, enemy & !seen.kings, own & seen.kings, enemy & seen.kings];
    let layout = board.layout();
    for (kind, pieces) in kinds.into_iter().enumerate() {
        for bit in bits(pieces) {
            visit((kind * usize::from(layout.count()) + usize::from(layout.index(bit))) * HIDDEN);
        }
    }
    visit(count_inputs(layout) * HIDDEN);
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

impl FloatNetwork {
    fn new(layout: &'static Layout, parameters: Vec<f32>, terms: Vec<f32>) -> Self {
        Self { layout, descent: Descent::new(parameters.len()), parameters, terms }
    }

    pub fn blank(layout: &'static Layout, random: &mut Random) -> Self {
        let is_hidden = |index| index < outputs_at(layout);
        let draw = |index| if is_hidden(index) { random.random_range(-0.1..0.12) } else { 0.0 };
        let parameters = (0..count_parameters(layout)).map(draw).collect();
        Self::new(layout, parameters, vec![0.0; count_terms(layout)])
    }

    pub fn from_stored(layout: &'static Layout, weights: &NetworkWeights) -> Self {
        let words = weights.parameters.iter().enumerate();
        let parameters = words.map(|(at, &word)| f32::from(word) / stored_one(layout, at));
        let terms = weights.terms.iter().map(|&term| f32::from(term) / SPREAD as f32);
        Self::new(layout, parameters.collect(), terms.collect())
    }

    pub fn stored(&self) -> NetworkWeights {
        let weights = self.parameters.iter().enumerate();
        let scaled = weights.map(|(at, weight)| weight * stored_one(self.layout, at));
        NetworkWeights {
            parameters: scaled.map(|weight| weight.round() as i16).collect(),
            terms: self.terms.iter().map(|term| (term * SPREAD as f32).round() as i8).collect(),
        }
    }

    /// Finds where the output weights of a sample's phase begin.
    #[inline(always)]
    fn output_for(&self, sample: &Sample) -> usize {
        outputs_at(self.layout) + phase(&sample.board) * OUTPUT_SIZE
    }

    /// Returns the root mean square error of the chances.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squares = samples.iter().map(|sample| (self.forward(sample).1 - sample.chance).powi(2));
        (squares.sum::<f32>() / samples.len().max(1) as f32).sqrt()
    }

    /// Learns from this many `draws` of the samples, in steps that shrink to nothing.
    #[inline(always)]
    pub fn fit(&mut self, samples: &[Sample], draws: usize, random: &mut Random) {
        let steps = draws / BATCH;
        let mut gradient = vec![0.0; self.parameters.len()];
        for step in 0..steps {
            gradient.fill(0.0);
            let pace = 1.0 - step as f32 / steps as f32;
            // The batch is copied first, so that the reads from scattered memory overlap.
            let batch: Vec<_> =
                (0..BATCH).filter_map(|_| samples.choose(random).copied()).collect();
            for sample in &batch {
                let change = TERM_RATE * pace * self.backward(sample, &mut gradient);
                for_each_term(&sample.board, sample.mover, |term| {
                    self.terms[term] = (self.terms[term] - change).clamp(-TERM_LIMIT, TERM_LIMIT);
                });
            }
            let rate = RATE * pace;
            self.descent.step(&mut self.parameters, &gradient, rate);
            for weight in &mut self.parameters {
                *weight = (*weight * (1.0 - 0.02 * rate)).clamp(-LIMIT, LIMIT);
            }
        }
    }

    /// Returns the clipped hidden units, and the chance that the network gives the mover.
    #[inline(always)]
    fn forward(&self, sample: &Sample) -> ([f32; 2 * HIDDEN], f32) {
        let mut hidden = [0.0; 2 * HIDDEN];
        for (view, units) in hidden.chunks_exact_mut(HIDDEN).enumerate() {
            let mut sums = [0.0; HIDDEN];
            for_each_row(
                sample,
                view,
                #[inline(always)]
                |at| add(&mut sums, &self.parameters[at..at + HIDDEN]),
            );
            for (unit, sum) in units.iter_mut().zip(sums) {
                *unit = sum.clamp(0.0, 1.0);
            }
        }
        let weights = &self.parameters[self.output_for(sample)..];
        // There are several running sums, because the compiler may not reorder a single one into
        // vectors.
        let mut sums = [0.0; 16];
        for (units, weights) in hidden.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
            for at in 0..sums.len() {
                sums[at] += units[at] * units[at] * weights[at];
            }
        }
        let material = material(&sample.board, sample.mover) as f32 / SPREAD as f32;
        let mut terms = 0.0;
        for_each_term(&sample.board, sample.mover, |term| terms += self.terms[term]);
        let odds = material + terms + sums.iter().sum::<f32>() + weights[2 * HIDDEN];
        (hidden, Value::likely(odds, 1.0).chance)
    }

    /// Adds the gradient of the cross-entropy, and returns the error.
    #[inline(always)]
    fn backward(&self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let (hidden, chance) = self.forward(sample);
        let error = chance - sample.chance;
        let output = self.output_for(sample);
        for (slope, unit) in gradient[output..].iter_mut().zip(&hidden) {
            *slope += error * unit * unit;
        }
        gradient[output + 2 * HIDDEN] += error;
        let mut slopes = hidden;
        for (unit, weight) in slopes.iter_mut().zip(&self.parameters[output..]) {
            *unit = if *unit < 1.0 { 2.0 * error * *unit * weight } else { 0.0 };
        }
        for (view, slopes) in slopes.chunks_exact(HIDDEN).enumerate() {
            for_each_row(
                sample,
                view,
                #[inline(always)]
                |at| add(&mut gradient[at..at + HIDDEN], slopes),
            );
        }
        error
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::ai::checkers::network::{Accumulator, Network};
    use crate::ai::checkers::tune::play;
    use crate::ai::checkers::weights;
    use crate::ai::processor::with_best_simd;
    use crate::rules::checkers::RuleSet;

    #[test]
    fn fitting_lowers_the_error_and_the_integer_network_agrees_with_it() {
        for rules in [RuleSet::House, RuleSet::International] {
            let layout = rules.layout();
            let mut random = Random::seed_from_u64(1);
            let player = weights::tuned(rules);
            let samples =
                with_best_simd!(|simd| play::game(simd, rules, player, None, 300, &mut random));
            let mut learner = FloatNetwork::blank(layout, &mut random);
            let before = learner.error(&samples);
            learner.fit(&samples, 8 * BATCH, &mut random);
            assert!(learner.error(&samples) < before);

            let network = Network::new(layout, learner.stored());
            let learner = FloatNetwork::from_stored(layout, &learner.stored());
            let mut accumulator = Accumulator::new(&network);
            for sample @ Sample { board, mover, .. } in &samples {
                let value = material(board, *mover)
                    + with_best_simd!(|simd| accumulator.value(simd, board, *mover));
                let chance = Value::likely(value as f32, SPREAD as f32).chance;
                assert!((chance - learner.forward(sample).1).abs() < 0.01);
            }
        }
    }
}
