//! Quadrille: Dots and Boxes, Tribe Squares and checkers.
//!
//! The library is the whole program, and [`main`] is all that it exports. Other programs use the
//! commands and the engine protocol.

// Parts of the Bevy-free modules serve only the window, or only the command line.
#![cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod ai;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod crowd;
mod engine;
mod rules;

use std::process::ExitCode;

/// Runs the command that the process's arguments name, or opens the window.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> ExitCode {
    use clap::Parser;

    let exit = match cli::Arguments::parse().command {
        Some(command) => command.run(),
        None => Err("This build has no window. See --help for its commands.".into()),
    };
    exit.unwrap_or_else(|error| {
        eprintln!("quadrille: {error}");
        ExitCode::FAILURE
    })
}
