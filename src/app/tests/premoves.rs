//! Moves that are entered during the opponent's turn.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::math::Vec2;
use bevy::time::TimeUpdateStrategy;

use super::Tester;
use super::confirming::open_slow_game;
use crate::app::boards::taps::Taps;
use crate::app::play::{CurrentGame, Feedback, MoveRequested, PlayAction, Premove};
use crate::record::Controller::{self, Computer, Person};
use crate::record::Declared;
use crate::rules::{Level, Seat};

const COMPUTER: Controller = Computer(Level::whole(1));

/// No time passes in this game, so the computer never moves until the test moves for it.
fn frozen_game(setup: &str, controllers: &[Controller]) -> Tester {
    let mut tester = Tester::playing(setup, controllers);
    tester.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    tester
}

fn against_computer(setup: &str) -> Tester {
    frozen_game(setup, &[Person, COMPUTER])
}

impl Tester {
    /// Plays these moves for whichever seats are to move.
    fn force(&mut self, moves: &str) {
        for notation in moves.split_whitespace() {
            let wanted = self.record().game().read_move(notation).unwrap();
            let revision = self.get::<CurrentGame>().revision();
            self.app.world_mut().write_message(MoveRequested { wanted, revision, ballot: None });
            self.frames(3);
        }
    }

    fn premove(&self) -> Option<String> {
        self.get::<Premove>().get().map(|waiting| waiting.to_string())
    }
}

#[test]
fn a_premove_waits_in_view_and_is_played_in_the_frame_after_the_reply() {
    let mut tester = Tester::playing("checkers rules=english fen=B:W32:B1", &[Person, COMPUTER]);
    tester.play("1-5");
    tester.at_pace(Duration::ZERO, |tester| {
        tester.click_at(tester.on_square(5));
        tester.click_at(tester.on_square(9));
        tester.see("Your next move is 5");
    });
    assert_eq!(tester.moves(), ["1-5"]);
    tester.until("the reply", |tester| tester.moves().len() == 2);
    tester.frames(1);
    assert_eq!(tester.moves()[2], "5-9");
    assert!(!tester.shows("Your next move"));
    tester.assert_board_matches();
}

#[test]
fn a_premove_is_replaced_by_another_and_cancelled_by_a_click_or_by_escape() {
    let mut tester = against_computer("tribe");
    let taken = tester.clicks("a1")[0];
    tester.play("a1 b2 c3");
    assert_eq!(tester.premove().as_deref(), Some("c3"));
    tester.play("c3");
    assert_eq!(tester.premove(), None);

    tester.play("c3");
    tester.click_at(taken);
    assert_eq!(tester.premove(), None);

    tester.play("c3");
    tester.press(Key::Escape);
    assert!(!tester.shows("Your next move") && !tester.shows("not your turn"));
    tester.force("h8");
    assert_eq!(tester.moves(), ["a1", "h8"]);
}

#[test]
fn a_premove_that_is_no_longer_legal_is_dropped_without_a_word() {
    let mut tester = against_computer("tribe");
    tester.play("a1 b2");
    tester.force("b2");
    assert_eq!((tester.moves().len(), tester.premove()), (2, None));
    assert_eq!(*tester.get::<Feedback>(), Feedback::None);
}

#[test]
fn a_recapture_can_be_clicked_or_typed_before_there_is_anything_to_take() {
    for is_typed in [false, true] {
        let mut tester = against_computer("checkers rules=english fen=B:W22,32:B8,11,14");
        tester.play("14-18");
        if is_typed {
            tester.write("11x18");
            tester.press(Key::Enter);
        } else {
            tester.click_at(tester.on_square(11));
            tester.click_at(tester.on_square(18));
        }
        tester.force("22x15");
        assert_eq!(tester.moves(), ["14-18", "22x15", "11x18"]);
        tester.assert_board_matches();
    }
}

