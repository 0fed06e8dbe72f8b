//! Every screen and dialog, at every size. A new one joins one of the walks, which run side by side.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy_egui::egui::{Pos2, Rect, vec2};

use super::Tester;
use super::confirming::open_slow_game;
use super::friend_games::{slow_game, storage_with};
use super::inspector::Inspector;
use super::network::see;
use super::phone::Phone;
use crate::app::play::GameReview;
use crate::record::Controller::{self, Computer, Crowd, Friend, Person};
use crate::record::Lineup;
use crate::record::{SlowPace, TimeControl};
use crate::rules::{GameKind, Level, Seat};
use crate::store::{GameId, Memory, StorageKey};

/// Each size is tried upright and sideways.
const SIZES: [(u32, u32); 6] =
    [(320, 568), (360, 640), (412, 915), (768, 1024), (800, 1280), (2160, 3840)];
const NAMES: [&str; 4] = [
    "Maximiliana Wolstenholme-Pemble",
    "Александра Преображенская",
    "Bartholomew Montgomery Williams",
    "Κωνσταντίνος Παπαδημητρίου",
];

struct Walk {
    tester: Tester,
    inspector: Inspector,
    /// Each fault, with the windows that it shows in.
    faults: BTreeMap<String, Vec<String>>,
}

impl Walk {
    fn inspect(&mut self, screen: &str) {
        let Self { tester, inspector, faults } = self;
        tester.frames(4);
        // With no time passing, notices stay and ballots stay open.
        tester.at_pace(Duration::ZERO, |tester| {
            let sizes = SIZES.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]);
            for ((width, height), scale) in sizes.flat_map(|size| [(size, 100), (size, 150)]) {
                tester.settings().scale = scale;
                tester.resize(width, height);
                tester.frames(6);
                let window = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
                for fault in inspector.faults(tester, window) {
                    let windows = faults.entry(format!("{screen}: {fault}")).or_default();
                    windows.push(format!("{width}×{height} at {scale}%"));
                }
            }
            tester.settings().scale = 100;
            tester.resize(1280, 800);
            tester.frames(6);
        });
    }

    /// Inspects what each button leads to.
    fn through<const N: usize>(&mut self, buttons: [&str; N]) {
        for button in buttons {
            self.tester.click(button);
            self.inspect(button);
        }
    }

    fn lineup(setup: &str, controllers: &[Controller]) -> Lineup {
        let mut lineup = Lineup::of(setup.parse().unwrap());
        lineup.fill_seats();
        for ((player, &controller), name) in lineup.players.iter_mut().zip(controllers).zip(NAMES) {
            (player.controller, player.name) = (controller, name.into());
        }
        lineup
    }

    fn begin(&mut self, setup: &str, controllers: &[Controller]) {
        self.tester.open(&Self::lineup(setup, controllers));
    }

    fn finish(&mut self) {
        while let Some(seat) = self.tester.record().turn() {
            match self.tester.record().controller(seat) {
                Person => self.tester.play_any(),
                _ => self.tester.frames(1),
            }
        }
    }

    fn menu_and_set_up(&mut self) {
        self.inspect("the first menu");
        self.through(["Top ten"]);
        self.tester.click("command-menu");
        self.through(["Settings"]);
        self.tester.click("Done");
        self.through(["How to play Checkers", "Keyboard"]);
        self.tester.click("button-close");
        self.through(["Join", "Join the game"]);
        self.tester.click("Cancel");
        self.through([
            "Play Checkers",
            "Other",
            "A friend elsewhere",
            "setup-slow",
            "A whole room",
            "Both (recommended)",
            "More options",
        ]);
        let four = Self::lineup("dots players=4", &[Person; 4]);
        self.tester.settings().lineups.insert(GameKind::Dots, four);
        self.tester.click_all([
            "Cancel",
            "Play Dots and Boxes",
            "Colour of player 1",
            "setup-more-options",
        ]);
        self.inspect("the set-up of four");
        self.tester.click_all(["Cancel", "How to play Tribe Squares"]);
        self.through(["Lesson"]);
    }

    fn games(&mut self) {
        self.begin("dots size=3x3 players=4", &[Person; 4]);
        self.tester.play("a1-b1 a2-b2 a1-a2 b1-b2");
        self.inspect("a game of four");
        for (button, way_out) in
            [("More", "Close"), ("Pause", "Resume"), ("Restart", "Keep playing")]
        {
            self.through([button]);
            self.tester.click(way_out);
        }
        self.tester.click("command-more");
        self.through(["Name this game"]);
        self.tester.write("The longest Sunday afternoon that the four of us have ever spent");
        self.tester.press(Key::Enter);
        self.tester.resize(320, 568);
        self.tester.click("command-more");
        self.through(["Moves", "Move 2: a2-b2"]);
        self.tester.press(Key::End);
        self.finish();
        self.inspect("the result of four");

        self.begin("checkers fen=B:W14,23,32:B4,9", &[Person; 2]);
        for at in self.tester.clicks("9x18x27").into_iter().take(2) {
            self.tester.click_at(at);
        }
        self.inspect("half a move");
        self.begin("tribe size=5", &[Person; 2]);
        self.tester.play("a1 e5 b1 e4 c1 a5 a2 c5 c2 e1 b2");
        self.inspect("a streak");
        self.finish();
        self.inspect("the result of two");
        self.tester.click("command-review");
        self.tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
        self.inspect("a turning point");
        self.through(["Nudge me", "Show me", "Step back", "Next mistake"]);
        for (result, controllers) in [
            ("a loss", [Person, Computer(Level::whole(1))]),
            ("a win", [Computer(Level::whole(1)), Person]),
        ] {
            self.begin("dots size=2x2", &controllers);
            self.finish();
            self.inspect(result);
        }
    }

    fn learning(&mut self) {
        super::review::lose(&mut self.tester);
        self.inspect("a turning point with an idea");
        self.tester.play("c2-c3");
        self.tester.watch();
        self.inspect("a wrong try");
        self.tester.click("command-menu");
        self.through(["Learn", "Lesson 7"]);
        self.tester.click_all(["command-back", "rules-title-checkers"]);
        self.through(["Solve a puzzle"]);
        self.tester.solve();
        self.inspect("a solved puzzle");
    }

    fn rooms(&mut self) {
        self.tester.settings().voting.run_off = true;
        self.begin("dots size=3x2", &[Crowd, Person]);
        let mut phones =
            ["Wilhelmina Postle", "Ярослава"].map(|it| Phone::join(&mut self.tester, it, Seat(0)));
        self.inspect("the room");
        self.tester.click("room-start-game");
        phones[0].vote(&mut self.tester, "a1-b1");
        self.inspect("a ballot");
        phones[1].vote(&mut self.tester, "a1-a2");
        self.tester.see("Run-off: 0 of 2");
        self.inspect("a run-off");
        for phone in &mut phones {
            phone.vote(&mut self.tester, "a1-b1");
        }
        self.tester.until("the move", |tester| tester.moves().len() == 1);
        self.tester.click("command-more");
        self.through(["Resign"]);
        self.tester.click_all(["ask-resign-yes", "command-crowd-report"]);
        self.tester.see("The crowd");
        self.inspect("the crowd report");
        self.tester.click("button-close");

        // A game with no phones closes the room.
        self.begin("tribe", &[]);
        let server = super::network::server(0);
        self.tester.settings().voting.server = server.address().to_string();
        self.begin("tribe", &[Crowd, Person]);
        self.tester.see("Phones cannot reach this server");
        self.inspect("a room that phones cannot reach");
        self.tester.click("room-start-game");
        // The words change once the server has said how many voters there are.
        self.tester.see("0 of 0");
        self.inspect("a ballot that phones cannot reach");

        self.begin("tribe", &[]);
        self.tester.settings().voting.server = "no address".into();
        self.begin("tribe", &[Person, Friend]);
        self.tester.see("Your friend cannot join");
        self.inspect("a game that is on no server");
        self.tester.click("invite-play-here");
    }

    fn friends(&mut self) {
        let mut lineup = Self::lineup("checkers rules=english", &[Person, Friend]);
        lineup.time_control = Some(TimeControl::new(180, 30));
        self.tester.open(&lineup);
        let (link, mut other) = (self.tester.link(), Tester::new());
        self.inspect("the invitation");
        other.join(&link, "Александра Преображенска");
        see([&mut other, &mut self.tester], "Here");
        see([&mut self.tester, &mut other], "The clocks start");
        self.tester.frames(10);
        self.tester.play("11-15");
        self.tester.click("command-more");
        self.through(["Invite"]);
        self.tester.click_all(["invite-go-to-game", "command-more"]);
        self.through(["device-title"]);
        self.tester.click("device-show-link");
        let device_link = self.tester.link();
        self.inspect("the link for another device");
        self.tester.follow(&device_link);
        self.inspect("the link from another device");
        self.tester.click_all(["button-cancel", "command-take-back"]);
        self.inspect("an offer made");
        see([&mut other, &mut self.tester], "asks to take back");
        std::mem::swap(&mut self.tester, &mut other);
        let hosts = std::mem::replace(&mut self.inspector, Inspector::watching(&self.tester));
        self.inspect("an offer to answer");
        self.tester.click_all([
            "command-decline",
            "command-resign",
            "ask-resign-yes",
            "command-rematch",
        ]);
        see([&mut other, &mut self.tester], "offers a rematch");
        self.tester = other;
        self.inspector = hosts;
        self.inspect("a rematch on offer");

        lineup.time_control = None;
        lineup.by_link = true;
        self.tester.open(&lineup);
        self.tester.play("11-15");
        self.tester.settings().last_seen_site = "https://games.example.org/quadrille".into();
        self.inspect("a turn to send");
        self.through(["Send the game"]);
        self.tester.click("Done");
    }

    fn lists_of_friends(&mut self) {
        self.inspect("a menu with many games");
        self.through(["menu-more-games"]);
        let mut lineup = Self::lineup("tribe", &[Person, Friend]);
        lineup.by_link = true;
        let mut sender = Tester::new();
        sender.open(&lineup);
        sender.play("a1");
        sender.click("command-send-game");
        self.tester.click("command-menu");
        self.tester.join(&sender.link(), "");
        self.inspect("the question of who has opened a link");
        self.tester.click("link-who-receiver");
        self.tester.play("b1");
        self.through(["command-menu"]);
        open_slow_game(&mut self.tester, "tribe", "");
        self.tester.play("c1");
        self.inspect("a first move to confirm");
    }

    fn library(&mut self) {
        self.through(["‹ Menu", "Top ten", "Replay 1st place"]);
        self.tester.click_all(["command-back", "command-menu"]);
        self.through(["Saved games", "Backup"]);
        self.tester.click("button-close");
        self.through(["old.ron cannot be opened"]);
        self.tester.click("button-close");
        self.through(["More for Tribe Squares", "Delete"]);
        self.tester.click("library-delete-keep");
        self.tester.hand_in("club.pdn", "1. 11-19 *");
        self.tester.see("11-19");
        self.inspect("a problem");
        self.tester.click("notice-dismiss");
    }

    fn study(&mut self) {
        // Lines of moves are as high as a finger needs once there has been one.
        self.tester.tap_at([2.0, 2.0].into());
        let game = format!(
            "[Event \"The longest Sunday afternoon of the club\"] [Black \"{}\"] [White \"{}\"] {{A start.}} \
             11-15! 23-19 (22-18 {{It trades at once, and leaves a long day.}} 15x22 25x18 (26x17)) 1-0",
            NAMES[0], NAMES[1]
        );
        self.tester.hand_in("The games of the club's first hundred years.pdn", game + " 9-13 *");
        self.tester.see("Imported 2 games");
        self.tester.frames(60);
        self.inspect("a collection");
        for (button, way_out) in [("Filter", "Done"), ("Manage", "Delete all its games")] {
            self.through([button]);
            self.tester.click(way_out);
        }
        self.inspect("the deletion of a collection");
        self.tester.click("library-delete-keep");
        self.through(["‹ Back"]);
        self.tester.click("Open The games of the club's first hundred years");
        self.through(["Open The longest Sunday afternoon of the club", "1. 11-15!", "Engine"]);
        for (button, way_out) in [
            ("Note and mark", "Done"),
            ("Find games", "Moves"),
            ("Share", "Close"),
            ("Play from here", "Cancel"),
        ] {
            self.through([button]);
            self.tester.click(way_out);
        }
        for button in ["Find games", "Moves"] {
            self.tester.resize(320, 568);
            self.tester.click("command-more");
            self.through([button]);
            self.tester.click("button-close");
        }
        self.tester.click("command-more");
        self.through(["Tags"]);
        self.tester.click_all(["Cancel", "command-back", "command-back", "command-menu"]);
        self.through(["Study"]);
        self.tester.click("Cancel");
        for position in ["dots size=2x2 players=4 position=0::a1", "tribe size=5 position=0:a1"] {
            self.tester.study(position);
            self.through(["Edit position"]);
            self.tester.click_all(["Cancel", "command-menu"]);
        }
    }
}

