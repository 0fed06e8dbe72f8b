//! `quadrille puzzles`: a game's puzzles, each as a line of JSON.

use std::process::ExitCode;

use serde_json::json;

use super::Exit;
use crate::console;
use crate::learn::puzzles;
use crate::rules::GameKind;

#[derive(clap::Args)]
pub struct PuzzlesArguments {
    /// The game, as its own command names it
    #[arg(value_parser = game_kind)]
    game: GameKind,
}

pub fn game_kind(word: &str) -> Result<GameKind, String> {
    let named = GameKind::ALL.iter().copied().find(|kind| kind.word().eq_ignore_ascii_case(word));
    let all = || Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.word())).join(", ");
    named.ok_or_else(|| format!("The games are {}.", all()))
}

pub fn run(arguments: &PuzzlesArguments) -> Exit {
    for puzzle in puzzles(arguments.game) {
        console::print(json!({
            "setup": puzzle.scene.0,
            "moves": Vec::from_iter(puzzle.scene.1.split_whitespace()),
            "goal": puzzle.goal.word(),
            "answers": puzzle.answers(),
            "theme": puzzle.theme.word(),
            "difficulty": puzzle.difficulty,
        }))?;
    }
    Ok(ExitCode::SUCCESS)
}
