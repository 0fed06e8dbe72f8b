//! Messages that appear where a small screen has to scroll for them.

use bevy::input::keyboard::Key;

use super::{Walk, check, set_window};
use crate::app::play::{Exercise, Feedback};
use crate::record::Controller::Person;

impl Walk {
    fn use_large_type_on_a_small_phone(&mut self) {
        set_window(&mut self.tester, (360, 640), 150);
    }

    fn messages_in_a_game(&mut self) {
        self.begin("checkers rules=english", &[Person; 2]);
        self.tester.play("11-15 22-18");
        for (screen, button) in [("a hint", "command-hint"), ("a move that is told", "Tell me")] {
            self.use_large_type_on_a_small_phone();
            self.tester.click(button);
            self.inspect_message(screen, "Hint: ");
        }
        self.use_large_type_on_a_small_phone();
        self.tester.write("9-13");
        self.tester.press(Key::Enter);
        let Feedback::Refusal(reason) = self.tester.get::<Feedback>() else { panic!("no refusal") };
        self.inspect_message("a refusal", &reason.to_string());
    }

    fn message_in_the_set_up(&mut self) {
        self.use_large_type_on_a_small_phone();
        self.tester.click_all(["Play Checkers", "checkers-english", "setup-more-options"]);
        self.tester.click_all(["Start from a position (FEN)", "FEN"]);
        self.tester.write("B:W99:B1");
        self.inspect_message("a bad FEN", "The FEN cannot be read");
    }

    fn message_in_a_lesson(&mut self) {
        self.tester.click_all(["Learn", "Lesson 2"]);
        self.use_large_type_on_a_small_phone();
        self.tester.ask_for("command-nudge");
        self.tester.until("the nudge", |tester| tester.get::<Exercise>().nudge.is_some());
        let nudge = self.tester.get::<Exercise>().nudge.as_ref().unwrap().nudge.to_string();
        self.inspect_message("a lesson's nudge", &nudge);
    }
}

#[test]
fn a_hint_and_a_refusal_come_into_view() {
    check(Walk::messages_in_a_game);
}

#[test]
fn the_reason_for_a_bad_position_comes_into_view() {
    check(Walk::message_in_the_set_up);
}

#[test]
fn a_lessons_nudge_comes_into_view() {
    check(Walk::message_in_a_lesson);
}
