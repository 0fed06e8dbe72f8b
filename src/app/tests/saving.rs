//! Clocks, the autosave, the library, replays and the top ten.

use std::io::ErrorKind;

use bevy::input::keyboard::Key;
use bevy_egui::{EguiInput, egui};

use super::Table;
use super::table::FRAME;
use crate::app::library::Library;
use crate::app::play::Mode;
use crate::app::transfer::{Arrival, Transfers};
use crate::record::Import;
use crate::store::{self, Memory};

const QUICK_WIN: &str = "a1-b1 a2-b2 a1-a2 b1-b2";

fn wait_for_games(table: &mut Table, count: usize) {
    table.until("the saves", |table| table.get::<Library>().games().count() == count);
}

#[test]
fn names_the_set_up_and_the_game_are_there_next_time() {
    let storage = Memory::default();
    let mut table = Table::with_storage(storage.clone());
    for button in ["Play Tribe Squares", "5 × 5", "Name of player 1"] {
        table.click(button);
    }
    table.write("Ζωή");
    table.click("Start");
    table.play("a1 b2");
    table.frames(10);
    drop(table);

    let mut table = Table::with_storage(storage);
    table.click("Continue Tribe Squares");
    table.see("Ζωή, place a piece");
    assert_eq!(table.moves(), ["a1", "b2"]);
    table.assert_board_matches();
    for button in ["‹ Menu", "Play Tribe Squares", "Start"] {
        table.click(button);
    }
    assert_eq!(table.session().game().legal_moves().len(), 25);
}

#[test]
fn the_clock_runs_for_the_mover_and_stops_for_pause_and_help() {
    let mut table = Table::playing("tribe", &[]);
    table.play("a1");
    let before = table.session().record().clocks().to_vec();
    table.frames(10);
    assert_eq!(table.session().record().clocks(), [before[0], before[1] + 10 * FRAME]);
    for (stop, resume) in [("Pause", "Resume"), ("Help", "Close")] {
        table.click(stop);
        let stopped = table.session().record().time();
        table.frames(20);
        assert_eq!(table.session().record().time(), stopped);
        table.click(resume);
        assert!(table.session().record().time() > stopped);
    }
}

#[test]
fn a_win_enters_the_top_ten_and_its_replay_branches_without_harming_it() {
    let mut table = Table::playing("dots size=2x2", &[]);
    table.play(QUICK_WIN);
    table.see("takes 1st place in the top ten");
    for button in ["Menu", "Top ten", "Replay 1st place", "Step back", "Step back"] {
        table.click(button);
    }
    assert_eq!((table.session().mode, table.moves().len()), (Mode::Replay, 2));
    table.press(Key::ArrowLeft);
    table.click("Play");
    table.until("the replay's end", |table| table.moves().len() == 4);
    table.click("Move 2: a2-b2");
    table.assert_board_matches();

    table.click("Play on from here");
    table.play("b1-b2 a1-a2");
    table.see("played on from a replay does not count");
    wait_for_games(&mut table, 2);
    assert_eq!(table.get::<Library>().games().filter(|game| game.win.is_some()).count(), 1);
}

#[test]
fn undo_and_resignation_keep_a_game_out_and_the_result_says_why() {
    let mut table = Table::playing("dots size=2x2", &[]);
    table.play("a1-b1");
    table.click("Undo");
    table.play(QUICK_WIN);
    table.see("used undo does not count");
    for button in ["Rematch", "More", "Resign", "Yes, resign"] {
        table.click(button);
    }
    table.see("Red resigned.");
    table.see("resignation does not count");
}

#[test]
fn imported_games_are_listed_renamed_and_deleted_and_a_damaged_one_is_named() {
    let mut table = Table::new();
    let pdn = "[Event \"One\"]\n1. 11-15 23-19 *\n\n[Event \"Two\"]\n1. 11-19 *\n\n[Event \"Three\"]\n1. 9-13 1-0\n";
    let file =
        Arrival::File { name: "club.pdn".into(), import: Import::new("club.pdn", pdn.as_bytes()) };
    table.get::<Transfers>().courier.deliver(file);
    table.see("11-19");
    table.click("Dismiss");
    wait_for_games(&mut table, 2);
    for button in ["More for One", "Rename"] {
        table.click(button);
    }
    table.write("/../CON");
    table.press(Key::Enter);
    for button in ["More for One/../CON", "Delete", "Delete for good"] {
        table.click(button);
    }
    wait_for_games(&mut table, 1);
    table.click("Open Three");
    table.see("Black wins");
    table.click("‹ Back");
    table.see("Saved games");
}

