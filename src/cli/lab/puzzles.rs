//! `quadrille lab puzzles`: puzzles from the engine's own games.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::Exit;
use crate::cli::puzzles::game_kind;
use crate::console;
use crate::learn::{Puzzle, generator};
use crate::record::ron_text;
use crate::rules::GameKind;
use crate::store::write_named_file;

#[derive(clap::Args)]
pub struct GeneratorArguments {
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// Where to write the puzzles
    out: PathBuf,
    #[arg(long, default_value_t = 240)]
    count: usize,
}

pub fn run(GeneratorArguments { game, out, count }: GeneratorArguments) -> Exit {
    let report =
        |it: &Puzzle| console::complain(format_args!("Game {}: {}", it.id, it.theme.word()));
    write_named_file(&out, ron_text::write(&generator::make(game, count, report), 1)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
