//! Kills a process in the middle of its saves, again and again.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Stdio};
use std::{env, fs, thread};

use rand::RngExt;

use super::*;
use crate::record::samples::{self, rng};
use crate::store::Files;

/// So many kills must land inside a write, where they leave its temporary file behind.
const HITS: usize = 50;
/// Only a test that is failing needs this many.
const MOST_KILLS: usize = 5_000;
const TEST: &str = "store::tests::kills::every_file_opens_after_a_kill";
/// Set in the copy of the test binary that is to be killed.
const VICTIM_HOME: &str = "QUADRILLE_TEST_VICTIM_HOME";

fn game_id() -> GameId {
    GameId::from_file_name("game.ron").unwrap()
}

/// Saves for ever. The game's clock counts the saves, and each is printed once it is answered.
fn keep_saving(home: &Path) -> ! {
    let mut window = Window::new(Files::in_folder(home));
    let mut record = window.open(&game_id()).unwrap();
    loop {
        record.tick(Duration::from_secs(1));
        window.save(&game_id(), &record);
        println!("\nsaved {}", record.clocks().total().as_millis());
        let settings = Preferences { volume: 1, name: format!("{:?}", record.clocks().total()) };
        window.choose(settings);
    }
}

#[test]
fn every_file_opens_after_a_kill() {
    if let Some(home) = env::var_os(VICTIM_HOME) {
        keep_saving(Path::new(&home));
    }
    let (home, rng) = (tempfile::tempdir().unwrap(), &mut rng(1));
    let window = || Window::new(Files::in_folder(home.path()));
    window().save(&game_id(), &samples::random("dots", 30, rng));
    let mut cut_short = 0;
    for kill in 0..MOST_KILLS {
        let mut victim = process::Command::new(env::current_exe().unwrap())
            .args(["--exact", TEST, "--nocapture"])
            .env(VICTIM_HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saves = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u128>().ok());
        let first = saves.next().expect("the victim never saved");
        thread::sleep(Duration::from_micros(rng.random_range(0..10_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let answered = saves.fold(first, u128::max);

        let files = || fs::read_dir(home.path().join("games")).unwrap().count();
        let before = files();
        let after = window();
        cut_short += before - files();
        assert_eq!((after.library.len(), &after.problems[..]), (1, &[][..]), "kill {kill}");
        assert!(after.library[&game_id()].time.as_millis() >= answered, "kill {kill}");
        if cut_short == HITS {
            return println!("{HITS} of {} kills cut the game's write short", kill + 1);
        }
    }
    panic!("only {cut_short} of {MOST_KILLS} kills landed in a write");
}
