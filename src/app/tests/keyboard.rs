//! Playing with no pointer.

use bevy::input::keyboard::Key;
use bevy::math::Vec2;

use super::Tester;
use crate::app::boards::pointer::Pointer;
use crate::app::play::Flipped;
use crate::app::probe::Probe;
use crate::app::ui::Gui;
use crate::art::BoardArt;
use crate::rules::GameKind;

#[test]
fn a_game_is_started_played_and_left_by_keys_alone() {
    let mut tester = Tester::new();
    let two_people = tester.settings().lineup(GameKind::Dots);
    tester.settings().lineups.insert(GameKind::Dots, two_people);
    // Join and Settings come before the first game.
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Enter] {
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
    tester.see("Today's puzzle");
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

/// The id of the control that has the keyboard's focus, as the probe names it.
fn focused(tester: &Tester) -> Option<String> {
    let gui = tester.get::<Gui>();
    let id = gui.memory(|memory| memory.focused())?;
    let place = gui.widgets().into_iter().find(|it| it.id == id)?.rect * gui.zoom_factor();
    let bounds = [place.left(), place.top(), place.right(), place.bottom()];
    let mut widgets = tester.get::<Probe>().widgets.iter();
    widgets.find(|it| it.bounds == bounds && it.id.is_some())?.id.clone()
}

fn tab_to(tester: &mut Tester, id: &str) {
    for _ in 0..60 {
        tester.press(Key::Tab);
        if focused(tester).as_deref() == Some(id) {
            return;
        }
    }
    panic!("Tab never reached {id}");
}

#[test]
fn a_control_that_is_switched_off_keeps_the_focus_until_tab_moves_on() {
    let mut tester = Tester::new();
    tester.click_all(["Play Dots and Boxes", "setup-more-options"]);
    tab_to(&mut tester, "dots-option-fewer-across");
    for _ in 0..8 {
        tester.press(Key::Enter);
    }
    assert!(tester.shows("2 across") && tester.find("dots-option-fewer-across").is_empty());
    assert_eq!(focused(&tester).as_deref(), Some("dots-option-fewer-across"));
    tester.press(Key::Tab);
    assert_eq!(focused(&tester).as_deref(), Some("dots-option-more-across"));

    let mut tester = Tester::playing("tribe", &[]);
    tester.play("a1");
    tab_to(&mut tester, "command-undo");
    tester.press(Key::Enter);
    assert!(tester.moves().is_empty());
    assert_eq!(focused(&tester).as_deref(), Some("command-undo"));
}
