//! The coach's figures in `docs/reference/performance.md`.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::*;
use crate::ai::KeptTable;

const SETUPS: [&str; 4] = ["dots", "tribe", "checkers rules=english", "checkers roll=1"];

/// The beginner, and levels 2 and 3, each against the level above.
fn sample(setup: &str, seed: u64) -> Game {
    let (learner, rival) =
        [(None, 1), (Some(Level::whole(2)), 3), (Some(Level::whole(3)), 5)][seed as usize % 3];
    played(setup, [learner, Some(Level::ALL[rival])], seed)
}

#[test]
#[ignore = "a benchmark"]
fn share_of_named_reasons() {
    for setup in SETUPS {
        let mut counts = BTreeMap::<_, [u32; 2]>::new();
        for seed in 0..9 {
            let game = sample(setup, seed);
            let budget =
                Limits::asked(None, Some(u64::MAX), 1).start().keeping(&KeptTable::default());
            let mut reviewer = Reviewer::new(game, vec![Seat(0)], Review::default());
            reviewer.go_on(&budget);
            for (index, fault) in reviewer.review().faults() {
                let is_turning =
                    reviewer.review().turning_points.iter().flatten().any(|&it| it == index);
                let kinds = [Some(fault.severity.word()), is_turning.then_some("turning point")];
                for count in kinds.into_iter().flatten() {
                    let [named, all] = counts.entry(count).or_default();
                    (*named, *all) = (*named + u32::from(fault.reason.idea.is_some()), *all + 1);
                }
            }
        }
        println!("{setup}: named, and of how many: {counts:?}");
    }
}

#[test]
#[ignore = "a benchmark"]
fn time_to_the_first_turning_point() {
    for setup in SETUPS {
        let times = (0..6).map(|seed| {
            let job = Job::new(
                &sample(setup, seed),
                Task::Review { coached: vec![Seat(0)], so_far: Review::default() },
            );
            let (stop, started) = (AtomicBool::new(false), Instant::now());
            let mut answers = job.start(&KeptTable::default(), &stop);
            while matches!(answers.think(), Ok(Answer::Review(Review { turning_points: None, .. })))
            {
            }
            started.elapsed()
        });
        println!("{setup}: {:.1?}", Vec::from_iter(times));
    }
}