#[test]
fn a_file_keeps_its_order_and_is_not_imported_twice() {
    let mut table = Table::new();
    let pdn: String =
        (0..9).map(|number| format!("[Event \"{number}\"]\n1. 11-15 *\n\n")).collect();
    for news in ["Imported 9 games", "Another 9 had been imported"] {
        let import = Import::new("club.pdn", pdn.as_bytes());
        table.get::<Transfers>().courier.deliver(Arrival::File { name: "club.pdn".into(), import });
        table.see(news);
        wait_for_games(&mut table, 9);
    }
    let library = table.get::<Library>();
    let names: String =
        library.newest_first().iter().filter_map(|id| library.get(id)?.name.clone()).collect();
    assert_eq!(names, "012345678");
}

#[test]
fn looking_back_loses_no_move_and_is_on_the_real_movers_clock() {
    let mut table = Table::playing("tribe", &[]);
    table.play("a1 b1 c1");
    table.click("Move 2: b1");
    let greens_time = table.session().record().clocks()[0];
    table.play("h8");
    table.click("More");
    assert!(table.find("Resign").is_empty());
    table.click("Close");
    table.click("Back to the game");
    assert_eq!(table.moves(), ["a1", "b1", "c1"]);
    assert_eq!(table.session().record().clocks()[0], greens_time);
    assert!(!table.session().record().flags.used_undo);
}

#[test]
fn undo_takes_back_a_resignation_and_no_move() {
    let mut table = Table::playing("tribe", &[]);
    table.play("a1");
    for button in ["More", "Resign", "Yes, resign", "See the board", "Undo"] {
        table.click(button);
    }
    assert!(table.moves() == ["a1"] && table.shows("Gold, place a piece"));
}

#[test]
fn a_pasted_fen_starts_a_game_and_a_bad_one_is_explained() {
    let mut table = Table::new();
    for (text, answer) in [
        ("B:W33", "not a square from 1 to 32"),
        ("[FEN \"W:W21,K22:B1-4\"]\n", "Red, move a piece"),
    ] {
        let world = table.app.world_mut();
        world
            .query::<&mut EguiInput>()
            .single_mut(world)
            .unwrap()
            .events
            .push(egui::Event::Paste(text.into()));
        table.see(answer);
    }
    assert!(table.session().game().setup().to_string().ends_with("fen=W:W21,K22:B1,2,3,4"));
}

#[test]
fn damaged_settings_are_kept_and_a_full_disk_stops_no_game() {
    let storage = Memory::default();
    storage.put(store::Key::Settings, "(version: 1, settings: (volume: loud))");
    let mut table = Table::with_storage(storage.clone());
    table.see("settings.ron");
    table.click("Dismiss");
    table.frames(10);
    storage.fail_writes(Some(ErrorKind::StorageFull));
    table.begin("tribe", &[]);
    table.play("a1");
    table.see("The disk is full.");
    table.play("b1");
    assert_eq!(table.moves(), ["a1", "b1"]);
    drop(table);
    assert!(storage.get(&store::Key::Settings).unwrap().ends_with(b"loud))"));
}

#[test]
fn version_1_settings_open_with_comments_and_missing_fields() {
    let storage = Memory::default();
    storage.put(store::Key::Settings, include_str!("../../../tests/fixtures/settings-v1.ron"));
    let mut table = Table::with_storage(storage);
    let settings = table.settings().clone();
    assert_eq!((settings.scale, settings.volume, settings.voting.seconds), (115, 70, 30));
    table.click("Play Dots and Boxes");
    table.click("Start");
    table.see("Ирина, draw a line");
    assert_eq!(table.session().game().setup().to_string(), "dots size=8x5 players=3");
}
