//! What every game's engine owes to whoever gives it a job.

mod analyses;
mod appraisals;
pub mod benchmarks;

use std::sync::atomic::AtomicBool;

use super::*;
use crate::rules::{Game, GameKind};

/// Besides each game as it usually starts.
const SETUPS: [&str; 9] = [
    "dots size=4x3 position=1:a1-b1,b1-c1,a1-a2:c2",
    "tribe size=5 position=1:a1,b1,a2,b2,c1,c2,d1,d2,e4:a5,b5,a4,e5:999999,0:336,2",
    "dots size=4x3",
    "dots size=3x3 players=3",
    "dots size=2x2",
    "tribe size=5",
    "tribe size=5 rotated=no",
    "checkers fen=B:W21,22,K18:B5,9,10,11",
    "checkers rules=english fen=W:W21,22,K18:B5,9,10,11",
];

fn usual_setups() -> impl Iterator<Item = &'static str> {
    GameKind::ALL.iter().map(|kind| kind.word())
}

fn setups() -> impl Iterator<Item = &'static str> {
    usual_setups().chain(SETUPS)
}

fn start(setup: &str) -> Game {
    Game::new(setup.parse().unwrap()).unwrap()
}

/// Runs a job as a web worker would, stopped from the start.
fn run_stopped(game: &Game, task: Task) -> Result<Answer, JobError> {
    let job: Job =
        serde_json::from_str(&serde_json::to_string(&Job::new(game, task)).unwrap()).unwrap();
    let answer = job.start(&KeptTable::default(), &AtomicBool::new(true)).think();
    serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap()
}

#[test]
fn every_level_plays_legal_moves_that_a_seed_repeats() {
    for setup in setups() {
        let mut game = start(setup);
        for (seed, level) in (0..).zip(Level::ALL.into_iter().cycle()) {
            let choose = || ask::choose(&game, level, &Limits::nodes(500).start(), seed).unwrap();
            let chosen = choose();
            assert_eq!(chosen, choose(), "{setup}");
            game.play_text(&chosen).unwrap();
            if game.turn().is_none() {
                break;
            }
        }
    }
}

#[test]
fn seeds_vary_the_first_move_at_every_level() {
    for (setup, level) in usual_setups().flat_map(|setup| Level::ALL.map(|level| (setup, level))) {
        let choose = |seed| ask::choose(&start(setup), level, &Limits::nodes(500).start(), seed);
        assert!((1..20).any(|seed| choose(seed) != choose(0)), "{setup}, level {level}");
    }
}

#[test]
fn a_stopped_job_still_answers() {
    for game in setups().map(start) {
        let legal = Vec::from_iter(game.legal_moves().iter().map(ToString::to_string));
        for task in [Task::Move { level: Level::BEST, seed: 1, within: None }, Task::Hint] {
            let good = match run_stopped(&game, task) {
                Ok(Answer::Move(good)) => good,
                Ok(Answer::Hint(advice)) => advice.reason.subject().into(),
                other => panic!("{other:?} in {}", game.setup()),
            };
            assert!(legal.contains(&good));
        }
        match run_stopped(&game, Task::Judge { candidates: legal.clone(), ms: u64::MAX }) {
            Ok(Answer::Judgement(judgement)) => assert_eq!(judgement.candidates.len(), legal.len()),
            other => assert_eq!((other, game.seats()), (Err(JobError::NotTwoPlayers), 3)),
        }
    }
}

#[test]
fn a_job_within_a_count_of_nodes_has_no_clock() {
    for game in usual_setups().map(start) {
        let candidates = vec![game.legal_moves()[0].to_string()];
        let limits = Limits::nodes(5000);
        let judgement = ask::judge(&game, &candidates, &limits.start());
        let job = Job::new(&game, Task::Judge { candidates, ms: 0 });
        assert_eq!(job.run_within(limits), judgement.map(Answer::Judgement));
    }
}

#[test]
fn a_candidate_is_one_seats_run_of_legal_moves() {
    let mut game = start("dots size=3x2");
    for text in ["a1-b1", "a2-b2", "a1-a2", "b1-c1", "b2-c2"] {
        game.play_text(text).unwrap();
    }
    let judge =
        |game: &Game, text: &str| ask::judge(game, &[text.into()], &Limits::nodes(9000).start());
    let run = judge(&game, "b1-b2 c1-c2").unwrap();
    assert_eq!((run.exact, run.candidates), (true, vec![MoveValue { chance: 1.0, quality: 1.0 }]));
    for bad in ["", "a1-b1", "hello", "c1-c2 b1-b2", "b1-b2 c1-c2 c1-c2"] {
        assert!(matches!(judge(&game, bad), Err(JobError::Invalid(_))), "{bad}");
    }
    game.play_text("b1-b2").unwrap();
    game.play_text("c1-c2").unwrap();
    assert_eq!(run_stopped(&game, Task::Hint), Err(JobError::GameOver));
}

#[test]
fn the_beginner_plays_every_game_to_its_end() {
    for mut game in setups().map(start) {
        let mut random = rand::SeedableRng::seed_from_u64(1);
        while game.turn().is_some() {
            game.play(beginner::choose(game.position(), &mut random).unwrap()).unwrap();
        }
    }
}
