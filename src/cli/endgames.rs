//! `quadrille endgames`: builds the large endgame tables.

use std::error::Error;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use super::Exit;
use crate::ai::endgames::{BuildProgress, RULE_SETS, build_large};
use crate::ai::threads::result_of;
use crate::console;
use crate::rules::checkers::RuleSet;

#[derive(clap::Args)]
pub struct EndgamesArguments {
    /// house or english. Both, if left out
    #[arg(value_parser = rule_set)]
    rules: Option<RuleSet>,
}

pub fn rule_set(word: &str) -> Result<RuleSet, &'static str> {
    let named = RULE_SETS.into_iter().find(|rules| rules.word().eq_ignore_ascii_case(word));
    named.ok_or("The rules are house or english.")
}

pub fn run(arguments: &EndgamesArguments) -> Exit {
    for rules in arguments.rules.map_or(RULE_SETS.to_vec(), |rules| vec![rules]) {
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
            let tenths = (progress.share() * 10.0) as u32;
            if tenths > printed {
                console::print(format_args!("{}: {tenths}0%", rules.word()))?;
                printed = tenths;
            }
        }
        Ok(result_of(build)?)
    })
}
