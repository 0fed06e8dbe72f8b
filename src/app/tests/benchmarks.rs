//! The footprint figures of `docs/performance.md`. They print, and judge nothing.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Table;
use crate::app::library::Library;
use crate::app::probe::Probe;
use crate::app::transfer::{Arrival, Transfers};
use crate::record::Import;

/// The median time of a whole headless frame: the game's systems, egui's and Bevy's own.
fn frame_time(table: &mut Table) -> Duration {
    table.app.world_mut().remove_resource::<Probe>();
    table.get::<crate::app::ui::Gui>().disable_accesskit();
    let mut time = || {
        let started = Instant::now();
        table.frames(1);
        started.elapsed()
    };
    let mut times: Vec<_> = (0..301).map(|_| time()).collect();
    times.sort();
    table.app.init_resource::<Probe>();
    table.frames(2);
    times[150]
}

fn resident_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with("VmRSS"));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).unwrap_or(0) / 1024
}

#[test]
#[ignore = "a benchmark"]
fn frame_times() {
    let mut table = Table::new();
    println!("menu: {:?}", frame_time(&mut table));
    for setup in ["dots size=13x13", "tribe"] {
        table.begin(setup, &[]);
        while table.session().game().legal_moves().len() > 1 {
            table.play_any();
        }
        println!("{setup}, one move from full: {:?}", frame_time(&mut table));
    }
    let pdn = "[Event \"Club night\"]\n1. 11-15 23-19 2. 8-11 22-17 1-0\n\n".repeat(5000);
    let import = Import::new("many.pdn", pdn.as_bytes());
    table.get::<Transfers>().courier.deliver(Arrival::File { name: "many.pdn".into(), import });
    table.until("the import", |table| table.get::<Library>().games().count() == 5002);
    println!("library of 5,000 games: {:?}", frame_time(&mut table));
}

#[test]
#[ignore = "a benchmark"]
fn two_hundred_games() {
    let mut table = Table::new();
    for (number, setup) in (1..=200)
        .zip(["dots size=4x4", "tribe size=5", "checkers fen=B:W14,22,23:B9,10"].iter().cycle())
    {
        table.begin(setup, &[]);
        while table.session().record().turn().is_some() {
            table.play_any();
        }
        table.click("Menu");
        if number % 40 == 0 {
            let entities = table.app.world_mut().query::<Entity>().iter(table.app.world()).count();
            println!("{number} games: {entities} entities, {} MB", resident_megabytes());
        }
    }
}
