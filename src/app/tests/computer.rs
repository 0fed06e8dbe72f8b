//! The computer's seat, hints and the review.

use super::Table;
use crate::app::play::Analysis;
use crate::record::Controller::{Computer, Person};

#[test]
fn the_computer_replies_and_undo_returns_to_the_persons_turn() {
    let mut table = Table::playing("tribe size=5", &[Person, Computer(1)]);
    table.play("c3");
    table.until("the reply", |table| table.moves().len() == 2);
    table.click("Undo");
    table.frames(20);
    assert!(table.moves().is_empty());

    // A move that was being thought of when its position went must never arrive.
    table.play("a1");
    table.write("u");
    table.frames(30);
    assert!(table.moves().is_empty());
}

#[test]
fn computers_play_each_other_to_the_end() {
    let mut table =
        Table::playing("dots size=3x3 players=3", &[Computer(1), Computer(3), Computer(5)]);
    table.see("Series:");
    assert_eq!(table.moves().len(), 12);
}

#[test]
fn a_hint_names_the_winning_move_and_costs_the_top_ten() {
    let mut table = Table::playing("checkers fen=B:W14:B9", &[]);
    table.click("Hint");
    table.see("Hint: 9×18");
    assert!(table.session().record().flags.used_hint);
}

#[test]
fn the_review_finds_the_losing_move_and_play_goes_on_from_before_it() {
    let mut table = Table::playing("dots size=3x2", &[]);
    // Red could have had both boxes.
    table.play("a1-b1 a2-b2 b1-c1 b2-c2 a1-a2 c1-c2 b1-b2");
    table.click("Review the game");
    table.see("Who stood better");
    let (index, mark) = table.get::<Analysis>().review.marks().last().unwrap();
    assert_eq!((index, mark.better.as_str()), (5, "b1-b2"));
    while table.moves().len() != 5 {
        table.click("Next mistake");
    }
    assert!(table.shows("b1-b2 was better. (Exact.)") && table.shows("accuracy"));
    table.click("Try again from here");
    table.play("b1-b2 c1-c2");
    table.see("Red wins");
}
