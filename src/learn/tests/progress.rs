//! Progress merges, follows the solver, and brings turning points back.

use chrono::TimeDelta;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::ai::Random;
use crate::ai::coach::Idea;
use crate::learn::{FinishedGame, Progress, Retry, Reviewed, Scene, Standing, course, puzzles};
use crate::record::Date;
use crate::rules::GameKind::{self, Dots, Tribe};

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-v1.ron");

pub(super) fn day(number: i64) -> Date {
    "2026-11-30T09:05:00+01:00".parse::<Date>().unwrap() + TimeDelta::days(number)
}

pub(super) fn rated(game: GameKind, against: u16, standing: Standing, ended: Date) -> FinishedGame {
    FinishedGame {
        ended,
        game,
        rules: None,
        standing,
        opponent: None,
        opponent_rating: Some(against),
        ordered_at: None,
    }
}

fn sample(random: &mut Random) -> Progress {
    let mut progress = Progress::default();
    for _ in 0..12 {
        let (kind, at) = (*GameKind::ALL.choose(random).unwrap(), day(random.random_range(0..4)));
        let game = random.random_range(0..3).to_string();
        progress.finish_lesson(kind, course(kind.into()).choose(random).unwrap());
        progress.attempt(
            kind,
            puzzles(kind.into())[..3].choose(random).unwrap(),
            random.random(),
            random.random(),
            at,
        );
        progress.finish_daily(at.date_naive());
        let (judged, accuracy) = (random.random_range(0..3), random.random());
        progress.add_review(
            game.clone(),
            Reviewed { judged, game: kind, played: at, accuracy, missed: vec![Idea::Shot] },
        );
        let (scene, solution) = (Scene("tribe".into(), "a1".into()), "b1".into());
        progress.add_retry(
            (game, 1),
            Retry {
                learnt: random.random(),
                tries: random.random_range(0..2),
                seen: at,
                game: kind,
                scene,
                solution,
                result: None,
            },
        );
        let standing = *[Standing::Won, Standing::Lost].choose(random).unwrap();
        progress.add_game(day(random.random_range(-9..0)), rated(kind, 400, standing, at));
        if random.random_bool(0.04) {
            progress.reset();
        }
    }
    progress
}

#[test]
fn copies_merge_to_the_same_in_any_order_and_come_back_from_their_file() {
    let merged = |parts: [&Progress; 3]| {
        let mut all = Progress::default();
        for part in parts {
            all.merge(part.clone());
        }
        all
    };
    for seed in 0..50 {
        let random = &mut Random::seed_from_u64(seed);
        let [one, two, three] = [(); 3].map(|()| sample(random));
        let all = merged([&one, &two, &three]);
        assert_eq!((&merged([&three, &one, &two]), &merged([&all, &two, &all])), (&all, &all));
        assert_eq!(Progress::from_ron(&all.to_ron().unwrap()).as_ref(), Ok(&all));
    }
}

#[test]
fn version_1_opens_and_its_turning_point_comes_back_until_it_is_learnt() {
    let mut progress = Progress::from_ron(FIXTURE).unwrap();
    assert_eq!(course(Dots.into()).iter().filter(|it| progress.has_finished(Dots, it)).count(), 2);
    assert_eq!(
        (progress.count_solved(Tribe.into()), progress.most_missed(Dots)),
        (1, Some((Idea::FreeBox, 1)))
    );
    assert_eq!(progress.streak(day(1).date_naive()), 1);
    let due = |progress: &Progress, number| {
        progress.due_retries(Dots, day(number)).next().map(|it| it.0.clone())
    };
    let key = due(&progress, 3).filter(|_| due(&progress, 2).is_none()).unwrap();
    progress.retried(&key, false, day(3));
    assert_eq!((due(&progress, 5), due(&progress, 6)), (None, Some(key.clone())));
    progress.retried(&key, true, day(6));
    assert_eq!(due(&progress, 99), None);
    assert_eq!(
        Progress::from_ron(&FIXTURE.replace("version: 1", "version: 3")).unwrap_err().code,
        "newer-version"
    );
}

#[test]
fn the_difficulty_follows_the_solver_and_no_puzzle_comes_twice_before_all_have() {
    let (mut progress, mut met) = (Progress::default(), Vec::new());
    for number in 0..puzzles(Tribe.into()).len() {
        let puzzle = progress.next_puzzle(Tribe.into(), None, None).unwrap();
        progress.attempt(Tribe, puzzle, true, number < 9, day(number as i64));
        met.push(puzzle);
    }
    let grades = String::from_iter(met[..16].iter().map(|it| it.difficulty.to_string()));
    assert_eq!(grades, "1112223334433221");
    assert_eq!(progress.count_solved(Tribe.into()), met.len());
}

#[test]
fn version_2_opens_and_is_written_back_as_it_was() {
    let text = include_str!("../../../tests/fixtures/progress-v2.ron").replace('\r', "");
    let progress = Progress::from_ron(&text).unwrap();
    assert_eq!(progress.tally(Dots.into()).won, 1);
    assert_eq!(progress.to_ron().unwrap(), text);
}

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for number in [0, 2, 3, 4] {
        progress.finish_daily(day(number).date_naive());
    }
    let streaks = [0, 1, 2, 4, 5, 6].map(|number| progress.streak(day(number).date_naive()));
    assert_eq!(streaks, [1, 1, 1, 3, 3, 0]);
}

#[test]
fn what_was_done_under_a_clock_that_was_set_ahead_hides_nothing_later() {
    let mut ahead = Progress::from_ron(FIXTURE).unwrap();
    let key = ahead.due_retries(Dots, day(3)).next().unwrap().0.clone();
    ahead.finish_daily(day(400).date_naive());
    ahead.retried(&key, false, day(400));
    ahead.add_game(day(400), rated(Dots, 400, Standing::Won, day(400)));

    let mut progress = ahead.clone();
    assert_eq!(progress.due_retries(Dots, day(9)).count(), 1);
    progress.finish_daily(day(9).date_naive());
    progress.retried(&key, false, day(9));
    progress.add_latest_game(day(9), rated(Dots, 400, Standing::Lost, day(9)));
    // The store still has the copy with the wrong dates.
    progress.merge(ahead);
    assert!(progress.has_finished_daily(day(9).date_naive()));
    assert_eq!(progress.due_retries(Dots, day(10)).count(), 0);
    let ended = Vec::from_iter(progress.games(Dots.into()).iter().map(|(_, game)| game.ended));
    assert_eq!(ended, [day(400), day(9)]);
}

#[test]
fn a_reset_outlasts_an_older_window_and_gives_way_to_a_backup() {
    let mut before = Progress::from_ron(FIXTURE).unwrap();
    let game = rated(Dots, 400, Standing::Won, day(0));
    before.add_game(day(0), game.clone());
    let mut progress = before.clone();
    progress.reset();
    progress.merge(before.clone());
    progress.add_game(day(0), game);
    assert!(progress.is_empty());

    let mut other_device = before.clone();
    other_device.add_all(progress.clone());
    progress.add_all(before);
    for restored in [progress, other_device] {
        assert_eq!((restored.tally(Dots.into()).won, restored.count_solved(Tribe.into())), (1, 1));
    }
}
