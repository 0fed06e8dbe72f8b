//! The commands that search: `go`, `solve`, `analyse` and `hint`.

use std::cmp::Ordering;
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use serde_json::{Value, json};

use super::reply::Failure;
use crate::ai::coach::{Advice, Idea};
use crate::ai::{Budget, JobError, KeptTable, Limits, Lookup, Variation, ask};
use crate::excerpt::quote;
use crate::rules::{Game, Level};

const MAX_THREADS: usize = 256;

/// The `key=value` words after a command.
#[derive(Default)]
pub struct SearchOptions {
    level: Option<Level>,
    lines: Option<NonZero<usize>>,
    ms: Option<u64>,
    nodes: Option<u64>,
    seed: Option<u64>,
    threads: Option<usize>,
    skips_book: bool,
    skips_tables: bool,
}

impl SearchOptions {
    pub fn for_go(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["level", "ms", "nodes", "seed", "threads", "book", "tables"])
    }

    pub fn for_solve(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["ms", "nodes", "threads"])
    }

    pub fn for_analyse(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["lines", "ms", "nodes", "threads"])
    }

    pub fn for_hint(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["ms", "nodes", "threads"])
    }

    fn read(words: &[&str], keys: &[&str]) -> Result<Self, Failure> {
        let mut options = Self::default();
        for word in words {
            let word = word.to_ascii_lowercase();
            let (key, value) = word.split_once('=').unwrap_or((&word, ""));
            match keys.contains(&key).then_some(key) {
                Some("level") => options.level = Some(value.parse().map_err(Failure::syntax)?),
                Some("lines") => options.lines = Some(count(key, value)?),
                Some("ms") => options.ms = Some(number(key, value)?),
                Some("nodes") => options.nodes = Some(number(key, value)?),
                Some("seed") => options.seed = Some(number(key, value)?),
                Some("threads") => options.threads = Some(number(key, value)?),
                Some("book") => options.skips_book = !switch(key, value)?,
                Some("tables") => options.skips_tables = !switch(key, value)?,
                _ => {
                    let key = quote(key);
                    let keys = keys.join(", ");
                    return Err(Failure::syntax(format!("There is no option {key}. Use {keys}.")));
                }
            }
        }
        if options.threads.is_some_and(|threads| !(1..=MAX_THREADS).contains(&threads)) {
            return Err(Failure::syntax(format!("The option threads must be 1 to {MAX_THREADS}.")));
        }
        Ok(options)
    }

    /// A count of nodes takes the place of the usual time, so that the answer can repeat.
    fn limits(&self, usual_ms: u64) -> Limits {
        let ms = self.ms.or(self.nodes.is_none().then_some(usual_ms));
        // Threads beyond the cores would only keep each other from stopping in time.
        let threads = self.threads.unwrap_or(MAX_THREADS).min(Limits::cores());
        let limits = Limits::asked(ms.map(Duration::from_millis), self.nodes, threads);
        let lookup = if self.skips_tables { Lookup::Never } else { limits.lookup };
        Limits { uses_book: !self.skips_book, lookup, ..limits }
    }

    /// A search by nodes gets a table of its own, since what earlier searches have learnt would
    /// keep its answer from repeating.
    fn budget(&self, usual_ms: u64, table: &KeptTable) -> Budget<'static> {
        let budget = self.limits(usual_ms).start();
        if self.nodes.is_some() { budget } else { budget.keeping(table) }
    }

    pub fn go(&self, game: &Game, table: &KeptTable) -> Result<Value, Failure> {
        refuse_if_over(game)?;
        let budget = self.budget(1000, table);
        let seed = self.seed.unwrap_or_else(rand::random);
        let chosen = ask::choose(game, self.level.unwrap_or(Level::BEST), &budget, seed)?;
        Ok(json!({ "move": chosen, "nodes": budget.nodes() }))
    }

    pub fn hint(&self, game: &Game, table: &KeptTable) -> Result<Value, Failure> {
        refuse_if_over(game)?;
        // On one thread, an answer by nodes repeats.
        let budget = self.budget(600, table);
        let budget = if self.nodes.is_some() && self.threads.is_none() {
            budget.on_one_thread()
        } else {
            budget
        };
        let Advice { reason, nudge, .. } = ask::hint(game, &budget)?;
        Ok(json!({
            "move": reason.subject(),
            "reason": reason.plain_sentence(),
            "idea": reason.idea.map(Idea::word),
            "nudge": nudge.to_string(),
            "line": reason.line,
        }))
    }

    pub fn solve(&self, game: &Game, table: &KeptTable) -> Result<Value, Failure> {
        refuse_if_over(game)?;
        let budget = self.budget(10_000, table);
        let solution = ask::solve(game, &budget)?.ok_or_else(|| {
            Failure::new("unsupported", format!("There is no solver for \"{}\".", game.setup()))
        })?;
        let result = match solution.result {
            Ordering::Greater => "win",
            Ordering::Equal => "draw",
            Ordering::Less => "loss",
        };
        let mut reply = json!({
            "exact": solution.exact,
            "result": result,
            "move": solution.best,
            "nodes": budget.nodes(),
        });
        if let Some(margin) = solution.margin {
            reply["margin"] = margin.into();
        }
        Ok(reply)
    }

    pub fn analyse(&self, game: &Game, table: &KeptTable) -> Result<Value, Failure> {
        refuse_if_over(game)?;
        let budget = self.limits(1000).start().keeping(table);
        let mut analyser = ask::analyser(game, self.lines.map_or(3, NonZero::get), &budget)?;
        let mut analysis = analyser(&budget);
        while !analysis.is_final && !budget.is_spent() {
            analysis = analyser(&budget);
        }
        let line = |Variation { moves, value, exact, ends_in }| {
            let lead = rounded(value.lead);
            let chance = rounded(value.chance);
            let mut line =
                json!({ "moves": moves, "lead": lead, "chance": chance, "exact": exact });
            if let Some(moves) = ends_in {
                line["ends_in"] = moves.into();
            }
            line
        };
        let lines = Vec::from_iter(analysis.lines.into_iter().map(line));
        Ok(json!({ "depth": analysis.depth, "lines": lines, "nodes": budget.nodes() }))
    }
}

fn refuse_if_over(game: &Game) -> Result<(), JobError> {
    if game.turn().is_some() { Ok(()) } else { Err(JobError::GameOver) }
}

fn number<T: FromStr>(key: &str, value: &str) -> Result<T, Failure> {
    value.parse().map_err(|_| Failure::syntax(format!("The option {key} must be a whole number.")))
}

fn switch(key: &str, value: &str) -> Result<bool, Failure> {
    match value {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err(Failure::syntax(format!("The option {key} must be yes or no."))),
    }
}

fn count(key: &str, value: &str) -> Result<NonZero<usize>, Failure> {
    let none = || Failure::syntax(format!("The option {key} must be at least 1."));
    NonZero::new(number(key, value)?).ok_or_else(none)
}

/// Rounds to the three decimals that mean anything. Adding zero turns -0 into 0.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0 + 0.0
}

impl From<JobError> for Failure {
    fn from(error: JobError) -> Self {
        let code = match error {
            JobError::Invalid(_) => "syntax",
            JobError::GameOver => "game-over",
            JobError::NotTwoPlayers => "unsupported",
        };
        Self::new(code, error)
    }
}
