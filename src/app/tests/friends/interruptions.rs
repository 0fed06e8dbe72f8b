//! Games through cut lines, restarts, second windows, and servers that have lost them.

use super::*;
use crate::app::online::Session;
use crate::record::Controller::Computer;
use crate::record::Declared;
use crate::rules::{Level, Seat};
use crate::store::{GameId, StorageKey};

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
fn a_restart_of_either_player_or_the_server_comes_back_to_the_same_seat_and_offer() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1 b1");
    pair.guest.click("command-offer-draw");
    pair.host_sees("Bo offers a draw.");
    pair.guest.restart(&pair.storage[1]);
    pair.host.restart(&pair.storage[0]);
    let port = pair.stop_server();
    pair.host.resume();
    pair.host_sees("Reconnecting…");
    pair.start_server(port, "games.sqlite");
    pair.guest.resume();
    pair.host_sees("Bo offers a draw.");
    pair.guest_sees("You have asked for a draw.");
    pair.play("c1");

    let port = pair.stop_server();
    pair.guest.play("d1");
    pair.guest_sees("Not sent yet.");
    pair.guest.click("command-menu");
    pair.start_server(port, "games.sqlite");
    until([&mut pair.host, &mut pair.guest], "the move", |host| host.moves().len() == 4);
    pair.guest.follow(&pair.link);
    pair.reach(4);
    pair.play("e1 f1");
    assert_eq!([&pair.host, &pair.guest].map(results), [[None], [None]]);
}

#[test]
fn a_move_that_never_left_a_closed_window_is_taken_back_with_a_word() {
    let mut pair = Pair::playing("tribe");
    pair.lines[0].cut();
    pair.host_sees("Reconnecting…");
    pair.host.play("a1");
    pair.host.restart(&pair.storage[0]);
    pair.lines[0].mend();
    pair.host_sees("The server does not have your last move");
    until([&mut pair.host], "the copy", |host| lengths(host) == [0]);
}

#[test]
fn two_windows_with_one_library_both_play_the_seat_and_keep_one_game() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    let mut other = pair.guest.second_window(&pair.storage[1]);
    other.resume();
    for (moves, count) in [("b1 c1", 3), ("d1 e1", 5), ("f1 g1", 7)] {
        std::mem::swap(&mut pair.guest, &mut other);
        pair.reach(count - 2);
        pair.play(moves);
        until([&mut other], "the other window", |it| it.moves().len() == count);
    }
    for window in [&mut pair.guest, &mut other] {
        window.focus(true);
        assert_eq!(lengths(window), [7]);
        assert!(!window.shows("another window"), "{:?}", window.words());
    }
}

#[test]
fn games_that_the_last_release_saved_go_on_with_a_new_invitation_from_either_side() {
    let saves = [
        include_str!("../../../../tests/fixtures/v3/friend-host.ron"),
        include_str!("../../../../tests/fixtures/v3/friend-guest.ron"),
    ];
    for [own, theirs] in [saves, [saves[1], saves[0]]] {
        let [mut inviter, mut friend] = [own, theirs].map(|text| {
            let storage = Memory::default();
            storage.put(StorageKey::Game(GameId::generate()), text);
            Tester::with_storage(storage)
        });
        inviter.resume();
        assert_eq!(inviter.moves(), ["a1"]);
        inviter.see("This game is not on a server.");
        inviter.click("invite-again");
        friend.join(&inviter.link(), "");
        see([&mut friend, &mut inviter], "Here");
        see([&mut inviter, &mut friend], "Here");
        let is_inviters = inviter.record().controller(Seat(1)) == Person;
        let mover = if is_inviters { &mut inviter } else { &mut friend };
        mover.frames(4);
        mover.play("b1");
        until([&mut inviter, &mut friend], "the move", |it| lengths(it) == [2]);
        until([&mut friend, &mut inviter], "the move", |it| lengths(it) == [2]);
        assert_eq!(friend.record().note(1).spent, Duration::from_millis(9892));
    }
}

#[test]
fn a_game_that_its_server_has_lost_goes_on_here_or_anew_and_spares_a_longer_copy() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    let port = pair.stop_server();
    pair.guest.play("b1");
    pair.start_server(port, "empty.sqlite");
    pair.guest_sees("The server does not have this game.");
    pair.guest.click_all(["button-close", "command-menu"]);
    pair.host_sees("The server does not have this game.");
    pair.host.click("invite-again");
    pair.guest.join(&pair.host.link(), "");
    pair.reach(1);
    until([&mut pair.guest], "both copies", |it| lengths(it).len() == 2);
    assert_eq!(lengths(&pair.guest).iter().sum::<usize>(), 3);

    let port = pair.stop_server();
    pair.start_server(port, "another.sqlite");
    pair.host_sees("The server does not have this game.");
    pair.host.click("invite-play-here");
    pair.host.play("c1 d1");
    assert_eq!(pair.host.moves(), ["a1", "c1", "d1"]);
}

