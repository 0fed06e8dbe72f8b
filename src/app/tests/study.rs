//! The study board, its engine and its editor.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::library::Library;
use crate::app::platform::{SearchTask, Searcher};
use crate::app::play::{Playing, Studying};
use crate::record::{Controller, Format};
use crate::rules::{Level, Seat};
use crate::store::{Memory, top_ten};

impl Tester {
    /// Gives text to the field of the menu's Study.
    pub fn study(&mut self, text: &str) {
        self.click_all(["command-library", "Study", "study-new-field"]);
        self.write(text);
        self.click("study-new-open-name");
        self.until("the study board", |tester| !tester.find("Note and mark").is_empty());
    }

    /// All the lines of an English game.
    fn movetext(&self) -> String {
        let text = Format::Pdn.write(self.record()).unwrap();
        text.split_once("\n\n").unwrap().1.replace('\n', " ").trim_end_matches([' ', '*']).into()
    }

    fn click_board(&mut self, x: f32, y: f32) {
        self.click_at(self.on_board(x, y));
        self.frames(2);
        self.assert_board_matches();
    }
}

#[test]
fn lines_are_added_noted_promoted_and_deleted_and_all_of_it_is_undone_and_saved() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.click_all([
        "command-library",
        "Study",
        "rules-title-checkers",
        "checkers-english",
        "study-new-open-name",
    ]);
    assert_eq!(tester.get::<Library>().games().count(), 0);
    tester.play("11-15 23-19");
    tester.click("command-step-back");
    tester.play("22-18 15x22");
    tester.see("Single Corner");
    tester.click("study-comment");
    tester.write("a big trade");
    tester.click_all(["command-annotate", "!?", "Done"]);
    let noted = "1. 11-15 23-19 (1... 22-18 2. 15x22!? {a big trade})";
    assert_eq!(tester.movetext(), noted);
    tester.click("command-promote");
    assert_eq!(tester.movetext(), "1. 11-15 22-18 (1... 23-19) 2. 15x22!? {a big trade}");
    tester.click_all(["1… 22-18", "command-delete-line"]);
    assert_eq!((tester.movetext().as_str(), tester.moves().len()), ("1. 11-15 23-19", 1));

    tester.click_all(["command-undo"; 4]);
    assert_eq!(tester.movetext(), "1. 11-15 23-19 (1... 22-18 2. 15x22)");
    tester.write("rr");
    tester.assert_board_matches();
    let mut later = Tester::with_storage(storage);
    later.click_all(["command-library", "Open Checkers"]);
    assert_eq!((later.movetext().as_str(), later.has::<Studying>()), (noted, true));
}

#[test]
fn the_keyboard_walks_the_lines_and_adds_to_them() {
    let mut tester = Tester::new();
    tester.study("11-15 23-19 (22-18 15x22) (24-20) 8-11");
    for key in [Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::End] {
        tester.press(key);
    }
    assert_eq!(tester.moves(), ["11-15", "22-18", "15x22"]);
    tester.write("25x18");
    tester.press(Key::Enter);
    tester.write("w");
    tester.write("even up");
    tester.press(Key::Enter);
    tester.press(Key::Escape);
    tester.press(Key::Home);
    tester.press(Key::End);
    tester.press(Key::Delete);
    tester.see("The game stays as it was played.");
    assert_eq!(
        tester.movetext(),
        "1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 {even up}) (1... 24-20) 2. 8-11"
    );
}

#[test]
fn a_won_game_keeps_its_moves_result_and_place_however_it_is_studied() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    tester.play("a1-b1 a2-b2 a1-a2 b1-b2");
    let facts = |tester: &Tester| {
        let (library, record) = (tester.get::<Library>(), tester.record());
        let game = library.games().next().unwrap();
        (record.game().clone(), record.result(), top_ten::rank(library.games(), game), game.date)
    };
    tester.frames(4);
    let before = facts(&tester);
    tester.ask_for("Study");
    tester.click_all(["command-engine", "command-show-first"]);
    tester.play("a1-a2");
    tester.click("command-step-back");
    tester.play("b1-b2");
    tester.click("command-promote");
    tester.ask_for("command-close-study");
    assert_eq!((facts(&tester), before.2), (before, Some(1)));
    assert_eq!((tester.record().tree().count_moves(), tester.game().line().len()), (6, 4));
}

#[test]
fn a_game_in_progress_waits_counts_a_hint_and_goes_on_where_it_stood() {
    let mut tester =
        Tester::playing("tribe", &[Controller::Person, Controller::Computer(Level::GENTLEST)]);
    tester.play("c3");
    tester.until("the reply", |tester| tester.moves().len() == 2);
    tester.ask_for("command-study-as-hint");
    let (played, time) = (tester.moves(), tester.record().clocks().total());
    for _ in 0..3 {
        tester.play_any();
    }
    tester.frames(30);
    assert_eq!((tester.moves().len(), tester.record().clocks().total()), (5, time));
    tester.click("Back to the game");
    assert_eq!((tester.moves(), tester.record().flags.used_hint), (played, true));
    tester.play_any();
    tester.until("the next reply", |tester| tester.moves().len() == 4);
}

