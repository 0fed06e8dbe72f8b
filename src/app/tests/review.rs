//! The review's summary and turning points, as the loser of a game goes through them.

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::boards::stage::LiveSketch;
use crate::app::library::Library;
use crate::app::play::{Exercise, GameReview, Playing, Studying};
use crate::art::Shape;
use crate::record::Controller::{self, Computer, Person};
use crate::rules::Level;

/// A chain of two and one of four, and nothing else.
pub const CHAINS: &str =
    "dots size=4x3 position=0:a3-b3,b3-c3,c3-d3,a2-b2,b2-c2,a1-b1,c1-c2,d2-d3,d1-d2";

/// Opens the two from their end, takes them when they come back, loses, and asks for the review.
pub fn lose_and_see_summary(tester: &mut Tester) {
    tester.begin(CHAINS, &[Person, Computer(Level::BEST)]);
    tester.play("a1-a2");
    tester.until("the deal", |tester| tester.moves().len() == 2);
    tester.play("b1-b2 a2-a3");
    tester.see("Vega wins");
    tester.click("command-review");
    tester.see("You let two boxes be handed back");
}

/// Goes on from the summary to the game's one turning point.
pub fn lose(tester: &mut Tester) {
    lose_and_see_summary(tester);
    tester.click("command-find-better-moves");
    tester.see("Turning point · 1 of 1");
}

fn reviewing() -> Tester {
    let mut tester = Tester::new();
    lose(&mut tester);
    tester
}

#[test]
fn a_review_opens_on_its_summary_and_back_leads_there() {
    let mut tester = Tester::new();
    lose_and_see_summary(&mut tester);
    for words in ["You lost", "Your accuracy", "Vega’s accuracy", "100%", "Move 1 · a blunder"] {
        assert!(tester.shows(words), "{words}");
    }
    assert!(!tester.has::<Exercise>() && !tester.shows("b1-b2"));

    tester.click("review-moment");
    assert!(tester.shows("Turning point · 1 of 1") && tester.moves().is_empty());
    tester.click("command-back-to-summary");
    assert!(tester.shows("Where it turned") && !tester.has::<Exercise>());
    tester.assert_board_matches();

    tester.click("command-all-moves");
    assert!(tester.shows("A blunder: a1-a2") && !tester.shows("Where it turned"));
    tester.press(Key::Escape);
    tester.see("Where it turned");
}

#[test]
fn a_good_moment_is_in_the_summary_and_leads_to_its_move() {
    let mut tester = Tester::playing(CHAINS, &[]);
    tester.play("c2-c3 b2-b3 c2-d2 a2-a3 c1-d1 b1-b2 a1-a2 b1-c1");
    tester.click("command-review");
    tester.see("Blue gave away four boxes");
    tester.click("Red took the boxes on offer. Move 2 · a good move");
    assert!(tester.shows("A good move: b2-b3 takes one box") && tester.moves() == ["c2-c3"]);
}

#[test]
fn a_turning_point_says_what_was_at_stake_and_answers_each_try_on_the_board() {
    let mut tester = reviewing();
    let played = tester.record().clone();
    assert!(tester.shows("You could still win here, by 2") && tester.moves().is_empty());
    assert!(tester.shows("a1-a2, which offers two boxes that Vega can hand back"));
    assert!(tester.shows("proven from move 1") && !tester.shows("b1-b2"));

    tester.click("command-explain");
    tester.watch();
    assert!(tester.shows("What went wrong") && tester.moves() == ["a1-a2", "b1-c1"]);
    tester.click("command-retry");
    tester.play("c2-c3");
    tester.watch();
    assert!(
        tester.shows("Not that one")
            && tester.shows("gives away four boxes")
            && tester.game().scores() == [0, 4]
    );
    tester.click_all(["command-retry", "command-nudge"]);
    assert!(
        tester.shows("cannot be handed back")
            && !tester.shows("b1-b2")
            && tester.moves().is_empty()
    );
    tester.write("b1-b2");
    tester.press(Key::Enter);
    tester.watch();
    assert!(tester.shows("Yes, well found") && tester.shows("leaves nothing to hand back"));
    tester.assert_board_matches();
    assert_eq!(tester.record(), &played);

    tester.click("command-rematch");
    assert!(tester.try_get() == Some(&Playing::Live) && !tester.has::<Exercise>());
}

