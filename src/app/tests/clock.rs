//! The game clock, through pauses, sleep, undo and restarts.

use std::time::Duration;

use bevy::input::keyboard::Key;

use super::Tester;
use super::tester::FRAME;
use crate::rules::Seat;
use crate::store::Memory;

fn clocks(tester: &Tester) -> [Duration; 2] {
    [Seat(0), Seat(1)].map(|seat| tester.record().clocks().of(seat))
}

#[test]
fn it_runs_for_the_mover_and_stops_for_pause_help_and_sleep() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.play("a1");
    let [first, second] = clocks(&tester);
    tester.frames(10);
    tester.sleep();
    assert_eq!(clocks(&tester), [first, second + 10 * FRAME]);
    for (stop, resume) in [("Pause", "Resume"), ("Help", "Close")] {
        tester.click(stop);
        let stopped = clocks(&tester);
        tester.frames(20);
        assert_eq!(clocks(&tester), stopped);
        tester.click(resume);
        assert!(clocks(&tester) > stopped);
    }
}

#[test]
fn the_time_that_was_seen_is_there_after_an_end_with_no_warning() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.begin("tribe", &[]);
    tester.play("a1");
    tester.until("a long think", |tester| tester.clock() == "00:13");
    tester.settings().volume = 20;
    tester.frames(1);
    drop(tester);

    let mut tester = Tester::with_storage(storage);
    tester.at_pace(Duration::ZERO, |tester| tester.click("Continue Tribe Squares"));
    assert_eq!((tester.clock(), tester.settings().volume), ("00:13".into(), 20));
    tester.play("b1");
    assert!(tester.record().note(2).spent > Duration::from_secs(12));
}

#[test]
fn looking_back_loses_no_move_and_none_of_the_movers_time() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.play("a1 b1 c1");
    let [first, second] = clocks(&tester);
    tester.frames(20);
    tester.click("Move 1: b1");
    tester.play("h8");
    tester.click("command-more");
    assert!(tester.find("Resign").is_empty());
    tester.click("button-close");
    tester.press(Key::End);
    assert_eq!(tester.moves(), ["a1", "b1", "c1"]);
    tester.play("d1");
    let spent = tester.record().note(4).spent;
    assert!(spent > 40 * FRAME && !tester.record().flags.used_undo);
    assert_eq!(clocks(&tester), [first, second + spent]);
}

#[test]
fn undo_takes_back_a_resignation_and_no_move_or_time() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.play("a1");
    tester.frames(50);
    tester.click_all(["command-more", "command-resign", "ask-resign-yes"]);
    let at_the_end = clocks(&tester);
    tester.at_pace(Duration::ZERO, |tester| tester.write("u"));
    assert!(tester.moves() == ["a1"] && tester.shows("Gold, place a piece"));
    assert_eq!(clocks(&tester), at_the_end);
}