#[test]
fn a_game_with_a_friend_cannot_be_studied_until_it_ends() {
    let mut lineup = Tester::new().settings().lineup(crate::rules::GameKind::Tribe);
    (lineup.players[1].controller, lineup.by_link) = (Controller::Friend, true);
    let mut tester = Tester::new();
    tester.open(&lineup);
    tester.write("y");
    assert_eq!(*tester.get::<Playing>(), Playing::Live);
    tester.click_all(["command-resign", "ask-resign-yes"]);
    tester.write("y");
    assert!(tester.has::<Studying>());
}

#[test]
fn the_engine_proves_a_win_and_a_click_plays_its_line() {
    for (position, verdict) in [
        ("B:W19:B10,11", "win in 3"),
        ("dots size=3x2 position=0:a1-b1,a2-b2,a1-a2,b1-c1,b2-c2", "win by 2"),
        (
            "tribe size=5 position=0:a1,b1,a2,c1,e1,d2,a3,c3,e3,b4,d4:d1,c2,e2,b3,d3,a4,c4,e4,a5,b5,c5",
            " by ",
        ),
    ] {
        let mut tester = Tester::new();
        tester.study(position);
        tester.click("command-engine");
        tester.see(verdict);
        let best = tester.get::<Studying>().lines[0].moves.clone();
        tester.click("Play line 1");
        let line = Vec::from_iter(tester.game().line().iter().map(|ply| ply.played));
        assert_eq!((line, tester.moves().len()), (best, 1), "{position}");
        tester.assert_board_matches();
    }
}

#[test]
fn the_engine_has_one_search_at_a_time_and_none_once_it_is_off_or_left() {
    let (mut tester, running) = (Tester::new(), Arc::new(AtomicUsize::new(0)));
    let count = running.clone();
    tester.app.insert_resource(Searcher(Box::new(move |_| {
        let count = count.clone();
        count.fetch_add(1, Ordering::Relaxed);
        SearchTask::endless(move || _ = count.fetch_sub(1, Ordering::Relaxed))
    })));
    tester.study("11-15 23-19");
    for (button, searches) in [
        ("Engine", 1),
        ("Step forward", 1),
        ("Edit position", 0),
        ("Cancel", 1),
        ("Engine", 0),
        ("Engine", 1),
        ("command-back", 0),
    ] {
        tester.click(button);
        assert_eq!(running.load(Ordering::Relaxed), searches, "{button}");
    }
}

#[test]
fn play_from_here_asks_for_the_seats_and_leaves_the_imported_game_alone() {
    let mut tester = Tester::new();
    tester.study("[Result \"1-0\"] 11-15 (9-13 22-18) 23-19");
    tester.click_all(["1. 9-13", "command-play-from"]);
    tester.see("Red, to move");
    tester.click("Start");
    assert_eq!(tester.record().controller(Seat(1)), Controller::Person);
    assert!(tester.record().flags.handed_over);
    tester.play("21-17");
    tester.until("the computer's reply", |tester| tester.moves().len() == 3);
    let library = tester.get::<Library>();
    assert_eq!(library.games().filter(|game| game.is_imported && game.moves == 2).count(), 1);
}

#[test]
fn the_editor_sets_up_each_game_and_says_what_is_wrong() {
    let mut tester = Tester::new();
    tester.study("11-15");
    tester.click_all(["command-edit-position", "command-clear-board"]);
    tester.see("Each side needs at least one piece.");
    assert!(tester.find("Done").is_empty());
    tester.click_board(1.7, 0.7);
    tester.click_all(["Red king", "rules-colour-red"]);
    tester.click_board(0.7, 7.7);
    tester.click_board(2.7, 7.7);
    tester.click_all(["command-undo", "Done"]);
    assert_eq!(tester.game().setup().to_string(), "checkers rules=english fen=W:WK29:B1");
    assert_eq!(tester.get::<Library>().games().count(), 2);

    tester.click("command-back");
    tester.study("dots size=3x3");
    tester.click_all(["command-edit-position", "3 players", "Green box"]);
    tester.click_board(0.9, 1.9);
    tester.click_board(0.9, 1.9);
    tester.see("The box at a1 is closed, so someone must own it.");
    tester.click_all(["command-undo", "rules-colour-green", "Done"]);
    assert_eq!((tester.game().scores(), tester.game().turn()), (&[0, 0, 1][..], Some(Seat(2))));
    tester.click("command-undo");
    assert_eq!(tester.game().setup().to_string(), "dots size=3x3 players=2");
    tester.assert_board_matches();

    tester.click("command-back");
    tester.study("tribe position=0:h8");
    tester.click_all(["command-edit-position", "5 × 5", "Gold piece", "Gold's score"]);
    tester.write("12");
    tester.click_board(1.0, 5.0);
    tester.click("Done");
    assert_eq!(
        tester.game().setup().to_string(),
        "tribe size=5 rotated=yes position=0::a1:0,12:1,1"
    );
}

