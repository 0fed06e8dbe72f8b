//! Voting at the one screen. `tests/web` votes from real phones' pages.

use super::Table;
use crate::record::Controller::{Crowd, Person};

fn crowd_game(setup: &str) -> Table {
    let mut table = Table::new();
    table.settings().voting.phones = false;
    table.begin(setup, &[Crowd, Person]);
    table
}

#[test]
fn a_ballot_waits_for_a_vote_then_plays_the_most_wanted_move_when_time_is_up() {
    let mut table = crowd_game("tribe");
    table.see("Waiting for a first vote");
    table.play("b2 c3 c3");
    assert!(table.moves().is_empty() && table.shows("3 votes"));
    table.until("the move", |table| table.moves() == ["c3"]);
    table.see("c3 won the vote");
    assert_eq!(table.session().record().notes()[0].ballot.as_ref().unwrap().votes.len(), 3);
}

#[test]
fn the_host_pauses_and_closes_and_a_tie_is_drawn_by_recorded_lots() {
    let mut table = crowd_game("checkers fen=B:W32:B9");
    table.play("9-13 9-14");
    table.click("Pause or resume the vote");
    table.frames(200);
    assert!(table.moves().is_empty());
    table.click("Close vote");
    table.see("drawing lots");
    table.until("the move", |table| table.moves().len() == 1);
    let ballot = table.session().record().notes()[0].ballot.clone().unwrap();
    assert_eq!((ballot.tied.len(), ballot.chosen.as_str()), (2, table.moves()[0]));
}

#[test]
fn undo_cancels_the_open_ballot_and_hidden_tallies_stay_hidden() {
    let mut table = crowd_game("tribe");
    table.settings().voting.hide_tallies = true;
    table.play("a1");
    assert!(!table.words().contains(&"a1"));
    table.click("Close vote");
    table.until("the move", |table| table.moves().len() == 1);
    table.play("b1");
    table.frames(2);
    table.play("c1 c1");
    table.click("Undo");
    table.play("d1");
    table.see("0 votes");
    assert_eq!(table.moves(), ["a1", "d1"]);
}

#[test]
fn one_vote_takes_a_whole_run_and_the_report_judges_it() {
    let mut table = Table::new();
    table.settings().voting.phones = false;
    table.begin("dots size=4x2", &[Person, Crowd]);
    for (index, line) in "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2".split(' ').enumerate() {
        table.frames(2);
        table.play(line);
        if index % 2 == 1 {
            table.click("Close vote");
        }
        table.until("the move", |table| table.moves().len() == index + 1);
    }
    for button in ["Vote: Take all 3 boxes", "Close vote", "Crowd report"] {
        table.click(button);
    }
    assert_eq!(table.session().game().scores(), [0, 3]);
    table.see("Red team, 4 ballots");
}

#[test]
fn a_busy_port_is_named_and_the_vote_moves_to_the_screen() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut table = Table::new();
    table.settings().voting.listen = taken.local_addr().unwrap();
    table.begin("tribe", &[Crowd, Person]);
    table.see("is busy");
    table.click("Vote at this screen");
    table.play("a1");
    table.see("1 vote");
}
