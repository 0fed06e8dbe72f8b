//! `quadrille lab`: tools for working on the engines. `docs/engines.md` describes them.

mod book;
mod crowd;
mod tune;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Tune an evaluation on self-play
    Tune(tune::Arguments),
    /// Make an opening book for checkers
    Book(book::Arguments),
    /// Play simulated crowds against their own members
    Crowd(Box<crowd::Arguments>),
}

impl Tool {
    pub fn run(self) -> Exit {
        match self {
            Self::Tune(arguments) => tune::run(arguments),
            Self::Book(arguments) => book::run(arguments),
            Self::Crowd(arguments) => crowd::run(*arguments),
        }
    }
}
