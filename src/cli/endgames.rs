//! `quadrille endgames`: builds the large endgame tables.

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use super::Exit;
use crate::ai::endgames::{Progress, RULE_SETS, build_large};
use crate::ai::threads::result_of;
use crate::console;
use crate::rules::checkers::RuleSet;

#[derive(clap::Args)]
pub struct Arguments {
    /// house or english. Both, if left out
    #[arg(value_parser = rule_set)]
    rules: Option<RuleSet>,
}

pub fn rule_set(word: &str) -> Result<RuleSet, &'static str> {
    let named = RULE_SETS.into_iter().find(|rules| rules.word().eq_ignore_ascii_case(word));
    named.ok_or("The rules are house or english.")
}

pub fn run(arguments: &Arguments) -> Exit {
    for rules in arguments.rules.map_or(RULE_SETS.to_vec(), |rules| vec![rules]) {
        let progress = Progress::default();
        thread::scope(|scope| -> Exit {
            let (build, mut told) = (scope.spawn(|| build_large(rules, &progress)), 0);
            while !build.is_finished() {
                thread::sleep(Duration::from_millis(100));
                let tenths = (progress.share() * 10.0) as u32;
                if std::mem::replace(&mut told, tenths) < tenths {
                    console::print(format_args!("{}: {tenths}0%", rules.word()))?;
                }
            }
            result_of(build)?;
            Ok(ExitCode::SUCCESS)
        })?;
    }
    Ok(ExitCode::SUCCESS)
}
