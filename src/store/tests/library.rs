use std::io::ErrorKind;
use std::sync::{Arc, Barrier};

use super::*;
use crate::record::Declared;
use crate::record::samples::played;
use crate::rules::{GameKind, Seat};
use crate::store::{Memory, StorageKey, to_continue};

/// Everything that a store says about `commands`, when all of them are waiting as it starts.
fn answers(
    memory: &Memory,
    commands: Vec<StoreCommand<Preferences>>,
) -> Vec<StoreEvent<Preferences>> {
    let (sender, inbox) = futures_channel::mpsc::unbounded();
    let (outbox, mut events) = futures_channel::mpsc::unbounded();
    for command in commands {
        sender.unbounded_send(command).unwrap();
    }
    drop(sender);
    pollster::block_on(
        crate::store::service::Service::new(memory.clone(), outbox, || ()).run(inbox),
    );
    std::iter::from_fn(|| events.try_recv().ok()).collect()
}

fn save(id: &GameId, moves: &str) -> StoreCommand<Preferences> {
    StoreCommand::Save(Save {
        id: id.clone(),
        record: Box::new(played("tribe", moves)),
        base: None,
    })
}

#[test]
fn a_game_is_saved_renamed_and_deleted() {
    let (memory, id) = (Memory::default(), GameId::generate());
    let mut record = played("dots", "a1-b1 a1-a2 a2-b2 b1-b2");
    let mut window = Window::new(memory.clone());
    window.save(&id, &record);
    let movers = window.library[&id].thumbnail.movers.iter().map(|&(_, seat)| seat);
    assert_eq!(Vec::from_iter(movers), [0, 1, 0, 1].map(Seat));

    record.history = vec![record.current_fingerprint()];
    record.rename(Some("Final".into()));
    window.store.send(StoreCommand::Rename(id.clone(), Some("Final".into())));
    assert_eq!(window.open(&id).as_ref(), Ok(&record));
    assert_eq!(Window::new(memory.clone()).library, window.library);

    window.store.send(StoreCommand::Delete(vec![(id.clone(), record.digest())]));
    assert!(window.open(&id).unwrap_err().contains("no longer"));
    assert!(window.library.is_empty() && Window::new(memory).library.is_empty());
}

#[test]
fn waiting_saves_become_one_and_come_before_an_import() {
    let (memory, id) = (Memory::default(), GameId::generate());
    let import = StoreCommand::Import(with_ids(vec![played("dots", ""); 100]));
    let events = answers(&memory, vec![import, save(&id, "a1"), save(&id, "a1 b1")]);
    assert!(matches!(&events[1], StoreEvent::Saved(game) if game.moves == 2));
    assert_eq!(events.iter().filter(|event| matches!(event, StoreEvent::Saved(_))).count(), 1);
    assert_eq!(Window::new(memory).library.len(), 101);
}

#[test]
fn the_newest_games_are_listed_first() {
    let (memory, games) = (Memory::default(), [(); 100].map(|()| GameId::generate()));
    for id in &games {
        memory.put(StorageKey::Game(id.clone()), "(setup: Dots(()))");
    }
    let events = answers(&memory, vec![StoreCommand::Refresh]);
    assert!(matches!(&events[1], StoreEvent::Listed(batch) if batch[0].id == games[99]));
}

#[test]
fn dropping_the_store_writes_what_was_sent() {
    let (memory, gate) = (Memory::default(), Arc::new(Barrier::new(2)));
    let (once, held) = (std::sync::Once::new(), gate.clone());
    let store = Store::start(memory.clone(), move || once.call_once(|| _ = held.wait()));
    store.send(save(&GameId::generate(), "a1"));
    store.send(StoreCommand::Import(with_ids(vec![played("dots", ""); 200])));
    gate.wait();
    drop(store);
    assert_eq!(Window::new(memory).library.len(), 201);
}

