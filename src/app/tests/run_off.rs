//! The counts that make a crowd wiser: the run-off, and earned weight.

use super::Tester;
use super::phone::Phone;
use crate::app::play::{CurrentGame, Judging};
use crate::record::Controller::{Crowd, Person};
use crate::rules::Seat;
use crate::store::Memory;

const CAPTURE_OR_NOT: &str = "checkers fen=B:W14,23,27:B4,9";

#[test]
fn a_divided_ballot_goes_to_a_run_off_that_gives_facts_and_outlasts_a_restart() {
    let storage = Memory::default();
    let mut tester = Tester::with_storage(storage.clone());
    tester.settings().voting.phones = false;
    tester.settings().voting.run_off = true;
    tester.begin(CAPTURE_OR_NOT, &[Crowd, Person]);
    tester.play("9-13 4-8 9x18 9-13");
    tester.click("command-close-vote");
    tester.see("Run-off: 0 votes");
    tester.click("Vote for 9×18. Takes 1 piece. The reply can take 1");
    drop(tester);

    let mut tester = Tester::with_storage(storage);
    tester.click("Continue Checkers");
    tester.see("Run-off: 1 vote");
    tester.see("Vote for 9-13. Takes nothing. The reply cannot capture");
    tester.play("9x18 4-8 9-13");
    tester.click("command-close-vote");
    tester.see("9×18 won the run-off");
    tester.until("the move", |tester| tester.moves() == ["9x18"]);
    let ballot = tester.record().note(1).ballot.as_ref().unwrap();
    assert_eq!(ballot.first_votes().iter().filter(|vote| *vote.choice == *"9-13").count(), 2);
}

#[test]
fn only_a_finalist_can_be_voted_for_and_a_clear_winner_needs_no_run_off() {
    let mut tester = Tester::new();
    tester.settings().voting.phones = false;
    tester.settings().voting.run_off = true;
    tester.begin("tribe", &[Crowd, Crowd]);
    tester.play("a1 b1 a1");
    tester.click("command-close-vote");
    tester.until("the move", |tester| tester.moves() == ["a1"]);
    tester.frames(2);
    tester.play("c1 d1");
    tester.click("command-close-vote");
    tester.play("e1");
    assert!(tester.shows("Only the lettered moves") && tester.shows("Run-off: 0 votes"));
}

#[test]
fn weight_that_is_earned_in_one_game_counts_in_the_rooms_next() {
    const WIN_OR_NOT: &str = "checkers fen=B:W14:B9";
    let mut tester = Tester::new();
    tester.settings().voting.earned_weight = true;
    tester.begin(WIN_OR_NOT, &[Crowd, Person]);
    let [mut ann, mut bo, mut cy] =
        ["Ann", "Bo", "Cy"].map(|name| Phone::join(&mut tester, name, Seat(0)));
    tester.click("room-start-game");
    ann.vote(&mut tester, "9x18");
    bo.vote(&mut tester, "9-13");
    cy.vote(&mut tester, "9x18");
    tester.until("the judgement", |tester| {
        tester.get::<Judging>().all_ballots_judged(tester.get::<CurrentGame>()) == Some(1)
    });

    tester.begin(WIN_OR_NOT, &[Crowd, Person]);
    bo.vote(&mut tester, "9-13");
    ann.vote(&mut tester, "9x18");
    tester.click("command-close-vote");
    tester.see("9×18 won the vote by earned weight");
}
