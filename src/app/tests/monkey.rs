//! A seeded monkey clicks, types and resizes. Nothing may panic, and the board must stay true.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Tester;
use crate::app::play::Shown;
use crate::app::probe::Probe;
use crate::record::Controller;
use crate::rules::{GameKind, Level};

const SIZES: [(u32, u32); 8] = [
    (1280, 800),
    (800, 600),
    (390, 844),
    (844, 390),
    (3840, 2160),
    (700, 1300),
    (360, 360),
    (90, 40),
];

/// Gives the game on the board after each event that changed it.
fn run(seed: u64, events: usize) -> Vec<String> {
    // A room answers in its own time, which no seed repeats. So its port is kept busy.
    let busy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (mut tester, mut history) = (Tester::new(), Vec::new());
    tester.seed(seed);
    // The die and the computer are there from the first game on.
    for &kind in GameKind::ALL {
        let mut lineup = tester.settings().lineup(kind);
        lineup.players[1].controller = Controller::Computer(Level::whole(1));
        tester.settings().lineups.insert(kind, lineup);
    }
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut size, mut planned, mut most_moves) = (SIZES[0], Vec::new(), 0);
    for _ in 0..events {
        // Whatever it types, it must connect to nothing.
        tester.settings().voting.server.clear();
        tester.settings().voting.listen = busy.local_addr().unwrap();
        let anywhere =
            Vec2::new(rng.random_range(0.0..size.0 as f32), rng.random_range(0.0..size.1 as f32));
        let probe = tester.get::<Probe>().clone();
        most_moves = most_moves.max(probe.moves.unwrap_or(0));
        match rng.random_range(0..100) {
            _ if let Some(at) = planned.pop() => tester.stroke(at, at),
            0..40 if let Some((notation, _)) = probe.legal.choose(rng) => {
                planned = tester.clicks(notation).into_iter().rev().collect()
            }
            0..56 => {
                let mut names: Vec<_> =
                    probe.widgets.iter().filter(|it| it.clickable).map(|it| &it.text).collect();
                names.sort();
                planned.extend(
                    names.choose(rng).and_then(|name| tester.find(name).choose(rng).copied()),
                );
            }
            56..68 => tester.stroke(anywhere, anywhere),
            68..74 => tester.point(anywhere),
            74..78 => {
                tester.mouse(*[ButtonState::Pressed, ButtonState::Released].choose(rng).unwrap())
            }
            78..82 => {
                let phase = *[
                    TouchPhase::Started,
                    TouchPhase::Moved,
                    TouchPhase::Ended,
                    TouchPhase::Canceled,
                ]
                .choose(rng)
                .unwrap();
                tester.touch(rng.random_range(0..2), phase, anywhere);
            }
            82..92 => {
                use Key::*;
                let keys = [
                    Enter, Space, Tab, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home,
                    End, Backspace, Delete, F1,
                ];
                tester.tap_key(keys.choose(rng).unwrap().clone());
            }
            92..99 => tester.tap_key(Key::Character(
                (*["u", "u", "r", "t", "v", "p", "s", "y", "a", "1", "-", "Ж", "\""]
                    .choose(rng)
                    .unwrap())
                .into(),
            )),
            _ => {
                size = *SIZES.choose(rng).unwrap();
                tester.resize(size.0, size.1);
            }
        }
        tester.frames(1);
        tester.assert_board_matches();
        if tester.has::<Shown>() {
            history.push(format!("{} {}", tester.game().setup(), tester.moves().join(" ")));
        }
    }
    assert!(most_moves > 3, "the monkey never got into a game");
    history.dedup();
    history
}

#[test]
fn a_short_run_is_the_same_from_the_same_seed() {
    assert_eq!(run(1, 2_000), run(1, 2_000));
}

#[test]
#[ignore = "takes several minutes"]
fn a_hundred_thousand_events() {
    run(2, 100_000);
}