#[test]
fn saving_only_the_clock_wakes_nobody() {
    let (wake, woken) = std::sync::mpsc::channel();
    let mut window = Window::new(Memory::default());
    window.store = Store::start(Memory::default(), move || wake.send(()).unwrap());
    let (id, mut record) = (GameId::generate(), played("tribe", "a1"));
    window.save(&id, &record);
    assert!(woken.try_iter().count() > 0);
    record.tick(Duration::from_secs(1));
    window.save(&id, &record);
    assert_eq!((woken.try_iter().count(), window.library[&id].time.as_secs()), (0, 2));
}

#[test]
fn damaged_and_newer_files_are_named_once_kept_read_as_they_are_and_removed() {
    for (bytes, cause) in [
        (&b"(version: 1, setup: Do"[..], "end is missing"),
        (&b"(version: 1, setup: Do)"[..], "Line 1"),
        (b"(version: 5, board: Hex)", "newer"),
        (b"(name: \"Ren\xe9\", setup: Dots(()))", "UTF-8"),
    ] {
        let (memory, id) = (Memory::default(), GameId::from_file_name("old.ron").unwrap());
        memory.put(StorageKey::Game(id.clone()), bytes);
        let mut window = Window::new(memory.clone());
        window.refresh();
        let [Damaged { problem, digest, .. }] = &window.damaged.clone()[..] else { panic!() };
        let problem = &problem.to_string();
        assert!(problem.contains("old.ron") && problem.contains(cause), "{problem}");

        window.store.send(StoreCommand::Rename(id.clone(), None));
        assert_eq!(window.open(&id).as_ref(), Err(problem));
        assert!(matches!(window.save(&id, &played("dots", ""))[0], StoreEvent::Forked { .. }));
        let read = window.ask(StoreCommand::ReadBytes(id.clone()));
        assert!(matches!(&read[..], [StoreEvent::Bytes(read)] if read == bytes));
        window.ask(StoreCommand::Delete(vec![(id.clone(), *digest)]));
        assert_eq!(memory.get(&StorageKey::Game(id)), None);
    }
}

#[test]
fn play_goes_on_when_writes_fail_and_is_saved_once_they_work() {
    for (failure, cause) in
        [(ErrorKind::StorageFull, "disk is full"), (ErrorKind::ReadOnlyFilesystem, "read-only")]
    {
        let (memory, id) = (Memory::default(), GameId::generate());
        let mut window = Window::new(memory.clone());
        memory.fail_writes(Some(failure));
        window.save(&id, &played("tribe", "a1"));
        window.save(&id, &played("tribe", "a1 b1"));
        let counts = window.import(with_ids(vec![played("dots", ""); 100]));
        assert_eq!(counts, ImportCounts { stored: 0, repeats: 0, damaged: 0, failed: 100 });
        window.refresh();
        assert_eq!((window.open(&id).unwrap().game().cursor(), window.library.len()), (2, 1));
        let [saving, importing] = &window.problems[..] else { panic!("{:?}", window.problems) };
        assert!(saving.contains(cause) && importing.contains(cause));
        assert!(!window.library[&id].is_stored);

        memory.fail_writes(None);
        window.refresh();
        assert!(window.library[&id].is_stored);
        assert_eq!(Window::new(memory).library[&id].moves, 2);
    }
}

#[test]
fn continue_offers_the_latest_unfinished_game_of_a_kind() {
    let mut records = ["tribe", "tribe", "tribe", "tribe", "dots"].map(|setup| played(setup, ""));
    records[2].declare(Declared::AgreedDraw).unwrap();
    records[3].flags.imported = true;
    for (hour, record) in records.iter_mut().enumerate() {
        record.last_played = format!("2026-01-01T0{hour}:00:00Z").parse().ok();
    }
    let library = records.map(|record| Summary::new(GameId::generate(), &record));
    assert_eq!(to_continue(&library, GameKind::Tribe), Some(&library[1]));
    assert_eq!(to_continue(&library, GameKind::Checkers), None);
}
