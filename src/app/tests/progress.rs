//! Puzzles, and what is kept of them: through a restart, in two windows, and in a backup.

use bevy::input::keyboard::Key as KeyPress;

use super::Tester;
use crate::app::play::{Exercise, GameReview, Learner, Source};
use crate::learn::{Puzzle, daily};
use crate::record::Controller::{Computer, Person};
use crate::record::now;
use crate::rules::{GameKind, Level};
use crate::store::{Memory, StorageKey};

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-v1.ron");

fn puzzle(tester: &Tester) -> &'static Puzzle {
    let Source::Puzzle { puzzle, .. } = tester.get::<Exercise>().source else {
        panic!("no puzzle")
    };
    puzzle
}

#[test]
fn every_answer_of_a_puzzle_is_accepted_and_clean_solutions_bring_harder_ones() {
    for title in ["Dots and Boxes", "Tribe Squares", "Checkers"] {
        let mut tester = Tester::new();
        tester.click_all(["command-learn", title, "learn-solve-puzzle"]);
        for _ in 0..3 {
            assert!(tester.shows("difficulty 1 of 5") && !tester.shows("The idea"));
            for (index, answer) in puzzle(&tester).answers().into_iter().enumerate() {
                if index > 0 {
                    tester.click("command-retry");
                }
                tester.play(answer);
                tester.watch();
                tester.solve();
                assert!(tester.shows("Yes, well found") && tester.shows("The idea"));
            }
            tester.click("command-next-puzzle");
        }
        assert!(tester.shows("difficulty 2 of 5"));
        tester.click("command-back");
        tester.see("3 of 240 solved");
    }
}

#[test]
fn a_puzzle_that_was_shown_is_not_solved() {
    let mut tester = Tester::new();
    tester.click_all(["command-learn", "learn-solve-puzzle"]);
    let first = puzzle(&tester);
    let wrong = tester
        .game()
        .legal_moves()
        .into_iter()
        .map(|it| it.to_string())
        .find(|it| !first.answers().contains(&&**it));
    tester.play(&wrong.unwrap());
    tester.watch();
    assert!(tester.shows("Not that one") && tester.moves().len() > first.scene.game().cursor() + 1);
    tester.click("command-reveal");
    tester.watch();
    tester.click("command-back");
    tester.see("0 of 240 solved");
    tester.click("learn-solve-puzzle");
    assert_ne!(puzzle(&tester).id, first.id);
}

#[test]
fn two_windows_add_to_one_progress_which_a_backup_carries_elsewhere() {
    let storage = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Tester::with_storage(storage.clone()));
    let before = now().date_naive();
    first.click("learn-solve-daily");
    assert!(
        [before, now().date_naive()].iter().any(|&day| daily(day, Into::into) == puzzle(&first))
    );
    first.solve();
    let solved = format!("{} 1 of 240 solved", first.game().kind().title());
    second.click_all(["command-learn", "Lesson 2"]);
    second.solve_lesson();
    let check = |tester: &mut Tester| {
        tester.click("rules-title-dots");
        tester.see("Lessons done: 1 of 8.");
        let (title, count) = solved.split_at(solved.find(" 1 of").unwrap());
        tester.click(title);
        tester.see(count.trim());
    };
    first.click("command-menu");
    first.see("Solved. There is a new one tomorrow.");
    first.click("command-learn");
    first.focus(true);
    check(&mut first);

    let mut restarted = Tester::with_storage(storage);
    restarted.click_all(["command-library", "command-backup", "library-backup-make"]);
    restarted.frames(2);
    let mut elsewhere = Tester::new();
    elsewhere.hand_in("backup.ron", restarted.take_export());
    elsewhere.see("Restored");
    elsewhere.click("command-learn");
    check(&mut elsewhere);
}

#[test]
fn a_turning_point_comes_back_as_a_puzzle_days_later_and_not_at_once() {
    let mut tester = Tester::new();
    super::review::lose(&mut tester);
    tester.click_all(["command-back-to-summary", "command-menu", "command-learn"]);
    assert!(tester.shows("Next: A gift that cannot be declined"));

    let storage = Memory::default();
    storage.put(StorageKey::Progress, FIXTURE.replace("2026-", "2020-"));
    let mut tester = Tester::with_storage(storage);
    tester.click("command-learn");
    assert!(tester.shows("1 turning point is back"));
    tester.click("Start");
    assert!(tester.shows("From one of your own games"));
    tester.solve();
    tester.click("Done");
    assert!(tester.shows("The course") && !tester.shows("turning point"));
}

#[test]
fn a_progress_file_that_cannot_be_read_is_named_and_left_as_it_is() {
    let storage = Memory::default();
    storage.put(StorageKey::Progress, &FIXTURE[..90]);
    let mut tester = Tester::with_storage(storage.clone());
    tester.click_all(["command-learn", "Lesson 2"]);
    tester.solve_lesson();
    tester.see("could not be saved in progress.ron");
    assert_eq!(storage.get(&StorageKey::Progress).unwrap(), &FIXTURE.as_bytes()[..90]);
}

fn review_and_go_to_learn(tester: &mut Tester) {
    tester.ask_for("command-review");
    tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
    while !tester.shows("Learn") || tester.shows("Learn it") {
        tester.press(KeyPress::Escape);
        tester.frames(4);
    }
    tester.click("command-learn");
}

#[test]
fn neither_an_imported_game_nor_one_given_up_at_once_has_an_accuracy() {
    let mut player = Tester::new();
    super::review::lose(&mut player);
    let mut tester = Tester::new();
    tester.hand_in("lost.ron", player.record().to_ron().unwrap());
    tester.see("a1-a2");
    tester.ask_for("command-close-study");
    review_and_go_to_learn(&mut tester);
    assert_eq!(tester.get::<Learner>().accuracy(GameKind::Dots), None);

    tester.begin("dots", &[Person, Computer(Level::GENTLEST)]);
    tester.play("a1-b1");
    tester.until("the reply", |tester| tester.moves().len() == 2);
    tester.click_all(["command-more", "command-resign", "ask-resign-yes"]);
    review_and_go_to_learn(&mut tester);
    assert_eq!(tester.get::<Learner>().accuracy(GameKind::Dots), None);
}
