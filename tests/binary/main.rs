//! Tests that start the real program. They share one test binary, so that Bevy links once.

mod arena;
mod coach;
#[cfg(all(feature = "app", target_os = "linux"))]
mod desktop;
mod echoes;
mod engine;
#[cfg(unix)]
mod export;
mod files;
#[cfg(all(feature = "app", target_os = "linux"))]
mod package;
#[cfg(all(feature = "app", target_os = "linux"))]
mod pictures;
mod search;
mod serve;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(all(feature = "app", target_os = "linux"))]
mod window;

use std::process::Command;

/// `QUADRILLE` may name another build, such as an installed one.
fn quadrille() -> Command {
    Command::new(std::env::var_os("QUADRILLE").unwrap_or(env!("CARGO_BIN_EXE_quadrille").into()))
}

/// The word for each game, from the program's own help.
fn games() -> Vec<String> {
    let help = String::from_utf8(quadrille().arg("--help").output().unwrap().stdout).unwrap();
    let words = help.lines().filter_map(|line| Some(line.split_once("Go straight to")?.0.trim()));
    let words = Vec::from_iter(words.map(String::from));
    assert!(words.len() >= 3, "{help}");
    words
}
