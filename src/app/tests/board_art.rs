//! What the boards draw: motion between positions, marks, looks and numbers.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Tester;
use crate::app::boards::motion::Motion;
use crate::app::boards::stage::LiveSketch;
use crate::app::sound::Buzz;
use crate::app::styles::PlayerStyles;
use crate::art::checkers::MUST_CAPTURE;
use crate::art::{BoardLook, Palette, Rgba, Shape};
use crate::rules::Seat;
use crate::store::Memory;

fn shapes(tester: &Tester) -> Vec<(Shape, Rgba)> {
    tester.get::<LiveSketch>().iter().cloned().collect()
}

/// The centre and the radius of each disc of one colour.
fn discs(tester: &Tester, colour: Rgba) -> Vec<(Vec2, f32)> {
    let disc = |shape| match shape {
        (Shape::Disc { centre, radius }, fill) if fill == colour => Some((centre, radius)),
        _ => None,
    };
    shapes(tester).into_iter().filter_map(disc).collect()
}

fn black_pieces(tester: &Tester) -> Vec<(Vec2, f32)> {
    discs(tester, tester.get::<PlayerStyles>().board[Seat(0)].solid)
}

fn moving_things(tester: &mut Tester) -> usize {
    let world = tester.app.world_mut();
    world.query::<&Motion>().iter(world).filter(|motion| !motion.is_done()).count()
}

/// Presses a key, and stops the clock just as the board has changed.
fn press_and_freeze(tester: &mut Tester, key: Key) {
    tester.at_pace(Duration::ZERO, |tester| tester.press(key));
}

#[test]
fn undo_redo_and_stepping_move_only_what_differs_unless_motion_is_reduced() {
    let undo = || Key::Character("u".into());
    for (setup, moves, changed_by_last) in [
        ("dots", "a1-b1 a2-b2 a1-a2 b1-b2", 2),
        ("tribe", "a1 h8 b1 h6 a2 h4 b2", 2),
        ("checkers rules=english", "11-15 22-18 15x22", 2),
    ] {
        for is_reduced in [false, true] {
            let mut tester = Tester::playing(setup, &[]);
            tester.settings().reduced_motion = is_reduced;
            tester.play(moves);
            tester.point(Vec2::ZERO);
            tester.frames(40);
            let at_end = shapes(&tester).len();

            press_and_freeze(&mut tester, undo());
            let expected = if is_reduced { 0 } else { changed_by_last };
            assert_eq!(moving_things(&mut tester), expected, "{setup}");
            for key in [Key::Character("r".into()), Key::Home, Key::End] {
                tester.frames(40);
                assert_eq!(moving_things(&mut tester), 0);
                press_and_freeze(&mut tester, key);
                assert_eq!(moving_things(&mut tester) == 0, is_reduced, "{setup}");
                tester.assert_board_matches();
            }
            tester.frames(40);
            assert_eq!(shapes(&tester).len(), at_end, "{setup} has left something behind");
        }
    }
}

#[test]
fn an_undone_piece_slides_back_to_where_it_came_from() {
    let mut tester = Tester::playing("checkers rules=english fen=B:W32:B1", &[]);
    tester.play("1-6");
    tester.frames(10);
    press_and_freeze(&mut tester, Key::Character("u".into()));
    let [from, to] = [6, 1].map(|square| tester.square_centre(square));
    assert_eq!(black_pieces(&tester)[0].0, from);
    tester.frames(1);
    assert!(black_pieces(&tester)[0].0.distance(from.midpoint(to)) < 0.25);
    tester.frames(2);
    assert_eq!(black_pieces(&tester)[0].0, to);
}

#[test]
fn only_the_pieces_that_must_capture_are_ringed() {
    let position = "fen=B:W14,32:B4,9";
    let mut tester = Tester::playing(&format!("checkers rules=english {position}"), &[]);
    let ringed = Vec::from_iter(discs(&tester, MUST_CAPTURE).into_iter().map(|(at, _)| at));
    assert_eq!(ringed, [tester.square_centre(9)]);
    tester.begin(&format!("checkers rules=house {position}"), &[]);
    assert_eq!(discs(&tester, MUST_CAPTURE), []);
}

#[test]
fn a_dragged_piece_grows_and_clears_the_finger_and_lands_under_it() {
    let mut tester = Tester::playing("checkers rules=english fen=B:W32:B10", &[]);
    tester.frames(10);
    let (_, at_rest) = black_pieces(&tester)[0];
    tester.touch(0, TouchPhase::Started, tester.on_square(10));
    tester.frames(1);
    tester.touch(0, TouchPhase::Moved, tester.on_square(15));
    tester.frames(1);
    let (centre, radius) = black_pieces(&tester)[0];
    assert!(radius > 1.5 * at_rest);
    assert!(centre.y + radius < tester.square_centre(15).y);
    tester.touch(0, TouchPhase::Ended, tester.on_square(15));
    tester.frames(1);
    assert_eq!(tester.moves(), ["10-15"]);
}

#[test]
fn each_hop_of_a_hint_ends_in_an_arrowhead() {
    let mut tester = Tester::playing("checkers rules=english fen=B:W14,23,32:B4,9", &[]);
    tester.write("tt");
    tester.see("9×18×27");
    let has_tip_on = |square| {
        let tip = tester.square_centre(square);
        let is_head =
            |shape: &Shape| matches!(shape, Shape::Polygon { points } if points[0] == tip);
        shapes(&tester).iter().any(|(shape, _)| is_head(shape))
    };
    assert_eq!([9, 18, 27].map(has_tip_on), [false, true, true]);
}

#[test]
fn a_look_and_hidden_numbers_reach_every_board_and_are_kept() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.click_all([
        "command-settings",
        "board-look-wood",
        "settings-coordinates",
        "button-done",
    ]);
    let mut tester = Tester::with_storage(storage);
    let wood = BoardLook::Wood.palette(Palette::LIGHT);
    for (setup, ground) in
        [("dots", wood.card), ("tribe", wood.card), ("checkers rules=english", wood.light_square)]
    {
        tester.begin(setup, &[]);
        let drawn = shapes(&tester);
        assert_eq!(drawn[0].1, ground, "{setup}");
        assert!(!drawn.iter().any(|(shape, _)| matches!(shape, Shape::Label { .. })), "{setup}");
    }
}

#[test]
fn a_move_buzzes_unless_that_is_turned_off_and_an_undo_does_not() {
    #[derive(Resource, Default)]
    struct Buzzes(usize);

    let count = |mut buzzes: MessageReader<Buzz>, mut total: ResMut<Buzzes>| {
        total.0 += buzzes.read().count();
    };
    let mut tester = Tester::playing("tribe", &[]);
    tester.app.init_resource::<Buzzes>().add_systems(Last, count);
    tester.play("a1 b2");
    tester.write("u");
    assert_eq!(tester.get::<Buzzes>().0, 2);
    tester.settings().buzz = false;
    tester.play("c3");
    assert_eq!(tester.get::<Buzzes>().0, 2);
}
