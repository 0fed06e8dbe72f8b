//! How a game ends.

use super::Tester;
use crate::app::boards::best_move::BestMove;
use crate::app::boards::stage::LiveSketch;
use crate::app::play::Reviewing;
use crate::app::probe::Probe;
use crate::record::Controller::{Computer, Person};
use crate::rules::{Level, Seat};

/// With one box, whoever moves second wins.
fn one_box(tester: &mut Tester, own: Seat) {
    let mut controllers = [Computer(Level::whole(1)); 2];
    controllers[own.index()] = Person;
    tester.begin("dots size=2x2", &controllers);
    while tester.record().turn().is_some() {
        match tester.record().turn() == Some(own) {
            true => tester.play_any(),
            false => tester.frames(1),
        }
    }
    tester.frames(2);
}

#[test]
fn a_win_marks_its_opponent_beaten_and_leads_to_the_next() {
    let mut tester = Tester::new();
    one_box(&mut tester, Seat(1));
    for words in ["You win!", "first win against Pip", "1st place", "Series:", "Your best move"] {
        assert!(tester.shows(words), "{words} is not in {:?}", tester.words());
    }
    tester.click("Play Moss");
    assert_eq!(tester.record().controller(Seat(0)), Computer(Level::ALL[1]));

    tester.click_all(["command-menu", "Play Dots and Boxes"]);
    assert!(tester.shows("Pip, beaten") && !tester.shows("Moss, beaten"));
    tester.click_all(["Cancel", "Play Checkers"]);
    assert!(!tester.shows("beaten"));
}

#[test]
fn a_loss_is_kind_and_leads_to_the_review() {
    let mut tester = Tester::new();
    one_box(&mut tester, Seat(0));
    assert!(tester.shows("Pip wins this time") && !tester.shows("Moss"));
    tester.click("command-review");
    assert!(tester.has::<Reviewing>());
    tester.click_all(["command-menu", "Play Dots and Boxes"]);
    assert!(!tester.shows("beaten"));
}

#[test]
fn the_winner_is_named_and_their_best_move_stands_out_until_the_board_is_touched() {
    let mut tester = Tester::playing("checkers fen=B:W14,23:B9", &[]);
    tester.play("9x18x27");
    tester.see("Black wins!");
    tester.see("Black's best move, shown on the board");
    assert_eq!(tester.get::<BestMove>().found().unwrap().1.moves, 0..1);
    tester.frames(40);
    let lit = tester.get::<LiveSketch>().iter().len();
    tester.click_at(tester.on_board(4.0, 4.0));
    tester.frames(2);
    assert!(tester.get::<LiveSketch>().iter().len() < lit && !tester.shows("shown on the board"));
    tester.click("command-best-move");
    tester.frames(5);
    assert_eq!(tester.get::<LiveSketch>().iter().len(), lit);
}

#[test]
fn a_win_moves_nothing_with_reduced_motion() {
    for is_reduced in [false, true] {
        let mut tester = Tester::playing("dots size=2x2", &[]);
        tester.settings().reduced_motion = is_reduced;
        tester.play("a1-b1 a2-b2 a1-a2");
        tester.frames(10);
        tester.play("b1-b2");
        tester.frames(5);
        assert_eq!(tester.get::<Probe>().settled, is_reduced);
    }
}
