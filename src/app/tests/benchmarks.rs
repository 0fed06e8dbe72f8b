//! The footprint figures of `docs/performance.md`. They print, and judge nothing.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Tester;
use crate::app::library::Library;
use crate::app::probe::Probe;

/// The median time of a whole headless frame: the game's systems, egui's and Bevy's own.
fn frame_time(tester: &mut Tester) -> Duration {
    tester.app.world_mut().remove_resource::<Probe>();
    tester.get::<crate::app::ui::Gui>().disable_accesskit();
    let mut time = || {
        let started = Instant::now();
        tester.app.update();
        started.elapsed()
    };
    let mut times: Vec<_> = (0..301).map(|_| time()).collect();
    times.sort();
    tester.app.init_resource::<Probe>();
    tester.frames(2);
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
    let mut tester = Tester::new();
    println!("menu: {:?}", frame_time(&mut tester));
    tester.click("Top ten");
    println!("an empty page: {:?}", frame_time(&mut tester));
    for setup in ["dots size=13x13", "tribe"] {
        tester.begin(setup, &[]);
        while tester.game().legal_moves().len() > 1 {
            tester.play_any();
        }
        println!("{setup}, one move from full: {:?}", frame_time(&mut tester));
    }
    let pdn = "[Event \"Club night\"]\n1. 11-15 23-19 2. 8-11 22-17 1-0\n\n".repeat(5000);
    tester.hand_in("many.pdn", pdn);
    tester.until("the import", |tester| tester.get::<Library>().games().count() == 5002);
    println!("library of 5,000 games: {:?}", frame_time(&mut tester));
}

#[test]
#[ignore = "a benchmark"]
fn two_hundred_games() {
    let mut tester = Tester::new();
    for (number, setup) in (1..=200)
        .zip(["dots size=4x4", "tribe size=5", "checkers fen=B:W14,22,23:B9,10"].iter().cycle())
    {
        tester.begin(setup, &[]);
        while tester.record().turn().is_some() {
            tester.play_any();
        }
        tester.click("‹ Menu");
        if number % 40 == 0 {
            let entities =
                tester.app.world_mut().query::<Entity>().iter(tester.app.world()).count();
            println!("{number} games: {entities} entities, {} MB", resident_megabytes());
        }
    }
}