#[test]
fn a_flying_kings_premove_is_played_by_whichever_route_the_reply_leaves() {
    for is_typed in [false, true] {
        for (reply, played) in [("1-6", "46x23x14"), ("28-32", "46x28x14"), ("28-33", "46x14")] {
            let mut tester = Tester::new();
            tester.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
            tester
                .begin("checkers rules=international fen=B:WK46,50:B28,19,1", &[COMPUTER, Person]);
            if is_typed {
                tester.write("46x14");
                tester.press(Key::Enter);
            } else {
                tester.click_squares(&[46, 14]);
            }
            tester.force(reply);
            assert_eq!(tester.moves(), [reply, played]);
            tester.assert_board_matches();
        }
    }
}

#[test]
fn a_piece_that_is_being_dragged_stays_in_the_hand_when_the_reply_comes() {
    let mut tester = against_computer("checkers rules=english fen=B:W32:B1");
    tester.play("1-5");
    tester.frames(1);
    tester.app.insert_resource(Taps::default());
    tester.point(tester.on_square(5));
    tester.mouse(ButtonState::Pressed);
    tester.frames(1);
    tester.force("32-28");
    tester.point(tester.on_square(9));
    tester.mouse(ButtonState::Released);
    tester.frames(1);
    assert_eq!(tester.moves(), ["1-5", "32-28", "5-9"]);
}

#[test]
fn a_line_waits_out_a_run_of_boxes() {
    let mut tester = against_computer("dots");
    tester.force("a1-b1 a2-b2 a1-a2");
    tester.play("e6-f6");
    tester.force("b1-b2");
    assert!(tester.shows("Your next move"));
    tester.force("c4-d4");
    assert_eq!(tester.moves()[3..], ["b1-b2", "c4-d4", "e6-f6"]);
}

#[test]
fn a_legal_line_is_played_even_if_the_reply_has_made_it_a_gift() {
    let mut tester = against_computer("dots");
    tester.force("a1-b1");
    tester.play("a1-a2");
    tester.force("a2-b2");
    assert_eq!(tester.moves()[..3], ["a1-b1", "a2-b2", "a1-a2"]);
}

#[test]
fn undoing_looking_back_and_the_end_of_the_game_drop_a_premove() {
    let interruptions: [(fn(&mut Tester), usize); 3] = [
        (|tester| tester.write("u"), 0),
        (|tester| tester.press(Key::Home), 1),
        (
            |tester| {
                let resignation = PlayAction::Declare(Declared::Resigned(Seat(0)));
                tester.app.world_mut().write_message(resignation);
            },
            1,
        ),
    ];
    for (interrupt, moves) in interruptions {
        let mut tester = against_computer("tribe");
        tester.play("a1 b2");
        interrupt(&mut tester);
        tester.frames(4);
        assert_eq!((tester.premove(), tester.record().game().cursor()), (None, moves));
    }
}

#[test]
fn two_people_a_crowd_and_a_slow_game_have_no_premoves() {
    let mut shared = frozen_game("dots players=3", &[Person, COMPUTER, Person]);
    shared.play("a1-b1 c3-d3");
    let mut voting = Tester::new();
    voting.settings().voting.phones = false;
    voting.begin("tribe", &[Controller::Crowd, COMPUTER]);
    voting.at_pace(Duration::ZERO, |voting| {
        voting.force("a1");
        voting.play("b2");
    });
    let mut slow = Tester::new();
    open_slow_game(&mut slow, "tribe", "a1");
    slow.play("b2");
    for tester in [shared, voting, slow] {
        assert!(tester.premove().is_none() && tester.shows("It is not your turn."));
    }
}

#[test]
fn a_finger_that_bounces_after_a_tap_or_a_drag_enters_nothing() {
    for is_drag in [false, true] {
        let mut tester = against_computer("dots size=10x10");
        tester.resize(390, 844);
        tester.frames(6);
        let middle = tester.clicks("e5-f5")[0];
        let half_line = (tester.clicks("f5-g5")[0] - middle) / 2.0;
        let slip = if is_drag { half_line } else { Vec2::ZERO };
        tester.stroke(middle - slip, middle + slip);
        tester.frames(1);
        tester.tap_at(middle + 2.0 * half_line);
        assert_eq!((tester.moves(), tester.premove()), (vec!["e5-f5".into()], None));
        tester.tap_at(tester.clicks("a1-b1")[0]);
        assert_eq!(tester.premove().as_deref(), Some("a1-b1"));
    }
}
