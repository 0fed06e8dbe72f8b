//! `quadrille endgames`: builds the large endgame tables.

use std::error::Error;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use super::Exit;
use crate::ai::endgames::{BuildProgress, build_large};
use crate::ai::threads::result_of;
use crate::console;
use crate::rules::checkers::RuleSet;

#[derive(clap::Args)]
pub struct EndgamesArguments {
    /// The rule sets, as in a set-up
    #[arg(value_parser = RuleSet::read, default_values = ["house", "english"])]
    rules: Vec<RuleSet>,
}

pub fn run(arguments: &EndgamesArguments) -> Exit {
    for &rules in &arguments.rules {
        build_and_report(rules)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Builds one rule set's tables on another thread, and prints each tenth that is done.
fn build_and_report(rules: RuleSet) -> Result<(), Box<dyn Error>> {
    let progress = BuildProgress::default();
    thread::scope(|scope| {
        let build = scope.spawn(|| build_large(rules, &progress));
        let mut printed = 0;
        while !build.is_finished() {
            thread::sleep(Duration::from_millis(100));
            let tenths = (progress.share(rules) * 10.0) as u32;
            if tenths > printed {
                console::print(format_args!("{}: {tenths}0%", rules.word()))?;
                printed = tenths;
            }
        }
        Ok(result_of(build)?)
    })
}
