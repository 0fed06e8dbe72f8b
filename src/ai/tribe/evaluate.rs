//! An estimate of the points still to come: a weighted sum of what each side has in hand.

use super::node::{Node, SquareLayout, SquareSum};
use crate::rules::bits;

pub const FEATURES: usize = 14;
/// There are weights for 0, 16, 32, 48 and 64 empty cells, and those between are blended.
pub const STAGES: usize = 5;
const STAGE_LENGTH: usize = 16;

/// The mover's features come first, and then the opponent's.
pub type Features = [[f32; FEATURES]; 2];
pub type FeatureWeights = [Features; STAGES];

/// Gives the two stages that this many empty cells lie between, and each one's share.
#[inline(always)]
pub fn blend(empties: u8) -> [(usize, f32); 2] {
    let stage = (usize::from(empties) / STAGE_LENGTH).min(STAGES - 2);
    let share = f32::from(empties) / STAGE_LENGTH as f32 - stage as f32;
    [(stage, 1.0 - share), (stage + 1, share)]
}

/// Returns the lead in points that wins about three games in four, with this many cells empty.
pub fn spread(empties: u8) -> f32 {
    (5.0 + 3.0 * f32::from(empties)).min(130.0)
}

#[inline(always)]
pub fn weigh(features: &Features, weights: &FeatureWeights, empties: u8) -> f32 {
    let at_stage = |(stage, share): (usize, f32)| {
        let pairs = features.as_flattened().iter().zip(weights[stage].as_flattened());
        share * pairs.map(|(feature, weight)| feature * weight).sum::<f32>()
    };
    blend(empties).into_iter().map(at_stage).sum()
}

#[inline(always)]
pub fn features<const N: usize>(layout: &SquareLayout<N>, node: &Node<N>) -> Features {
    [side_features(layout, node, 0), side_features(layout, node, 1)]
}

/// Each feature is scaled to be of about the size of the points that it leads to.
#[inline(always)]
fn side_features<const N: usize>(
    layout: &SquareLayout<N>,
    node: &Node<N>,
    side: usize,
) -> [f32; FEATURES] {
    let [single_set, pair_set, threat_set] = node.by_pieces(side);
    let singles = layout.sum(single_set);
    let pairs = layout.sum(pair_set);
    let threats = layout.sum(threat_set);
    let multiplier = node.multipliers[side];

    // Squares that share an empty corner are formed together, which is what multiplies.
    let mut at = [SquareSum::default(); 64];
    let mut threatened = 0;
    layout.for_each_square(threat_set, |shape| {
        let cell = shape.mask & node.empty;
        threatened |= cell;
        let squares = &mut at[cell.trailing_zeros() as usize % 64];
        *squares = SquareSum { count: squares.count + 1, value: squares.value + shape.value };
    });
    let mut pairs_at = [0; 64];
    let mut pairs_with_pairs = 0;
    let mut pairs_with_threats = 0;
    layout.for_each_square(pair_set, |shape| {
        let cells = shape.mask & node.empty;
        for cell in [cells.trailing_zeros(), 63 - cells.leading_zeros()] {
            let cell = cell as usize % 64;
            pairs_with_pairs += pairs_at[cell] * shape.value;
            pairs_with_threats += at[cell].count * shape.value + at[cell].value;
            pairs_at[cell] += 1;
        }
    });

    let mut doubles = [SquareSum::default(); 8];
    let mut count = 0;
    let mut best_single = 0;
    for squares in bits(threatened).map(|cell| at[usize::from(cell)]) {
        if squares.count == 1 {
            best_single = best_single.max(squares.value);
        } else if count < doubles.len() {
            doubles[count] = squares;
            count += 1;
        }
    }
    let doubles = &mut doubles[..count];
    doubles.sort_unstable_by_key(|squares| -squares.value * squares.multiplier(multiplier));
    // The sides take turns at the best double: one forms it, the other blocks the next.
    let (going_first, multiplier_first) = streak(doubles, multiplier);
    let (going_second, multiplier_second) = streak(doubles.get(1..).unwrap_or(&[]), multiplier);

    let promise = singles.value + 4 * pairs.value + 8 * threats.value;
    let density = singles.count + 4 * pairs.count + 8 * threats.count;
    let per = |amount: i32, scale: f32| amount as f32 / scale;
    [
        per(singles.value, 16.0),
        per(pairs.value, 4.0),
        per(threats.value, 2.0),
        per(singles.count, 1.0),
        per(pairs.count, 0.25),
        per(threats.count, 0.125),
        per(promise * density, 2048.0),
        per(pairs_with_pairs, 8.0),
        per(pairs_with_threats, 8.0),
        per(best_single, 2.0),
        per(going_first, 2.0),
        per(going_second, 2.0),
        per((multiplier_first - 1) * promise, 64.0),
        per((multiplier_second - 1) * promise, 64.0),
    ]
}

/// Returns the points and the multiplier after forming every other one of the `doubles`.
fn streak(doubles: &[SquareSum], multiplier: i32) -> (i32, i32) {
    if doubles.is_empty() {
        return (0, 1);
    }
    doubles.iter().step_by(2).fold((0, multiplier), |(points, multiplier), squares| {
        let multiplier = squares.multiplier(multiplier);
        (points + squares.value * multiplier, multiplier)
    })
}
