//! The figures of `docs/reference/performance.md`. Run them alone, one to a process, since they read its totals.

#![cfg(target_os = "linux")]

use std::fs;
use std::time::Instant;

use super::*;
use crate::record::samples::{self, ENGLISH, rng};
use crate::record::{Format, Import, Imported};
use crate::store::Files;

/// Prints the time that `work` takes, and the most memory that the process holds meanwhile.
fn measure<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let cpu_ms = || {
        let stat = fs::read_to_string("/proc/self/stat").unwrap();
        let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<u64>().unwrap() * 10).sum::<u64>()
    };
    fs::write("/proc/self/clear_refs", "5").unwrap();
    let (cpu, clock) = (cpu_ms(), Instant::now());
    let result = work();
    let (cpu, clock) = (cpu_ms() - cpu, clock.elapsed().as_millis());
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{what}: {cpu} ms of CPU, {clock} ms by the clock, peak {peak}");
    result
}

fn games(setups: &[&str], count: usize) -> impl Iterator<Item = Record> {
    let mut rng = rng(1);
    setups.iter().cycle().take(count).map(move |setup| samples::random(setup, 60, &mut rng))
}

#[test]
#[ignore = "a benchmark"]
fn reading_pdn() {
    for count in [2_000, 20_000] {
        let pdn = games(&[ENGLISH], count).map(|game| Format::Pdn.write(&game).unwrap());
        let text = String::from_iter(pdn);
        let read = measure(&format!("{count} games in {} kB", text.len() / 1000), || {
            Import::new("a.pdn", text.as_bytes())
                .filter(|it| matches!(it, Imported::Game(_)))
                .count()
        });
        assert_eq!(read, count);
    }
}

#[test]
#[ignore = "a benchmark"]
fn loading_a_library() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    for (number, game) in games(&["dots", "tribe", ENGLISH], 5_000).enumerate() {
        fs::write(home.path().join(format!("games/{number}.ron")), game.to_ron().unwrap()).unwrap();
    }
    let mut window = measure("list 5000 games", || Window::new(Files::in_folder(home.path())));
    measure("refresh", || window.refresh());
    assert_eq!(window.library.len(), 5_000);
}

#[test]
#[ignore = "a benchmark"]
fn saving_during_an_import() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::new(Files::in_folder(home.path()));
    let (imports, id) = (with_ids(games(&[ENGLISH], 20_000)), GameId::generate());
    let record = samples::random("dots", 30, &mut rng(1));
    let (mut waits, mut imported) = (Vec::new(), 0);
    measure("import 20000 games", || {
        window.store.send(StoreCommand::Import(imports));
        while imported < 20_000 {
            let sent = Instant::now();
            let save = window.saving(&id, &record);
            window.store.send(save);
            loop {
                match window.store.poll() {
                    Some(StoreEvent::Saved(_)) => break,
                    Some(StoreEvent::Imported(counts, _)) => imported += counts.total(),
                    _ => std::thread::sleep(Duration::from_millis(1)),
                }
            }
            waits.push(sent.elapsed());
        }
    });
    waits.sort();
    let (median, longest) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!("{} saves meanwhile: median {median:.0?}, longest {longest:.0?}", waits.len());
    assert_eq!(Window::new(Files::in_folder(home.path())).library.len(), 20_001);
}
