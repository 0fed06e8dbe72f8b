use std::io::ErrorKind;

use super::*;
use crate::record::samples::{play, played};
use crate::record::{Backup, NodeId};
use crate::store::{Memory, StorageKey, read_settings};

#[test]
fn a_backup_has_every_game_even_damaged_or_unsaved_and_the_settings() {
    let memory = Memory::default();
    let ids = ["1.ron", "2.ron", "3.ron"].map(|name| GameId::from_file_name(name).unwrap());
    let (stored, unsaved) = (played("tribe", "a1"), played("dots", "a1-b1"));
    memory.put(StorageKey::Game(ids[0].clone()), b"(\xe9");
    let mut window = Window::new(memory.clone());
    window.save(&ids[1], &stored);
    memory.fail_writes(Some(ErrorKind::StorageFull));
    window.save(&ids[2], &unsaved);

    let settings = || Preferences { volume: 3, name: "\"Zoë\"".into() };
    let text = |event| if let StoreEvent::BackedUp(text) = event { Some(text) } else { None };
    let text = window.ask(StoreCommand::BackUp(settings())).into_iter().find_map(text).unwrap();
    let backup = Backup::read(text.as_bytes()).unwrap();
    assert_eq!(read_settings(&backup.settings.unwrap()), Ok(settings()));
    assert_eq!(backup.games[0], ("1.ron".into(), b"(\xe9".to_vec()));
    let games = backup.games[1..].iter().map(|(_, bytes)| Record::from_bytes(bytes).unwrap());
    assert_eq!(Vec::from_iter(games), [stored, unsaved]);
}

#[test]
fn restoring_keeps_the_later_state_of_a_game_or_else_both() {
    let state = |moves: &str, hour: u8| {
        let mut record = played("tribe", "a1");
        for text in moves.split_whitespace() {
            play(&mut record, text, None);
        }
        record.last_played = format!("2026-01-01T0{hour}:00:00Z").parse().ok();
        record
    };
    for (own, restored, expected) in [
        (state("b1", 1), state("b1 c1", 2), &[3][..]),
        (state("b1 c1", 2), state("b1", 1), &[3]),
        (state("b1", 1), state("c1 d1", 2), &[2, 3]),
    ] {
        let (memory, id) = (Memory::default(), GameId::generate());
        let mut window = Window::new(memory.clone());
        window.save(&id, &own);
        window.import(vec![(id, Incoming::Game(Box::new(restored)))]);
        assert_eq!(window.library, Window::new(memory).library);
        let mut moves = Vec::from_iter(window.library.values().map(|game| game.moves));
        moves.sort();
        assert_eq!(moves, expected);
    }
}

#[test]
fn a_name_in_a_backup_is_a_path_only_if_it_is_a_generated_one() {
    let own = GameId::generate();
    assert_eq!(GameId::from_backup(&format!("{own}.ron")), own);
    for name in ["../x.ron", "settings.ron", "CON.ron", "C:1.ron", "a\0.ron", ""] {
        assert_eq!(GameId::from_backup(name).to_string().len(), own.to_string().len(), "{name}");
    }
}

#[test]
fn restoring_brings_notes_to_a_game_and_takes_none_away() {
    let bare = played("tribe", "a1");
    let mut noted = bare.clone();
    noted.annotate(NodeId::START, "A corner".into(), None);
    noted.tags.push(("Site".into(), "Leeds".into()));
    for (own, restored) in [(&bare, &noted), (&noted, &bare)] {
        let (mut window, id) = (Window::new(Memory::default()), GameId::generate());
        window.save(&id, own);
        window.import(vec![(id.clone(), Incoming::Game(Box::new(restored.clone())))]);
        assert_eq!((window.open(&id).as_ref(), window.library.len()), (Ok(&noted), 1));
    }
}

#[test]
fn games_that_are_restored_while_they_are_being_deleted_stay() {
    let (mut window, game) = (Window::new(Memory::default()), played("tribe", "a1"));
    let ids = Vec::from_iter((0..200).map(|_| GameId::generate()));
    let incoming =
        || ids.iter().map(|id| (id.clone(), Incoming::Game(Box::new(game.clone())))).collect();
    window.import(incoming());
    window
        .store
        .send(StoreCommand::Delete(ids.iter().map(|id| (id.clone(), game.digest())).collect()));
    assert_eq!((window.import(incoming()).stored, window.library.len()), (200, 200));
}

#[test]
fn of_two_backups_the_later_stands_in_either_order_with_its_name_and_its_corrections() {
    let (mut home, id) = (Window::new(Memory::default()), GameId::generate());
    home.save(&id, &played("tribe", "a1"));
    let mut backed_up_as = |name: &str, comment: &str| {
        let mut record = home.open(&id).unwrap();
        record.annotate(NodeId::START, comment.into(), None);
        home.save(&id, &record);
        home.ask(StoreCommand::Rename(id.clone(), Some(name.into())));
        home.open(&id).unwrap()
    };
    let older = backed_up_as("First name", "A comer");
    let newer = backed_up_as("Second name", "A corner");
    let changed_back = backed_up_as("First name", "A comer");
    for (earlier, later) in [(&older, &newer), (&newer, &changed_back)] {
        for order in [[earlier, later], [later, earlier]] {
            let mut away = Window::new(Memory::default());
            for record in order {
                away.import(vec![(id.clone(), Incoming::Game(Box::new(record.clone())))]);
            }
            assert_eq!((away.open(&id).as_ref(), away.library.len()), (Ok(later), 1));
        }
    }
}

#[test]
fn a_comment_that_was_changed_on_two_devices_is_kept_both_ways() {
    let id = GameId::generate();
    let [(mut one, _), (_, others)] = ["Good", "Bad"].map(|comment| {
        let (mut window, mut record) = (Window::new(Memory::default()), played("tribe", "a1"));
        window.import(vec![(id.clone(), Incoming::Game(Box::new(record.clone())))]);
        window.open(&id).unwrap();
        record.annotate(NodeId::START, comment.into(), None);
        window.save(&id, &record);
        let stored = window.open(&id).unwrap();
        (window, stored)
    });
    one.import(vec![(id.clone(), Incoming::Game(Box::new(others)))]);
    assert_eq!(one.library.len(), 2);
}

#[test]
fn a_damaged_game_is_not_counted_as_restored() {
    let damaged = (GameId::generate(), Incoming::Damaged(b"(setup:".into()));
    let counts = Window::new(Memory::default()).import(vec![damaged]);
    assert_eq!((counts.stored, counts.damaged), (0, 1));
}
