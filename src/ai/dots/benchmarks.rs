//! The figures of `docs/reference/performance.md`. They print their results, and check only what is exact.

use std::time::Duration;

use rand::SeedableRng;

use super::testing::{casual, check_against_brute_force, sample_position, start};
use crate::ai::tests::benchmarks::{count_solved, time};
use crate::ai::{Engine, Limits, Random};
use crate::rules::dots::{Options, Position};
use crate::rules::{Level, Rules};

#[test]
#[ignore = "a benchmark"]
fn known_margins() {
    for (columns, rows, margin) in [(3, 3, 2), (3, 4, -2), (4, 4, -3)] {
        let budget = Limits::nodes(1_000_000).start();
        let (solution, spent) = time(|| start(columns, rows).solve(&[], &budget).unwrap());
        assert_eq!((solution.exact, solution.margin.unwrap()), (true, margin));
        println!("{columns}x{rows}: {margin:+} in {spent:.1?} and {} nodes", budget.nodes());
    }
}

#[test]
#[ignore = "a benchmark"]
fn casual_positions() {
    for (lines_left, positions) in [(40, 30), (42, 100), (44, 20)] {
        let position = |seed| casual(start(6, 6), lines_left, &mut Random::seed_from_u64(seed));
        let solve = |it: Position| it.solve(&[], &Limits::nodes(5_000_000).start()).unwrap().exact;
        let count = count_solved(positions, Duration::from_secs(2), position, solve);
        println!("{lines_left} lines left: {count}");
    }
}

#[test]
#[ignore = "a benchmark"]
fn the_best_level_among_several_of_level_four() {
    const GAMES: usize = 240;
    for players in [3, 4] {
        let (mut random, mut wins) = (Random::seed_from_u64(1), 0.0);
        for own in (0..usize::from(players)).cycle().take(GAMES) {
            let mut position = Position::start(&Options::sized(6, 6, players)).unwrap();
            while position.outcome().is_none() {
                let level = Level::whole(4 + u8::from(position.mover().index() == own));
                position.play(position.choose(
                    &[],
                    level,
                    &Limits::nodes(100_000).start(),
                    &mut random,
                ));
            }
            let scores = position.scores();
            let sharers = scores.iter().filter(|&&score| score == scores[own]).count();
            wins += f64::from(scores.iter().max() == Some(&scores[own])) / sharers as f64;
        }
        println!("{players} players: level 5 wins {:.0}% of {GAMES}", 100.0 * wins / GAMES as f64);
    }
}

#[test]
#[ignore = "slow without optimisation"]
fn larger_positions_agree_with_brute_force() {
    for seed in 0..700 {
        let position = sample_position(seed, 14 + seed % 9 / 2 + seed % 11 / 10 * 4);
        check_against_brute_force(&position, || Limits::nodes(10_000_000).start());
    }
}
