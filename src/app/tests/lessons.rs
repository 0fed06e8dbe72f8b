//! The courses, taken as a learner would.

use std::time::Duration;

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::library::Library;
use crate::app::play::{Exercise, ExerciseStage};
use crate::learn::course;
use crate::rules::GameKind;

impl Tester {
    /// Lets the coach play until the learner is asked, or the exercise is over.
    pub fn watch(&mut self) {
        let is_still = |it: &Self| {
            matches!(it.get::<Exercise>().stage, ExerciseStage::Asking | ExerciseStage::Done(_))
        };
        self.at_pace(Duration::from_millis(700), |tester| tester.until("the coach", is_still));
        self.frames(6);
    }

    /// Solves both steps of a lesson that has just begun.
    pub fn solve_lesson(&mut self) {
        self.solve();
        self.click("command-next");
        self.solve();
    }

    /// Plays a right move wherever one is asked for.
    pub fn solve(&mut self) {
        while !self.get::<Exercise>().is_done_right() {
            let right = self.get::<Exercise>().answer()[0].to_string();
            self.play(&right);
            self.watch();
        }
    }
}

#[test]
fn the_first_lesson_is_offered_once_leads_to_a_game_and_saves_none() {
    let mut tester = Tester::new();
    for &kind in GameKind::ALL {
        tester
            .click_all([&format!("Play {}", kind.title()), "New to it? Take a one-minute lesson"]);
        let steps = &course(kind.into())[0].steps;
        for (number, step) in (1..).zip(steps) {
            tester.see(&step.task.phrase().with("pointer", "mouse").to_string());
            tester.solve();
            tester.click(if number == steps.len() { "Play a game" } else { "Next" });
        }
        assert!(tester.shows("Who do you want") && !tester.shows("New to it?"));
        tester.click("Cancel");
    }
    assert_eq!(tester.get::<Library>().games().count(), 0);
}

#[test]
fn every_course_can_be_played_through() {
    let mut tester = Tester::new();
    tester.click("command-learn");
    for &kind in GameKind::ALL {
        tester.click_all([kind.title(), "Start"]);
        for step in course(kind.into()).iter().flat_map(|lesson| &lesson.steps) {
            assert!(tester.shows(&step.heading.phrase().to_string()), "{:?}", tester.words());
            tester.solve();
            assert!(tester.shows(&step.praise.phrase().to_string()));
            tester.press(Key::Enter);
            tester.frames(4);
        }
        tester.see(&format!("Lessons done: {0} of {0}.", course(kind.into()).len()));
        assert!(tester.shows("Next: a puzzle"));
    }
}

#[test]
fn a_wrong_try_is_played_out_and_taken_back_to_where_it_was_made() {
    let mut tester = Tester::new();
    tester.click_all(["command-learn", "Lesson 4"]);
    let start = tester.moves().len();
    tester.play("b2-b3 c2-c3 d2-d3");
    tester.watch();
    assert!(tester.shows("drew 4 to 4") && tester.game().scores() == [4, 4]);
    tester.assert_board_matches();
    tester.click("command-retry");
    assert_eq!(tester.moves().len(), start + 2);

    // Nobody has written an answer to this one.
    tester.play("a1-a2");
    tester.watch();
    assert!(
        tester.shows("a1-a2 leaves six boxes, but lets the coach choose"),
        "{:?}",
        tester.words()
    );
    tester.click("command-reveal");
    tester.watch();
    assert!(tester.shows("Here is how") && tester.shows("you won 6 to 2"));
}

#[test]
fn a_lesson_that_is_skipped_is_not_done() {
    let mut tester = Tester::new();
    tester.click_all(["command-learn", "Lesson 2", "command-skip", "command-skip", "command-back"]);
    tester.see("Lessons done: 0 of 8.");

    tester.click_all(["Lesson 2", "command-skip"]);
    tester.solve();
    tester.see("when you solve all its steps");
    tester.click("command-back");
    tester.see("Lessons done: 0 of 8.");
}

#[test]
fn a_lesson_whose_answers_are_only_watched_is_not_done() {
    let mut tester = Tester::new();
    tester.click_all(["command-learn", "Lesson 2"]);
    for way_on in ["Next", "‹ Back"] {
        tester.click("command-reveal");
        tester.watch();
        tester.click(way_on);
    }
    tester.see("Lessons done: 0 of 8.");
}

#[test]
fn a_nudge_in_an_early_lesson_needs_no_later_one() {
    let mut tester = Tester::new();
    tester.click_all(["command-learn", "Lesson 2", "command-skip", "command-nudge"]);
    assert!(tester.shows("only one side each") && !tester.shows("long chains"));
}

#[test]
fn the_set_up_is_as_it_was_left_after_a_lesson() {
    let mut tester = Tester::new();
    tester.click_all([
        "Play Checkers",
        "checkers-english",
        "setup-more-options",
        "Name of player 1",
    ]);
    tester.write("Ann");
    tester.click_all(["Start from a position (FEN)", "FEN"]);
    tester.write("B:W32:B1");
    tester.click("setup-take-lesson");
    for _ in 1..course(GameKind::Checkers.into())[0].steps.len() {
        tester.click("command-skip");
    }
    tester.click_all(["command-play-a-game", "Start"]);
    tester.see("Ann, move a piece");
    assert_eq!(tester.game().setup().to_string(), "checkers rules=english fen=B:W32:B1");
}

#[test]
fn a_lesson_says_tap_to_a_finger_and_names_the_games_own_button() {
    let mut tester = Tester::new();
    tester.click_all([
        "command-learn",
        "rules-title-checkers",
        "How to play Checkers",
        "guide-lesson",
    ]);
    while !tester.shows("click \"Stop here\"") {
        tester.click("command-skip");
    }
    let jump = tester.get::<Exercise>().answer()[0].to_string();
    for at in tester.clicks(&jump).into_iter().take(2) {
        tester.tap_at(at);
    }
    assert!(tester.shows("tap \"Stop here\"") && !tester.shows("click"));
    tester.click("command-stop-move");
    assert!(tester.moves().contains(&jump));
}
