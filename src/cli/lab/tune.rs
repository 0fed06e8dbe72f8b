//! `quadrille lab tune`: rounds of self-play and fitting.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::ai::tune::SelfPlayTuner;
use crate::ai::{checkers, tribe};
use crate::cli::Exit;
use crate::console;
use crate::excerpt;
use crate::rules::GameKind;
use crate::rules::checkers::RuleSet;
use crate::store::write_named_file;

#[derive(Clone, Copy)]
enum Subject {
    Checkers(RuleSet),
    Tribe,
}

fn subject_parser() -> impl TypedValueParser<Value = Subject> {
    let words = RuleSet::ALL.map(RuleSet::word).into_iter().chain([GameKind::Tribe.word()]);
    PossibleValuesParser::new(words)
        .map(|word| RuleSet::read(&word).map_or(Subject::Tribe, Subject::Checkers))
}

#[derive(clap::Args)]
pub struct TuneArguments {
    /// tribe, or a rule set of checkers
    #[arg(value_parser = subject_parser())]
    subject: Subject,
    /// Where to write the weights after each round
    out: PathBuf,
    /// Checkers weights to start from, in place of material alone
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 20)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(
    TuneArguments { subject, out, from, rounds, games, nodes, seed }: TuneArguments,
) -> Exit {
    let read = |path: PathBuf| {
        fs::read(&path).map_err(|error| format!("{}: {error}", excerpt::path(&path)))
    };
    let from = from.map(read).transpose()?;
    let mut tuner: Box<dyn SelfPlayTuner> = match subject {
        Subject::Checkers(rules) => {
            let tuner = checkers::tune::CheckersTuner::new(rules, from.as_deref(), seed);
            Box::new(tuner.ok_or("That is not a file of weights for this board.")?)
        }
        Subject::Tribe if from.is_none() => Box::new(tribe::tune::TribeTuner::new(seed)),
        Subject::Tribe => return Err("Tribe Squares always starts afresh.".into()),
    };
    for round in 1..=rounds {
        let error = tuner.round(games, nodes);
        write_named_file(&out, &tuner.weights())?;
        console::print(format_args!(
            "Round {round}: error {error:.4}, {} positions",
            tuner.positions()
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}
