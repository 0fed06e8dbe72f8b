//! Two windows on one storage. A window that is given no frames is a hidden tab.

use std::time::Duration;

use super::Tester;
use crate::app::library::Library;
use crate::app::play::{Playing, Replaying};
use crate::app::settings::ThemeChoice;
use crate::rules::GameKind;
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
    first.ask_for("command-restart");
    second.play("a2-b2 a1-a2 b1-b2");
    second.see("1st place");
    // With no time and no focus, the old window has no occasion to learn of it.
    first.at_pace(Duration::ZERO, |first| first.click("ask-restart-yes"));
    first.see("so it stays in Games");
    assert!(first.moves().is_empty());
    first.click_all(["command-menu", "command-progress", "command-top-ten", "Replay 1st place"]);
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
    assert_eq!((first.get(), first.moves().len()), (&Playing::Paused, 2));
}

#[test]
fn an_old_window_does_not_revive_a_deleted_game() {
    let (mut first, mut second) = windows();
    second.click_all([
        "command-menu",
        "command-library",
        "More for Dots and Boxes",
        "library-game-delete",
        "library-delete-confirm",
    ]);
    first.play("a2-b2");
    first.see("Another window deleted this game.");
    first.frames(30);
    assert_eq!((first.has::<Replaying>(), count_games(&mut second)), (true, 0));
    first.click("command-play-on");
    assert_eq!(count_games(&mut second), 1);
}

#[test]
fn each_window_keeps_the_settings_that_the_other_has_chosen() {
    let storage = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Tester::with_storage(storage.clone()));
    first.hand_in("club.pdn", "11-15 * 9-13 *");
    first.see("Imported 2 games");
    first.click_all(["command-manage", "library-collection-name-field"]);
    first.write(" night");
    first.settings().theme = ThemeChoice::Dark;
    first.settings().window = (900, 700);
    first.frames(2);
    second.click_all(["Play Tribe Squares", "5 × 5", "Start"]);

    second.focus(true);
    assert_eq!(second.settings().window, (1280, 800));
    for mut tester in [second, Tester::with_storage(storage)] {
        let settings = tester.settings();
        assert_eq!(settings.theme, ThemeChoice::Dark);
        assert_eq!(Vec::from_iter(settings.collection_names.values()), ["club night"]);
        assert!(settings.lineup(GameKind::Tribe).setup.to_string().contains("size=5"));
    }
}

#[test]
fn a_note_stays_on_its_move_when_another_window_changes_the_study() {
    for learns_of_it_first in [true, false] {
        let storage = Memory::default();
        let mut first = Tester::with_storage(storage.clone());
        first.click_all(["command-library", "Study", "rules-title-tribe", "study-new-open-name"]);
        first.play("a1 b1 c1");
        first.click_all(["command-step-back", "command-step-back", "study-comment"]);
        first.write("A ");
        first.frames(2);

        let mut second = Tester::with_storage(storage.clone());
        second.click_all(["command-library", "Open Tribe Squares", "command-show-last"]);
        second.play("d1");
        second.frames(2);
        if learns_of_it_first {
            first.focus(true);
        }
        first.write("corner");
        first.frames(4);
        assert_eq!(first.moves(), ["a1"]);

        let mut third = Tester::with_storage(storage);
        third.click_all(["command-library", "Open Tribe Squares"]);
        let comments = Vec::from_iter(third.record().notes().map(|note| note.comment.as_str()));
        assert_eq!(comments, ["A corner", "", "", ""]);
    }
}
