//! Whole games of random legal moves, for the simulated players to replay.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use crate::Result;

const SETUPS: [&str; 3] = ["dots size=6x6", "tribe", "checkers rules=english"];
const SCRIPTS_A_SETUP: usize = 20;

pub struct Script {
    pub setup: &'static str,
    /// Each move is given with the seat that makes it.
    pub moves: Vec<(usize, String)>,
}

#[derive(Deserialize)]
struct EngineState {
    turn: Option<usize>,
    legal: Vec<String>,
}

/// Plays games of every kind through `quadrille engine`. Each has more than `least` moves.
pub fn write_scripts(least: usize) -> Result<Vec<Script>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    let mut engine = command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().ok_or("no input")?;
    let mut replies = BufReader::new(engine.stdout.take().ok_or("no output")?).lines();
    let mut ask = |command: String| -> Result<EngineState> {
        writeln!(input, "{command}")?;
        Ok(serde_json::from_str(&replies.next().ok_or("the engine has ended")??)?)
    };

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut scripts = Vec::new();
    while scripts.len() < SCRIPTS_A_SETUP * SETUPS.len() {
        let setup = SETUPS[scripts.len() % SETUPS.len()];
        let mut moves = Vec::new();
        let mut state = ask(format!("new {setup}"))?;
        while let Some(seat) = state.turn {
            let notation = state.legal.choose(&mut rng).ok_or("no legal move")?.clone();
            state = ask(format!("play {notation}"))?;
            moves.push((seat, notation));
        }
        if moves.len() > least {
            scripts.push(Script { setup, moves });
        }
    }
    drop(input);
    engine.wait()?;
    Ok(scripts)
}
