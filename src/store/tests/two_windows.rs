//! One window changes a game while another still holds its earlier state.

use std::io::ErrorKind;

use super::*;
use crate::record::samples::{play, played};
use crate::store::Memory;

/// Two windows that have both opened one game.
fn sharing(memory: &Memory) -> (GameId, Record, [Window; 2]) {
    let (id, mut windows) = (GameId::generate(), [(); 2].map(|()| Window::new(memory.clone())));
    windows[0].save(&id, &played("tribe", "a1"));
    let record = windows[1].open(&id).unwrap();
    (id, record, windows)
}

fn after(record: &Record, moves: &str) -> Record {
    let mut record = record.clone();
    for text in moves.split(' ') {
        play(&mut record, text, None);
    }
    record
}

fn superseding(events: Vec<StoreEvent<Preferences>>) -> Option<Record> {
    events.into_iter().find_map(|event| match event {
        StoreEvent::Superseded(_, record) => Some(*record),
        _ => None,
    })
}

#[test]
fn the_older_window_is_given_the_newer_state_however_often_it_saves() {
    let memory = Memory::default();
    let (id, start, [mut old, mut new]) = sharing(&memory);
    let mut newer = after(&start, "b1");
    newer.history = vec![start.current_fingerprint()];
    assert_eq!(superseding(new.save(&id, &newer)), None);
    assert_eq!(
        superseding(old.ask(StoreCommand::Check(id.clone(), start.digest()))),
        Some(newer.clone())
    );
    for stale in ["c1", "c1 d1"] {
        assert_eq!(superseding(old.save(&id, &after(&start, stale))), Some(newer.clone()));
    }
    let mut third = Window::new(memory);
    assert_eq!((third.open(&id), third.library.len()), (Ok(newer), 1));
}

#[test]
fn only_the_state_that_was_seen_is_deleted_and_no_save_revives_it() {
    let memory = Memory::default();
    let (id, start, [mut old, mut new]) = sharing(&memory);
    let newer = after(&start, "b1");
    new.save(&id, &newer);
    let answers = old.ask(StoreCommand::Delete(vec![(id.clone(), start.digest())]));
    assert!(matches!(answers[0], StoreEvent::Kept(_)) && old.library[&id].moves == 2);

    old.ask(StoreCommand::Delete(vec![(id.clone(), newer.digest())]));
    assert!(matches!(new.save(&id, &after(&newer, "c1"))[..], [StoreEvent::Removed(_)]));
    assert!(Window::new(memory).library.is_empty());
}

#[test]
fn time_that_ran_in_another_window_is_kept_and_stops_no_move() {
    let memory = Memory::default();
    let (id, start, [mut one, mut other]) = sharing(&memory);
    let mut waited = start.clone();
    waited.tick(Duration::from_secs(30));
    other.save(&id, &waited);
    assert!(matches!(one.save(&id, &after(&start, "b1"))[0], StoreEvent::ClocksRan(..)));
    let game = &Window::new(memory).library[&id];
    assert_eq!((game.moves, game.time.as_secs()), (2, 31));
}

#[test]
fn moves_that_could_not_be_written_are_kept_beside_the_other_windows() {
    let memory = Memory::default();
    let (id, start, [mut one, mut other]) = sharing(&memory);
    memory.fail_writes(Some(ErrorKind::StorageFull));
    one.save(&id, &after(&start, "c1 d1 e1"));
    memory.fail_writes(None);
    other.save(&id, &after(&start, "b1"));
    one.save(&id, &after(&start, "c1 d1 e1 f1"));
    one.save(&id, &after(&start, "c1 d1 e1 f1 g1"));
    let mut moves = Vec::from_iter(Window::new(memory).library.values().map(|game| game.moves));
    moves.sort();
    assert_eq!(moves, [2, 6]);
}
