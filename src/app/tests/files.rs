//! Imports, backups and damaged files.

use std::io::ErrorKind;

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::library::Library;
use crate::app::settings::ThemeChoice;
use crate::record::Lineup;
use crate::store::{self, Backend, GameId, Memory};

fn club_games(count: usize) -> String {
    (0..count).map(|number| format!("[Event \"{number}\"]\n1. 11-15 *\n\n")).collect()
}

fn count_files(storage: &Memory) -> usize {
    pollster::block_on(storage.list()).unwrap().len()
}

#[test]
fn imported_games_are_listed_renamed_and_deleted_and_a_damaged_one_is_named() {
    let mut tester = Tester::new();
    let pdn = "[Event \"One\"]\n1. 11-15 23-19 *\n\n[Event \"Two\"]\n1. 11-19 *\n\n[Event \"Three\"]\n1. 9-13 1-0\n";
    tester.hand_in("club.pdn", pdn);
    tester.see("11-19");
    tester.click("notice-dismiss");
    tester.see("Imported 2 games");
    tester.click_all(["More for One", "library-game-rename"]);
    tester.write("/../CON");
    tester.press(Key::Enter);
    tester.click_all(["More for One/../CON", "library-game-delete", "library-delete-confirm"]);
    assert_eq!(tester.get::<Library>().games().count(), 1);
    tester.click("Open Three");
    tester.see("Black wins");
    tester.click("command-back");
    tester.see("More for Three");
}

#[test]
fn a_file_keeps_its_order_and_is_not_imported_twice_even_after_a_renaming() {
    let mut tester = Tester::new();
    tester.hand_in("club.pdn", club_games(6));
    tester.click_all(["More for 2", "library-game-rename"]);
    tester.write("!");
    tester.press(Key::Enter);
    tester.hand_in("club.pdn", club_games(7));
    tester.see("Imported 1 game from club.pdn. 6 games were here already.");
    let library = tester.get::<Library>();
    let shelf = library.on_shelf(&library.games().next().unwrap().shelf);
    assert_eq!(String::from_iter(shelf.games().filter_map(|game| game.name.clone())), "6012!345");
}

#[test]
fn an_import_shows_its_progress_and_claims_only_what_is_stored() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.hand_in("club.pdn", club_games(1300));
    tester.see("Storing club.pdn: ");
    assert!(!tester.shows("Imported"));
    tester.see("Imported 1300 games");
    assert_eq!(count_files(&storage), 1300);

    storage.fail_writes(Some(ErrorKind::StorageFull));
    tester.hand_in("more.pdn", club_games(1340));
    tester.see(
        "Imported 0 games from more.pdn. 1300 games were here already. 40 games could not be \
         stored. The disk is full.",
    );
    assert_eq!(tester.get::<Library>().games().count(), 1300);
}

#[test]
fn a_backup_merges_into_another_device_and_adds_nothing_the_second_time() {
    let mut home = Tester::playing("dots size=2x2", &[]);
    home.play("a1-b1 a2-b2 a1-a2 b1-b2");
    home.begin("tribe", &[]);
    home.play("c3");
    (home.settings().theme, home.settings().volume) = (ThemeChoice::Dark, 10);
    home.click_all(["command-menu", "command-library", "command-backup", "library-backup-make"]);
    let backup = home.take_export();

    let mut away = Tester::playing("checkers rules=english", &[]);
    away.play("11-15");
    away.settings().volume = 90;
    away.hand_in("backup.ron", &backup);
    away.see("Restored 2 games from backup.ron.");
    assert_eq!((away.settings().theme, away.settings().volume), (ThemeChoice::Dark, 90));
    away.click_all([
        "command-progress",
        "command-top-ten",
        "rules-title-dots",
        "Replay 1st place",
        "command-back",
        "command-back",
        "command-home",
    ]);
    away.click("Continue Tribe Squares");
    away.play("d4");

    away.hand_in("backup.ron", &backup);
    away.see("Restored 0 games from backup.ron. 2 games were here already.");
    away.click_all(["command-backup", "library-backup-make"]);
    home.hand_in("back.ron", away.take_export());
    home.see("Restored 2 games from back.ron. 1 game was here already.");
    home.click_all(["command-home", "Continue Tribe Squares"]);
    assert_eq!(home.moves(), ["c3", "d4"]);
    assert_eq!(home.get::<Library>().games().count(), 3);
}

#[test]
fn a_damaged_game_says_why_is_exported_as_it_is_and_removed() {
    let (storage, bytes) = (Memory::default(), b"(version: 1, setup: \xff".as_slice());
    storage.put(store::StorageKey::Game(GameId::from_file_name("old.ron").unwrap()), bytes);
    let mut tester = Tester::with_storage(storage.clone());
    tester.see("1 saved game cannot be opened.");
    tester.click_all(["command-library", "old.ron cannot be opened"]);
    tester.see("not UTF-8");
    tester.click("library-damaged-export");
    assert_eq!(tester.take_export(), bytes);
    tester.click_all([
        "old.ron cannot be opened",
        "library-damaged-remove",
        "library-delete-confirm",
    ]);
    tester.see("No saved games yet");
    assert_eq!(count_files(&storage), 0);
}

#[test]
fn a_game_that_has_been_annotated_is_not_imported_again() {
    let mut tester = Tester::new();
    tester.hand_in("club.pdn", club_games(2));
    tester.see("Imported 2 games");
    tester.click_all(["Open 1", "study-comment"]);
    tester.write("Mine");
    tester.click("command-back");
    tester.hand_in("club.pdn", club_games(2));
    tester.see("Imported 0 games from club.pdn. 2 games were here already.");
}

#[test]
fn the_player_chooses_among_the_rules_that_fit_a_file() {
    let mut tester = Tester::new();
    let pdn = "[Event \"One\"] 1. cd4 fg5 *\n[Event \"Two\"] 1. gh4 ba5 *";
    tester.hand_in("club.pdn", pdn);
    tester.see("club.pdn does not name its rules");
    tester.click("button-cancel");
    tester.frames(10);
    assert!(!tester.shows("Which rules?"));
    assert_eq!(tester.get::<Library>().games().count(), 0);

    tester.hand_in("club.pdn", pdn);
    tester.click_all(["checkers-brazilian", "files-rules-confirm"]);
    tester.see("Imported 2 games");
    let setups = Vec::from_iter(tester.get::<Library>().games().map(|it| it.setup.to_string()));
    assert_eq!(setups, ["checkers rules=brazilian"; 2]);
}

#[test]
fn a_pasted_position_is_english_unless_the_player_plays_other_rules_that_fit() {
    let fen = "B:W21,K22:B1,2";
    let mut tester = Tester::new();
    tester.study(fen);
    assert_eq!(tester.game().setup().to_string(), format!("checkers rules=english fen={fen}"));

    let mut tester = Tester::new();
    tester.settings().remember(Lineup::of("checkers rules=pool".parse().unwrap()));
    tester.click_all(["command-library", "Study", "study-new-field"]);
    tester.write(fen);
    tester.click_all(["study-new-open-name", "files-rules-confirm"]);
    tester.until("the study board", |tester| !tester.find("Note and mark").is_empty());
    assert_eq!(tester.game().setup().to_string(), format!("checkers rules=pool fen={fen}"));
}