#[test]
fn whatever_is_shared_opens_the_same_elsewhere() {
    for (text, copy) in [
        ("11-15 {Old} (9-13) 23-19", ["Copy the FEN", "Copy the PDN"]),
        ("checkers fen=B:W21,K22:B1-4", ["Copy as text"; 2]),
        ("dots size=3x3 players=3 position=2::a1", ["Copy as text"; 2]),
        ("tribe size=5", ["Copy as text"; 2]),
    ] {
        let mut home = Tester::new();
        home.study(text);
        home.play_any();
        for (subject, copy) in ["This position", "The whole game"].into_iter().zip(copy) {
            for button in [copy, "Copy a link"] {
                home.click_all(["command-share", subject]);
                let (copied, mut away) = (home.copy_by(button), Tester::new());
                away.study(&copied.replace('\n', " "));
                match subject {
                    "This position" => {
                        assert_eq!(away.game().position().key(), home.game().position().key())
                    }
                    _ => assert!(away.record().tree() == home.record().tree(), "{copied}"),
                }
            }
        }
    }
}

#[test]
fn a_picture_shows_the_pieces_where_they_stand() {
    let mut tester = Tester::new();
    tester.study("B:W29:B4");
    tester.click_all(["command-share", "study-share-save-picture"]);
    let picture = image::load_from_memory(&tester.take_export()).unwrap().into_rgb8();
    let [black, red, empty] = [(830, 70), (70, 830), (610, 70)].map(|(x, y)| picture[(x, y)].0);
    assert!(black.iter().all(|&it| it < 90), "{black:?}");
    assert!(red[0] > 150 && red[2] < 90, "{red:?}");
    assert_eq!(empty, [0x8c, 0xa6, 0x94]);
}

#[test]
fn tags_are_seen_changed_and_changed_back() {
    let mut tester = Tester::new();
    tester.study("[Site \"Leeds\"] 11-15");
    tester.ask_for("command-tags");
    for (field, text) in [("Event", "Final"), ("Black", "Ann"), ("Another tag's name", "Annotator")]
    {
        tester.click(field);
        tester.write(text);
    }
    tester.click_all(["study-tags-add", "Annotator"]);
    tester.write("Bo");
    tester.click("study-tags-save-name");
    let text = Format::Pdn.write(tester.record()).unwrap();
    assert!(
        text.starts_with(
            "[Event \"Final\"]\n[Site \"Leeds\"]\n[Annotator \"Bo\"]\n[Black \"Ann\"]"
        ),
        "{text}"
    );
    tester.click("command-undo");
    assert_eq!((tester.record().name(), tester.record().tags.len()), (None, 1));
}

#[test]
fn a_study_that_another_window_has_changed_is_followed_and_cannot_be_undone_over() {
    let storage = Memory::default();
    let mut one = Tester::with_storage(storage.clone());
    one.study("tribe size=5");
    one.play("a1 b1");
    let mut other = Tester::with_storage(storage);
    other.click_all(["command-library", "Open Tribe Squares"]);
    other.play("c3");
    other.frames(4);
    one.focus(true);
    one.see("another window");
    one.write("u");
    assert_eq!((one.record().tree().count_moves(), one.has::<Studying>()), (3, true));
    one.assert_board_matches();
}

#[test]
fn typing_in_a_comment_keeps_its_paragraphs() {
    let mut tester = Tester::new();
    tester.hand_in("one.pdn", "{One.\n\nTwo.} 11-15 *");
    tester.see("Two.");
    tester.click("study-comment");
    tester.write("!");
    assert_eq!(tester.record().note(0).comment.replace('!', ""), "One.\nTwo.");
    assert!(tester.record().note(0).comment.contains('!'));
}

#[test]
fn editing_the_position_of_a_named_study_leaves_that_study_as_it_is() {
    let mut tester = Tester::new();
    tester.study("tribe size=5 position=0:a1");
    tester.ask_for("command-name");
    tester.write("Mine");
    tester.press(Key::Enter);
    let named = tester.game().setup().clone();
    tester.ask_for("command-edit-position");
    tester.click_board(2.5, 2.5);
    tester.click("Done");
    assert_ne!(*tester.game().setup(), named);
    let library = tester.get::<Library>();
    let mine = library.games().find(|game| game.name.as_deref() == Some("Mine")).unwrap();
    assert_eq!((&mine.setup, library.games().count()), (&named, 2));
}
