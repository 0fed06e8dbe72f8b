//! The lessons, taken as a learner would.

use super::Tester;
use crate::app::guide::guide;
use crate::app::library::Library;
use crate::app::play::{BoardInput, Lesson};
use crate::rules::GameKind;

#[test]
fn every_lesson_can_be_finished_is_offered_once_and_saves_nothing() {
    let mut tester = Tester::new();
    for &kind in GameKind::ALL {
        tester.click(&format!("Play {}", kind.title()));
        tester.click("New to it? Take a one-minute lesson");
        for (number, step) in (1..).zip(&guide(kind).lesson) {
            tester.see(&step.task);
            while let Some(next) = tester.get::<Lesson>().expected(tester.game()).first() {
                let expected = &next.to_string();
                let before = tester.moves().len();
                if tester.get::<BoardInput>().seat().is_some() {
                    tester.play(expected);
                }
                tester.until(expected, |tester| tester.moves().len() > before);
            }
            tester.see(&step.praise);
            tester.click(if number == guide(kind).lesson.len() { "Play a game" } else { "Next" });
        }
        assert!(tester.shows("Who do you want") && !tester.shows("New to it?"));
        tester.click("Cancel");
    }
    assert_eq!(tester.get::<Library>().games().count(), 0);
}

#[test]
fn a_wrong_move_is_not_played() {
    let mut tester = Tester::new();
    tester.click("How to play Tribe Squares");
    tester.click("Lesson");
    let before = tester.moves().len();
    tester.play("a1");
    tester.see("try the marked move");
    assert_eq!(tester.moves().len(), before);
}

#[test]
fn the_set_up_is_as_it_was_left_after_a_lesson() {
    let mut tester = Tester::new();
    tester.click_all(["Play Checkers", "English draughts", "More options", "Name of player 1"]);
    tester.write("Ann");
    tester.click_all(["Start from a position (FEN)", "FEN"]);
    tester.write("B:W32:B1");
    tester.click("New to it? Take a one-minute lesson");
    (1..guide(GameKind::Checkers).lesson.len()).for_each(|_| tester.click("Skip"));
    tester.click_all(["Play a game", "Start"]);
    tester.see("Ann, move a piece");
    assert_eq!(tester.game().setup().to_string(), "checkers rules=english fen=B:W32:B1");
}

#[test]
fn a_lesson_says_tap_to_a_finger_and_names_the_games_own_button() {
    let mut tester = Tester::new();
    tester.click_all(["How to play Checkers", "Lesson"]);
    while !tester.shows("click \"Stop here\"") {
        tester.click("Skip");
    }
    let jump = tester.get::<Lesson>().expected(tester.game())[0].to_string();
    tester.clicks(&jump).into_iter().take(2).for_each(|at| tester.tap_at(at));
    assert!(tester.shows("tap \"Stop here\"") && !tester.shows("click"));
    tester.click("Stop here");
    assert!(tester.moves().contains(&jump));
}
