//! `quadrille show`: each game of a file as a line of JSON.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::Exit;
use crate::console;
use crate::record::{Cause, Declared, GameResult, Imported, Record};
use crate::store::import_file;

#[derive(clap::Args)]
pub struct GameFileArguments {
    /// A saved game (.ron) or a PDN file
    file: PathBuf,
}

pub fn run(arguments: &GameFileArguments) -> Exit {
    print_each(arguments, |record| Ok(describe(record)))
}

/// Prints a line for each game of the file: what `answer` makes of it, or why it cannot.
pub fn print_each(
    arguments: &GameFileArguments,
    answer: impl Fn(&Record) -> Result<Value, Value>,
) -> Exit {
    let mut exit = ExitCode::SUCCESS;
    let printed = import_file(&arguments.file)?.try_for_each(|item| match item {
        Imported::Game(record) => console::print(answer(&record).unwrap_or_else(|refusal| {
            exit = ExitCode::FAILURE;
            refusal
        })),
        Imported::Failed(error) => {
            exit = ExitCode::FAILURE;
            console::print(json!({ "error": error.code, "message": error.to_string() }))
        }
        Imported::Notice(notice) => {
            console::complain(notice);
            Ok(())
        }
    });
    match printed {
        // A damaged game still counts when the reader has left.
        Err(error) if !error.is_closed_pipe() => Err(error.into()),
        _ => Ok(exit),
    }
}

fn describe(record: &Record) -> Value {
    let game = record.game();
    json!({
        "game": game.kind().word(),
        "setup": game.setup().to_string(),
        "name": record.name(),
        "players": Vec::from_iter(record.players.iter().map(|player| &player.name)),
        "moves": Vec::from_iter(game.line().iter().map(|ply| ply.played.to_string())),
        "cursor": game.cursor(),
        "scores": record.final_scores(),
        "outcome": record.final_result().map(outcome),
    })
}

fn outcome(GameResult { winner, cause }: GameResult) -> Value {
    let ending = match cause {
        Cause::Rules(ending) => json!(ending),
        Cause::Declared(Declared::Resigned(_)) => json!("resignation"),
        Cause::Declared(Declared::OutOfTime(_)) => json!("time"),
        Cause::Declared(Declared::AgreedDraw) => json!("agreement"),
        Cause::Declared(Declared::PdnWin(_) | Declared::PdnDraw) => json!("declared"),
    };
    json!({ "winner": winner, "ending": ending })
}
