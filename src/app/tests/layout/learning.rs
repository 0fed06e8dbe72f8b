//! Turning points, lessons and puzzles.

use super::{Walk, check};
use crate::app::tests::review;

impl Walk {
    fn learning(&mut self) {
        review::lose_and_see_summary(&mut self.tester);
        self.inspect("a review's summary");
        self.tester.click("command-find-better-moves");
        self.inspect("a turning point with an idea");
        self.tester.play("c2-c3");
        self.tester.watch();
        self.inspect("a wrong try");
        self.tester.click_all(["command-back-to-summary", "command-menu"]);
        self.through(["Learn", "Lesson 7"]);
        self.tester.click_all(["command-back", "rules-title-checkers"]);
        self.through(["Solve a puzzle"]);
        self.tester.solve();
        self.inspect("a solved puzzle");
    }

    fn learning_other_rules(&mut self) {
        self.tester.click_all(["command-learn", "rules-title-checkers"]);
        self.through(["learn-other-rules", "checkers-russian", "learn-rules-of"]);
        self.tester.click("button-close");
        self.through(["Solve a puzzle"]);
        self.tester.solve();
        self.inspect("a solved puzzle of a variant");
    }
}

#[test]
fn learning_fits_every_window() {
    check(Walk::learning);
}

#[test]
fn learning_other_rules_fits_every_window() {
    check(Walk::learning_other_rules);
}
