//! A slow game's move, which waits on the board until it is sent.

use bevy::input::keyboard::Key;

use super::Tester;
use super::network::until;
use crate::app::library::Library;
use crate::app::play::{CurrentGame, OpenGame, PlayAction};
use crate::record::Controller::Friend;
use crate::record::samples::played;
use crate::record::{Declared, SlowPace};
use crate::rules::Seat;

const BEFORE_A_BOX: &str = "a1-b1 a2-b2 c3-d3 a1-a2";

/// Opens a slow game after these moves, in which the second seat is a friend's.
pub fn open_slow_game(tester: &mut Tester, setup: &str, moves: &str) {
    let mut record = played(setup, moves);
    record.players[1].controller = Friend;
    record.slow = Some(SlowPace::ThreeDays);
    tester.app.world_mut().write_message(OpenGame::new(record));
    let mut friend = Tester::new();
    friend.join(&tester.link(), "");
    until([tester, &mut friend], "the friend", |tester| !tester.shows("Invite your friend"));
    tester.frames(6);
}

fn slow_game(setup: &str, moves: &str) -> Tester {
    let mut tester = Tester::new();
    open_slow_game(&mut tester, setup, moves);
    tester
}

/// How many moves are on the board, in the record, and in the library.
fn counts(tester: &Tester) -> [usize; 3] {
    let stored = tester.get::<Library>().get(&tester.get::<CurrentGame>().id).unwrap();
    [tester.game().cursor(), tester.record().game().cursor(), stored.moves]
}

#[test]
fn a_move_is_only_on_the_board_until_it_is_sent() {
    let mut tester = slow_game("tribe", "a1 b1");
    tester.play("c1");
    tester.see("Send this move?");
    tester.click_at(tester.on_board(4.5, 4.5));
    tester.see("Send your move, or take it back.");
    assert_eq!(counts(&tester), [3, 2, 2]);

    tester.click("confirm-take-back");
    assert_eq!(counts(&tester), [2, 2, 2]);
    tester.play("d1");
    tester.click("confirm-send");
    assert_eq!(counts(&tester), [3, 3, 3]);
    assert_eq!(tester.moves(), ["a1", "b1", "d1"]);
    assert!(tester.shows("Waiting for Friend"));
}

#[test]
fn the_keyboard_takes_back_with_escape_and_sends_with_enter() {
    let mut tester = slow_game("tribe", "a1 b1");
    for (answer, moves) in [(Key::Escape, 2), (Key::Enter, 3)] {
        tester.write("c1");
        tester.press(Key::Enter);
        assert_eq!(counts(&tester), [3, 2, 2]);
        tester.press(answer);
        assert_eq!(counts(&tester), [moves; 3]);
    }
}

#[test]
fn a_run_of_boxes_and_its_last_line_are_confirmed_once() {
    let mut tester = slow_game("dots", BEFORE_A_BOX);
    tester.play("b1-b2");
    tester.frames(2);
    assert!(tester.find("confirm-send").is_empty() && tester.shows("Take it back"));
    tester.play("e5-f5");
    let send = tester.reach("confirm-send");
    assert_eq!(counts(&tester), [6, 4, 4]);

    tester.click_at(send);
    for _ in 0..6 {
        tester.frames(1);
        assert_eq!(tester.game().cursor(), 6, "the board stays as it is while the turn is sent");
    }
    assert_eq!(counts(&tester), [6, 6, 6]);
}

#[test]
fn a_move_that_ends_the_game_has_no_result_until_it_is_sent() {
    let mut tester = slow_game("checkers fen=B:W6:B1", "");
    tester.play("1x10");
    tester.see("Send this move?");
    assert!(!tester.shows("You win!"));
    tester.click("confirm-send");
    assert!(tester.shows("You win!"));
}

#[test]
fn the_move_is_dropped_if_the_game_changes_or_the_player_looks_back() {
    let mut tester = slow_game("tribe", "a1 b1");
    tester.play("c1");
    tester.press(Key::Home);
    tester.press(Key::End);
    assert_eq!(counts(&tester), [2, 2, 2]);

    tester.play("c1");
    tester.app.world_mut().write_message(PlayAction::Declare(Declared::Resigned(Seat(0))));
    tester.frames(4);
    assert_eq!(counts(&tester), [2, 2, 2]);
    assert!(tester.record().result().is_some() && !tester.shows("Send move"));
}

#[test]
fn only_a_player_with_a_slow_game_has_the_setting_that_turns_it_off() {
    let mut tester = Tester::new();
    tester.click("command-settings");
    assert!(tester.find("settings-confirm-moves").is_empty());
    open_slow_game(&mut tester, "tribe", "a1 b1");
    tester.ask_for("command-settings");
    tester.click_all(["settings-confirm-moves", "button-done"]);
    tester.play("c1");
    tester.frames(3);
    assert_eq!(counts(&tester), [3, 3, 3]);
}
