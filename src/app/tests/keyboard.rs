//! Playing with no pointer.

use bevy::input::keyboard::Key;

use super::Table;
use crate::app::boards::board;
use crate::rules::GameKind;

#[test]
fn a_game_is_started_played_and_left_by_keys_alone() {
    let mut table = Table::new();
    [Key::Tab, Key::Enter].into_iter().for_each(|key| table.press(key));
    table.see("Who starts");
    table.press(Key::Enter);
    table.see("Blue, draw a line");

    table.write("A1-b1");
    table.press(Key::Enter);
    [Key::ArrowUp, Key::Space, Key::ArrowRight, Key::Enter]
        .into_iter()
        .for_each(|key| table.press(key));
    assert_eq!((table.moves().len(), table.moves()[0]), (3, "a1-b1"));
    table.write("a1-c1");
    table.press(Key::Enter);
    table.see("neighbouring dots");
    table.write("uur");
    assert_eq!(table.moves().len(), 2);

    table.press(Key::F1);
    table.see("How to play");
    table.press(Key::Escape);
    assert!(table.shows("draw a line") && !table.shows("How to play"));
    table.press(Key::Escape);
    table.see("Three games on squared paper");
}

#[test]
fn the_cursor_can_reach_every_move() {
    for &kind in GameKind::ALL {
        let game = crate::rules::Game::new(kind.default_setup()).unwrap();
        let places = board(kind).cursor_rows(game.setup()).concat();
        for notation in game.legal_moves() {
            let is_reached =
                |click: &bevy::math::Vec2| places.iter().any(|place| place.distance(*click) < 0.01);
            assert!(
                board(kind).clicks(&game, &notation, true).iter().all(is_reached),
                "{notation}"
            );
        }
    }
}
