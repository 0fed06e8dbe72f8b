use std::time::Duration;

use super::samples::played;
use super::*;
use crate::rules::{Colour, Ending};

fn seconds(record: &Record) -> Vec<u64> {
    record.clocks.seats.iter().map(Duration::as_secs).collect()
}

#[test]
fn time_goes_to_the_mover_and_undo_gives_none_back() {
    let mut record = played("tribe", "a1 b1 c1");
    record.tick(Duration::from_secs(10));
    assert_eq!((seconds(&record), record.clocks().total().as_secs()), (vec![2, 11], 13));

    record.go_to(2);
    record.tick(Duration::from_secs(4));
    assert!(record.play(record.game().line()[0].played, None).is_err());
    samples::play(&mut record, "d1", None);
    let spent: Vec<_> = record.notes().map(|note| note.spent.as_secs()).collect();
    assert_eq!((spent, seconds(&record)), (vec![1, 1, 4], vec![6, 11]));
}

#[test]
fn a_declared_result_stands_at_the_end_of_the_line() {
    let mut record = played("tribe", "a1 b1 c1");
    record.go_to(2);
    record.declare(Declared::Resigned(Seat(0))).unwrap();
    assert_eq!((record.notes().count(), record.result().unwrap().winner), (2, Some(Seat(1))));
    assert_eq!(record.play(record.game().legal_moves()[0], None), Err(Refusal::GameOver));
    assert_eq!(record.declare(Declared::AgreedDraw), Err(Refusal::GameOver));
    record.tick(Duration::from_secs(9));
    assert_eq!(record.clocks().total().as_secs(), 3);

    record.go_to(1);
    assert!(record.result().is_none() && record.final_result().is_some());
    samples::play(&mut record, "d1", None);
    assert_eq!(record.final_result(), None);
}

#[test]
fn when_one_of_three_resigns_the_best_of_the_others_wins() {
    let winner = |moves, loser| {
        let mut record = played("dots players=3", moves);
        record.declare(Declared::Resigned(Seat(loser))).unwrap();
        record.result().unwrap().winner
    };
    let box_for_seat_0 = "a1-b1 a1-a2 a2-b2 b1-b2";
    assert_eq!(winner(box_for_seat_0, 1), Some(Seat(0)));
    assert_eq!(winner(box_for_seat_0, 0), None);
}

#[test]
fn the_final_outcome_sees_a_repetition_from_anywhere_on_the_line() {
    let mut record = played("checkers fen=B:WK32:BK1", &"1-5 32-28 5-1 28-32 ".repeat(2));
    record.go_to(3);
    assert_eq!(record.result(), None);
    assert_eq!(record.final_result().unwrap().cause, Cause::Rules(Ending::Repetition(3)));
}

#[test]
fn a_branch_plays_on_from_an_earlier_node() {
    let mut record = played("tribe", "a1 b1 c1 d1");
    record.declare(Declared::AgreedDraw).unwrap();
    (record.name, record.flags.imported) = (Some("Final".into()), true);
    let branch = record.branch(&record.game_along(record.game().moves().take(3)));
    assert_eq!(branch.game().line(), &record.game().line()[..3]);
    assert_eq!((branch.turn(), seconds(&branch)), (Some(Seat(1)), vec![2, 1]));
    // Somebody else made the moves of an imported game.
    let flags = Flags { branched: true, handed_over: true, ..Flags::default() };
    assert_eq!((branch.name, branch.flags), (None, flags));
}

#[test]
fn every_seat_gets_a_player_and_a_colour_of_its_own() {
    let red = Player { name: "Ann".into(), colour: Colour::Red, controller: Controller::Person };
    let record = Record::new("dots players=3".parse().unwrap(), vec![red]).unwrap();
    let colours: Vec<_> = record.players.iter().map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Red, Colour::Blue, Colour::Green]);
}

/// Each line, as the move that it follows and its own moves.
fn lines(record: &Record) -> Vec<String> {
    let text = |line: tree::TreeLine| {
        let moves = line.moves.iter().map(|edge| format!(" {}", edge.played));
        format!("{}:{}", line.after, String::from_iter(moves))
    };
    record.tree.lines().into_iter().map(text).collect()
}

#[test]
fn no_undone_move_is_lost_and_none_is_there_twice() {
    let mut record = played("tribe", "a1 b1 c1");
    let earlier = record.clone();
    record.go_to(1);
    samples::play(&mut record, "d1", None);
    assert_eq!(lines(&record), ["0: a1 d1", "1: b1 c1"]);
    record.go_to(1);
    samples::play(&mut record, "b1", None);
    assert_eq!(lines(&record), ["0: a1 b1", "1: d1", "2: c1"]);
    record.go_to(0);
    record.declare(Declared::AgreedDraw).unwrap();
    assert_eq!(lines(&record), ["0:", "0: a1 b1", "1: d1", "2: c1"]);
    assert!(record.includes(&earlier) && !earlier.includes(&record));
}

#[test]
fn taking_back_a_resignation_keeps_the_clocks_and_the_coming_moves_time() {
    let mut record = played("tribe", "a1");
    record.tick(Duration::from_secs(30));
    record.declare(Declared::Resigned(Seat(1))).unwrap();
    record.reopen(1);
    samples::play(&mut record, "b1", None);
    assert_eq!((seconds(&record), record.note(2).spent.as_secs()), (vec![1, 30], 30));
    assert!(record.flags.used_undo);
}

#[test]
fn the_digest_ignores_time_alone_and_the_fingerprint_renaming_too() {
    let mut record = played("tribe", "a1 b1");
    let (fingerprint, mut digests) = (record.fingerprint(), vec![record.digest()]);
    record.tick(Duration::from_secs(5));
    assert_eq!(record.digest(), digests[0]);
    let changes: [fn(&mut Record); 6] = [
        |record| record.rename(Some("One".into())),
        |record| record.rename(Some("Two".into())),
        |record| record.flags.used_hint = true,
        |record| record.go_to(1),
        |record| record.hand_over(Seat(0), Controller::Crowd),
        |record| {
            let ballot = samples::ballot(record, 2, &mut samples::rng(1));
            record.pending_ballot = Some(PendingBallot::Decided(ballot));
        },
    ];
    for change in changes {
        change(&mut record);
        assert!(!digests.contains(&record.digest()), "change {}", digests.len());
        assert_eq!(record.fingerprint(), fingerprint);
        digests.push(record.digest());
    }
}

#[test]
fn a_game_that_goes_on_from_an_imported_one_is_not_all_its_players_own() {
    let mut record = played("tribe", "a1 b1");
    assert!(!record.branch(record.game()).flags.handed_over);
    record.flags.imported = true;
    assert!(record.branch(record.game()).flags.handed_over);
}
