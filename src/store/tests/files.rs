use std::{fs, thread};

use super::*;
use crate::record::samples::{AWKWARD_NAMES, played};
use crate::store::Files;

#[test]
fn a_name_never_becomes_a_path() {
    let home = tempfile::tempdir().unwrap();
    let named = |name: &str| {
        let mut record = played("dots", "");
        record.rename(Some(name.into()));
        record
    };
    Window::new(Files::in_folder(home.path())).import(with_ids(AWKWARD_NAMES.map(named)));

    let library = Window::new(Files::in_folder(home.path())).library;
    assert_eq!((library.len(), fs::read_dir(&home).unwrap().count()), (AWKWARD_NAMES.len(), 1));
    for (id, game) in library {
        assert!(AWKWARD_NAMES.contains(&game.name.unwrap().as_str()));
        assert!(id.to_string().chars().all(|it| it.is_ascii_hexdigit() || it == '-'));
    }
}

#[test]
fn a_game_copied_into_the_folder_is_listed_and_other_files_are_left() {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir_all(games.join("folder.ron")).unwrap();
    for name in ["from Ann.ron", "notes.txt", ".a.ron.swp", ".a.ron.Ab12Cd"] {
        fs::write(games.join(name), "(setup: Dots(()))").unwrap();
    }
    let window = Window::new(Files::in_folder(home.path()));
    assert_eq!((window.library.len(), window.problems.len()), (1, 0));
    assert!(games.join(".a.ron.swp").exists() && !games.join(".a.ron.Ab12Cd").exists());
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_message() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (mut window, id) = (Window::new(Files::in_folder(not_a_folder.path())), GameId::generate());
    window.save(&id, &played("dots", "a1-b1"));
    assert!(window.problems.last().unwrap().contains("could not be saved"));
    assert_eq!(window.open(&id).unwrap().game().cursor(), 1);
}

#[test]
fn windows_that_save_at_the_same_moment_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let window = || Window::new(Files::in_folder(home.path()));
    let ids = Vec::from_iter((0..20).map(|_| GameId::generate()));
    let together = std::sync::Barrier::new(2);
    thread::scope(|scope| {
        for first_move in ["a1", "b1"] {
            scope.spawn(|| {
                let (mut window, record) = (window(), played("tribe", first_move));
                for id in &ids {
                    together.wait();
                    window.save(id, &record);
                }
            });
        }
    });
    assert_eq!(window().library.len(), 40);
}

#[test]
fn a_deletion_that_was_killed_half_way_is_finished_at_the_next_start() {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    for name in ["b.ron", "c.ron", "kept.ron"] {
        fs::write(games.join(name), "(setup: Dots(()))").unwrap();
    }
    fs::write(games.join(".deleting"), r#"["a.ron", "b.ron", "c.ron"]"#).unwrap();
    let library = Window::new(Files::in_folder(home.path())).library;
    assert_eq!(Vec::from_iter(library.keys().map(GameId::to_string)), ["kept"]);
    assert!(!games.join(".deleting").exists());
}

#[test]
fn many_games_are_deleted_together_but_for_one_that_has_changed() {
    let home = tempfile::tempdir().unwrap();
    let window = || Window::new(Files::in_folder(home.path()));
    let mut first = window();
    first.import(with_ids(vec![played("dots", ""); 300]));
    let games = Vec::from_iter(first.library.values().map(|game| (game.id.clone(), game.digest)));
    let changed = games[7].0.clone();
    window().ask(StoreCommand::Rename(changed.clone(), Some("Mine".into())));
    first.ask(StoreCommand::Delete(games));
    for library in [first.library, window().library] {
        assert_eq!(Vec::from_iter(library.into_keys()), std::slice::from_ref(&changed));
    }
}
