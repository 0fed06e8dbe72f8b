//! Two windows on one storage. A window that is given no frames is a hidden tab.

use std::time::Duration;

use super::Tester;
use crate::app::library::Library;
use crate::app::play::Activity;
use crate::store::Memory;

/// A game begun in the first window, and continued in the second.
fn windows() -> (Tester, Tester) {
    let storage = Memory::default();
    let mut first = Tester::with_storage(storage.clone());
    first.begin("dots size=2x2", &[]);
    first.play("a1-b1");
    first.frames(2);
    let mut second = Tester::with_storage(storage);
    second.click("Continue Dots and Boxes");
    (first, second)
}

fn count_games(tester: &mut Tester) -> usize {
    tester.focus(true);
    tester.get::<Library>().games().count()
}

#[test]
fn restart_in_an_old_window_leaves_the_game_that_another_has_finished() {
    let (mut first, mut second) = windows();
    first.click("Restart");
    second.play("a2-b2 a1-a2 b1-b2");
    second.see("1st place");
    // With no time and no focus, the old window has no occasion to learn of it.
    first.at_pace(Duration::ZERO, |first| first.click("Start again"));
    first.see("so it stays in Saved games");
    assert!(first.moves().is_empty());
    first.click_all(["‹ Menu", "Top ten", "Replay 1st place"]);
    assert_eq!(first.moves().len(), 4);
}

#[test]
fn an_old_window_follows_the_newer_game_whether_it_is_focused_waits_or_moves() {
    let ways: [fn(&mut Tester); 3] =
        [|it| it.focus(true), |it| it.frames(15), |it| it.play("b1-b2")];
    for wake in ways {
        let (mut first, mut second) = windows();
        second.play("a2-b2 a1-a2");
        second.frames(2);
        wake(&mut first);
        first.see("This game went on in another window.");
        first.frames(2);
        assert_eq!(first.moves(), ["a1-b1", "a2-b2", "a1-a2"]);
        first.assert_board_matches();
        assert_eq!(count_games(&mut first), 1);
    }
}

#[test]
fn a_window_in_the_background_pauses_once_another_plays() {
    let (mut first, mut second) = windows();
    first.focus(false);
    second.play("a2-b2");
    second.frames(2);
    first.frames(15);
    assert_eq!((first.activity(), first.moves().len()), (Activity::Paused, 2));
}

#[test]
fn an_old_window_does_not_revive_a_deleted_game() {
    let (mut first, mut second) = windows();
    second.click_all([
        "‹ Menu",
        "Saved games",
        "More for Dots and Boxes",
        "Delete",
        "Delete for good",
    ]);
    first.play("a2-b2");
    first.see("Another window deleted this game.");
    first.frames(30);
    assert_eq!((first.activity(), count_games(&mut second)), (Activity::Replaying, 0));
    first.click("Play on from here");
    assert_eq!(count_games(&mut second), 1);
}
