//! The commands that search: `go` and `solve`.

use std::cmp::Ordering;
use std::str::FromStr;
use std::time::Duration;

use serde_json::{Value, json};

use super::reply::Failure;
use crate::ai::{JobError, Level, Limits, ask};
use crate::excerpt::quote;
use crate::rules::Game;

const MAX_THREADS: usize = 256;

/// The `key=value` words after a command.
#[derive(Default)]
pub struct Request {
    level: Option<Level>,
    ms: Option<u64>,
    nodes: Option<u64>,
    seed: Option<u64>,
    threads: Option<usize>,
}

impl Request {
    pub fn for_go(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["level", "ms", "nodes", "seed", "threads"])
    }

    pub fn for_solve(words: &[&str]) -> Result<Self, Failure> {
        Self::read(words, &["ms", "nodes", "threads"])
    }

    fn read(words: &[&str], keys: &[&str]) -> Result<Self, Failure> {
        let mut request = Self::default();
        for word in words {
            let word = word.to_ascii_lowercase();
            let (key, value) = word.split_once('=').unwrap_or((&word, ""));
            match keys.contains(&key).then_some(key) {
                Some("level") => request.level = Some(value.parse().map_err(Failure::syntax)?),
                Some("ms") => request.ms = Some(number(key, value)?),
                Some("nodes") => request.nodes = Some(number(key, value)?),
                Some("seed") => request.seed = Some(number(key, value)?),
                Some("threads") => request.threads = Some(number(key, value)?),
                _ => {
                    let (key, keys) = (quote(key), keys.join(", "));
                    return Err(Failure::syntax(format!("There is no option {key}. Use {keys}.")));
                }
            }
        }
        if request.threads.is_some_and(|threads| !(1..=MAX_THREADS).contains(&threads)) {
            return Err(Failure::syntax(format!("The option threads must be 1 to {MAX_THREADS}.")));
        }
        Ok(request)
    }

    /// A count of nodes takes the place of the usual time, so that the answer can repeat.
    fn limits(&self, usual_ms: u64) -> Limits {
        let ms = self.ms.or(self.nodes.is_none().then_some(usual_ms));
        // Threads beyond the cores would only keep each other from stopping in time.
        let threads = self.threads.unwrap_or(MAX_THREADS).min(Limits::cores());
        Limits::asked(ms.map(Duration::from_millis), self.nodes, threads)
    }

    pub fn go(&self, game: &Game) -> Result<Value, Failure> {
        game.turn().ok_or(JobError::GameOver)?;
        let budget = self.limits(1000).start();
        let seed = self.seed.unwrap_or_else(rand::random);
        let chosen = ask::choose(game, self.level.unwrap_or(Level::BEST), &budget, seed)?;
        Ok(json!({ "move": chosen, "nodes": budget.nodes() }))
    }

    pub fn solve(&self, game: &Game) -> Result<Value, Failure> {
        game.turn().ok_or(JobError::GameOver)?;
        let budget = self.limits(10_000).start();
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
        solution.margin.into_iter().for_each(|margin| reply["margin"] = margin.into());
        Ok(reply)
    }
}

fn number<T: FromStr>(key: &str, value: &str) -> Result<T, Failure> {
    value.parse().map_err(|_| Failure::syntax(format!("The option {key} must be a whole number.")))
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
