//! The review that runs in the background, for the Progress page.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Tester;
use super::ratings::{AGAINST_PIP, storage_with, won};
use crate::ai::Random;
use crate::app::library::{Library, Purpose};
use crate::app::platform::{SearchTask, Searcher};
use crate::app::play::{GameReview, Learner};
use crate::learn::Progress;
use crate::record::Controller::Person;
use crate::record::{Record, now};
use crate::rules::GameKind::Dots;
use crate::rules::Seat;
use crate::store::{GameId, Memory, StorageKey};

/// A game against the computer that was played to its end at random.
fn played_out(number: u64) -> Record {
    let mut random = Random::seed_from_u64(number);
    let mut record = won("dots size=4x3", AGAINST_PIP, number);
    record.reopen(0);
    record.flags = Default::default();
    while let Some(&played) = record.game().legal_moves().choose(&mut random) {
        record.play(played, None).unwrap();
    }
    record
}

fn accuracy(tester: &Tester) -> Option<u8> {
    tester.get::<Learner>().accuracy(Dots)
}

#[test]
fn a_finished_game_gets_the_accuracy_that_its_review_shows_and_brings_no_puzzles() {
    let mut tester = Tester::with_storage(storage_with([played_out(0)]));
    tester.until("the accuracy", |tester| accuracy(tester).is_some());
    let percent = accuracy(&tester).unwrap();
    tester.click("command-progress");
    assert!(
        tester.shows(&format!("{percent}%")) && tester.shows("Work on"),
        "{:?}",
        tester.words()
    );
    let count_retries = |tester: &Tester| {
        tester.get::<Learner>().due_retries(Dots, now() + chrono::TimeDelta::days(9)).count()
    };
    assert_eq!(count_retries(&tester), 0);

    let id = tester.get::<Library>().games().next().unwrap().id.clone();
    tester.app.world_mut().resource_mut::<Library>().read(id, Purpose::Review);
    tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
    let shown = tester.get::<GameReview>().accuracy(Seat(0)).unwrap();
    assert_eq!((shown * 100.0).round(), f32::from(percent));
    assert!(count_retries(&tester) > 0);
}

#[test]
fn only_the_latest_games_are_reviewed_and_none_of_them_twice() {
    let storage = storage_with((0..13).map(played_out));
    let mut tester = Tester::with_storage(storage.clone());
    tester.frames(60);
    let stored = String::from_utf8(storage.get(&StorageKey::Progress).unwrap()).unwrap();
    assert_eq!(stored.matches("accuracy:").count(), Progress::RECENT_GAMES);

    let mut restarted = Tester::with_storage(storage);
    let searches = Searches::endless(&mut restarted);
    restarted.frames(20);
    assert_eq!(searches.started(), 0);
}

/// Counts the searches of an engine that never answers.
#[derive(Clone, Default)]
struct Searches {
    started: Arc<AtomicUsize>,
    stopped: Arc<AtomicUsize>,
}

impl Searches {
    fn endless(tester: &mut Tester) -> Self {
        let searches = Self::default();
        let counts = searches.clone();
        tester.app.insert_resource(Searcher(Box::new(move |_| {
            counts.started.fetch_add(1, Ordering::Relaxed);
            let stopped = counts.stopped.clone();
            SearchTask::endless(move || {
                stopped.fetch_add(1, Ordering::Relaxed);
            })
        })));
        searches
    }

    fn started(&self) -> usize {
        self.started.load(Ordering::Relaxed)
    }

    fn running(&self) -> usize {
        self.started() - self.stopped.load(Ordering::Relaxed)
    }
}

#[test]
fn the_review_gives_way_to_a_game_and_goes_on_after_it() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    let searches = Searches::endless(&mut tester);
    storage.put(StorageKey::Game(GameId::generate()), played_out(0).to_ron().unwrap());
    tester.focus(true);
    tester.until("the review", |_| searches.running() == 1);

    tester.begin("dots", &[Person, Person]);
    assert_eq!(searches.running(), 0);
    tester.click("command-menu");
    tester.until("the review", |_| searches.running() == 1);
}
