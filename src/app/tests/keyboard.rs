//! Playing with no pointer.

use bevy::input::keyboard::Key;
use bevy::math::Vec2;

use super::Tester;
use crate::app::boards::pointer::Pointer;
use crate::app::play::Flipped;
use crate::art::BoardArt;
use crate::rules::GameKind;

#[test]
fn a_game_is_started_played_and_left_by_keys_alone() {
    let mut tester = Tester::new();
    let two_people = tester.settings().lineup(GameKind::Dots);
    tester.settings().lineups.insert(GameKind::Dots, two_people);
    for key in [Key::Tab, Key::Enter] {
        tester.press(key);
    }
    tester.see("Who do you want to play?");
    tester.press(Key::Enter);
    tester.see("Blue, draw a line");

    tester.write("A1-b1");
    tester.press(Key::Enter);
    for key in [Key::ArrowUp, Key::Space, Key::ArrowRight, Key::Enter] {
        tester.press(key);
    }
    assert_eq!((tester.moves().len(), &*tester.moves()[0]), (3, "a1-b1"));
    tester.write("a1-c1");
    tester.press(Key::Enter);
    tester.see("neighbouring dots");
    tester.write("uur");
    assert_eq!(tester.moves().len(), 2);

    tester.press(Key::F1);
    tester.see("How to play");
    tester.press(Key::Escape);
    assert!(tester.shows("draw a line") && !tester.shows("How to play"));
    tester.press(Key::Escape);
    tester.see("Three games on squared paper");
}

/// Presses the arrows until the cursor is on a point of the board.
fn steer(tester: &mut Tester, target: Vec2) {
    for _ in 0..40 {
        let way = tester.get::<Pointer>().at.map_or(Vec2::Y, |at| target - at);
        tester.tap_key(match way {
            _ if way.length() < 0.01 => return,
            Vec2 { y: 0.6.., .. } => Key::ArrowDown,
            Vec2 { y: ..-0.6, .. } => Key::ArrowUp,
            Vec2 { x: 0.0.., .. } => Key::ArrowRight,
            _ => Key::ArrowLeft,
        });
        tester.frames(2);
    }
    panic!("the cursor never reached {target}");
}

#[test]
fn the_cursor_can_reach_every_move() {
    let mut tester = Tester::new();
    for &kind in GameKind::ALL {
        tester.begin(kind.word(), &[]);
        for legal in tester.game().legal_moves() {
            let flipped = tester.get::<Flipped>().0;
            for target in BoardArt::new(tester.game().setup(), flipped).clicks(legal) {
                steer(&mut tester, target);
                tester.press(Key::Space);
            }
            assert_eq!(tester.moves(), [legal.to_string()]);
            // Undo, and flip for the next.
            tester.write("uv");
        }
    }
}
