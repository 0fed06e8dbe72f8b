//! The command line, and the commands that need no display.

mod arena;
mod convert;
mod endgames;
mod engine;
mod hub;
mod lab;
mod puzzles;
mod review;
mod serve;
mod show;
pub mod usage;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::games::with_games;
use crate::rules::GameKind;

#[derive(Parser)]
#[command(version, about = about(), args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Games and settings are kept in the platform's usual folders, or in $QUADRILLE_HOME."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A saved game (.ron) or a PDN file to open in the window
    pub file: Option<PathBuf>,
}

fn about() -> String {
    let titles = Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.title()));
    format!("{}. With no command, opens the window", titles.join(", "))
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    #[command(flatten)]
    Headless(Headless),
}

macro_rules! game_commands {
    ($($Game:ident: $module:ident $title:literal),+) => {
        #[derive(Subcommand)]
        pub enum GameCommand {
            $(#[command(name = stringify!($module), about = concat!("Go straight to ", $title))]
            $Game),+
        }

        impl From<GameCommand> for GameKind {
            fn from(game: GameCommand) -> Self {
                match game { $(GameCommand::$Game => Self::$Game),+ }
            }
        }
    };
}

with_games!(game_commands);

#[derive(Subcommand)]
pub enum Headless {
    /// Play through a line protocol on standard input and output
    Engine,
    /// Play International draughts through the Hub protocol, for draughts interfaces and bots
    Hub,
    /// Print each game of a .ron or .pdn file as a line of JSON
    Show(show::GameFileArguments),
    /// Print the coach's verdict on every move of a .ron or .pdn file, a line of JSON to a game
    Review(show::GameFileArguments),
    /// Print a game's puzzles, each as a line of JSON
    Puzzles(puzzles::PuzzlesArguments),
    /// Convert between .ron and .pdn, by the files' extensions
    Convert(convert::ConvertArguments),
    /// Play a match between two levels, or programs that speak the engine protocol
    Arena(Box<arena::ArenaArguments>),
    /// Build the checkers endgame tables that are kept on disk, or check and mend them
    Endgames(endgames::EndgamesArguments),
    /// Tools for working on the engines
    #[command(subcommand, hide = true)]
    Lab(lab::LabCommand),
    /// Run a server: the website, games between devices, and rooms in which phones vote
    Serve(serve::ServeArguments),
}

/// How a command ended. An error is printed for the user.
pub type Exit = Result<ExitCode, Box<dyn Error>>;

impl Headless {
    pub fn run(self) -> Exit {
        match self {
            Self::Engine => engine::run(),
            Self::Hub => hub::run(),
            Self::Show(arguments) => show::run(&arguments),
            Self::Review(arguments) => review::run(&arguments),
            Self::Puzzles(arguments) => puzzles::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Arena(arguments) => arena::run(*arguments),
            Self::Endgames(arguments) => endgames::run(&arguments),
            Self::Lab(tool) => tool.run(),
            Self::Serve(arguments) => serve::run(arguments),
        }
    }
}
