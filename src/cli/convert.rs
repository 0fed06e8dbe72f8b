//! `quadrille convert`: between saved games and PDN.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::Exit;
use super::show::ReadingOptions;
use crate::record::{Format, Imported, ReadError, Record, join_games};
use crate::store::write_named_file;
use crate::{console, excerpt};

#[derive(clap::Args)]
pub struct ConvertArguments {
    /// The .ron or .pdn file to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The .ron or .pdn file to write
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Convert only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: ReadingOptions,
}

type Games<'a> = &'a mut dyn Iterator<Item = Result<Box<Record>, ReadError>>;

pub fn run(ConvertArguments { input, output, game, reading }: &ConvertArguments) -> Exit {
    let format = Format::of_file(&output.to_string_lossy())
        .ok_or_else(|| format!("{} must end in .ron or .pdn.", excerpt::path(output)))?;
    if is_same_file(input, output) {
        return Err("IN and OUT are the same file. Name another OUT.".into());
    }
    let import = reading.open(input)?;
    let has_lost_text = import.has_lost_text;
    let mut games = import.filter_map(|item| match item {
        Imported::Game(record) => Some(Ok(record)),
        Imported::Failed(error) => Some(Err(error)),
        Imported::Notice(notice) => {
            console::complain(notice);
            None
        }
    });
    let (text, exit) = match (game, format) {
        (Some(number), _) => (format.write(&*pick(&mut games, *number)?)?, ExitCode::SUCCESS),
        (None, Format::Ron) => (format.write(&*only(&mut games)?)?, ExitCode::SUCCESS),
        (None, Format::Pdn) => archive(&mut games)?,
    };
    write_named_file(output, text.as_bytes())?;
    Ok(if has_lost_text { ExitCode::FAILURE } else { exit })
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// The game that has this number in the file.
fn pick(games: Games, number: NonZeroUsize) -> Result<Box<Record>, Box<dyn Error>> {
    let (count, last) = (1..=number.get()).zip(games).last().ok_or("The file holds no game.")?;
    if count < number.get() {
        return Err(format!("There is no game {number}: the file's last is game {count}.").into());
    }
    Ok(last?)
}

/// The game of a file that must hold only one.
fn only(games: Games) -> Result<Box<Record>, Box<dyn Error>> {
    let first = pick(games, NonZeroUsize::MIN);
    match 1 + games.count() {
        1 => first,
        count => Err(format!(
            "The file holds {count} games, and a .ron file holds one. Choose it with --game N."
        )
        .into()),
    }
}

/// Writes all the games as PDN. A damaged game is reported and left out.
fn archive(games: Games) -> Result<(String, ExitCode), Box<dyn Error>> {
    let mut texts = Vec::new();
    let mut exit = ExitCode::SUCCESS;
    for game in games {
        match game {
            Ok(record) => texts.push(Format::Pdn.write(&record)?),
            Err(error) => {
                console::complain(error);
                exit = ExitCode::FAILURE;
            }
        }
    }
    if texts.is_empty() {
        return Err("No game could be read, so nothing was written.".into());
    }
    Ok((join_games(&texts)?, exit))
}
