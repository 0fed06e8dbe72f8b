//! Where the players, the moves and the commands stand round the board.

use bevy_egui::egui::{Rect, pos2};

use super::Tester;
use crate::app::boards::stage::BoardArea;
use crate::app::probe::Probe;
use crate::record::Controller::{self, Computer, Person};
use crate::rules::Level;

const PHONES: [(u32, u32); 2] = [(390, 844), (360, 640)];
const DESKTOP: (u32, u32) = (1280, 800);
const SIDEWAYS_PHONE: (u32, u32) = (844, 390);

fn playing_in((width, height): (u32, u32), setup: &str, controllers: &[Controller]) -> Tester {
    let mut tester = Tester::playing(setup, controllers);
    tester.resize(width, height);
    tester.frames(8);
    tester
}

fn places(tester: &Tester, is_wanted: impl Fn(&str) -> bool) -> Vec<Rect> {
    let widgets = tester.get::<Probe>().widgets.iter().filter(|it| is_wanted(&it.text));
    let rect = |[left, top, right, bottom]: [f32; 4]| {
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    };
    widgets.map(|widget| rect(widget.visible)).filter(Rect::is_positive).collect()
}

/// The part of the one widget with these words that is in view.
fn place(tester: &Tester, words: &str) -> Rect {
    match places(tester, |text| text == words)[..] {
        [only] => only,
        _ => panic!("{words} is not once in view among {:?}", tester.words()),
    }
}

fn board(tester: &Tester) -> Rect {
    tester.get::<BoardArea>().card
}

#[test]
fn each_player_is_on_their_own_side_and_follows_a_flip() {
    for size in [PHONES[0], PHONES[1], DESKTOP, SIDEWAYS_PHONE] {
        let mut tester = playing_in(size, "checkers rules=english", &[]);
        for (far, near) in [("Black", "Red"), ("Red", "Black")] {
            let middle = board(&tester).center().y;
            assert!(place(&tester, far).bottom() < middle, "{far} in {size:?}");
            assert!(place(&tester, near).top() > middle, "{near} in {size:?}");
            tester.click("command-flip");
        }
    }
}

#[test]
fn four_players_sit_clockwise_from_the_one_at_this_screen() {
    let computer = Computer(Level::whole(1));
    let tester = playing_in(PHONES[0], "dots players=4", &[computer, Person, Person, Person]);
    let styles = tester.get::<crate::app::styles::PlayerStyles>();
    let seats = Vec::from_iter(styles.seats().map(|seat| place(&tester, &styles[seat].name)));
    let middle = board(&tester).center();
    let corners =
        Vec::from_iter(seats.iter().map(|it| (it.left() < middle.x, it.top() < middle.y)));
    assert_eq!(corners, [(false, false), (true, false), (true, true), (false, true)]);
}

#[test]
fn a_phones_board_is_as_wide_as_the_screen_and_stays_put_as_messages_come_and_go() {
    for size in PHONES {
        let mut tester = playing_in(size, "checkers rules=english", &[]);
        let at_first = board(&tester);
        assert_eq!(at_first.width(), size.0 as f32);
        assert!(at_first.center().y > 0.42 * size.1 as f32);
        let steps: [fn(&mut Tester); 5] = [
            |tester| tester.play("11-15 22-18"),
            |tester| tester.click("command-hint"),
            |tester| tester.click("Tell me"),
            |tester| tester.play("15x22"),
            |tester| tester.click("Move 1: 22-18"),
        ];
        for step in steps {
            step(&mut tester);
            tester.frames(4);
            assert_eq!(board(&tester), at_first);
        }
    }
}

#[test]
fn a_phones_toolbar_has_undo_hint_flip_and_more_and_restart_is_in_more() {
    for (setup, expected) in [
        ("checkers rules=english", &["Undo", "Hint", "Flip", "More"][..]),
        ("tribe", &["Undo", "Hint", "More"]),
    ] {
        let mut tester = playing_in(PHONES[0], setup, &[]);
        let more = place(&tester, "More");
        let mut toolbar = tester.get::<Probe>().widgets.clone();
        toolbar.retain(|widget| widget.bounds[1] == more.top());
        toolbar.sort_by(|one, other| one.bounds[0].total_cmp(&other.bounds[0]));
        assert_eq!(Vec::from_iter(toolbar.iter().map(|it| it.text.as_str())), expected);
        assert!(more.top() > board(&tester).bottom() && !tester.shows("Restart"));
        tester.click("command-more");
        assert_eq!(tester.find("command-restart").len(), 1);
    }
}

#[test]
fn the_time_is_shown_once_with_the_latest_moves_and_the_captures() {
    for size in [PHONES[0], PHONES[1], DESKTOP, SIDEWAYS_PHONE] {
        let mut tester = playing_in(size, "checkers rules=english", &[]);
        tester.play("11-15 22-18 15x22 25x18");
        tester.frames(4);
        assert_eq!(places(&tester, |text| text.starts_with("00:")).len(), 1, "{size:?}");
        let first = place(&tester, "Move 2: 15x22");
        let answer = place(&tester, "Move 2: 25x18");
        assert!(first.top() == answer.top() && first.left() < answer.left(), "{size:?}");
        assert!(tester.shows("Black has captured 1") && tester.shows("Red has captured 1"));
    }
}

#[test]
fn the_list_has_a_line_for_each_pair_of_checkers_moves() {
    let mut tester = playing_in(DESKTOP, "checkers rules=english", &[]);
    tester.play("11-15 23-19 8-11");
    tester.frames(4);
    let [first, third] = ["Move 1: 11-15", "Move 2: 8-11"].map(|it| place(&tester, it));
    assert_eq!(third.left_top(), first.left_bottom());
}

#[test]
fn cards_of_any_width_show_the_series_for_every_player_or_for_none() {
    for players in [2, 4] {
        let mut controllers = vec![Person; players];
        controllers[1] = Computer(Level::whole(1));
        let mut tester = Tester::playing(&format!("dots players={players}"), &controllers);
        tester.click_all(["command-more", "command-resign", "ask-resign-yes", "command-rematch"]);
        for (width, scale) in (320..=420).step_by(20).flat_map(|it| [(it, 100), (it, 150)]) {
            tester.settings().scale = scale;
            tester.resize(width, 700);
            tester.frames(6);
            let series = places(&tester, |text| text.ends_with(" win") || text.ends_with(" wins"));
            let may_have_no_room = players > 2 && series.is_empty();
            assert!(series.len() == players || may_have_no_room, "{width} at {scale}%");
        }
    }
}
