//! Collections, and finding games in the library.

use std::io::ErrorKind;

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::library::Library;
use crate::store::{self, GameId, Memory};

const CLUB: &str = r#"[Event "One"] [Black "Ann"] [Date "1999.05.01"] 11-15 23-19 8-11 22-17 4-8 1-0
[Event "Two"] [Black "Bo"] [Date "2005"] 11-15 22-17 {a cramp} 8-11 23-19 9-13 1/2-1/2
[Event "Three"] [Black "Ann"] 9-13 0-1"#;

/// The names of what can be opened, from the top down.
fn listed(tester: &Tester) -> String {
    let names = tester.words().into_iter().filter(|it| it.starts_with("Open "));
    let mut names = Vec::from_iter(names.map(|name| (tester.find(name)[0].y as u32, &name[5..])));
    names.sort();
    Vec::from_iter(names.iter().map(|it| it.1)).join(" ")
}

fn with_club(storage: Memory) -> Tester {
    let mut tester = Tester::with_storage(storage);
    tester.begin("tribe", &[]);
    tester.play("c3");
    tester.hand_in("club.pdn", CLUB);
    tester.see("Imported 3 games");
    tester
}

#[test]
fn a_file_stays_apart_and_is_renamed_exported_and_deleted_as_one() {
    let storage = Memory::default();
    let mut tester = with_club(storage.clone());
    tester.click_all(["command-manage", "library-collection-name-field"]);
    tester.write(" night");
    tester.click("library-collection-export");
    let export = tester.take_export();

    let mut later = Tester::with_storage(storage.clone());
    later.click("command-library");
    assert_eq!(listed(&later), "Tribe Squares");
    later.click_all(["library-tab-collections", "Open club night"]);
    assert_eq!(listed(&later), "One Two Three");
    storage.fail_writes(Some(ErrorKind::PermissionDenied));
    later.click_all(["command-manage", "library-collection-delete", "library-delete-confirm"]);
    later.see("could not be deleted");
    later.click("notice-dismiss");
    assert_eq!(later.get::<Library>().games().count(), 4);
    storage.fail_writes(None);
    if later.find("Manage").is_empty() {
        later.click_all(["library-tab-collections", "Open club night"]);
    }
    later.click_all(["command-manage", "library-collection-delete", "library-delete-confirm"]);
    assert_eq!(listed(&later), "Tribe Squares");
    assert_eq!(Tester::with_storage(storage).get::<Library>().games().count(), 1);

    later.hand_in("again.pdn", export);
    later.see("Imported 3 games");
    assert_eq!(listed(&later), "One Two Three");
}

#[test]
fn games_are_searched_filtered_sorted_and_gone_through() {
    let mut tester = with_club(Memory::default());
    tester.click_all(["command-back", "library-search"]);
    tester.write("cramp");
    assert_eq!(listed(&tester), "Two");
    for _ in 0..5 {
        tester.press(Key::Backspace);
    }
    tester.click_all(["command-filter", "Player 2 won", "Done"]);
    assert_eq!(listed(&tester), "Three");
    tester.click_all([
        "command-filter",
        "library-filter-any-result",
        "library-order-newest",
        "library-filter-until",
    ]);
    tester.write("2005");
    tester.click("Done");
    assert_eq!(listed(&tester), "Two One");

    tester.click_all(["Open Two", "command-next-game"]);
    assert_eq!((tester.record().name(), tester.find("Next game").len()), (Some("One"), 0));
    tester.ask_for("command-previous-game");
    assert_eq!(tester.record().name(), Some("Two"));
    tester.click("command-back");
    assert_eq!(listed(&tester), "Two One");
}

#[test]
fn a_position_lists_the_games_that_reach_it_and_opens_them_there() {
    let mut tester = with_club(Memory::default());
    tester.click_all(["Open One", "command-find-games"]);
    tester.see("3 games reach this position");
    tester.see("1 won, 1 drawn");
    tester.click_all(["Play 11-15", "Play 23-19", "Play 8-11", "Play 22-17"]);
    assert!(
        tester.shows("2 games reach")
            && tester.shows("4-8 · 1 game")
            && tester.shows("9-13 · 1 game")
    );
    tester.click("Open Two");
    assert_eq!(tester.moves(), ["11-15", "22-17", "8-11", "23-19"]);
}

#[test]
fn a_library_too_large_for_one_frame_is_searched_whole() {
    let storage = Memory::default();
    for number in 0..4100 {
        let name = if number % 100 == 0 { "rare" } else { "usual" };
        storage.put(
            store::StorageKey::Game(GameId::generate()),
            format!("(name: {name:?}, setup: Tribe(()))"),
        );
    }
    let mut tester = Tester::with_storage(storage);
    tester.click_all(["command-library", "library-search"]);
    tester.write("rare");
    tester.see("41 games match");
}

#[test]
fn an_import_shows_its_games_whatever_was_searched_for_or_filtered() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.click_all(["command-menu", "command-library", "command-filter", "Drawn", "Done"]);
    tester.click("library-search");
    tester.write("nobody");
    tester.see("No game matches");
    tester.hand_in("club.pdn", CLUB);
    tester.see("Imported 3 games");
    tester.frames(4);
    assert_eq!(listed(&tester), "One Two Three");
}

#[test]
fn files_of_one_game_each_go_to_one_list_with_one_summary() {
    let mut tester = Tester::new();
    for number in 0..13 {
        let save = format!("(name: \"Game {number}\", setup: Tribe(()))");
        tester.hand_in(&format!("{number}.ron"), save);
    }
    tester.hand_in("one.pdn", "11-15 *");
    tester.see("Imported 14 games.");
    tester.see("Other imports");
    let shelves = Vec::from_iter(tester.get::<Library>().shelves());
    assert_eq!(shelves, [(store::Shelf::Imported(None), 14)]);
}
