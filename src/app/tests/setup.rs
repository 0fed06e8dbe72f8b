//! From the menu into a game.

use super::Tester;
use crate::app::styles::NAME_LIMIT;
use crate::record::Controller::{self, Computer, Crowd, Friend, Person};
use crate::record::SlowPace;
use crate::rules::{GameKind, Level};
use crate::store::Memory;

fn controllers(tester: &Tester) -> Vec<Controller> {
    tester.record().players.iter().map(|player| player.controller).collect()
}

#[test]
fn two_taps_start_the_gentlest_opponent_and_next_time_the_last_choice() {
    for kind in GameKind::ALL {
        let (storage, play) = (Memory::default(), format!("Play {}", kind.title()));
        let mut tester = Tester::with_storage(storage.clone());
        tester.resize(320, 568);
        tester.frames(5);
        tester.click(&play);
        // With no scrolling.
        tester.click_at(tester.find("Start")[0]);
        tester.frames(4);
        assert_eq!(controllers(&tester), [Person, Computer(Level::whole(1))]);
        tester.click_all(["command-menu", &play, "Wren", "Start"]);
        drop(tester);

        let mut tester = Tester::with_storage(storage);
        tester.click_all([&play, "Start"]);
        assert_eq!(controllers(&tester), [Person, Computer("3.5".parse().unwrap())]);
    }
}

#[test]
fn each_company_shows_only_what_it_needs_and_takes_its_seats() {
    let extras = ["Vega", "Name of player 2", "The crowd votes", "Who starts"];
    for (company, needs, seats) in [
        ("The computer", &["Vega"][..], [Person, Computer(Level::whole(1))]),
        ("Someone here", &["Name of player 2"], [Person, Person]),
        ("A friend elsewhere", &["Name of player 2"], [Person, Friend]),
        ("A whole room", &["Vega", "The crowd votes"], [Crowd, Computer(Level::whole(1))]),
    ] {
        let mut tester = Tester::new();
        tester.click_all(["Play Tribe Squares", company]);
        assert_eq!(Vec::from_iter(extras.into_iter().filter(|it| tester.shows(it))), needs);
        tester.click("setup-more-options");
        assert!(tester.shows("Who starts") && tester.shows("Name of player 2"));
        tester.click("Start");
        assert_eq!(controllers(&tester), seats);
    }
}

#[test]
fn a_name_field_says_when_it_is_full_and_the_game_shows_all_of_the_name() {
    let name = "Ж".repeat(NAME_LIMIT);
    let mut tester = Tester::new();
    tester.click_all(["Play Tribe Squares", "setup-here", "Name of player 1"]);
    tester.write(&"Ж".repeat(NAME_LIMIT - 1));
    assert!(!tester.shows("This is full"));
    tester.write("Жук");
    assert!(tester.shows("This is full"));
    tester.click("Start");
    tester.see(&format!("{name}, place a piece"));
}

#[test]
fn a_game_with_a_friend_is_live_or_slow_or_by_link_and_never_two_of_them() {
    for (clicks, is_timed, slow, by_link) in [
        (&["setup-slow"][..], false, Some(SlowPace::ThreeDays), false),
        (&["setup-by-link", "setup-slow", "7 days"], false, Some(SlowPace::SevenDays), false),
        (&["setup-slow", "No limit", "setup-by-link"], false, None, true),
        (&["setup-slow", "setup-live"], true, None, false),
    ] {
        let mut tester = Tester::new();
        tester.click_all(["Play Tribe Squares", "setup-friend", "10 min"]);
        for name in clicks {
            tester.click(name);
        }
        assert_eq!(tester.shows("only while Quadrille is open"), slow.is_some());
        tester.click("Start");
        assert_eq!(tester.record().time_control.is_some(), is_timed);
        assert_eq!(tester.record().slow, slow);
        assert_eq!(tester.record().by_link, by_link);
    }
}

#[test]
fn a_slow_game_can_start_from_the_study_board() {
    let mut tester = Tester::new();
    tester.study("tribe size=5 position=0:a1");
    tester.click_all(["Play from here", "setup-seat-friend", "setup-slow", "1 day", "Start"]);
    assert_eq!(tester.record().slow, Some(SlowPace::OneDay));
}
