//! What the engines' benchmarks share, and those that span the games.

use std::time::{Duration, Instant};

use super::start;
use crate::ai::threads::NEEDS_OWN_THREAD;
use crate::ai::{Limits, ask};
use crate::rules::{Game, Level};

/// This thread's processor time where Linux tells it, so that a busy machine counts for little.
/// Elsewhere, or if searches leave this thread, the time on the clock.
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
    (result, spent.filter(|_| !NEEDS_OWN_THREAD).unwrap_or(clock.elapsed()))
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

/// Eight games of level 4 against itself, each stopped after so many `moves`.
fn games_after(setup: &str, moves: u64) -> [Game; 8] {
    std::array::from_fn(|index| {
        let mut game = start(setup);
        for seed in (100 * index as u64..).take(moves as usize) {
            let chosen = ask::choose(&game, Level::whole(4), &Limits::NONE.start(), seed);
            game.play_text(&chosen.unwrap()).unwrap();
        }
        game
    })
}

#[test]
#[ignore = "a benchmark"]
fn two_cores() {
    for threads in [1, 2] {
        let limits = Limits { threads, uses_book: false, ..Limits::NONE };
        let (mut nodes, mut spent) = (0, Duration::ZERO);
        for game in games_after("checkers rules=english", 10) {
            let budget = Limits { time: Some(Duration::from_millis(100)), ..limits }.start();
            let clock = Instant::now();
            ask::choose(&game, Level::BEST, &budget, 0).unwrap();
            (nodes, spent) = (nodes + budget.nodes(), spent + clock.elapsed());
        }
        let rate = nodes as f64 / spent.as_secs_f64() / 1e6;
        println!("{threads} threads, checkers: {rate:.1} million nodes a second");

        let limits = Limits { nodes: Some(50_000_000), ..limits };
        for (setup, moves) in [("dots", 20), ("tribe", 46)] {
            let (games, clock) = (games_after(setup, moves), Instant::now());
            assert!(games.iter().all(|it| ask::solve(it, &limits.start()).unwrap().unwrap().exact));
            println!("{threads} threads, {setup}: solved in {:.1?}", clock.elapsed());
        }
    }
}
