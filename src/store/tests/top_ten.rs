use super::*;
use crate::record::samples::{self, played};
use crate::record::{Controller, Declared, SlowPace};
use crate::rules::{Level, Seat};
use crate::store::top_ten::{Opponent, categories, rank, table, win};

/// A game that seat 1 won, in a little over so many seconds.
fn won(seconds: u64) -> Record {
    let mut record = played("dots size=2x2", "a1-b1 a1-a2 a2-b2");
    record.tick(Duration::from_secs(seconds));
    samples::play(&mut record, "b1-b2", None);
    record
}

fn summary(record: &Record) -> Summary {
    Summary::new(GameId::generate(), record)
}

#[test]
fn each_bar_has_its_reason() {
    let changed = |change: fn(&mut Record)| {
        let mut record = won(1);
        change(&mut record);
        record
    };
    let declared = |result| {
        let mut record = played("tribe", "a1");
        record.declare(result).unwrap();
        record
    };
    assert_eq!(win(&won(1)).err(), None);
    for (record, reason) in [
        (played("tribe", "a1"), "finished"),
        (declared(Declared::OutOfTime(Seat(0))), "on time"),
        (declared(Declared::AgreedDraw), "draw"),
        (declared(Declared::Resigned(Seat(0))), "resignation"),
        (played("checkers fen=B:W6:B1", "1x10"), "set position"),
        (changed(|record| record.flags.used_undo = true), "undo"),
        (changed(|record| record.flags.used_hint = true), "hint"),
        (
            changed(|record| record.hand_over(Seat(0), Controller::Computer(Level::whole(1)))),
            "changed hands",
        ),
        (changed(|record| record.slow = Some(SlowPace::NoLimit)), "slow"),
        (changed(|record| record.flags.imported = true), "imported"),
        (changed(|record| record.flags.branched = true), "replay"),
        (
            changed(|record| record.players[1].controller = Controller::Computer(Level::whole(3))),
            "person",
        ),
        (changed(|record| record.players[1].controller = Controller::Crowd), "person"),
    ] {
        assert!(win(&record).unwrap_err().phrase().to_string().contains(reason), "{reason}");
        assert_eq!(summary(&record).win, None);
    }
}

#[test]
fn the_ten_fastest_of_a_category_are_ranked() {
    let mut against_computer = won(0);
    against_computer.players[0].controller = Controller::Computer(Level::whole(2));
    let mut library = Vec::from_iter((1..=12).rev().map(|tens| summary(&won(tens * 10))));
    library.push(summary(&against_computer));

    let [people, computer] = &categories(&library)[..] else { panic!("two categories") };
    assert_eq!(
        (people.opponent, computer.opponent),
        (Opponent::People, Opponent::Computer(Level::whole(2)))
    );
    assert_eq!(table(&library, people), Vec::from_iter(library[2..12].iter().rev()));
    assert_eq!(rank(&library, &library[11]), Some(1));
    assert_eq!(rank(&library, &library[0]), None);
    assert_eq!(rank(&library, &summary(&won(25))), Some(3));
}
