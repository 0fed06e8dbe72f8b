//! Tests that start the real program. They share one test binary, so that Bevy links once.

mod arena;
mod engine;
mod search;
mod serve;

use std::process::Command;

fn quadrille() -> Command {
    Command::new(env!("CARGO_BIN_EXE_quadrille"))
}