/// Takes a walk from a first start, and fails on whatever does not fit.
fn check(take: fn(&mut Walk)) {
    check_with(Memory::default(), take);
}

fn check_with(storage: Memory, take: fn(&mut Walk)) {
    storage
        .put(StorageKey::Game(GameId::from_file_name("old.ron").unwrap()), "(version: 1, setup:");
    let tester = Tester::with_storage(storage);
    let mut walk =
        Walk { inspector: Inspector::watching(&tester), tester, faults: BTreeMap::new() };
    take(&mut walk);
    let faults =
        walk.faults.iter().map(|(fault, windows)| format!("{fault}, in {}\n", windows.join(", ")));
    assert!(walk.faults.is_empty(), "{}", String::from_iter(faults));
}

#[test]
fn the_menu_and_the_set_up_fit_every_window() {
    check(Walk::menu_and_set_up);
}

#[test]
fn games_and_their_library_fit_every_window() {
    check(|walk| {
        walk.games();
        walk.library();
    });
}

#[test]
fn learning_fits_every_window() {
    check(Walk::learning);
}

#[test]
fn games_with_friends_fit_every_window() {
    check(Walk::friends);
}

#[test]
fn lists_of_games_with_friends_fit_every_window() {
    let moves = ["a1 b1", "a1", "a1", "a1"];
    let games = NAMES.iter().zip(moves).map(|(name, it)| slow_game(name, it, SlowPace::OneDay, 1));
    check_with(storage_with(games), Walk::lists_of_friends);
}

#[test]
fn rooms_fit_every_window() {
    check(Walk::rooms);
}

#[test]
fn collections_and_the_study_board_fit_every_window() {
    check(Walk::study);
}

#[test]
fn the_interface_size_enlarges_text_on_the_smallest_phone() {
    let mut tester = Tester::new();
    let inspector = Inspector::watching(&tester);
    tester.resize(320, 568);
    tester.click("command-settings");
    let usual = inspector.height_of("Theme");
    tester.click("150%");
    assert!(inspector.height_of("Theme") > 1.35 * usual);
}
