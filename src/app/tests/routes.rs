//! Entering long moves and chains, under the rule sets whose kings fly.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::Tester;
use crate::app::boards::checkers::entities::Piece;
use crate::app::boards::stage::LiveSketch;
use crate::art::Shape;

fn international(fen: &str) -> Tester {
    Tester::playing(&format!("checkers rules=international fen={fen}"), &[])
}

#[test]
fn the_last_square_or_any_route_with_the_same_result_makes_the_move() {
    let mut tester = international("W:WK46:B37,19,1");
    for squares in [&[46, 14][..], &[46, 32, 14], &[46, 28, 14], &[46, 23, 14]] {
        tester.click_squares(squares);
        assert_eq!(tester.moves(), ["46x32x14"], "{squares:?}");
        tester.assert_board_matches();
        tester.click("command-undo");
    }
    tester.stroke(tester.on_square(46), tester.on_square(5));
    tester.frames(2);
    assert_eq!(tester.moves(), ["46x32x5"]);
}

#[test]
fn a_route_is_asked_for_where_two_take_different_pieces() {
    let mut tester = international("W:WK12:B31,28,39,18,44");
    tester.click_squares(&[12, 26]);
    tester.see("Several routes lead there.");
    assert!(tester.moves().is_empty());
    tester.click_squares(&[48, 26]);
    assert_eq!(tester.moves(), ["12x34x48x26"]);
}

#[test]
fn a_lesser_capture_is_refused_with_the_rule_that_decides() {
    let mut tester = Tester::new();
    for (setup, squares, reason) in [
        ("international fen=W:W32,45:B28,19,40,1", &[45][..], "take the most pieces: two here."),
        ("international fen=W:W32,50:B28,19,1", &[50], "You can capture, so you must."),
        ("international fen=W:W38:B33,23,13,32,1", &[38, 27], "the most pieces: three here."),
        ("italian fen=W:W22,K28:B18,23,1", &[22], "so the king must capture."),
    ] {
        tester.begin(&format!("checkers rules={setup}"), &[]);
        tester.click_squares(squares);
        tester.frames(2);
        assert!(tester.shows(reason) && tester.moves().is_empty(), "{:?}", tester.words());
    }
}

#[test]
fn a_finger_that_just_misses_a_square_of_the_large_board_still_moves() {
    let mut tester = Tester::new();
    tester.resize(360, 640);
    tester.begin("checkers rules=international", &[]);
    tester.frames(10);
    // Each tap falls on a light square, and the first is also near a square that the man can go to.
    for (square, miss) in [(32, Vec2::new(0.55, -0.45)), (28, Vec2::new(0.0, -0.7))] {
        assert!(tester.moves().is_empty());
        let at = tester.square_centre(square) + miss;
        tester.tap_at(tester.on_board(at.x, at.y));
        tester.frames(8);
    }
    assert_eq!(tester.moves(), ["32-28"]);
}

#[test]
fn a_move_is_typed_in_its_own_notation_and_by_any_route() {
    let mut tester = Tester::new();
    for (setup, typed, played) in [
        ("russian", "C3-d4", "c3-d4"),
        ("russian fen=W:Wb6:Bc7,f6,b8", "b6:d8:h4", "b6xd8xh4"),
        ("international fen=W:W48:B42,43,32,33,1", "48x39x28x37x48", "48x37x28x39x48"),
    ] {
        tester.begin(&format!("checkers rules={setup}"), &[]);
        tester.write(typed);
        tester.press(Key::Enter);
        assert_eq!(tester.moves(), [played]);
        tester.assert_board_matches();
    }
}

/// The opacity of the piece that is drawn on a square, from 0 to 255.
fn opacity_on(tester: &Tester, square: u8) -> u8 {
    let place = tester.square_centre(square);
    let shapes = tester.get::<LiveSketch>().iter();
    let discs =
        shapes.filter(|(it, _)| matches!(it, Shape::Disc { centre, .. } if *centre == place));
    discs.map(|(_, colour)| colour.alpha()).max().unwrap_or(0)
}

#[test]
fn captured_pieces_fade_as_they_are_passed_and_leave_together_when_the_move_ends() {
    let mut tester = international("W:W38:B33,23,13,1");
    tester.frames(10);
    tester.at_pace(Duration::ZERO, |tester| tester.click_squares(&[38, 9]));
    let victims = |tester: &Tester| [33, 23, 13].map(|square| opacity_on(tester, square));
    assert_eq!(victims(&tester), [255; 3]);
    // Each of the three hops takes a little over two frames.
    tester.frames(4);
    assert_eq!(victims(&tester), [89, 89, 255]);
    tester.frames(2);
    assert_eq!(victims(&tester), [89; 3]);
    tester.frames(4);
    assert_eq!(victims(&tester), [0; 3]);
}

#[test]
fn a_man_is_shown_crowned_in_mid_chain_only_where_the_rules_crown_him() {
    let has_crown = |tester: &Tester| {
        tester.get::<LiveSketch>().iter().any(|(it, _)| matches!(it, Shape::Polygon { .. }))
    };
    for (rules, is_crowned) in [("russian", true), ("brazilian", false)] {
        let mut tester =
            Tester::playing(&format!("checkers rules={rules} fen=W:Wb6:Bc7,e7,h6"), &[]);
        let hops = tester.clicks("b6xd8xf6");
        for at in &hops[..2] {
            tester.click_at(*at);
        }
        tester.frames(5);
        assert_eq!(has_crown(&tester), is_crowned, "{rules}");
        tester.click_at(hops[2]);
        let world = tester.app.world_mut();
        let has_king = world.query::<&Piece>().iter(world).any(|piece| piece.is_king);
        assert_eq!(has_king, is_crowned, "{rules}");
    }
}