#[test]
fn any_move_that_is_as_good_is_accepted() {
    let single = "dots size=5x2 position=0:a2-b2,b2-c2,c2-d2,d2-e2,b1-b2,c1-d1,d1-e1";
    let mut tester = Tester::playing(single, &[Controller::Person; 2]);
    tester.play("e1-e2 d1-d2 c1-c2 b1-c1 a1-a2 a1-b1");
    tester.click("command-review");
    tester.see("Where it turned");
    tester.until("the review", |tester| tester.get::<GameReview>().is_complete());
    tester.click("command-find-better-moves");
    tester.see("Blue could still win here, by 2");
    for right in ["a1-a2", "a1-b1"] {
        tester.play(right);
        tester.watch();
        assert!(
            tester.shows(&format!("{right} gives away"))
                && tester.shows(" one box")
                && tester.get::<Exercise>().is_done_right()
        );
        tester.click("command-retry");
    }
}

#[test]
fn the_steps_and_the_study_board_leave_from_the_game_as_it_was_played() {
    let mut tester = reviewing();
    tester.click("command-reveal");
    tester.watch();
    tester.click("command-step-forward");
    assert_eq!(tester.moves(), ["a1-a2"]);
    assert!(tester.shows("on purpose. After taking them, you must move again."));
    tester.click("command-step-forward");
    assert!(tester.shows("Vega wins by 2 boxes with best play."));
    tester.click("command-next-mistake");
    assert!(tester.shows("A blunder: a1-a2 offers two boxes") && tester.shows("b1-b2 was better."));
    tester.click_all(["command-find-better-moves", "command-reveal", "Study"]);
    assert!(tester.has::<Studying>() && tester.game().line() == tester.record().game().line());
    tester.assert_board_matches();
}

#[test]
fn a_turning_point_leads_to_its_lesson_and_that_leads_back() {
    let mut tester = reviewing();
    assert!(
        tester.shows("The idea: a gift that cannot be declined") && tester.shows("Lesson 5 of 8")
    );
    tester.click("command-learn-idea");
    tester.solve_lesson();
    tester.click("command-back-to-review");
    tester.see("Turning point · 1 of 1");
    assert_eq!(tester.get::<Library>().games().count(), 1);
    tester.click_all(["command-back-to-summary", "command-menu", "command-learn"]);
    assert!(tester.shows("Lessons done: 1 of 8."));
    tester.click("command-progress");
    assert!(tester.shows("cannot be declined") && tester.shows("Missed 1 time"));
}

#[test]
fn a_loss_without_a_mistake_is_told_its_cause() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    tester.play("a1-b1 a2-b2 a1-a2 b1-b2");
    tester.click("command-review");
    tester.see("From the very first move, Red could win");
    assert!(!tester.shows("no serious mistake") && !tester.shows("Find the better moves"));
}

#[test]
fn chains_are_marked_in_a_review_and_in_play_only_on_request() {
    let lengths = |tester: &Tester| {
        let bold = tester.get::<LiveSketch>().0.iter().filter_map(|(shape, _)| match shape {
            Shape::Label { weight: Shape::BOLD, text, .. } => text.parse::<u32>().ok(),
            _ => None,
        });
        Vec::from_iter(bold)
    };
    let mut tester = reviewing();
    assert_eq!(lengths(&tester), [2, 4]);
    tester.click("dots-aid-shown");
    assert!(lengths(&tester).is_empty() && tester.shows("Chains: hidden"));
    tester.click("dots-aid-hidden");
    tester.begin(CHAINS, &[]);
    assert!(lengths(&tester).is_empty());
    tester.ask_for("command-show-aid");
    assert_eq!(lengths(&tester), [2, 4]);
}
