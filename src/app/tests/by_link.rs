//! Turn by turn, with no server: each link holds the game.

use super::Tester;
use crate::app::library::Library;
use crate::record::Controller::{Friend, Person};
use crate::rules::Seat;
use crate::store::Memory;

/// The link, as it is sent after a turn.
fn send(tester: &mut Tester) -> String {
    tester.click("command-send-game");
    let link = tester.link();
    tester.click("Done");
    link
}

fn open(tester: &mut Tester, link: &str) {
    if tester.shows("‹ Menu") {
        tester.click("command-menu");
    }
    tester.join(link, "");
}

/// Opens a link on a device that does not know its game, as the friend whom it was sent to.
fn accept(tester: &mut Tester, link: &str) {
    open(tester, link);
    tester.click("link-who-receiver");
}

fn begin() -> [Tester; 2] {
    [begin_with(Memory::default()), Tester::new()]
}

fn begin_with(storage: Memory) -> Tester {
    let mut ann = Tester::with_storage(storage);
    ann.click_all(["Play Tribe Squares", "setup-friend", "setup-by-link", "Name of player 1"]);
    ann.write("Ann");
    ann.click("Start");
    ann.play("a1");
    ann
}

fn count_games(tester: &Tester) -> usize {
    tester.get::<Library>().games().count()
}

#[test]
fn a_game_goes_to_and_fro_and_is_one_game_in_each_library() {
    let [mut ann, mut bo] = begin();
    let first = send(&mut ann);
    accept(&mut bo, &first);
    bo.play("b1 c1");
    assert!(bo.moves() == ["a1", "b1"] && bo.shows("Send the game to Ann") && !bo.shows("Hint"));
    open(&mut ann, &send(&mut bo));
    ann.play("c1");
    let third = send(&mut ann);
    open(&mut ann, &third);
    ann.see("That link is for your friend.");
    open(&mut bo, &third);
    open(&mut bo, &first);
    bo.see("That is an earlier link.");
    assert_eq!(bo.moves(), ["a1", "b1", "c1"]);

    bo.click_all(["command-resign", "ask-resign-yes"]);
    open(&mut ann, &send(&mut bo));
    ann.see("You win!");
    assert_eq!([&ann, &bo].map(count_games), [1, 1]);
}

#[test]
fn a_second_answer_to_one_move_replaces_nothing_and_a_cut_link_is_explained() {
    let [mut ann, bo] = begin();
    let first = send(&mut ann);
    for (mut friend, answer) in [(bo, "b1"), (Tester::new(), "b2")] {
        accept(&mut friend, &first);
        friend.play(answer);
        open(&mut ann, &send(&mut friend));
    }
    ann.see("does not go on from your game");
    assert_eq!(count_games(&ann), 2);
    open(&mut ann, &first[..first.len() - 9]);
    ann.see("The link is damaged");
}

#[test]
fn a_link_from_a_site_leads_no_later_link_there_until_the_player_chooses_it() {
    let [mut ann, mut bo] = begin();
    let from_a_site = send(&mut ann).replace("quadrille#", "https://stranger.example/#");
    accept(&mut bo, &from_a_site);
    bo.play("b1");
    assert!(send(&mut bo).starts_with("quadrille#"));

    bo.click_all(["command-send-game", "send-game-use-site", "Done"]);
    assert!(send(&mut bo).starts_with("https://stranger.example/#"));
}

#[test]
fn a_move_waits_for_the_player_until_its_link_is_copied_or_said_to_be_sent() {
    let storage = Memory::default();
    let mut ann = begin_with(storage.clone());
    let mut bo = Tester::new();
    // A look at the link does not send it.
    let first = send(&mut ann);
    ann.restart(&storage);
    assert!(ann.shows("Send your move to Friend"));
    assert_eq!(ann.title(), "(1) Quadrille");

    ann.click_all(["waiting-open", "command-send-game"]);
    assert_eq!(ann.copy_by("room-copy-link"), first);
    ann.restart(&storage);
    assert!(ann.shows("Waiting for Friend"));
    assert_eq!(ann.title(), "Quadrille");

    accept(&mut bo, &first);
    assert_eq!(bo.title(), "(1) Quadrille");
    bo.play("b1");
    open(&mut ann, &send(&mut bo));
    ann.play("c1");
    ann.see("Send the game to Friend");
    ann.click_all(["command-send-game", "link-mark-sent"]);
    assert!(ann.shows("Waiting for Friend"));
    assert_eq!(ann.title(), "Quadrille");
}

#[test]
fn an_ending_stays_in_the_list_until_it_is_sent() {
    let [mut ann, mut bo] = begin();
    accept(&mut bo, &send(&mut ann));
    bo.click_all(["command-resign", "ask-resign-yes", "command-menu"]);
    assert!(bo.shows("Send the game to Ann"));
    bo.click_all(["waiting-open", "command-send-game", "link-mark-sent", "command-menu"]);
    assert!(bo.find("waiting-open").is_empty());
}

#[test]
fn an_own_link_on_a_second_device_asks_once_and_keeps_the_players_seat() {
    let [mut ann, mut bo] = begin();
    let mut tablet = Tester::new();
    let first = send(&mut ann);
    open(&mut tablet, &first);
    assert!(tablet.shows("I am Ann") && tablet.shows("I am Gold"));
    tablet.click("button-cancel");
    assert_eq!(count_games(&tablet), 0);

    open(&mut tablet, &first);
    tablet.click("link-who-sender");
    assert_eq!([0, 1].map(|seat| tablet.record().controller(Seat(seat))), [Person, Friend]);
    assert!(tablet.shows("Waiting for Friend"));

    accept(&mut bo, &first);
    assert_eq!([0, 1].map(|seat| bo.record().controller(Seat(seat))), [Friend, Person]);
    bo.play("b1");
    open(&mut tablet, &send(&mut bo));
    tablet.play("c1");
    assert_eq!(tablet.moves(), ["a1", "b1", "c1"]);

    // The first device catches up with the link that the second has made.
    let third = send(&mut tablet);
    open(&mut ann, &third);
    ann.see("has caught up");
    open(&mut bo, &third);
    bo.play("d1");
    open(&mut ann, &send(&mut bo));
    assert_eq!(ann.moves(), ["a1", "b1", "c1", "d1"]);
    assert_eq!([&ann, &tablet, &bo].map(count_games), [1, 1, 1]);
}

#[test]
fn a_reply_that_moves_for_the_player_replaces_nothing() {
    let [mut ann, mut bo] = begin();
    let mut other_device = Tester::new();
    accept(&mut bo, &send(&mut ann));
    bo.play("b1");
    accept(&mut other_device, &send(&mut bo));
    other_device.play("c1");
    open(&mut bo, &send(&mut other_device));
    bo.play("d1");
    open(&mut ann, &send(&mut bo));
    ann.see("not made on this device");
    assert_eq!(count_games(&ann), 2);
}
