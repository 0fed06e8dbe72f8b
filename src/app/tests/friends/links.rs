//! Who gets which seat by which link, and where the secrets go.

use std::io;
use std::sync::Arc;

use super::*;
use crate::app::platform::{KeyChange, KeyStorage, Keyring};
use crate::app::settings::Settings;
use crate::rules::Seat;

#[test]
fn ones_own_invitation_leads_to_ones_own_game_at_any_address_and_leaves_the_seat_free() {
    let mut pair = Pair::invited(|host| host.begin("tribe", &[Person, Friend]));
    pair.host.click_all(["invite-go-to-game", "command-menu"]);
    pair.host.follow(&pair.link);
    pair.host_sees("The link has yet to be opened.");
    assert_eq!(pair.host.record().controller(Seat(0)), Person);
    pair.guest.join(&pair.link, "Bo");
    pair.host_sees("Here");
    pair.reach(0);
    pair.play("a1 b1");
    until([&mut pair.host], "one game in the library", |host| lengths(host) == [2]);
}

#[test]
fn a_latecomer_watches_through_a_reload_and_the_rematch_and_keeps_nothing() {
    let mut pair = Pair::playing("tribe");
    let mut watcher = Tester::new();
    watcher.follow(&pair.link);
    watcher.see("You are invited");
    watcher.click("join-button-name");
    see([&mut watcher], "You are watching.");
    pair.guest_sees("1 person is watching.");
    pair.play("a1");
    see([&mut watcher], "Bo to move");
    watcher.play("b1");
    watcher.click("command-more");
    assert!(watcher.moves() == ["a1"] && !watcher.shows("Resign") && !watcher.shows("draw"));

    let kept = online(&watcher).link_to_watch(watcher.get()).unwrap();
    watcher.restart(&Memory::default());
    watcher.follow(&kept);
    see([&mut watcher], "You are watching.");
    pair.guest.click_all(["command-resign", "ask-resign-yes", "command-rematch"]);
    pair.host_sees("offers a rematch");
    pair.host.click("command-accept");
    pair.reach(0);
    until([&mut watcher], "the rematch", |it| it.record().series.has_results());
    watcher.click("command-menu");
    assert!(results(&watcher).is_empty());

    // The first game's invitation now leads to the rematch.
    pair.guest.click("command-menu");
    pair.guest.follow(&pair.link);
    pair.reach(0);
    assert_eq!((pair.guest.record().turn(), results(&pair.guest).len()), (Some(Seat(0)), 2));
}

#[test]
fn a_second_device_asks_first_and_then_shares_the_seats_of_old_games_and_new() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    pair.guest.ask_for("device-title");
    assert!(pair.guest.shows("secret") && !pair.guest.shows("QR code"));
    pair.guest.click("device-show-link");
    let link = pair.guest.link();
    pair.guest.click("button-done");

    let mut second = Tester::new();
    second.follow(&link);
    second.see("Use your games here?");
    assert!(!online(&second).has_connections());
    second.click("device-accept");
    until([&mut second], "the game", is_on_server);
    second.frames(4);
    second.play("b1");
    until([&mut pair.guest, &mut second], "the move", |it| it.moves().len() == 2);

    // The second device's invitation is the first one's own too.
    second.settings().voting.server = pair.lines[1].address.to_string();
    second.begin("dots", &[Person, Friend]);
    let invitation = second.link();
    until([&mut pair.guest], "the new game", |it| lengths(it).len() == 2);
    pair.guest.follow(&invitation);
    see([&mut pair.guest], "The link has yet to be opened.");
}

#[test]
fn no_key_or_id_is_in_an_export_or_a_backup_and_no_key_in_an_invitation() {
    let mut pair = Pair::playing("tribe");
    pair.play("a1");
    let id = pair.link.rsplit('=').next().unwrap().to_lowercase();
    for tester in [&mut pair.host, &mut pair.guest] {
        let keyring = tester.get::<Keyring>().read().unwrap();
        let key = String::from(keyring.games()[0].credential.key);
        tester.ask_for("command-export-ron");
        let export = tester.take_export();
        tester.get::<Library>().back_up(tester.get::<Settings>());
        tester.frames(3);
        for bytes in [export, tester.take_export()] {
            let text = String::from_utf8(bytes).unwrap().to_lowercase();
            assert!(text.contains("a1") && !text.contains(&key) && !text.contains(&id), "{text}");
        }
        assert!(!pair.link.contains(&key));
    }
}

#[test]
fn a_cancelled_invitation_leaves_no_game_and_leads_nowhere() {
    let mut pair = Pair::invited(|host| host.begin("tribe", &[Person, Friend]));
    pair.host.click("invite-cancel");
    until([&mut pair.host], "the server's answer", |host| !online(host).has_connections());
    until([&mut pair.host], "the deletion", |host| results(host).is_empty());
    pair.guest.join(&pair.link, "Bo");
    pair.guest_sees("The server does not have this game.");
}

struct FullDisk;

impl KeyStorage for FullDisk {
    fn read(&self) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn change(&self, _change: KeyChange) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
}

#[test]
fn what_cannot_be_joined_says_why_and_takes_no_seat() {
    let mut pair = Pair::invited(|host| host.begin("tribe", &[Person, Friend]));
    let address = pair.lines[1].address;
    pair.lines[1].cut();
    for (link, cause) in [
        ("hello".into(), "not a link to a game".into()),
        (format!("http://{address}/#join=KTRW"), format!("http://{address}/join?room=KTRW")),
        (pair.link[..pair.link.len() - 1].into(), "The link is damaged".into()),
        (pair.link.clone(), format!("server answers at {address}")),
    ] {
        pair.guest.join(&link, "");
        pair.guest_sees(&cause);
        pair.guest.click("button-cancel");
    }
    pair.lines[1].mend();
    pair.guest.app.insert_resource(Keyring(Arc::new(FullDisk)));
    pair.guest.join(&pair.link, "Bo");
    pair.guest_sees("cannot be saved");

    let mut third = Tester::new();
    third.join(&pair.link, "Cy");
    until([&mut third], "the game", is_on_server);
    assert_eq!(third.record().controller(Seat(1)), Person);
}

#[test]
fn no_invitation_is_shown_while_the_server_cannot_be_reached() {
    let mut pair = Pair::invited(|host| host.begin("tribe", &[Person, Friend]));
    pair.lines[1].cut();
    pair.guest.begin("tribe", &[Person, Friend]);
    pair.guest_sees("Your friend cannot join");
    assert!(!pair.guest.shows("QR code"));
    pair.lines[1].mend();
    pair.guest.click("invite-again");
    assert!(pair.guest.link().contains("/friend#play="));
}
