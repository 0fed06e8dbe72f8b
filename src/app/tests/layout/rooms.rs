//! Games that a room plays by vote.

use super::{Walk, check, set_window};
use crate::app::tests::network;
use crate::app::tests::phone::Phone;
use crate::record::Controller::{Crowd, Friend, Person};
use crate::rules::Seat;

impl Walk {
    fn rooms(&mut self) {
        self.tester.settings().voting.run_off = true;
        self.begin("dots size=3x2", &[Crowd, Person]);
        for name in ["Wilhelmina Postle", "Ярослава"] {
            self.phones.push(Phone::join(&mut self.tester, name, Seat(0)));
        }
        self.inspect("the room");
        self.tester.click("room-start-game");
        self.phones[0].vote(&mut self.tester, "a1-b1");
        self.inspect("a ballot");
        set_window(&mut self.tester, (900, 640), 100);
        self.phones[1].vote(&mut self.tester, "a1-a2");
        self.tester.see("Run-off: 0 of 2");
        self.tester.frames(4);
        for finalist in ["a1-b1", "a1-a2"] {
            self.expect_in_view("a run-off", finalist);
        }
        self.inspect_message("a run-off", "Run-off: 0 of 2");
        for phone in &mut self.phones {
            phone.vote(&mut self.tester, "a1-b1");
        }
        self.tester.until("the move", |tester| tester.moves().len() == 1);
        self.tester.click("command-more");
        self.through(["Resign"]);
        self.tester.click_all(["ask-resign-yes", "command-crowd-report"]);
        self.tester.see("The crowd");
        self.inspect("the crowd report");
        self.tester.click("button-close");

        // A game with no phones closes the room.
        self.phones.clear();
        self.begin("tribe", &[]);
        let server = network::server(0);
        self.tester.settings().voting.server = server.address().to_string();
        self.begin("tribe", &[Crowd, Person]);
        self.tester.see("Phones cannot reach this server");
        self.inspect("a room that phones cannot reach");
        self.tester.click("room-start-game");
        // The words change once the server has said how many voters there are.
        self.tester.see("0 of 0");
        self.inspect("a ballot that phones cannot reach");

        self.begin("tribe", &[]);
        self.tester.settings().voting.server = "no address".into();
        self.begin("tribe", &[Person, Friend]);
        self.tester.see("Your friend cannot join");
        self.inspect("a game that is on no server");
        self.tester.click("invite-play-here");
    }
}

#[test]
fn rooms_fit_every_window() {
    check(Walk::rooms);
}
