//! Games that go as planned: offers, rematches, clocks, and each kind of seat.

use super::*;
use crate::app::platform::Keyring;
use crate::app::play::Flipped;
use crate::app::voting::Poll;
use crate::record::Controller::{Computer, Crowd};
use crate::record::{Declared, Lineup, SlowPace};
use crate::rules::{Level, Seat};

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
fn a_lettered_game_and_one_on_the_large_board_go_through_the_server_and_on_to_a_rematch() {
    for (rules, moves) in [
        ("checkers-russian", "c3-d4 f6-e5 d4xf6 g7xe5"),
        ("checkers-international", "32-28 19-23 28x19 14x23"),
    ] {
        let mut pair = Pair::new(|host| {
            host.click_all(["Play Checkers", "setup-friend", "option-more-rules", rules, "Start"]);
        });
        assert_eq!([&pair.host, &pair.guest].map(|it| it.get::<Flipped>().0), [false, true]);
        pair.play(moves);
        assert_eq!(pair.guest.moves().join(" "), moves);
        pair.guest.click_all(["command-resign", "ask-resign-yes"]);
        pair.host_sees("You win!");

        pair.host.click("command-rematch");
        pair.guest_sees("offers a rematch.");
        pair.guest.click("command-accept");
        pair.reach(0);
        assert_eq!(pair.guest.record().controller(Seat(1)), Person);
        pair.play(&moves[..5]);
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
fn a_guest_plays_the_creators_computer_as_a_friend_and_alone_decides_on_a_rematch() {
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
fn a_crowds_move_reaches_the_friend_and_its_ballot_stays_with_the_creator() {
    let mut pair = Pair::new(|host| {
        host.settings().voting.phones = false;
        host.settings().voting.seconds = 300;
        host.begin("tribe", &[Crowd, Friend]);
    });
    pair.host.until("the ballot", |it| it.get::<Poll>().open.is_some());
    pair.host.play("a1");
    pair.host.click("command-close-vote");
    pair.host.until("the crowd's move", |it| it.moves() == ["a1"]);
    pair.reach(1);
    pair.play("b1");
    assert_eq!(pair.host.record().note(1).ballot.as_ref().unwrap().chosen, "a1");
    assert_eq!(pair.guest.record().note(1).ballot, None);
    assert_eq!(pair.guest.record().controller(Seat(0)), Friend);
}

#[test]
fn both_screens_show_the_same_clock_whoever_has_slept_or_reloaded() {
    let mut pair = Pair::new(|host| host.begin_timed("tribe", [Person, Friend], 3000));
    pair.play("a1 b1");
    let left = |tester: &mut Tester| {
        tester.frames(1);
        tester.record().time_left(Seat(0)).unwrap().as_secs_f64()
    };
    // The host is to move, and draws no frame while its time runs.
    let ran = |it: &Tester| it.record().clocks().thinking() > Duration::from_secs(3);
    until([&mut pair.guest], "the host's time to run", ran);
    pair.guest.sleep();
    for reloads in [false, true] {
        if reloads {
            pair.host.restart(&pair.storage[0]);
            pair.host.resume();
            pair.reach(2);
        }
        let [before, at_host, after] =
            [left(&mut pair.guest), left(&mut pair.host), left(&mut pair.guest)];
        assert!(at_host < before + 1.0 && at_host > after - 1.0, "{before} {at_host} {after}");
        assert!(after > 2000.0, "the guest's sleep was charged to the host");
    }
}

#[test]
fn a_flag_falls_for_a_player_who_has_gone_and_their_library_learns_of_it() {
    let mut pair = Pair::new(|host| host.begin_timed("tribe", [Person, Friend], 2));
    pair.play("a1");
    pair.host.click("command-menu");
    pair.guest.play("b1");
    see([&mut pair.guest], "ran out of time.");
    let lost = [Some(Cause::Declared(Declared::OutOfTime(Seat(0))))];
    until([&mut pair.host], "the result", |host| results(host) == lost);
}

#[test]
fn a_slow_game_tells_its_days_and_is_kept_up_to_date_from_the_menu() {
    let mut pair = Pair::new(|host| {
        let mut lineup = Lineup::of("tribe".parse().unwrap());
        lineup.fill_seats();
        lineup.players[1].controller = Friend;
        lineup.slow = Some(SlowPace::SevenDays);
        host.open(&lineup);
    });
    for window in [&mut pair.host, &mut pair.guest] {
        window.settings().confirm_moves = false;
    }
    pair.play("a1 b1 c1");
    pair.guest_sees("6 days left");
    assert!(!pair.guest.shows("00:"), "{:?}", pair.guest.words());
    pair.host.restart(&pair.storage[0]);
    pair.guest.play("d1");
    until([&mut pair.host, &mut pair.guest], "the move", |host| lengths(host) == [4]);
    let copy = pair.host.get::<Library>().games().next().unwrap();
    assert_eq!([0, 1].map(|seat| copy.players[seat].controller), [Person, Friend]);
    pair.host_sees("Your turn");
}

#[test]
fn a_player_who_has_never_used_a_server_has_no_connection_and_no_key() {
    let mut tester = Tester::playing("tribe", &[Person, Person]);
    tester.play("a1");
    tester.click("command-menu");
    assert!(!online(&tester).has_connections());
    assert_eq!(tester.get::<Keyring>().0.read().unwrap(), None);
}

#[test]
fn a_premove_goes_to_the_server_as_soon_as_the_friend_has_moved() {
    let mut pair = Pair::playing("tribe");
    pair.guest.play("b2");
    pair.guest_sees("Your next move is b2.");
    pair.host.play("a1");
    until([&mut pair.host, &mut pair.guest], "the premove", |it| it.moves() == ["a1", "b2"]);
}
