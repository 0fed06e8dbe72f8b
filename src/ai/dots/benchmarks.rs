//! The figures of `docs/dots-engine.md`. They print their results, and check only what is exact.

use std::time::Duration;

use rand::SeedableRng;
use web_time::Instant;

use super::testing::{casual, check_against_brute_force, sample_position, start};
use crate::ai::{Engine, Limits, Random};

/// This thread's processor time where Linux tells it, so that a busy machine counts for little.
/// Elsewhere, the time on the clock.
fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let processor = || {
        // The figure is brought up to date when the thread gives way.
        std::thread::yield_now();
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (before, clock) = (processor(), Instant::now());
    let result = work();
    let spent = processor().zip(before).map(|(after, before)| after - before);
    (result, spent.unwrap_or(clock.elapsed()))
}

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
    let limit = Duration::from_secs(2);
    for (lines_left, positions) in [(32, 100), (38, 100), (40, 30), (42, 20)] {
        let solve = |seed| {
            let position = casual(start(6, 6), lines_left, &mut Random::seed_from_u64(seed));
            let (solution, spent) = time(|| position.solve(&[], &Limits::nodes(1_500_000).start()));
            if solution.unwrap().exact { spent } else { Duration::MAX }
        };
        let mut times: Vec<Duration> = (0..positions).map(solve).collect();
        times.sort();
        let (solved, median) =
            (times.partition_point(|&time| time <= limit), times[times.len() / 2]);
        println!(
            "{lines_left} lines left: {solved} of {positions} in {limit:?}, median {median:.0?}"
        );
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
