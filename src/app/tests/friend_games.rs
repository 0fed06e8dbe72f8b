//! Games with friends on the menu, in the list of games and in the window's title.

use bevy::prelude::Window;
use chrono::TimeDelta;

use super::Tester;
use crate::app::probe::Probe;
use crate::record::samples::played;
use crate::record::{self, Controller, Record, SlowPace};
use crate::rules::Level;
use crate::store::{GameId, Memory, StorageKey};

impl Tester {
    pub fn title(&self) -> &str {
        &self.get::<Window>().title
    }
}

/// A slow game in which the last of these moves was made so many hours and a half ago.
pub fn slow_game(friend: &str, moves: &str, pace: SlowPace, hours_ago: i64) -> Record {
    let mut record = played("tribe", moves);
    record.players[1].controller = Controller::Friend;
    record.players[1].name = friend.into();
    record.slow = Some(pace);
    record.last_played = Some(record::now() - TimeDelta::minutes(60 * hours_ago + 30));
    record
}

pub fn storage_with(games: impl IntoIterator<Item = Record>) -> Memory {
    let storage = Memory::default();
    for game in games {
        storage.put(StorageKey::Game(GameId::generate()), game.to_ron().unwrap());
    }
    storage
}

/// The texts that have one of these words, from the top down and from left to right.
fn lines_with(tester: &Tester, words: &[&str]) -> Vec<String> {
    let widgets = tester.get::<Probe>().widgets.iter();
    let mut found = Vec::from_iter(widgets.filter(|it| words.iter().any(|w| it.text.contains(w))));
    found.sort_by_key(|widget| (widget.bounds[1] as i32, widget.bounds[0] as i32));
    found.iter().map(|widget| widget.text.clone()).collect()
}

#[test]
fn the_most_urgent_turn_comes_first_and_the_waiting_games_last() {
    let mut invited = slow_game("Eve", "", SlowPace::OneDay, 3);
    invited.has_open_invitation = true;
    let mut tester = Tester::with_storage(storage_with([
        played("tribe", "a1 b1 c1 d1"),
        slow_game("Al", "a1", SlowPace::OneDay, 0),
        slow_game("Bo", "a1 b1", SlowPace::NoLimit, 900),
        slow_game("Cy", "a1 b1", SlowPace::SevenDays, 30),
        slow_game("Di", "a1 b1", SlowPace::OneDay, 18),
        invited,
    ]));
    assert_eq!(tester.title(), "(3) Quadrille");
    let expected = [
        "Your turn: Against Di, Tribe Squares, 5 hours left",
        "Your turn: Against Cy, Tribe Squares, 5 days left",
        "Your turn: Against Bo, Tribe Squares",
    ];
    assert_eq!(lines_with(&tester, &["Your turn:", "Waiting"]), expected);
    assert!(tester.shows("3 more"));

    tester.click("menu-more-games");
    let expected = [
        "Against Di",
        "Tribe Squares · 5 hours left",
        "Against Cy",
        "Tribe Squares · 5 days left",
        "Against Bo",
        "Against Al",
        "Tribe Squares · Waiting for Al",
        "Against Eve",
        "Tribe Squares · Waiting for Eve",
        "Tribe Squares · Move 3",
    ];
    assert_eq!(lines_with(&tester, &["Against", "Tribe Squares ·"]), expected);
    assert_eq!(lines_with(&tester, &["Your turn"]).len(), 3);
}

#[test]
fn an_unfinished_game_comes_after_a_friend_who_waits_and_before_one_who_is_waited_for() {
    let mut unfinished = played("dots size=3x3", "a1-b1 a2-b2 a1-a2 b1-b2");
    unfinished.players[1].controller = Controller::Computer(Level::whole(2));
    let mut tester = Tester::with_storage(storage_with([
        slow_game("Al", "a1", SlowPace::OneDay, 0),
        unfinished,
        slow_game("Bo", "a1 b1", SlowPace::NoLimit, 9),
    ]));
    tester.resize(390, 844);
    tester.frames(6);
    let mut headings = lines_with(&tester, &["Against"]);
    headings.retain(|line| line.starts_with("Against"));
    assert_eq!(headings, ["Against Bo", "Against Juno", "Against Al"]);
    assert!(tester.shows("You trail 0 to 1"));
}

#[test]
fn a_row_of_the_list_says_whom_the_game_was_against_and_what_it_came_to() {
    use Controller::{Computer, Person};
    let pip = Computer(Level::GENTLEST);
    let listed = |setup, seats: &[Controller], change: fn(&mut Record)| {
        let mut game = played(setup, "a1-b1 a2-b2 a1-a2 b1-b2");
        for (player, &controller) in game.players.iter_mut().zip(seats) {
            player.controller = controller;
        }
        change(&mut game);
        let mut tester = Tester::with_storage(storage_with([game]));
        tester.click("command-library");
        if tester.shows("Open Other imports") {
            tester.click("Open Other imports");
        }
        tester.words().join("|")
    };
    let two = "dots size=2x2";
    for (words, expected) in [
        (listed(two, &[pip, Person], |_| {}), ["Against Pip", "|Won|", "Boxes · 1 – 0"]),
        (listed(two, &[Person, pip], |_| {}), ["Against Pip", "|Lost|", "Boxes · 0 – 1"]),
        (listed(two, &[Person; 2], |_| {}), ["Blue and Red", "Red won", "· 1 – 0"]),
        (
            listed("dots size=2x2 players=3", &[pip, Person, pip], |_| {}),
            ["Against Pip and Pip 2", "|Lost|", "Pip won · 0 – 0 – 1"],
        ),
        (
            listed(two, &[Person, pip], |game| game.flags.imported = true),
            ["|Dots and Boxes|", "|Pip won", "· 1 – 0"],
        ),
    ] {
        assert!(expected.iter().all(|it| words.contains(it)), "{expected:?} in {words}");
    }
}

#[test]
fn a_small_phone_shows_a_few_games_once_each_and_can_still_start_another() {
    for (count, rows) in [(0, 0), (1, 1), (3, 3), (60, 2)] {
        let games = (0..count).map(|hours| slow_game("Bo", "a1 b1", SlowPace::SevenDays, hours));
        let mut tester = Tester::with_storage(storage_with(games));
        tester.resize(360, 640);
        tester.frames(6);
        assert_eq!(tester.find("waiting-open").len(), rows);
        assert_eq!(tester.shows("58 more · your turn in 58"), count == 60);
        assert!(tester.find("menu-continue-game").is_empty());

        // The first Play button needs no scrolling.
        tester.click_at(tester.find("menu-play-game")[0]);
        tester.frames(4);
        assert!(tester.shows("Who do you want to play?"), "with {count} games");
    }
}
