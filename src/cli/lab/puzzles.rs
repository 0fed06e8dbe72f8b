//! `quadrille lab puzzles`: puzzles from the engine's own games.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::Exit;
use crate::cli::puzzles::PuzzlesArguments;
use crate::console;
use crate::learn::{Puzzle, generator};
use crate::record::ron_text;
use crate::store::write_named_file;

#[derive(clap::Args)]
pub struct GeneratorArguments {
    #[command(flatten)]
    which: PuzzlesArguments,
    /// Where to write the puzzles
    out: PathBuf,
    #[arg(long, default_value_t = 240)]
    count: usize,
}

pub fn run(GeneratorArguments { which, out, count }: GeneratorArguments) -> Exit {
    let report =
        |it: &Puzzle| console::complain(format_args!("Game {}: {}", it.id, it.theme.word()));
    let puzzles = generator::make(which.variant()?, count, report);
    write_named_file(&out, ron_text::write(&puzzles, 1)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
