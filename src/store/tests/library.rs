use std::io::ErrorKind;
use std::sync::{Arc, Barrier};

use super::*;
use crate::record::Declared;
use crate::record::samples::played;
use crate::rules::{GameKind, Point, Seat};
use crate::store::{Key, Memory, to_continue};

/// Everything that a store says about `commands`, when all of them are waiting as it starts.
fn answers(memory: &Memory, commands: Vec<Command<Preferences>>) -> Vec<Event<Preferences>> {
    let (sender, inbox) = futures_channel::mpsc::unbounded();
    let (outbox, mut events) = futures_channel::mpsc::unbounded();
    commands.into_iter().for_each(|command| sender.unbounded_send(command).unwrap());
    drop(sender);
    pollster::block_on(
        crate::store::service::Service::new(memory.clone(), outbox, || ()).run(inbox),
    );
    std::iter::from_fn(|| events.try_recv().ok()).collect()
}

fn save(id: &GameId, moves: &str) -> Command<Preferences> {
    Command::Save(id.clone(), Box::new(played("tribe", moves)))
}

#[test]
fn a_game_is_saved_renamed_and_deleted() {
    let (memory, id) = (Memory::default(), GameId::generate());
    let mut record = played("dots", "a1-b1 a1-a2 a2-b2 b1-b2");
    let mut window = Window::new(memory.clone());
    window.save(&id, &record);
    let thumbnail = &window.library[&id].thumbnail;
    assert_eq!(
        (thumbnail.lines.len(), &thumbnail.boxes[..]),
        (4, &[(Point::new(0, 0), Seat(1))][..])
    );

    record.name = Some("Final".into());
    window.store.send(Command::Rename(id.clone(), record.name.clone()));
    assert_eq!(window.open(&id).as_ref(), Ok(&record));
    assert_eq!(Window::new(memory.clone()).library, window.library);

    window.store.send(Command::Delete(id.clone()));
    assert!(window.open(&id).unwrap_err().contains("no longer"));
    assert!(window.library.is_empty() && Window::new(memory).library.is_empty());
}

#[test]
fn waiting_saves_become_one_and_come_before_an_import() {
    let (memory, id) = (Memory::default(), GameId::generate());
    let import = Command::Import(with_ids(vec![played("dots", ""); 100]));
    let events = answers(&memory, vec![import, save(&id, "a1"), save(&id, "a1 b1")]);
    assert!(matches!(&events[1], Event::Saved(game) if game.moves == 2));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Saved(_))).count(), 1);
    assert_eq!(Window::new(memory).library.len(), 101);
}

#[test]
fn a_game_opens_while_its_import_waits() {
    let games = with_ids(vec![played("dots", ""); 100]);
    let last = games[99].0.clone();
    let events = answers(&Memory::default(), vec![Command::Import(games), Command::Open(last)]);
    assert!(events.iter().any(|event| matches!(event, Event::Opened(..))));
}

#[test]
fn the_newest_games_are_listed_first() {
    let (memory, games) = (Memory::default(), with_ids(vec![played("dots", ""); 100]));
    for (id, record) in &games {
        memory.put(Key::Game(id.clone()), record.to_ron().unwrap());
    }
    let events = answers(&memory, vec![Command::Refresh]);
    assert!(matches!(&events[1], Event::Listed(batch) if batch[0].id == games[99].0));
}

#[test]
fn dropping_the_store_writes_what_was_sent() {
    let (memory, gate) = (Memory::default(), Arc::new(Barrier::new(2)));
    let (once, held) = (std::sync::Once::new(), gate.clone());
    let store = Store::start(memory.clone(), move || once.call_once(|| _ = held.wait()));
    store.send(save(&GameId::generate(), "a1"));
    store.send(Command::Import(with_ids(vec![played("dots", ""); 200])));
    gate.wait();
    drop(store);
    assert_eq!(Window::new(memory).library.len(), 201);
}

#[test]
fn two_windows_on_one_game_keep_both_lines() {
    let (memory, id) = (Memory::default(), GameId::generate());
    let (mut one, mut other) = (Window::new(memory.clone()), Window::new(memory.clone()));
    one.save(&id, &played("tribe", "a1"));
    other.open(&id).unwrap();
    assert_eq!(other.save(&id, &played("tribe", "a1 b1")), id);
    // Renaming reads the other window's moves, and must not pass for having opened them.
    one.store.send(Command::Rename(id.clone(), Some("Shared".into())));
    one.refresh();

    one.store.send(save(&id, "a1 c1 d1"));
    let Event::Forked { from, to } = one.next() else { panic!("it was overwritten") };
    one.refresh();
    assert_eq!((&from, one.save(&id, &played("tribe", "a1 c1 d1 e1"))), (&id, to.clone()));
    other.refresh();
    assert_eq!((other.library[&id].moves, other.library[&to].moves), (2, 4));

    one.store.send(Command::Delete(to));
    one.refresh();
    other.refresh();
    assert_eq!(Vec::from_iter(other.library.keys()), [&id]);
}

#[test]
fn damaged_and_newer_files_are_named_once_and_kept() {
    for (bytes, cause) in [
        (&b"(version: 1, setup: Do"[..], "Line 1"),
        (b"(version: 2, board: Hex)", "newer"),
        (b"(name: \"Ren\xe9\", setup: Dots(()))", "UTF-8"),
    ] {
        let (memory, id) = (Memory::default(), GameId::from_file_name("old.ron").unwrap());
        memory.put(Key::Game(id.clone()), bytes);
        let mut window = Window::new(memory.clone());
        window.refresh();
        let [problem] = &window.problems.clone()[..] else { panic!("{:?}", window.problems) };
        assert!(problem.contains("old.ron") && problem.contains(cause), "{problem}");

        window.store.send(Command::Rename(id.clone(), None));
        assert_eq!(window.open(&id).as_ref(), Err(problem));
        assert_ne!(window.save(&id, &played("dots", "")), id);
        assert_eq!(memory.get(&Key::Game(id)).unwrap(), bytes);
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
        window.import(vec![played("dots", ""); 100]);
        window.refresh();
        assert_eq!((window.open(&id).unwrap().game().cursor(), window.library.len()), (2, 1));
        let [saving, importing] = &window.problems[..] else { panic!("{:?}", window.problems) };
        assert!(saving.contains(cause) && importing.starts_with("100 of the games"));

        memory.fail_writes(None);
        drop(window);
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
