//! `quadrille puzzles`: a game's puzzles, each as a line of JSON.

use std::process::ExitCode;

use serde_json::json;

use super::Exit;
use crate::console;
use crate::learn::puzzles;
use crate::rules::{GameKind, RuleSet, Variant};

#[derive(clap::Args)]
pub struct PuzzlesArguments {
    /// The game, as its own command names it
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// A rule set of checkers, such as russian. House rules and English draughts share their puzzles
    #[arg(long, value_parser = rule_set)]
    rules: Option<RuleSet>,
}

impl PuzzlesArguments {
    pub fn variant(&self) -> Result<Variant, String> {
        let variant = self.rules.map_or(self.game.into(), Variant::from);
        if variant.kind != self.game {
            return Err(format!("{} has no rule sets to choose from.", self.game.title()));
        }
        Ok(variant)
    }
}

fn rule_set(word: &str) -> Result<RuleSet, String> {
    RuleSet::read(word).map_err(|error| error.to_string())
}

fn game_kind(word: &str) -> Result<GameKind, String> {
    let named = GameKind::ALL.iter().copied().find(|kind| kind.word().eq_ignore_ascii_case(word));
    let all = || Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.word())).join(", ");
    named.ok_or_else(|| format!("The games are {}.", all()))
}

pub fn run(arguments: &PuzzlesArguments) -> Exit {
    for puzzle in puzzles(arguments.variant()?) {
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
