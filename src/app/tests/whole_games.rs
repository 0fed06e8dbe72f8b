//! From the menu to a result, and on to the next game.

use rand::RngExt;

use super::Tester;
use crate::rules::Seat;

fn start(tester: &mut Tester, title: &str) {
    tester.click(&format!("Play {title}"));
    tester.click_all(["setup-here", "Start"]);
}

#[test]
fn each_game_is_played_to_its_result_with_undos_and_leaves_nothing_behind() {
    let mut tester = Tester::new();
    for title in ["Dots and Boxes", "Tribe Squares", "Checkers"] {
        start(&mut tester, title);
        while tester.record().turn().is_some() {
            tester.play_any();
            tester.assert_board_matches();
            if tester.record().turn().is_some() && tester.rng.random_ratio(1, 15) {
                let before = tester.moves().len();
                for (button, moves) in
                    [("Undo", before - 1), ("Redo", before), ("Undo", before - 1)]
                {
                    tester.click(button);
                    assert_eq!(tester.moves().len(), moves);
                    tester.assert_board_matches();
                }
            }
        }
        tester.see("Series:");
        tester.click("command-menu");
        tester.assert_board_matches();
    }
}

#[test]
fn a_rematch_swaps_who_starts_and_keeps_the_series() {
    let mut tester = Tester::playing("dots size=2x2", &[]);
    for (starter, series) in [
        ("Blue", "Series: Blue 0, Red 1"),
        ("Red", "Series: Red 1, Blue 1"),
        ("Blue", "Series: Blue 1, Red 2"),
    ] {
        tester.see(&format!("{starter}, draw a line"));
        tester.play("a1-b1 a2-b2 a1-a2 b1-b2");
        tester.see(series);
        tester.click("command-rematch");
    }
}

#[test]
fn the_die_says_who_starts_and_a_rematch_gives_the_other_side_the_move() {
    let mut tester = Tester::playing("checkers roll=7", &[]);
    assert!(tester.shows("Rolling the die"));
    tester.see("The die showed 7, so Red starts.");
    tester.click_all(["command-more", "command-offer-draw", "ask-draw-yes", "command-rematch"]);
    assert!(tester.shows("Black, move a piece") && !tester.shows("die"));
    assert_eq!((tester.record().turn(), tester.record().series.draws), (Some(Seat(0)), 1));
}

#[test]
fn restart_asks_first_and_its_dialog_keeps_clicks_from_the_board() {
    let mut tester = Tester::playing("tribe", &[]);
    tester.play("a1");
    let under_dialog = tester.clicks("f5")[0];
    tester.ask_for("command-restart");
    tester.click_at(under_dialog);
    tester.click("ask-keep-playing");
    assert_eq!(tester.moves(), ["a1"]);

    tester.ask_for("command-restart");
    tester.click("ask-restart-yes");
    assert!(tester.moves().is_empty());
}
