//! Two whole games, a host's and a guest's, playing each other through a room server.

use std::io::ErrorKind;
use std::time::Duration;

use super::Tester;
use super::network::{Line, see, server, until};
use crate::app::library::Library;
use crate::app::play::{Flipped, Replaying};
use crate::app::probe::Probe;
use crate::record::Controller::{Computer, Friend, Person};
use crate::record::{Cause, Declared};
use crate::rules::{Level, Seat};
use crate::server::Server;
use crate::store::Memory;

/// The host is first. Each window has its own storage, and its own line to the server.
struct Pair {
    host: Tester,
    guest: Tester,
    storage: [Memory; 2],
    lines: [Line; 2],
    server: Option<Server>,
    code: String,
}

impl Pair {
    fn new(begin: impl FnOnce(&mut Tester)) -> Self {
        let (server, storage) = (server(0), [Memory::default(), Memory::default()]);
        let lines = [(); 2].map(|()| Line::to(server.address()));
        let [mut host, mut guest] = [0, 1].map(|index| {
            let mut tester = Tester::with_storage(storage[index].clone());
            tester.settings().voting.server = lines[index].address.to_string();
            tester
        });
        begin(&mut host);
        let code = host.link().rsplit('=').next().unwrap().to_lowercase();
        guest.join(&code, "Bo");
        see([&mut guest, &mut host], "Here");
        see([&mut host, &mut guest], "Here");
        for window in [&mut host, &mut guest] {
            window.at_pace(Duration::ZERO, |window| window.frames(3));
        }
        Self { host, guest, storage, lines, server: Some(server), code }
    }

    fn playing(setup: &str) -> Self {
        Self::new(|host| host.begin(setup, &[Person, Friend]))
    }

    fn timed(seconds: u16) -> Self {
        let mut pair = Self::new(|host| host.begin_timed("tribe", [Person, Friend], seconds));
        pair.guest.frames(20);
        pair.host.frames(20);
        pair.play("a1 b1 c1");
        pair
    }

    fn host_sees(&mut self, text: &str) {
        see([&mut self.host, &mut self.guest], text);
    }

    fn guest_sees(&mut self, text: &str) {
        see([&mut self.guest, &mut self.host], text);
    }

    /// Waits until both boards have so many moves.
    fn reach(&mut self, moves: usize) {
        let has_them = |tester: &Tester| tester.get::<Probe>().moves == Some(moves);
        until([&mut self.host, &mut self.guest], "the host's move", has_them);
        until([&mut self.guest, &mut self.host], "the guest's move", has_them);
    }

    /// Each move is made at its own player's screen, and takes no time.
    fn play(&mut self, moves: &str) {
        for notation in moves.split(' ') {
            let (before, seat) = (self.host.moves().len(), self.host.record().turn().unwrap());
            let is_hosts = self.host.record().controller(seat) == Person;
            let mover = if is_hosts { &mut self.host } else { &mut self.guest };
            mover.at_pace(Duration::ZERO, |mover| mover.play(notation));
            self.reach(before + 1);
        }
    }
}

fn results(tester: &Tester) -> Vec<Option<Cause>> {
    tester.get::<Library>().games().map(|game| game.result.map(|it| it.cause)).collect()
}

#[test]
fn from_the_menu_to_the_end_both_keep_the_game_and_only_then_have_the_engine() {
    let mut pair = Pair::new(|host| {
        host.click_all(["Play Checkers", "setup-friend", "checkers-english", "Start"]);
    });
    assert!(!pair.host.shows("Invite your friend") && pair.host.shows("Bo"));
    assert_eq!([&pair.host, &pair.guest].map(|it| it.get::<Flipped>().0), [true, false]);
    pair.guest.play("11-15");
    pair.guest_sees("It is not your turn.");
    pair.play("11-15 22-18 15x22 25x18");
    for tester in [&mut pair.host, &mut pair.guest] {
        tester.write("t");
        tester.click("command-more");
        for help in ["Hint", "Undo", "Restart", "Review", "Pause"] {
            assert!(!tester.shows(help), "{help}");
        }
        tester.click("button-close");
    }
    pair.guest.click_all(["command-resign", "ask-resign-yes"]);
    pair.host_sees("You win!");
    for tester in [&mut pair.host, &mut pair.guest] {
        tester.click("command-review");
        tester.see("accuracy");
        assert_eq!(results(tester), [Some(Cause::Declared(Declared::Resigned(Seat(1))))]);
    }
}

