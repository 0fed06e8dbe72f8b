//! What is peculiar to each board's input.

use std::f32::consts::TAU;

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use rand::RngExt;

use super::Tester;
use crate::app::boards::stage::LiveSketch;
use crate::art::Shape;

#[test]
fn dots_takes_the_nearest_line_a_drag_and_a_burst_of_clicks() {
    // The dots of a 3 × 3 board stand at 0.2, 1.2 and 2.2.
    let mut tester = Tester::playing("dots size=3x3", &[]);
    tester.click_at(tester.on_board(0.7, 0.65));
    tester.click_at(tester.on_board(2.35, 1.7));
    tester.stroke(tester.on_board(1.25, 2.15), tester.on_board(1.2, 1.3));
    for notation in ["a1-a2", "b3-c3"] {
        let at = tester.clicks(notation)[0];
        tester.stroke(at, at);
    }
    tester.frames(3);
    assert_eq!(tester.moves(), ["a3-b3", "c1-c2", "b1-b2", "a1-a2", "b3-c3"]);

    tester.stroke(tester.on_board(0.2, 0.2), tester.on_board(1.2, 1.2));
    tester.see("A line joins two neighbouring dots");
    tester.play("a1-b1 a2-b2");
    tester.see("Blue, go again");
}

#[test]
fn a_second_finger_and_a_cancelled_touch_play_nothing() {
    let mut tester = Tester::playing("tribe", &[]);
    let [one, other] = ["a1", "b2"].map(|cell| tester.clicks(cell)[0]);
    use TouchPhase::*;
    for (finger, phase, at) in [
        (1, Started, one),
        (1, Canceled, one),
        (2, Started, other),
        (3, Started, one),
        (3, Ended, one),
        (2, Ended, other),
    ] {
        tester.touch(finger, phase, at);
        tester.frames(1);
    }
    assert_eq!(tester.moves(), ["b2"]);
}

#[test]
fn a_house_chain_goes_hop_by_hop_and_can_stop_early() {
    let mut tester = Tester::playing("checkers fen=B:W14,23,32:B4,9", &[]);
    let hops = tester.clicks("9x18x27");
    tester.click_at(hops[0]);
    tester.click_at(hops[1]);
    assert!(tester.moves().is_empty());
    tester.click("command-stop-move");
    assert_eq!(tester.moves(), ["9x18"]);

    tester.click("command-undo");
    tester.stroke(hops[0], hops[1]);
    tester.stroke(hops[1], hops[2]);
    tester.frames(2);
    assert_eq!(tester.moves(), ["9x18x27"]);
    tester.assert_board_matches();
}

#[test]
fn english_refusals_give_their_reasons_on_a_flipped_board() {
    let mut tester = Tester::playing("checkers rules=english fen=B:W14,23,32:B4,9", &[]);
    let upright = tester.clicks("9x18x27");
    tester.click("command-flip");
    let hops = tester.clicks("9x18x27");
    assert_ne!(hops, upright);
    for (at, reason) in [
        (tester.on_board(0.5, 7.5), "You can capture, so you must."),
        (tester.on_board(0.5, 0.5), "on the dark squares"),
        (hops[1], "one of your own"),
    ] {
        tester.click_at(at);
        tester.see(reason);
        tester.frames(4);
    }
    for at in [hops[0], hops[1], hops[1]] {
        tester.click_at(at);
    }
    tester.see("can jump again, so it must");
    tester.frames(4);
    tester.click_at(hops[2]);
    assert_eq!(tester.moves(), ["9x18x27"]);
}

#[test]
fn a_skip_and_each_kind_of_draw_are_announced() {
    let mut tester = Tester::new();
    for (fen, moves, announcement) in [
        ("B:W5:B1,K30", "30-26", "Red cannot move, so their turn is skipped."),
        ("B:W17-24:B5,10-16", "5-9", "Neither side can move"),
        ("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32", "stands for the third time"),
    ] {
        tester.begin(&format!("checkers fen={fen}"), &[]);
        tester.play(moves);
        tester.see(announcement);
    }
}

#[test]
fn a_clumsy_finger_gets_every_line_of_eight_by_eight_on_a_phone() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut tester = Tester::new();
        tester.resize(width, height);
        tester.begin("dots size=8x8", &[]);
        let lines = Vec::from_iter(tester.game().legal_moves().iter().map(ToString::to_string));
        for line in &lines {
            // It lands up to 12 pixels off, and slips a little before it lifts.
            let [miss, slip] =
                [12.0, 3.0].map(|by| Vec2::from_angle(tester.rng.random_range(0.0..TAU)) * by);
            let landing = tester.clicks(line)[0] + miss;
            tester.touch(0, TouchPhase::Started, landing);
            tester.touch(0, TouchPhase::Ended, landing + slip);
            tester.frames(1);
        }
        assert_eq!(tester.moves(), lines);
    }
}

fn letters(tester: &Tester) -> Vec<&str> {
    let shapes = tester.get::<LiveSketch>().iter();
    shapes
        .filter_map(|(it, _)| if let Shape::Label { text, .. } = it { Some(&**text) } else { None })
        .collect()
}

#[test]
fn the_aid_promises_what_a_cell_scores_and_a_streak_is_told_as_it_builds_and_breaks() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.click_all(["command-more", "command-show-aid"]);
    tester.play("a1 h8 b1 h6 c1 h4 a2 h1 c2 e8");
    // Two squares of 4 at once, which doubles them.
    assert!(letters(&tester).contains(&"16"));
    tester.play("b2");
    for stage in ["8 × 2", "8 × 2 = +16"] {
        tester.until(stage, |tester| letters(tester).contains(&stage));
    }
    assert!(tester.words().contains(&"×2") && tester.game().scores() == [16, 0]);
    tester.play("a8 e5");
    tester.until("the loss", |tester| letters(tester).contains(&"×2 is lost"));
    assert!(tester.shows("Green's streak ends at ×2.") && !tester.words().contains(&"×2"));
}
