//! From the menu to a result, and on to the next game.

use rand::RngExt;

use super::Table;
use crate::rules::Seat;

fn start(table: &mut Table, title: &str) {
    table.click(&format!("Play {title}"));
    table.click("Start");
}

#[test]
fn each_game_is_played_to_its_result_with_undos_and_leaves_nothing_behind() {
    let mut table = Table::new();
    for title in ["Dots and Boxes", "Tribe Squares", "Checkers"] {
        start(&mut table, title);
        while table.session().record().turn().is_some() {
            table.play_any();
            table.assert_board_matches();
            if table.session().record().turn().is_some() && table.rng.random_ratio(1, 15) {
                let before = table.moves().len();
                for (button, moves) in
                    [("Undo", before - 1), ("Redo", before), ("Undo", before - 1)]
                {
                    table.click(button);
                    assert_eq!(table.moves().len(), moves);
                    table.assert_board_matches();
                }
            }
        }
        table.see("Series:");
        table.click("Menu");
        table.assert_board_matches();
    }
}

#[test]
fn a_rematch_swaps_who_starts_and_keeps_the_series() {
    let mut table = Table::playing("dots size=2x2", &[]);
    for (starter, series) in [
        ("Blue", "Series: Blue 0, Red 1"),
        ("Red", "Series: Red 1, Blue 1"),
        ("Blue", "Series: Blue 1, Red 2"),
    ] {
        table.see(&format!("{starter}, draw a line"));
        table.play("a1-b1 a2-b2 a1-a2 b1-b2");
        table.see(series);
        table.click("Rematch");
    }
}

#[test]
fn the_die_says_who_starts_and_a_rematch_gives_the_other_side_the_move() {
    let mut table = Table::playing("checkers roll=7", &[]);
    assert!(table.shows("Rolling the die"));
    table.see("The die showed 7, so Red starts.");
    for button in ["More", "Offer a draw", "We agree", "Rematch"] {
        table.click(button);
    }
    assert!(table.shows("Black, move a piece") && !table.shows("die"));
    assert_eq!((table.session().record().turn(), table.session().series.draws), (Some(Seat(0)), 1));
}

#[test]
fn restart_asks_first_and_its_dialog_keeps_clicks_from_the_board() {
    let mut table = Table::playing("tribe", &[]);
    table.play("a1");
    let under_dialog = table.clicks("f5")[0];
    table.click("Restart");
    table.click_at(under_dialog);
    table.click("Keep playing");
    assert_eq!(table.moves(), ["a1"]);

    table.click("Restart");
    // The second half of a double click lands where the dialog was.
    let button = table.find("Keep playing")[0];
    (0..3).for_each(|_| table.click_at(button));
    assert_eq!(table.moves(), ["a1"]);
    table.click("Restart");
    table.click("Start again");
    assert!(table.moves().is_empty());
}

#[test]
fn every_button_fits_a_phone_and_is_big_enough_for_a_finger() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut table = Table::new();
        table.resize(width, height);
        for (open, close) in [
            ("Settings", "Done"),
            ("Saved games", "‹ Menu"),
            ("Top ten", "‹ Menu"),
            ("Play Checkers", "Start"),
            ("More", "Close"),
        ] {
            for button in [open, close] {
                table.click(button);
                for widget in
                    table.get::<crate::app::probe::Probe>().widgets.iter().filter(|it| it.clickable)
                {
                    let [left, top, right, bottom] = widget.bounds;
                    assert!((right - left).min(bottom - top) >= 43.9, "{widget:?} is too small");
                    assert!(left >= 0.0 && right <= width as f32, "{widget:?} is off the screen");
                }
            }
        }
    }
}