#[test]
fn either_side_offers_a_take_back_a_draw_or_a_rematch_and_the_other_decides() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1 b1 c1");
    pair.guest.click("command-take-back");
    pair.host_sees("Bo asks to take back a move.");
    pair.host.click("command-accept");
    pair.reach(1);
    pair.play("d1");
    pair.host.click("command-take-back");
    pair.guest_sees("asks to take back a move.");
    pair.guest.click("command-decline");
    pair.host_sees("Bo declined the take-back.");

    pair.host.click("command-offer-draw");
    pair.guest_sees("offers a draw.");
    pair.host.click("command-withdraw");
    pair.guest_sees("Offer a draw");
    pair.guest.click("command-offer-draw");
    pair.host_sees("Bo offers a draw.");
    pair.host.click("command-accept");
    pair.guest_sees("The players agreed to it.");
    assert_eq!(pair.guest.moves(), ["a1", "d1"]);

    pair.host.click("command-rematch");
    pair.guest_sees("offers a rematch.");
    assert_eq!(pair.host.moves().len(), 2);
    pair.guest.click("command-accept");
    pair.reach(0);
    pair.guest_sees("Bo, place a piece");
    pair.play("e5 f5");
    assert_eq!([&pair.host, &pair.guest].map(|it| results(it).len()), [2, 2]);
}

#[test]
fn a_guest_plays_the_hosts_computer_as_a_friend_and_alone_decides_on_a_rematch() {
    let mut pair = Pair::new(|host| host.begin("tribe", &[Friend, Computer(Level::whole(1))]));
    for help in ["Hint", "Undo", "Restart"] {
        assert!(!pair.guest.shows(help), "{help}");
    }
    assert!(pair.guest.shows("Pip"));
    pair.guest.play("a1");
    until([&mut pair.host, &mut pair.guest], "the move", |it| !it.moves().is_empty());
    pair.host.until("the reply", |it| it.moves().len() == 2);
    pair.reach(2);
    pair.guest.click_all(["command-resign", "ask-resign-yes"]);
    pair.host_sees("Review");
    assert!(!pair.host.shows("Rematch"));
    pair.guest_sees("Rematch");
    pair.guest.click("command-rematch");
    until([&mut pair.host, &mut pair.guest], "the rematch", |it| it.record().turn().is_some());
}

#[test]
fn a_chain_is_played_with_no_wait_and_survives_a_cut_line() {
    let mut pair = Pair::playing("dots size=9x2");
    let walls = (b'a'..b'i').flat_map(|left| {
        [1, 2].map(|row| format!("{}{row}-{}{row}", char::from(left), char::from(left + 1)))
    });
    pair.play(&(Vec::from_iter(walls).join(" ") + " a1-a2"));
    pair.lines[1].cut();
    pair.guest_sees("Reconnecting…");
    pair.host_sees("Bo is away.");
    pair.guest.play("b1-b2 c1-c2 d1-d2 e1-e2 f1-f2 g1-g2 h1-h2 i1-i2");
    pair.guest_sees("You win!");
    pair.lines[1].mend();
    pair.host_sees("Bo wins");
    assert_eq!(pair.host.moves(), pair.guest.moves());
}

#[test]
fn a_restart_of_the_guest_the_host_or_the_server_comes_back_to_the_same_game_and_seat() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    pair.host.click("command-menu");
    pair.guest_sees("is away.");
    pair.guest.play("b1");
    pair.guest.frames(20);
    pair.guest.restart(&pair.storage[1]);
    pair.guest.click("Continue Tribe Squares");
    pair.host.restart(&pair.storage[0]);
    pair.host.click("Continue Tribe Squares");
    pair.reach(2);
    pair.play("c1");

    let port = pair.server.take().unwrap().address().port();
    pair.host_sees("Reconnecting…");
    pair.guest.play("d1");
    pair.server = Some(server(port));
    pair.reach(4);
    pair.guest.click("command-menu");
    pair.host_sees("Bo is away.");
    pair.host.play("e1");
    pair.guest.join(&pair.code, "");
    pair.reach(5);
    pair.play("f1");
    assert_eq!([&pair.host, &pair.guest].map(results), [[None], [None]]);
}

#[test]
fn a_move_outlasts_a_host_that_stops_before_saving_it_and_a_full_disk_holds_nobody_up() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    pair.guest.play("b1");
    pair.storage[0].fail_writes(Some(ErrorKind::StorageFull));
    until([&mut pair.host, &mut pair.guest], "the move", |host| host.moves().len() == 2);
    pair.host.crash(&pair.storage[0]);
    pair.guest_sees("is away.");
    pair.host.click("Continue Tribe Squares");
    pair.reach(2);
    pair.play("c1 d1");
}

