//! `quadrille lab`: tools for working on the engines. `docs/engines.md` describes them.

mod tune;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Tune an evaluation on self-play
    Tune(tune::Arguments),
}

impl Tool {
    pub fn run(self) -> Exit {
        match self {
            Self::Tune(arguments) => tune::run(arguments),
        }
    }
}
