//! A seeded monkey clicks, types and resizes. Nothing may panic, and the board must stay true.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Table;
use crate::app::probe::Probe;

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

fn run(seed: u64, events: usize) {
    let mut table = Table::new();
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut size, mut planned, mut most_moves) = (SIZES[0], Vec::new(), 0);
    for _ in 0..events {
        // Whatever it types, it must connect to nothing but its own server.
        table.settings().voting.server.clear();
        let anywhere =
            Vec2::new(rng.random_range(0.0..size.0 as f32), rng.random_range(0.0..size.1 as f32));
        let probe = table.get::<Probe>().clone();
        most_moves = most_moves.max(probe.moves.unwrap_or(0));
        match rng.random_range(0..100) {
            _ if let Some(at) = planned.pop() => table.stroke(at, at),
            0..40 if let Some((notation, _)) = probe.legal.choose(rng) => {
                planned = table.clicks(notation).into_iter().rev().collect()
            }
            0..56 => {
                let mut names: Vec<_> =
                    probe.widgets.iter().filter(|it| it.clickable).map(|it| &it.text).collect();
                names.sort();
                planned.extend(
                    names.choose(rng).and_then(|name| table.find(name).choose(rng).copied()),
                );
            }
            56..68 => table.stroke(anywhere, anywhere),
            68..74 => table.point(anywhere),
            74..78 => {
                table.mouse(*[ButtonState::Pressed, ButtonState::Released].choose(rng).unwrap())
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
                table.touch(rng.random_range(0..2), phase, anywhere);
            }
            82..92 => {
                use Key::*;
                let keys = [
                    Enter, Space, Tab, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home,
                    End, Backspace, F1,
                ];
                table.tap_key(keys.choose(rng).unwrap().clone());
            }
            92..99 => table.tap_key(Key::Character(
                (*["u", "u", "r", "t", "v", "p", "s", "a", "1", "-", "Ж", "\""]
                    .choose(rng)
                    .unwrap())
                .into(),
            )),
            _ => {
                size = *SIZES.choose(rng).unwrap();
                table.resize(size.0, size.1);
            }
        }
        table.frames(1);
        table.assert_board_matches();
    }
    assert!(most_moves > 3, "the monkey never got into a game");
}

#[test]
fn a_short_run() {
    run(1, 2_000);
}

#[test]
#[ignore = "takes several minutes"]
fn a_hundred_thousand_events() {
    run(2, 100_000);
}
