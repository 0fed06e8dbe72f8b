//! The one person at the screen is "You" until they give their name, which they do once.

use super::Tester;
use super::friend_games::storage_with;
use crate::friend::ShareLink;
use crate::record::Controller::{Computer, Friend, Person};
use crate::record::samples::played;
use crate::rules::Level;

#[test]
fn a_nameless_player_is_spoken_to_but_neither_a_friend_nor_a_file_hears_of_you() {
    let mut game = played("dots size=2x2", "");
    game.players[1].controller = Friend;
    game.by_link = true;
    let mut tester = Tester::with_storage(storage_with([game]));
    tester.resume();
    assert!(tester.words().contains(&"You") && tester.shows("Draw a line"));
    tester.play("a1-b1");
    tester.click("command-send-game");
    let Ok(ShareLink::Game { record, .. }) = ShareLink::read(&tester.link()) else { panic!() };
    for record in [&*record, tester.record()] {
        assert!(!record.to_ron().unwrap().contains("You"));
    }
}

#[test]
fn a_name_typed_in_one_set_up_is_used_in_every_game_until_settings_changes_it() {
    let mut tester = Tester::new();
    tester.click_all(["Play Dots and Boxes", "setup-more-options", "Name of player 1"]);
    tester.write("Ann");
    tester.click_all(["Start", "command-menu", "Play Tribe Squares", "Start"]);
    assert_eq!(tester.record().players[0].name, "Ann");

    tester.click_all(["command-menu", "command-settings", "settings-name"]);
    tester.write("a");
    tester.click_all(["Done", "Play Dots and Boxes", "Start"]);
    tester.see("Anna, draw a line");
}

#[test]
fn an_earlier_game_takes_the_name_but_two_people_and_an_import_do_not() {
    let mut tester = Tester::playing("dots", &[Person, Computer(Level::GENTLEST)]);
    tester.settings().name = "Ann".into();
    tester.see("Ann, draw a line");
    tester.begin("dots", &[Person, Person]);
    tester.see("Blue, draw a line");

    let mut theirs = played("dots", "a1-b1");
    theirs.players[1].controller = Computer(Level::GENTLEST);
    tester.hand_in("theirs.ron", theirs.to_ron().unwrap());
    tester.until("the import", |tester| tester.record().flags.imported);
    tester.frames(2);
    assert!(tester.shows("Blue") && !tester.shows("Ann"));
}
