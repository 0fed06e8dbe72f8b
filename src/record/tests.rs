use super::samples::played;
use super::*;
use crate::rules::Ending;

fn seconds(record: &Record) -> Vec<u64> {
    record.clocks().iter().map(Duration::as_secs).collect()
}

#[test]
fn time_goes_to_the_mover_and_undo_gives_none_back() {
    let mut record = played("tribe", "a1 b1 c1");
    record.tick(Duration::from_secs(10));
    assert_eq!((seconds(&record), record.time().as_secs()), (vec![2, 11], 13));

    record.seek(2);
    record.tick(Duration::from_secs(4));
    assert!(record.play("a1", None).is_err());
    record.play("d1", None).unwrap();
    let spent: Vec<_> = record.notes().iter().map(|note| note.spent.as_secs()).collect();
    assert_eq!((spent, seconds(&record)), (vec![1, 1, 4], vec![6, 11]));
}

#[test]
fn a_declared_result_stands_at_the_end_of_the_line() {
    let mut record = played("tribe", "a1 b1 c1");
    record.seek(2);
    record.declare(Declared::Resigned(Seat(0))).unwrap();
    assert_eq!((record.notes().len(), record.outcome().unwrap().winner), (2, Some(Seat(1))));
    assert_eq!(record.play("d1", None).unwrap_err(), Refusal::GameOver.into());
    assert_eq!(record.declare(Declared::AgreedDraw), Err(Refusal::GameOver));
    record.tick(Duration::from_secs(9));
    assert_eq!(record.time().as_secs(), 3);

    record.seek(1);
    assert!(record.outcome().is_none() && record.final_outcome().is_some());
    record.play("d1", None).unwrap();
    assert_eq!(record.final_outcome(), None);
}

#[test]
fn when_one_of_three_resigns_the_best_of_the_others_wins() {
    let winner = |moves, loser| {
        let mut record = played("dots players=3", moves);
        record.declare(Declared::Resigned(Seat(loser))).unwrap();
        record.outcome().unwrap().winner
    };
    let box_for_seat_0 = "a1-b1 a1-a2 a2-b2 b1-b2";
    assert_eq!(winner(box_for_seat_0, 1), Some(Seat(0)));
    assert_eq!(winner(box_for_seat_0, 0), None);
}

#[test]
fn the_final_outcome_sees_a_repetition_from_anywhere_on_the_line() {
    let mut record = played("checkers fen=B:WK32:BK1", &"1-5 32-28 5-1 28-32 ".repeat(2));
    record.seek(3);
    assert_eq!(record.outcome(), None);
    assert_eq!(record.final_outcome().unwrap().cause, Cause::Rules(Ending::Repetition));
}

#[test]
fn a_branch_plays_on_from_the_cursor() {
    let mut record = played("tribe", "a1 b1 c1 d1");
    record.declare(Declared::AgreedDraw).unwrap();
    (record.name, record.flags.imported) = (Some("Final".into()), true);
    record.seek(3);
    let branch = record.branch();
    assert_eq!(branch.game().line(), record.game().played());
    assert_eq!((branch.turn(), seconds(&branch)), (Some(Seat(1)), vec![2, 1]));
    assert_eq!((branch.name, branch.flags), (None, Flags { branched: true, ..Flags::default() }));
}

#[test]
fn every_seat_gets_a_player_and_a_colour_of_its_own() {
    let red = Player { name: "Ann".into(), colour: Colour::Red, kind: Kind::Person };
    let record = Record::new("dots players=3".parse().unwrap(), vec![red]).unwrap();
    let colours: Vec<_> = record.players.iter().map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Red, Colour::Blue, Colour::Green]);
}
