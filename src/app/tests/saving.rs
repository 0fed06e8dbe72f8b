//! The autosave, the settings, replays and the top ten.

use std::io::ErrorKind;

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::library::Library;
use crate::app::play::Replaying;
use crate::store::{self, GameId, Memory};

const QUICK_WIN: &str = "a1-b1 a2-b2 a1-a2 b1-b2";

#[test]
fn names_the_set_up_and_the_game_are_there_next_time() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.click_all(["Play Tribe Squares", "setup-here", "5 × 5", "Name of player 1"]);
    tester.write("Ζωή");
    tester.click("Start");
    tester.play("a1 b2");
    tester.frames(10);
    drop(tester);

    let mut tester = Tester::with_storage(storage);
    tester.click("Continue Tribe Squares");
    tester.see("Ζωή, place a piece");
    assert_eq!(tester.moves(), ["a1", "b2"]);
    tester.assert_board_matches();
    tester.click_all(["command-menu", "Play Tribe Squares", "Start"]);
    assert_eq!(tester.game().legal_moves().len(), 25);
}

#[test]
fn a_win_enters_the_top_ten_and_its_replay_branches_without_harming_it() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    tester.play(QUICK_WIN);
    tester.see("1st place in the top ten");
    tester.click_all([
        "command-menu",
        "command-progress",
        "command-top-ten",
        "Replay 1st place",
        "command-step-back",
        "command-step-back",
    ]);
    assert_eq!((tester.has::<Replaying>(), tester.moves().len()), (true, 2));
    tester.press(Key::ArrowLeft);
    tester.click("command-play-back");
    tester.until("the replay's end", |tester| tester.moves().len() == 4);
    tester.click("Move 2: a2-b2");
    tester.assert_board_matches();

    tester.click("command-play-on");
    tester.play("b1-b2 a1-a2");
    tester.see("played on from a replay does not count");
    assert_eq!(tester.get::<Library>().games().count(), 2);
    assert_eq!(tester.get::<Library>().games().filter(|game| game.win.is_some()).count(), 1);
}

#[test]
fn undo_and_resignation_keep_a_game_out_and_the_result_says_why() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    tester.play("a1-b1");
    tester.click("command-undo");
    tester.play(QUICK_WIN);
    tester.see("used undo does not count");
    tester.click_all(["command-rematch", "command-more", "command-resign", "ask-resign-yes"]);
    tester.see("Red resigned.");
    tester.see("resignation does not count");
}

#[test]
fn damaged_settings_are_kept_and_a_full_disk_stops_no_game() {
    let storage = Memory::default();
    storage.put(store::StorageKey::Settings, "(version: 1, settings: (volume: loud))");
    let mut tester = Tester::with_storage(storage.clone());
    tester.see("settings.ron");
    tester.click("notice-dismiss");
    tester.frames(10);
    storage.fail_writes(Some(ErrorKind::StorageFull));
    tester.begin("tribe", &[]);
    tester.play("a1");
    tester.see("The disk is full.");
    tester.play("b1");
    assert_eq!(tester.moves(), ["a1", "b1"]);
    drop(tester);
    assert!(storage.get(&store::StorageKey::Settings).unwrap().ends_with(b"loud))"));
}

#[test]
fn version_1_settings_open_with_comments_and_missing_fields() {
    let storage = Memory::default();
    storage
        .put(store::StorageKey::Settings, include_str!("../../../tests/fixtures/settings-v1.ron"));
    let mut tester = Tester::with_storage(storage);
    let settings = tester.settings().clone();
    assert_eq!((settings.scale, settings.volume, settings.voting.seconds), (115, 70, 30));
    assert_eq!(settings.board_look, crate::art::BoardLook::Classic);
    assert!(settings.coordinates && settings.buzz);
    tester.click("Play Dots and Boxes");
    tester.click("Start");
    tester.see("Ирина, draw a line");
    assert_eq!(tester.game().setup().to_string(), "dots size=8x5 players=3");
}

#[test]
fn version_1_games_go_on_with_their_times_and_undone_moves() {
    let storage = Memory::default();
    let game = r#"(version: 1, setup: Tribe((size: 5)), cursor: 1, clocks_ms: [61000, 2000],
        moves: [(play: "c3", ms: 61000), (play: "a1", ms: 2000)])"#;
    storage.put(store::StorageKey::Game(GameId::generate()), game);
    let mut tester = Tester::with_storage(storage);
    tester.click("Continue Tribe Squares");
    assert_eq!((tester.moves(), tester.clock()), (vec!["c3".into()], "01:03".into()));
    tester.click("command-redo");
    assert_eq!(tester.moves(), ["c3", "a1"]);
}

#[test]
fn a_files_comments_and_marks_are_shown() {
    let mut tester = Tester::new();
    let moves = r#"[(play: "c3", mark: Good, comment: "The <b>centre</b>.")]"#;
    tester.hand_in("notes.ron", format!("(version: 2, setup: Tribe((size: 5)), moves: {moves})"));
    tester.see("The <b>centre</b>.");
    tester.click("1. c3!");
    tester.ask_for("command-close-study");
    assert!(tester.shows("Move 1: c3!") && tester.shows("The <b>centre</b>."));
}

#[test]
fn a_game_with_no_move_is_continued_and_gives_way_to_the_next() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    for size in ["6 × 6", "5 × 5"] {
        tester.click_all(["Play Tribe Squares", size, "Start", "command-menu"]);
    }
    drop(tester);
    let mut tester = Tester::with_storage(storage);
    assert_eq!(tester.get::<Library>().games().count(), 1);
    tester.click("Continue Tribe Squares");
    assert_eq!(tester.game().legal_moves().len(), 25);
}

#[test]
fn undoing_a_win_leaves_it_in_the_top_ten() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    tester.play(QUICK_WIN);
    tester.click_all(["command-more", "command-undo"]);
    tester.play("b1-b2");
    tester.see("used undo does not count");
    let wins = tester.get::<Library>().games().map(|game| u32::from(game.win.is_some()));
    assert_eq!((wins.clone().count(), wins.sum()), (2, 1));
}

#[test]
fn nothing_is_called_saved_until_it_is_stored() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    storage.fail_writes(Some(ErrorKind::StorageFull));
    tester.begin("dots size=2x2", &[]);
    tester.click_all(["notice-dismiss", "command-more", "command-name"]);
    tester.write("Mine");
    tester.press(Key::Enter);
    assert!(tester.shows("Not saved") && !tester.shows("It is in Games."));
    tester.play(QUICK_WIN);
    tester.see("This game could not be saved.");
    assert!(!tester.shows("top ten"));

    storage.fail_writes(None);
    tester.focus(true);
    assert!(tester.shows("It is in Games.") && tester.shows("1st place"));
    assert!(!tester.shows("Not saved"));
}
