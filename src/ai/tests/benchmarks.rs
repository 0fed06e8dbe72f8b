//! What the engines' benchmarks share.

use std::time::{Duration, Instant};

/// This thread's processor time where Linux tells it, so that a busy machine counts for little.
/// Elsewhere, the time on the clock.
pub fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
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

/// Says how many of so many seeded positions `solve` proves within the `limit`.
pub fn count_solved<P>(
    positions: u64,
    limit: Duration,
    position: impl Fn(u64) -> P,
    solve: impl Fn(P) -> bool,
) -> String {
    let solve = |seed| {
        let position = position(seed);
        let (is_exact, spent) = time(|| solve(position));
        if is_exact { spent } else { Duration::MAX }
    };
    let mut times = Vec::from_iter((0..positions).map(solve));
    times.sort();
    let (solved, median) = (times.partition_point(|&time| time <= limit), times[times.len() / 2]);
    let median = if median <= limit { format!("{median:.0?}") } else { "longer".into() };
    format!("{solved} of {positions} in {limit:?}, median {median}")
}
