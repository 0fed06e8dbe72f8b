//! Which games count, and what the Progress page and the set-up step make of them.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Tester;
use crate::ai::Random;
use crate::app::play::Learner;
use crate::app::progress::Ratings;
use crate::learn::Tally;
use crate::record::Controller::{self, Computer, Person};
use crate::record::{Declared, Lineup, Record};
use crate::rules::GameKind::Dots;
use crate::rules::{Level, Seat};
use crate::store::{GameId, Memory, StorageKey};

pub const AGAINST_PIP: [Controller; 2] = [Person, Computer(Level::GENTLEST)];

/// A game in which the second seat resigned after some moves. Each `number` has a start of its own.
pub fn won(setup: &str, controllers: [Controller; 2], number: u64) -> Record {
    let mut random = Random::seed_from_u64(number);
    let mut lineup = Lineup::of(setup.parse().unwrap());
    lineup.fill_seats();
    for (player, controller) in lineup.players.iter_mut().zip(controllers) {
        player.controller = controller;
    }
    let mut record = lineup.begin(&mut random).unwrap();
    for _ in 0..4 {
        let played = *record.game().legal_moves().choose(&mut random).unwrap();
        record.play(played, None).unwrap();
    }
    record.declare(Declared::Resigned(Seat(1))).unwrap();
    let started = record.started.unwrap() - chrono::TimeDelta::hours(1 + number as i64);
    record.started = Some(started);
    record
}

pub fn storage_with(records: impl IntoIterator<Item = Record>) -> Memory {
    let storage = Memory::default();
    for record in records {
        storage.put(StorageKey::Game(GameId::generate()), record.to_ron().unwrap());
    }
    storage
}

fn rating(tester: &Tester) -> Option<u16> {
    tester.get::<Ratings>()[Dots.into()].rating()
}

fn tally(tester: &Tester) -> Tally {
    tester.get::<Learner>().tally(Dots.into())
}

fn begin_and_move(tester: &mut Tester) {
    tester.begin("dots", &AGAINST_PIP);
    tester.play("a1-b1");
    tester.until("the reply", |tester| tester.moves().len() == 2);
}

fn resign(tester: &mut Tester) {
    tester.ask_for("command-resign");
    tester.click("ask-resign-yes");
}

#[test]
fn a_loss_is_rated_at_once_and_stands_after_an_undo_and_a_restart() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    begin_and_move(&mut tester);
    resign(&mut tester);
    assert!(tester.shows("Rating 248 · −202"), "{:?}", tester.words());
    tester.ask_for("command-undo");
    assert!(tester.words().contains(&"400") && tester.words().contains(&"248"));
    resign(&mut tester);
    assert!(!tester.shows("Rating"));
    tester.frames(4);

    assert_eq!(rating(&Tester::with_storage(storage)), Some(248));
}

#[test]
fn a_game_with_a_hint_is_counted_and_not_rated() {
    let mut tester = Tester::new();
    begin_and_move(&mut tester);
    tester.ask_for("command-hint");
    resign(&mut tester);
    assert_eq!(tally(&tester), Tally { lost: 1, ..Tally::default() });
    assert_eq!(rating(&tester), None);
}

#[test]
fn of_the_stored_games_only_fair_ones_against_an_opponent_are_rated() {
    let with = |number, change: fn(&mut Record)| {
        let mut record = won("dots", AGAINST_PIP, number);
        change(&mut record);
        record
    };
    let unrated = [
        with(1, |record| record.flags.used_undo = true),
        with(2, |record| record.flags.branched = true),
        won("dots size=3x3", AGAINST_PIP, 3),
    ];
    let not_own = [
        with(4, |record| record.flags.imported = true),
        with(5, |record| record.flags.handed_over = true),
        won("dots", [Person, Person], 6),
        won("dots", [Controller::Crowd, Computer(Level::GENTLEST)], 7),
    ];
    let rated = won("dots", AGAINST_PIP, 0);
    let copies = [rated.clone(), rated];
    let mut tester =
        Tester::with_storage(storage_with(unrated.into_iter().chain(not_own).chain(copies)));
    tester.click("command-progress");
    assert_eq!(tally(&tester), Tally { won: 4, ..Tally::default() });
    for words in ["602", "+152 this month", "between Moss and Juno", "4–0", "1 of 9"] {
        assert!(tester.shows(words), "{words}: {:?}", tester.words());
    }

    tester.click_all(["command-home", "Play Dots and Boxes"]);
    tester.see("Moss is the best match for your rating of 602.");
}

#[test]
fn a_reset_reaches_another_window_and_a_backup_undoes_it() {
    let storage = storage_with([won("dots", AGAINST_PIP, 0)]);
    let [mut first, mut second] = [(); 2].map(|()| Tester::with_storage(storage.clone()));
    first.click_all(["command-library", "command-backup", "library-backup-make"]);
    first.frames(2);
    let backup = first.take_export();
    first.click_all(["command-progress", "progress-reset", "progress-reset-no"]);
    assert_eq!(rating(&first), Some(602));
    first.click_all(["progress-reset", "progress-reset-yes"]);
    first.see("No rating yet");

    assert_eq!(rating(&second), Some(602));
    second.focus(true);
    assert_eq!(rating(&second), None);
    // The game is still in the library, and is not counted again.
    let mut restarted = Tester::with_storage(storage);
    assert_eq!(tally(&restarted), Tally::default());

    restarted.hand_in("backup.ron", backup);
    restarted.until("the rating", |tester| rating(tester) == Some(602));
}

#[test]
fn games_in_two_windows_make_one_rating() {
    let storage = Memory::default();
    let mut windows = [(); 2].map(|()| Tester::with_storage(storage.clone()));
    for window in &mut windows {
        begin_and_move(window);
        resign(window);
        window.frames(4);
    }
    for window in &mut windows {
        window.focus(true);
        assert_eq!(window.get::<Ratings>()[Dots.into()].changes().len(), 2);
    }
    assert_eq!(rating(&windows[0]), rating(&windows[1]));
}
