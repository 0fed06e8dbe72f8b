//! Long presses, slow frames, and swipes that begin on something that could be tapped.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;

use super::Tester;
use crate::app::play::Feedback;

fn phone(setup: &str) -> Tester {
    let mut tester = Tester::new();
    tester.resize(360, 640);
    tester.begin(setup, &[]);
    tester.frames(6);
    tester
}

fn in_settings() -> Tester {
    let mut tester = Tester::new();
    tester.resize(360, 640);
    tester.frames(6);
    tester.click("command-settings");
    tester
}

#[test]
fn a_press_counts_however_long_it_lasts_and_however_slow_its_frames_are() {
    for (frames, frame_milliseconds) in [(0, 1000), (1, 1000), (10, 100), (50, 100)] {
        for is_touch in [true, false] {
            let mut tester = phone("tribe");
            let press = |tester: &mut Tester, at: Vec2| {
                tester.at_pace(Duration::from_millis(frame_milliseconds), |tester| {
                    if is_touch {
                        tester.touch(0, TouchPhase::Started, at);
                        tester.frames(frames);
                        tester.touch(0, TouchPhase::Ended, at);
                    } else {
                        tester.point(at);
                        tester.mouse(ButtonState::Pressed);
                        tester.frames(frames);
                        tester.mouse(ButtonState::Released);
                    }
                    tester.frames(3);
                });
            };
            let cell = tester.clicks("c3")[0];
            press(&mut tester, cell);
            assert_eq!(tester.moves(), ["c3"]);
            let undo = tester.reach("command-undo");
            press(&mut tester, undo);
            assert!(tester.moves().is_empty(), "{frames} frames, by touch: {is_touch}");
        }
    }
}

#[test]
fn a_finger_that_slips_a_little_still_taps_a_button() {
    let mut tester = phone("tribe");
    tester.play("c3");
    let undo = tester.reach("command-undo");
    tester.swipe(undo, undo + Vec2::X * 8.0);
    assert!(tester.moves().is_empty());
}

#[test]
fn someone_who_keeps_tapping_a_slow_phone_gets_through() {
    let mut tester = phone("tribe");
    let cell = tester.clicks("c3")[0];
    tester.at_pace(Duration::from_millis(400), |tester| {
        // The second tap is taken for half of a double tap, and the third must not be.
        for _ in 0..3 {
            tester.tap_at(cell);
            tester.frames(1);
        }
    });
    assert!(matches!(tester.get::<Feedback>(), Feedback::Refusal(_)), "the cell is taken");
}

#[test]
fn a_swipe_from_a_slider_scrolls_and_only_a_slide_or_a_tap_moves_the_knob() {
    let mut tester = in_settings();
    let middle = tester.reach("settings-volume");
    tester.swipe(middle, middle + Vec2::new(20.0, -100.0));
    assert_eq!(tester.settings().volume, 70);
    assert!(tester.find("settings-volume")[0].y < middle.y - 70.0);

    let middle = tester.reach("settings-volume");
    tester.tap_at(middle);
    assert_eq!(tester.settings().volume, 50);
    tester.frames(10);
    tester.swipe(middle, middle + Vec2::new(-170.0, 60.0));
    assert_eq!(tester.settings().volume, 0);
    assert!(tester.find("settings-volume")[0].distance(middle) < 15.0);
}

#[test]
fn a_swipe_from_a_switch_or_a_choice_changes_nothing() {
    for control in ["board-look-wood", "settings-theme-dark", "settings-reduced-motion"] {
        let mut tester = in_settings();
        let before = tester.settings().clone();
        let start = tester.reach(control);
        tester.swipe(start, start - Vec2::Y * 60.0);
        assert_eq!(*tester.settings(), before, "{control}");
    }
}

#[test]
fn a_swipe_across_a_board_plays_nothing_and_is_not_scolded() {
    for (setup, from, to) in [
        ("dots", Vec2::new(0.9, 0.9), Vec2::new(4.9, 3.5)),
        // This one begins on a dot.
        ("dots", Vec2::new(0.41, 1.41), Vec2::new(4.41, 1.41)),
        ("tribe", Vec2::new(0.6, 0.6), Vec2::new(5.6, 4.6)),
        ("checkers rules=english", Vec2::new(0.5, 3.5), Vec2::new(7.5, 4.5)),
    ] {
        let mut tester = phone(setup);
        tester.swipe(tester.on_board(from.x, from.y), tester.on_board(to.x, to.y));
        assert!(tester.moves().is_empty(), "{setup}");
        assert_eq!(*tester.get::<Feedback>(), Feedback::None, "{setup}");
    }
}

#[test]
fn a_swipe_from_a_landing_square_does_not_send_the_chosen_piece_there() {
    let mut tester = phone("checkers rules=english");
    tester.click_at(tester.on_square(11));
    tester.frames(10);
    tester.swipe(tester.on_square(15), tester.on_square(17));
    assert!(tester.moves().is_empty());
    tester.tap_at(tester.on_square(15));
    assert_eq!(tester.moves(), ["11-15"]);
}

#[test]
fn a_swipe_puts_nothing_on_a_position_that_is_being_set_up() {
    let mut tester = phone("tribe");
    tester.write("y");
    tester.ask_for("command-edit-position");
    let before = tester.game().setup().clone();
    tester.swipe(tester.on_board(0.6, 0.6), tester.on_board(5.6, 4.6));
    assert_eq!(*tester.game().setup(), before);
}
