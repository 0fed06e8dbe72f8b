//! `quadrille lab book`: an opening book from the engine's own search.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::ai::checkers::book::write::write;
use crate::cli::Exit;
use crate::rules::checkers::RuleSet;
use crate::store::write_named_file;

#[derive(clap::Args)]
pub struct BookArguments {
    /// The rule set, as in a set-up
    #[arg(value_parser = RuleSet::read)]
    rules: RuleSet,
    /// Where to write the book
    out: PathBuf,
    #[arg(long, default_value_t = 300)]
    positions: usize,
    /// Nodes for each position
    #[arg(long, default_value_t = 8_000_000, value_parser = clap::value_parser!(u64).range(16_000..))]
    nodes: u64,
}

pub fn run(BookArguments { rules, out, positions, nodes }: BookArguments) -> Exit {
    write_named_file(&out, write(rules, positions, nodes).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
