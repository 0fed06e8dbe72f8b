//! `quadrille lab`: tools for working on the engines. `docs/reference/engines.md` describes them.

mod book;
mod crowd;
mod puzzles;
mod tune;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum LabCommand {
    /// Tune an evaluation on self-play
    Tune(tune::TuneArguments),
    /// Make an opening book for checkers
    Book(book::BookArguments),
    /// Make a game's puzzles from self-play
    Puzzles(puzzles::GeneratorArguments),
    /// Play simulated crowds against their own members
    Crowd(Box<crowd::CrowdArguments>),
}

impl LabCommand {
    pub fn run(self) -> Exit {
        match self {
            Self::Tune(arguments) => tune::run(arguments),
            Self::Book(arguments) => book::run(arguments),
            Self::Puzzles(arguments) => puzzles::run(arguments),
            Self::Crowd(arguments) => crowd::run(*arguments),
        }
    }
}
