//! Games with friends elsewhere, and the lists of them.

use super::{NAMES, Walk, check, check_with};
use crate::app::tests::Tester;
use crate::app::tests::confirming::open_slow_game;
use crate::app::tests::friend_games::{slow_game, storage_with};
use crate::app::tests::inspector::Inspector;
use crate::app::tests::network::see;
use crate::record::Controller::{Friend, Person};
use crate::record::{SlowPace, TimeControl};

impl Walk {
    fn friends(&mut self) {
        let mut lineup = Self::lineup("checkers rules=english", &[Person, Friend]);
        lineup.time_control = Some(TimeControl::new(180, 30));
        self.tester.open(&lineup);
        let (link, mut other) = (self.tester.link(), Tester::new());
        self.inspect("the invitation");
        other.join(&link, "Александра Преображенска");
        see([&mut other, &mut self.tester], "Here");
        see([&mut self.tester, &mut other], "The clocks start");
        self.tester.frames(10);
        self.tester.play("11-15");
        for square in [9, 13] {
            self.tester.click_at(self.tester.on_square(square));
        }
        self.tester.see("Your next move");
        self.inspect("a premove");
        self.tester.click("command-more");
        self.through(["Invite"]);
        self.tester.click_all(["invite-go-to-game", "command-more"]);
        self.through(["device-title"]);
        self.tester.click("device-show-link");
        let device_link = self.tester.link();
        self.inspect("the link for another device");
        self.tester.follow(&device_link);
        self.inspect("the link from another device");
        self.tester.click_all(["button-cancel", "command-take-back"]);
        self.inspect("an offer made");
        see([&mut other, &mut self.tester], "asks to take back");
        std::mem::swap(&mut self.tester, &mut other);
        let hosts = std::mem::replace(&mut self.inspector, Inspector::watching(&self.tester));
        self.inspect("an offer to answer");
        self.tester.click_all([
            "command-decline",
            "command-resign",
            "ask-resign-yes",
            "command-rematch",
        ]);
        see([&mut other, &mut self.tester], "offers a rematch");
        self.tester = other;
        self.inspector = hosts;
        self.inspect("a rematch on offer");

        lineup.time_control = None;
        lineup.by_link = true;
        self.tester.open(&lineup);
        self.tester.play("11-15");
        self.tester.settings().last_seen_site = "https://games.example.org/quadrille".into();
        self.inspect("a turn to send");
        self.through(["Send the game"]);
        self.tester.click("Done");
    }

    fn lists_of_friends(&mut self) {
        self.inspect("a menu with many games");
        self.through(["menu-more-games"]);
        let mut lineup = Self::lineup("tribe", &[Person, Friend]);
        lineup.by_link = true;
        let mut sender = Tester::new();
        sender.open(&lineup);
        sender.play("a1");
        sender.click("command-send-game");
        self.tester.click("command-home");
        self.tester.join(&sender.link(), "");
        self.inspect("the question of who has opened a link");
        self.tester.click("link-who-receiver");
        self.tester.play("b1");
        self.through(["command-menu"]);
        open_slow_game(&mut self.tester, "tribe", "");
        self.tester.play("c1");
        self.inspect("a first move to confirm");
    }
}

#[test]
fn games_with_friends_fit_every_window() {
    check(Walk::friends);
}

#[test]
fn lists_of_games_with_friends_fit_every_window() {
    let moves = ["a1 b1", "a1", "a1", "a1"];
    let games = NAMES.iter().zip(moves).map(|(name, it)| slow_game(name, it, SlowPace::OneDay, 1));
    check_with(storage_with(games), Walk::lists_of_friends);
}
