//! The computer's seat, hints and the review.

use super::Tester;
use crate::app::play::GameReview;
use crate::record::Controller::{Computer, Person};
use crate::rules::Level;

#[test]
fn the_computer_replies_and_undo_returns_to_the_persons_turn() {
    let mut tester = Tester::playing("tribe size=5", &[Person, Computer(Level::whole(1))]);
    tester.play("c3");
    tester.until("the reply", |tester| tester.moves().len() == 2);
    tester.click("command-undo");
    tester.frames(20);
    assert!(tester.moves().is_empty());

    // A move that was being thought of when its position went must never arrive.
    tester.play("a1");
    tester.write("u");
    tester.frames(30);
    assert!(tester.moves().is_empty());
}

#[test]
fn computers_play_each_other_to_the_end() {
    let mut tester = Tester::playing(
        "dots size=3x3 players=3",
        &[Computer(Level::whole(1)), Computer(Level::whole(3)), Computer(Level::whole(5))],
    );
    tester.see("Series:");
    assert_eq!(tester.moves().len(), 12);
}

#[test]
fn a_hint_nudges_before_it_tells_and_costs_the_top_ten() {
    let mut tester = Tester::playing("checkers fen=B:W14:B9", &[]);
    tester.click("command-hint");
    tester.see("Hint: This piece can capture.");
    assert!(tester.record().flags.used_hint && !tester.shows("9×18"));
    // A look at the study board changes nothing, so the next hint still names the move.
    tester.write("y");
    tester.click_all(["Back to the game", "command-tell-me"]);
    tester.see("Hint: 9×18 wins a piece for nothing.");
}

#[test]
fn a_search_that_fails_is_tried_again_for_a_move_a_hint_and_a_review() {
    let mut tester = Tester::playing("dots size=2x2", &[Person, Computer(Level::whole(1))]);
    tester.fail_searches(3);
    tester.play("a1-b1");
    tester.see("could not think");
    tester.until("the reply", |tester| tester.moves().len() == 2);

    tester.fail_searches(2);
    tester.click("command-hint");
    tester.see("Hint: ");
    tester.play_any();
    tester.fail_searches(2);
    tester.click("command-review");
    tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
}

#[test]
fn the_computer_plays_on_behind_a_player_who_is_looking_back() {
    let mut tester = Tester::playing("tribe", &[Person, Computer(Level::whole(1))]);
    tester.play("a1");
    tester.press(bevy::input::keyboard::Key::Home);
    tester.see("Looking back at move 0 of 1.");
    tester.assert_board_matches();
    tester.click("Back to the game");
    assert_eq!(tester.moves().len(), 2);
}
