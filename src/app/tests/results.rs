//! How a game ends.

use super::Tester;
use crate::app::boards::best_move::BestMove;
use crate::app::boards::stage::{BoardArea, LiveSketch};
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
fn the_result_shows_the_final_position_and_the_best_move_only_on_request() {
    let mut tester = Tester::playing("checkers fen=B:W14,23:B9", &[]);
    tester.play("9x18x27");
    tester.see("Black wins!");
    tester.frames(60);
    let shapes = |tester: &Tester| tester.get::<LiveSketch>().iter().len();
    let final_position = shapes(&tester);
    assert!(tester.shows("Black's best move") && !tester.get::<BestMove>().is_shown());
    assert_eq!(tester.get::<BestMove>().found().unwrap().1.moves, 0..1);

    tester.click("command-best-move");
    tester.frames(5);
    assert!(shapes(&tester) > final_position && tester.shows("shown on the board"));
    tester.click_at(tester.on_board(4.0, 4.0));
    tester.frames(2);
    assert_eq!(shapes(&tester), final_position);
}

#[test]
fn redo_brings_back_the_last_move_of_a_finished_game() {
    let mut tester = Tester::new();
    one_box(&mut tester, Seat(0));
    let moves = tester.moves();
    tester.write("u");
    assert_eq!((tester.moves().len(), tester.record().result()), (2, None));
    tester.click("command-redo");
    assert_eq!(tester.moves(), moves);
    assert!(tester.shows("Pip wins this time"));
}

#[test]
fn a_dialog_about_a_game_in_play_closes_when_the_time_runs_out() {
    for command in
        [Some("command-resign"), Some("command-offer-draw"), Some("command-restart"), None]
    {
        let mut tester = Tester::new();
        tester.begin_timed("tribe", [Person; 2], 6);
        tester.play("a1");
        tester.click("command-more");
        if let Some(command) = command {
            tester.click(command);
        }
        assert!(tester.record().result().is_none() && !tester.get::<BoardArea>().takes_input);
        tester.see("Gold ran out of time.");
        tester.frames(4);
        assert_eq!(tester.find("command-rematch").len(), 1, "{command:?}");
        assert!(tester.get::<BoardArea>().takes_input, "{command:?}");
    }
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
