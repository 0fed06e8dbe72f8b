//! Countdowns, at one screen and against the computer. `friends.rs` has them over a network.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::Messages;

use super::Tester;
use crate::app::library::Library;
use crate::app::sound::Sound;
use crate::record::Lineup;
use crate::record::{Cause, Controller, Declared, TimeControl};
use crate::rules::{GameKind, Level, Seat};
use crate::store::Memory;

impl Tester {
    pub fn begin_timed(&mut self, setup: &str, controllers: [Controller; 2], seconds: u16) {
        let mut lineup = Lineup::of(setup.parse().unwrap());
        lineup.fill_seats();
        for (player, controller) in lineup.players.iter_mut().zip(controllers) {
            player.controller = controller;
        }
        lineup.time_control = Some(TimeControl { seconds, increment: 0 });
        self.open(&lineup);
    }
}

#[test]
fn there_is_none_until_one_is_chosen_and_it_outlasts_a_restart_and_a_rematch() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.click_all(["Play Tribe Squares", "setup-here", "Start"]);
    assert_eq!(tester.record().time_control, None);
    tester.click_all([
        "command-menu",
        "Play Tribe Squares",
        "3 + 2",
        "setup-clock-custom",
        "setup-fewer-minutes",
    ]);
    tester.click_all(["setup-more-increment", "Start"]);
    tester.see("Green has 1:50");
    tester.at_pace(Duration::ZERO, |tester| tester.play("a1"));
    tester.see("Gold has 1:55");
    tester.sleep();
    drop(tester);

    let mut tester = Tester::with_storage(storage);
    tester.at_pace(Duration::ZERO, |tester| tester.click("Continue Tribe Squares"));
    assert!(
        tester.shows("Green has 1:53") && tester.shows("Gold has 1:55"),
        "{:?}",
        tester.words()
    );
    tester.click_all(["command-more", "command-resign", "ask-resign-yes", "command-rematch"]);
    assert_eq!(tester.record().time_control, Some(TimeControl::new(2, 3)));
}

#[test]
fn low_time_is_heard_and_running_out_loses_though_undo_plays_on_with_the_clock_set_back() {
    let mut tester = Tester::new();
    tester.begin_timed("tribe", [Controller::Person; 2], 12);
    tester.play("a1");
    let mut heard = Vec::new();
    while tester.record().result().is_none() {
        heard.extend(tester.app.world_mut().resource_mut::<Messages<Sound>>().drain());
        tester.frames(1);
    }
    let count = |sound| heard.iter().filter(|&&it| it == sound).count();
    assert_eq!((count(Sound::LowTime), count(Sound::Tick)), (1, 5));
    tester.see("Gold ran out of time.");
    assert!(tester.shows("Green wins") && tester.shows("A win on time"));

    let control = tester.record().time_control;
    tester.write("u");
    tester.see("Gold has 0:1");
    tester.play("b1");
    assert_eq!((tester.moves().len(), tester.record().time_control), (2, control));
    let mut results = tester.get::<Library>().games().filter_map(|game| game.result);
    assert_eq!(results.next().unwrap().cause, Cause::Declared(Declared::OutOfTime(Seat(1))));
    drop(results);
    tester.click_all(["command-more", "command-resign", "ask-resign-yes", "command-rematch"]);
    assert_eq!(tester.record().time_control, control);
}

fn wait_until_seconds_left(tester: &mut Tester, seconds: u64) {
    let is_low = |it: &Tester| it.record().time_left(Seat(0)).unwrap().as_secs() < seconds;
    tester.at_pace(Duration::from_secs(1), |tester| tester.until("low time", is_low));
}

#[test]
fn neither_undo_nor_playing_on_from_an_earlier_move_loses_on_time() {
    let ways: [fn(&mut Tester); 2] = [
        |tester| tester.click_all(["command-undo", "command-undo"]),
        |tester| {
            tester.press(Key::Home);
            tester.click("command-play-on");
        },
    ];
    for go_back in ways {
        let mut tester = Tester::new();
        let mut lineup = Lineup::of("tribe".parse().unwrap());
        lineup.fill_seats();
        lineup.time_control = Some(TimeControl::new(1, 5));
        tester.open(&lineup);
        tester.play("a1 b1");
        wait_until_seconds_left(&mut tester, 5);
        go_back(&mut tester);
        tester.frames(10);
        assert_eq!((tester.moves().len(), tester.record().result()), (0, None));
        assert!(tester.shows("Green has 0:5"), "{:?}", tester.words());
    }
}

#[test]
fn undo_after_a_loss_on_time_goes_back_to_where_there_was_time_to_move() {
    let mut tester = Tester::new();
    tester.begin_timed("tribe", [Controller::Person; 2], 30);
    tester.play("a1 b1");
    wait_until_seconds_left(&mut tester, 4);
    tester.play("c1 d1");
    tester.see("Green ran out of time.");
    tester.write("u");
    tester.frames(50);
    assert_eq!((tester.moves().len(), tester.record().result()), (2, None));
}

#[test]
fn the_computer_finishes_a_game_in_less_time_than_its_usual_pauses_take() {
    for kind in GameKind::ALL {
        let mut tester = Tester::new();
        tester.at_pace(Duration::from_millis(16), |tester| {
            tester.begin_timed(kind.word(), [Controller::Computer(Level::whole(1)); 2], 7);
            tester.until("the end", |tester| tester.record().result().is_some());
        });
        assert!(matches!(tester.record().result().unwrap().cause, Cause::Rules(_)), "{kind:?}");
    }
}
