//! Games at one screen, their results and their review.

use bevy::input::keyboard::Key;

use super::{Walk, check};
use crate::app::play::GameReview;
use crate::record::Controller::{Computer, Person};
use crate::record::TimeControl;
use crate::rules::Level;

impl Walk {
    fn games_with_clocks(&mut self) {
        let computer = Computer(Level::whole(1));
        for (setup, controllers) in [
            ("dots players=4", &[Person; 4][..]),
            ("dots players=3", &[Person, computer, computer]),
            ("tribe", &[Person, computer]),
            ("checkers fen=B:W14,23,32:B4,9", &[Person; 2]),
        ] {
            let mut lineup = Self::lineup(setup, controllers);
            lineup.time_control = Some(TimeControl::new(90, 30));
            self.tester.open(&lineup);
            self.tester.play_any();
            self.tester.frames(30);
            self.inspect(&format!("{setup} with clocks"));
        }
    }

    fn games(&mut self) {
        self.begin("dots size=3x3 players=4", &[Person; 4]);
        self.tester.play("a1-b1 a2-b2 a1-a2 b1-b2");
        self.inspect("a game of four");
        for (button, way_out) in [("More", "Close"), ("Pause", "Resume")] {
            self.through([button]);
            self.tester.click(way_out);
        }
        self.tester.click("command-more");
        self.through(["Restart"]);
        self.tester.click("Keep playing");
        self.tester.click("command-more");
        self.through(["Name this game"]);
        self.tester.write("The longest Sunday afternoon that the four of us have ever spent");
        self.tester.press(Key::Enter);
        self.tester.resize(320, 568);
        self.tester.click("command-more");
        self.through(["Moves", "Move 2: a2-b2"]);
        self.tester.press(Key::End);
        self.finish();
        self.inspect("the result of four");

        self.begin("checkers fen=B:W14,23,32:B4,9", &[Person; 2]);
        for at in self.tester.clicks("9x18x27").into_iter().take(2) {
            self.tester.click_at(at);
        }
        self.inspect("half a move");
        self.begin("tribe size=5", &[Person; 2]);
        self.tester.play("a1 e5 b1 e4 c1 a5 a2 c5 c2 e1 b2");
        self.inspect("a streak");
        self.finish();
        self.inspect("the result of two");
        self.tester.click("command-review");
        self.tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
        self.inspect("the summary of two");
        self.tester.click("command-find-better-moves");
        self.inspect("a turning point");
        self.through(["Nudge me", "Show me", "Step back", "Next mistake"]);
        for (result, controllers) in [
            ("a loss", [Person, Computer(Level::whole(1))]),
            ("a win", [Computer(Level::whole(1)), Person]),
        ] {
            self.begin("dots size=2x2", &controllers);
            self.finish();
            self.inspect(result);
        }
    }
}

#[test]
fn games_and_their_library_fit_every_window() {
    check(|walk| {
        walk.games();
        walk.library();
    });
}

#[test]
fn games_with_clocks_fit_every_window() {
    check(Walk::games_with_clocks);
}

#[test]
fn the_large_board_with_a_long_chain_and_a_draw_count_fits_every_window() {
    check(|walk| {
        walk.begin("checkers rules=international fen=W:W48,K47:B42,43,32,33,K4", &[Person; 2]);
        walk.tester.play("48x37x28x39x48");
        walk.tester.see("A draw in");
        walk.inspect("a draw count");
    });
}
