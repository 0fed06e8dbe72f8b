//! Double taps and swipes.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;

use super::Tester;
use crate::app::probe::Probe;

fn phone() -> Tester {
    let mut tester = Tester::new();
    tester.resize(360, 640);
    tester.frames(5);
    tester
}

/// All that a player could tell has happened.
fn outcome(tester: &mut Tester) -> (Option<usize>, Vec<String>) {
    tester.frames(10);
    let probe = tester.get::<Probe>();
    let buttons = probe.widgets.iter().filter(|it| it.clickable);
    let mut buttons = Vec::from_iter(buttons.map(|it| it.text.clone()));
    buttons.sort();
    (probe.moves, buttons)
}

#[test]
fn double_taps_lead_through_a_game_just_as_single_ones_do() {
    let route = [
        "Play Tribe Squares",
        "Someone here",
        "Start",
        "c3",
        "d4",
        "More",
        "Resign",
        "Keep playing",
        "More",
        "Close",
        "More",
        "Resign",
        "Yes, resign",
        "Rematch",
        "e5",
        "Pause",
        "Resume",
        "‹ Menu",
        "command-library",
        "More for Tribe Squares",
        "Delete",
        "Keep it",
        "command-home",
        "Settings",
        "Done",
    ];
    let (mut single, mut double) = (phone(), phone());
    for step in route {
        for (tester, taps) in [(&mut single, 1), (&mut double, 2)] {
            let at = if step.len() == 2 { tester.clicks(step)[0] } else { tester.reach(step) };
            for _ in 0..taps {
                tester.tap_at(at);
            }
        }
        assert_eq!(outcome(&mut double), outcome(&mut single), "after {step}");
    }
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    let mut tester = phone();
    tester.begin("tribe", &[]);
    tester.play("a1 b2 c3");
    let undo = tester.reach("Undo");
    for _ in 0..2 {
        tester.tap_at(undo);
    }
    tester.frames(2);
    assert_eq!(tester.moves(), ["a1"]);
}

#[test]
fn a_swipe_that_starts_on_a_field_scrolls_whether_it_has_the_focus_or_not() {
    for tapped_first in ["Someone here", "Name of player 1"] {
        let mut tester = phone();
        tester.click_all(["Play Dots and Boxes", "setup-here", "4 players"]);
        let at = tester.reach(tapped_first);
        tester.tap_at(at);
        let start = tester.reach("Name of player 1");
        tester.frames(10);
        tester.touch(0, TouchPhase::Started, start);
        for step in 1..=10 {
            tester.frames(1);
            tester.touch(0, TouchPhase::Moved, start - Vec2::Y * 10.0 * step as f32);
        }
        tester.frames(2);
        assert!(tester.find("Name of player 1")[0].y < start.y - 70.0, "after {tapped_first}");
    }
}

#[test]
fn a_second_tap_that_waited_for_a_slow_frame_is_still_blind() {
    for quick_frames in 0..4 {
        let mut tester = phone();
        tester.begin("tribe", &[]);
        let more = tester.reach("More");
        tester.tap_at(more);
        tester.at_pace(Duration::from_millis(20), |tester| tester.frames(quick_frames));
        tester.at_pace(Duration::from_millis(400), |tester| tester.tap_at(more));
        tester.frames(10);
        assert!(tester.shows("This game"), "after {quick_frames} quick frames");
    }
}