#[test]
fn whoever_comes_next_watches_and_keeps_nothing_and_a_new_game_has_a_new_link() {
    let mut pair = Pair::playing("tribe");
    let mut watcher = Tester::new();
    let link = format!("{}/#join={}", pair.lines[1].address, pair.code);
    watcher.join(&link, "Cy");
    see([&mut watcher], "You are watching.");
    pair.guest_sees("1 person is watching.");
    pair.play("a1");
    see([&mut watcher], "Bo to move");
    watcher.play("b1");
    watcher.click("command-more");
    assert!(watcher.moves() == ["a1"] && !watcher.shows("Resign") && !watcher.shows("draw"));
    watcher.click_all(["button-close", "command-menu"]);
    assert!(results(&watcher).is_empty());

    pair.host.begin("tribe", &[Person, Friend]);
    assert!(!pair.host.link().to_lowercase().ends_with(&pair.code));
    pair.guest_sees("is away.");
}

#[test]
fn a_second_window_takes_the_seat_and_the_first_only_looks_on() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    let mut second = Tester::with_storage(pair.storage[1].clone());
    second.app.insert_resource(pair.guest.get::<crate::app::platform::Keyring>().clone());
    second.click("Continue Tribe Squares");
    let mut first = std::mem::replace(&mut pair.guest, second);
    see([&mut first, &mut pair.guest], "open in another window");
    pair.play("b1");
    first.click("command-more");
    assert!(first.has::<Replaying>() && !first.shows("Review") && !first.shows("Play on"));
}

#[test]
fn what_cannot_be_joined_says_why() {
    let (server, mut tester) = (server(0), Tester::new());
    let mut host = Tester::playing("tribe", &[crate::record::Controller::Crowd, Person]);
    for (link, cause) in [
        ("hello".into(), "neither a link"),
        ("KTRW".into(), "needs a room server"),
        (format!("{} KTRW", server.address()), "no room with that code"),
        (host.link(), "played from the phone page"),
    ] {
        tester.join(&link, "");
        see([&mut tester, &mut host], cause);
        tester.click("Cancel");
    }
}

#[test]
fn lag_is_allowed_for_up_to_a_second_and_the_hosts_dialogs_stop_no_clock() {
    let mut pair = Pair::timed(600);
    let spent = |tester: &Tester, node| tester.record().note(node).spent.as_secs_f64();
    for (node, [own, reply], lag, charged) in
        [(4, ["d1", "e1"], 0.7, 0.0), (6, ["f1", "g1"], 3.0, 2.0)]
    {
        pair.lines[1].cut();
        pair.guest.at_pace(Duration::from_secs(4), |guest| guest.frames(15));
        pair.guest.at_pace(Duration::ZERO, |guest| guest.play(own));
        let taken = spent(&pair.guest, node);
        pair.host.at_pace(Duration::ZERO, |host| host.click("command-help"));
        pair.host.at_pace(Duration::from_secs_f64((taken + lag) / 50.0), |host| host.frames(50));
        pair.host.at_pace(Duration::ZERO, |host| host.click("button-close"));
        pair.lines[1].mend();
        pair.reach(node);
        let extra = spent(&pair.host, node) - taken;
        assert!((extra - charged).abs() < 0.01, "{extra} s charged for a lag of {lag} s");
        pair.play(reply);
    }
}

#[test]
fn a_guest_pays_nothing_for_the_hosts_absence_and_loses_when_their_own_time_is_up() {
    let mut pair = Pair::timed(600);
    pair.lines[0].cut();
    pair.host_sees("Reconnecting…");
    pair.guest.at_pace(Duration::ZERO, |guest| guest.play("d1"));
    pair.host.at_pace(Duration::from_secs(4), |host| host.frames(200));
    pair.lines[0].mend();
    pair.reach(4);
    pair.play("e1");
    pair.guest.sleep();
    pair.host_sees("Bo ran out of time.");
    assert_eq!(results(&pair.guest), [Some(Cause::Declared(Declared::OutOfTime(Seat(1))))]);
}

#[test]
fn a_guest_who_has_gone_runs_out_of_time_and_learns_it_on_coming_back() {
    let mut pair = Pair::timed(600);
    pair.guest.click("command-menu");
    pair.host.at_pace(Duration::from_secs(4), |host| host.see("Bo ran out of time."));
    pair.guest.click("Continue Tribe Squares");
    pair.guest_sees("Bo ran out of time.");
}