#[test]
fn deleting_a_game_resigns_it_once_the_server_is_reached_and_it_never_comes_back() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    pair.lines[1].cut();
    pair.guest.click_all(["command-menu", "command-library", "More for Tribe Squares", "Delete"]);
    pair.guest.see("you resign");
    pair.guest.click("library-delete-confirm");
    pair.guest.restart(&pair.storage[1]);
    pair.lines[1].mend();
    pair.host_sees("You win!");
    let resigned = Cause::Declared(Declared::Resigned(Seat(1)));
    assert_eq!(pair.host.record().result().unwrap().cause, resigned);
    until([&mut pair.guest], "the last word", |guest| !online(guest).has_connections());
    assert_eq!(results(&pair.guest), []);
}

#[test]
fn a_lookalike_of_a_game_that_goes_on_gets_a_copy_of_its_own_and_resigns_nothing() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    // The host has restored a backup on a device that lacks the key.
    let storage = Memory::default();
    storage.put(StorageKey::Game(GameId::generate()), pair.host.record().to_ron().unwrap());
    let mut restored = Tester::with_storage(storage);
    restored.settings().voting.server = pair.lines[1].address.to_string();
    restored.resume();
    restored.click("invite-again");
    pair.guest.click("command-menu");
    pair.guest.join(&restored.link(), "");
    until([&mut pair.guest, &mut restored], "both copies", |it| lengths(it) == [1, 1]);

    pair.guest.follow(&pair.link);
    pair.host_sees("Here");
    pair.reach(1);
    pair.guest.frames(4);
    pair.play("b1 c1");
}

#[test]
fn an_invitation_that_is_cancelled_after_the_friend_has_joined_goes_on() {
    let mut pair = Pair::invited(|host| host.begin("tribe", &[Friend, Person]));
    pair.lines[0].cut();
    pair.guest.join(&pair.link, "Bo");
    pair.guest_sees("Bo, place a piece");
    pair.guest.frames(30);
    pair.guest.play("a1");
    pair.host.click("invite-cancel");
    pair.lines[0].mend();
    pair.host_sees("Your friend had joined already");
    until([&mut pair.host, &mut pair.guest], "the copy", |host| lengths(host) == [1]);
    assert_eq!([&pair.host, &pair.guest].map(results), [[None], [None]]);
}

#[test]
fn deleting_a_game_resigns_the_players_own_seat_and_not_their_computers() {
    let seats = [Computer(Level::whole(1)), Person, Friend];
    let mut pair = Pair::new(|host| host.begin("dots players=3", &seats));
    pair.host.click_all(["command-menu", "command-library", "More for Dots and Boxes", "Delete"]);
    pair.host.click("library-delete-confirm");
    let resigned = Cause::Declared(Declared::Resigned(Seat(1)));
    until([&mut pair.guest, &mut pair.host], "the end", |it| results(it) == [Some(resigned)]);
}

#[test]
fn a_second_window_that_still_offers_a_new_invitation_joins_the_game_that_has_had_one() {
    let storage = Memory::default();
    let save = include_str!("../../../../tests/fixtures/v3/friend-host.ron");
    storage.put(StorageKey::Game(GameId::generate()), save);
    let mut first = Tester::with_storage(storage.clone());
    let mut second = first.second_window(&storage);
    for window in [&mut first, &mut second] {
        window.resume();
        window.see("This game is not on a server.");
    }
    first.click("invite-again");
    let mut friend = Tester::new();
    friend.join(&first.link(), "");
    see([&mut friend, &mut first], "Here");

    second.click("invite-play-here");
    until([&mut second, &mut first], "the server", |it| {
        it.get::<Friends>().session != Session::None && !it.shows("not on a server")
    });
    friend.frames(30);
    friend.play("b1");
    until([&mut first, &mut friend, &mut second], "the move", |it| it.moves().len() == 2);
}

#[test]
fn a_computers_turn_is_listed_as_due_on_the_device_that_makes_its_moves() {
    let seats = [Friend, Computer(Level::whole(1)), Person];
    let mut pair = Pair::new(|host| host.begin("dots players=3", &seats));
    pair.host.click("command-menu");
    pair.guest.play("a1-b1");
    until([&mut pair.host, &mut pair.guest], "the move", |it| lengths(it) == [1]);
    pair.host_sees("Open it for Pip to move");
    pair.guest.click("command-menu");
    pair.guest_sees("Waiting for Pip");
    assert_eq!([pair.host.title(), pair.guest.title()], ["(1) Quadrille", "Quadrille"]);
    pair.host.click("waiting-open");
    pair.host.until("the computer's move", |it| it.moves().len() == 2);
    until([&mut pair.guest, &mut pair.host], "the news", |it| lengths(it) == [2]);
}
