//! The four places, where Back leads, and what a reload comes back to.

use bevy::prelude::*;

use super::Tester;
use super::friend_games::storage_with;
use crate::app::library::Bookmark;
use crate::app::notices::Notices;
use crate::app::play::{Exercise, Playing, Reviewing};
use crate::app::probe::Probe;
use crate::app::schedule::Screen;
use crate::friend::ShareLink;
use crate::i18n::Phrase;
use crate::record::samples::played;
use crate::store::Memory;

const PLACES: [&str; 4] = ["command-home", "command-learn", "command-library", "command-progress"];

impl Tester {
    fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// Starts again on the same storage, with the bookmark that a page would have kept.
    fn reloaded(mut self, storage: &Memory) -> Self {
        self.frames(2);
        let bookmark = self.app.world_mut().run_system_cached(Bookmark::of_screen).unwrap();
        let kept = serde_json::to_string(&bookmark).unwrap();
        let mut later = Self::with_storage(storage.clone());
        if let Some(bookmark) = serde_json::from_str::<Option<Bookmark>>(&kept).unwrap() {
            bookmark.open(later.app.world_mut());
        }
        later.frames(6);
        later
    }
}

#[test]
fn the_bar_leads_to_each_place_and_the_top_ten_lies_under_progress() {
    let mut tester = Tester::new();
    let screens = [Screen::Menu, Screen::Learn, Screen::Library, Screen::Progress];
    for (place, screen) in PLACES.into_iter().zip(screens) {
        tester.click(place);
        assert_eq!(tester.screen(), screen);
    }
    tester.click_all(["command-top-ten", "command-back"]);
    assert_eq!(tester.screen(), Screen::Progress);
}

#[test]
fn no_notice_covers_the_bar() {
    for (width, height) in [(320, 568), (568, 320)] {
        let mut tester = Tester::new();
        tester.resize(width, height);
        tester.settings().scale = 150;
        let problem = Phrase::verbatim("Something is wrong. ".repeat(30));
        tester.app.world_mut().resource_mut::<Notices>().problem(problem);
        tester.frames(8);
        let bounds = |id: &str| {
            let widgets = &tester.get::<Probe>().widgets;
            let widget = widgets.iter().find(|it| it.id.as_deref() == Some(id)).unwrap();
            let [left, top, right, bottom] = widget.bounds;
            Rect::new(left, top, right, bottom)
        };
        let dismiss = bounds("notice-dismiss");
        for tab in PLACES.map(bounds) {
            assert!(dismiss.min.x > tab.max.x || dismiss.max.y < tab.min.y, "{dismiss:?} {tab:?}");
        }
    }
}

#[test]
fn back_in_a_lesson_leads_to_the_review_that_it_was_opened_from() {
    let mut tester = Tester::new();
    super::review::lose(&mut tester);
    let game = tester.record().clone();
    tester.click_all(["command-learn-idea", "command-back"]);
    assert!(tester.has::<Reviewing>() && tester.record().game() == game.game());
    tester.see("Turning point · 1 of 1");
}

#[test]
fn back_in_a_lesson_leads_to_the_set_up_or_the_game_that_it_was_opened_from() {
    let mut tester = Tester::new();
    tester.click_all(["Play Tribe Squares", "setup-here", "setup-take-lesson"]);
    tester.click_all(["command-skip", "command-back", "Start"]);
    tester.play("c3");
    tester.ask_for("command-help");
    tester.click_all(["guide-lesson", "command-skip", "command-back"]);
    assert!(tester.has::<Playing>() && tester.moves() == ["c3"]);
    tester.click("command-menu");
    assert_eq!(tester.screen(), Screen::Menu);
}

#[test]
fn a_reload_comes_back_to_the_result_and_the_review_but_starts_no_clock() {
    let storage = storage_with([played("dots size=2x2", "a1-b1 a2-b2 a1-a2")]);
    let mut tester = Tester::with_storage(storage.clone());
    tester.click("menu-continue-game");
    let mut tester = tester.reloaded(&storage);
    assert_eq!(tester.screen(), Screen::Menu);

    tester.click("menu-continue-game");
    tester.play("b1-b2");
    let mut tester = tester.reloaded(&storage);
    assert!(tester.has::<Playing>() && tester.shows("Red wins!") && tester.moves().len() == 4);

    tester.click("command-review");
    assert!(tester.reloaded(&storage).has::<Reviewing>());
}

#[test]
fn a_reload_comes_back_to_the_same_step_or_puzzle() {
    let ways = [&["command-learn", "Lesson 2", "command-skip"][..], &["learn-solve-daily"]];
    for buttons in ways {
        let storage = Memory::default();
        let mut tester = Tester::with_storage(storage.clone());
        for button in buttons {
            tester.click(button);
        }
        let source = tester.get::<Exercise>().source.clone();
        assert_eq!(tester.reloaded(&storage).get::<Exercise>().source, source);
    }
}

#[test]
fn a_link_that_was_cut_short_says_so_and_asks_nobody_to_join() {
    let game = played("tribe", "a1 b1");
    for link in [ShareLink::to_study(None, &game), ShareLink::to_game(None, &game)] {
        let link = link.unwrap();
        let mut tester = Tester::new();
        tester.click("command-settings");
        tester.follow(&link[..link.len() - 9]);
        assert!(tester.shows("The link is damaged") && !tester.shows("Join a friend"));
    }
}
