//! Links to lessons and puzzles.

use super::Tester;
use crate::app::online::link_to_exercise;
use crate::app::play::{Exercise, Source};
use crate::app::settings::Settings;
use crate::learn::{course, puzzles};
use crate::rules::Variant;

impl Tester {
    fn copy_link(&mut self) -> String {
        self.click("command-more");
        self.copy_by("command-copy-link")
    }

    /// Follows a link, and checks that what opens has that same link.
    fn open_exercise(&mut self, link: &str) {
        self.follow(link);
        assert_eq!(link_to_exercise(self.get(), &Settings::default()).unwrap(), link);
    }
}

#[test]
fn every_lesson_and_each_variants_last_puzzle_open_from_their_links() {
    let mut tester = Tester::new();
    for variant in Variant::all() {
        for lesson in course(variant) {
            tester.open_exercise(&format!("quadrille#lesson={}&of={}", lesson.id, variant.word()));
            tester.see(&lesson.steps[0].heading.phrase().to_string());
        }
        let puzzle = puzzles(variant).last().unwrap();
        tester.open_exercise(&format!("quadrille#puzzle={}&of={}", puzzle.id, variant.word()));
        let expected = Source::Puzzle { puzzle, day: None, theme: None };
        assert_eq!(tester.get::<Exercise>().source, expected);
    }
}

#[test]
fn a_link_from_a_later_step_leads_to_the_chosen_site_and_the_start_of_the_lesson() {
    let mut teacher = Tester::new();
    teacher.settings().link_site = "example.org/games".into();
    teacher.click_all(["command-learn", "Lesson 2", "command-skip"]);
    let link = teacher.copy_link();
    assert_eq!(link, "https://example.org/games/#lesson=third-side&of=dots");

    let mut pupil = Tester::new();
    pupil.join(&link, "");
    let (lesson, step) = pupil.get::<Exercise>().lesson().unwrap();
    assert_eq!((lesson.id.as_str(), step), ("third-side", 0));
    assert!(!pupil.shows("Join a friend"));
}

#[test]
fn the_link_to_todays_puzzle_names_the_puzzle_and_not_the_day() {
    let mut sender = Tester::new();
    sender.click("learn-solve-daily");
    let mut receiver = Tester::new();
    receiver.follow(&sender.copy_link());
    assert_eq!(receiver.get::<Exercise>().start, sender.get::<Exercise>().start);
    assert!(matches!(receiver.get::<Exercise>().source, Source::Puzzle { day: None, .. }));
}

#[test]
fn a_link_to_what_this_release_lacks_says_so_and_leaves_the_game_open() {
    for (fields, words) in
        [("lesson=fork&of=dots", "no such lesson"), ("puzzle=999999999&of=tribe", "no such puzzle")]
    {
        let mut tester = Tester::playing("tribe", &[]);
        tester.play("c3");
        tester.follow(&format!("quadrille#{fields}"));
        tester.see(words);
        assert_eq!(tester.moves(), ["c3"]);
    }
}

#[test]
fn a_turning_point_has_no_link() {
    let mut tester = Tester::new();
    super::review::lose(&mut tester);
    assert!(tester.has::<Exercise>());
    tester.click("command-more");
    assert!(tester.find("command-copy-link").is_empty());
}
