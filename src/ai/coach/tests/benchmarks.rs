//! The coach's figures in `docs/reference/performance.md`.

use std::collections::BTreeMap;
use std::time::Instant;

use super::*;

const SETUPS: [&str; 4] = ["dots", "tribe", "checkers rules=english", "checkers roll=1"];

/// The beginner, and levels 2 and 3, each against the level above.
fn sample(setup: &str, seed: u64) -> Game {
    let (learner, rival) =
        [(None, 1), (Some(Level::whole(2)), 3), (Some(Level::whole(3)), 5)][seed as usize % 3];
    played(setup, [learner, Some(Level::ALL[rival])], seed)
}

/// Judges the weaker player's moves as a review does, and counts the marks that name an idea.
fn count_named_reasons(setup: &str) {
    let budget = Limits::asked(None, Some(u64::MAX), 1).start();
    let mut named = BTreeMap::<Severity, u32>::new();
    let mut all = BTreeMap::<Severity, u32>::new();
    // No reason was tuned on the games of these seeds.
    for seed in 1000..1012 {
        let mut game = sample(setup, seed);
        for index in 0..game.line().len() {
            game.seek(index);
            let ply = &game.line()[index];
            if ply.seat != Seat(0) || game.legal_moves().len() == 1 {
                continue;
            }
            let verdict = ask::examine(&game, ply.played, Scrutiny::Full, &budget).unwrap();
            let Some(fault) = verdict.fault else { continue };
            *all.entry(fault.severity).or_default() += 1;
            *named.entry(fault.severity).or_default() += u32::from(fault.reason.idea.is_some());
        }
    }
    println!("{setup}: named {named:?} of {all:?}");
}

#[test]
#[ignore = "a benchmark"]
fn share_of_named_reasons() {
    for setup in SETUPS {
        count_named_reasons(setup);
    }
}

#[test]
#[ignore = "a benchmark"]
fn time_of_a_review() {
    for setup in SETUPS {
        let game = sample(setup, 1000);
        let stop = AtomicBool::new(false);
        let started = Instant::now();
        let mut job = Job::review(&game, Review::default()).start(&KeptTable::default(), &stop);
        let mut first_moment = None;
        while job.has_more() {
            let Ok(Answer::Review(review)) = job.think() else { panic!("{setup}") };
            if !review.turning_points(&[Seat(0)]).is_empty() {
                first_moment.get_or_insert(started.elapsed());
            }
        }
        let moves = game.line().len();
        let whole = started.elapsed();
        println!("{setup}, {moves} moves: a moment in {first_moment:.1?}, all in {whole:.1?}");
    }
}
