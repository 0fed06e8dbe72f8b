//! The command line, and the commands that need no display.

mod arena;
mod engine;
mod lab;
mod serve;

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Dots and Boxes, Tribe Squares and checkers. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play through a line protocol on standard input and output
    Engine,
    /// Play a match between two levels, or programs that speak the engine protocol
    Arena(arena::Arguments),
    /// Tools for working on the engines
    #[command(subcommand, hide = true)]
    Lab(lab::Tool),
    /// Hold rooms in which phones vote on moves
    Serve(serve::Arguments),
}

/// How a command ended. An error is printed for the user.
pub type Exit = Result<ExitCode, Box<dyn Error>>;

impl Command {
    pub fn run(self) -> Exit {
        match self {
            Self::Engine => engine::run(),
            Self::Arena(arguments) => arena::run(arguments),
            Self::Lab(tool) => tool.run(),
            Self::Serve(arguments) => serve::run(arguments),
        }
    }
}
