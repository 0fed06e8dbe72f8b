//! One side of a match. The built-in engine and a program are asked in the same words.

use std::fmt;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use serde_json::Value;

use super::program::Program;
use crate::ai::{Random, beginner};
use crate::engine::{Interpreter, Response};
use crate::excerpt;
use crate::rules::Game;

const USUAL_MS: u64 = 100;

enum MoveSource {
    BuiltIn(Box<Interpreter>),
    Program(Program),
    /// The beginner reads the game itself, and is sent no commands.
    Beginner,
}

pub struct Contestant {
    name: String,
    source: MoveSource,
    /// The options are the `key=value` words after `go`.
    options: Vec<String>,
    /// A reply may take this long.
    timeout: Duration,
    /// The player has been told this many moves of the game.
    told: usize,
    moves: u32,
    thinking: Duration,
}

impl Contestant {
    /// Reads a level, or options and then perhaps a program. Its options override the `common`.
    pub fn new(description: &str, common: &[String], patience: Duration) -> Result<Self, String> {
        let is_level = description.parse::<f64>().is_ok();
        let name = if is_level { format!("level={description}") } else { description.into() };
        let mut options = split(&name)?;
        let count = options.iter().take_while(|word| key(word).is_some()).count();
        let command = options.split_off(count);
        for word in common {
            if options.iter().all(|own| key(own) != key(word)) {
                options.push(word.clone());
            }
        }
        if options.iter().all(|word| !matches!(key(word), Some("ms" | "nodes"))) {
            options.push(format!("ms={USUAL_MS}"));
        }
        let ms = options.iter().find_map(|word| word.strip_prefix("ms=")?.parse().ok());
        let timeout = patience.saturating_add(Duration::from_millis(ms.unwrap_or(0)));
        let source = match command.split_first() {
            _ if description == "beginner" => MoveSource::Beginner,
            Some((program, arguments)) => MoveSource::Program(Program::start(program, arguments)?),
            None if count > 0 => MoveSource::BuiltIn(Box::default()),
            None => return Err("A player is a level from 1 to 5, beginner, or a program.".into()),
        };
        Ok(Self { name, source, options, timeout, told: 0, moves: 0, thinking: Duration::ZERO })
    }

    pub fn begin(&mut self, game: &Game) -> Result<(), String> {
        self.told = 0;
        self.ask(&format!("new {}", game.setup())).map(drop)
    }

    pub fn make_move(&mut self, game: &mut Game, seed: u32) -> Result<(), String> {
        if let MoveSource::Beginner = self.source {
            let chosen = beginner::choose(game.position(), &mut Random::seed_from_u64(seed.into()));
            let played = chosen.and_then(|chosen| game.play(chosen).ok());
            return played.map(drop).ok_or_else(|| self.blame("gave no move."));
        }
        let news: Vec<_> =
            game.played()[self.told..].iter().map(|ply| ply.played.to_string()).collect();
        if !news.is_empty() {
            self.ask(&format!("play {}", news.join(" ")))?;
        }
        self.told = game.cursor();
        let started = Instant::now();
        let reply = self.ask(&format!("go seed={seed} {}", self.options.join(" ")))?;
        self.thinking += started.elapsed();
        self.moves += 1;
        let no_move =
            || self.blame(&format!("gave no move: {}", excerpt::line(&reply.to_string())));
        let text = reply["move"].as_str().ok_or_else(no_move)?;
        let illegal = |error| self.blame(&format!("chose {}: {error}", excerpt::word(text)));
        game.play_text(text).map(drop).map_err(illegal)
    }

    pub fn mean_time(&self) -> Duration {
        self.thinking / self.moves.max(1)
    }

    fn ask(&mut self, command: &str) -> Result<Value, String> {
        let line = match &mut self.source {
            MoveSource::Beginner => return Ok(Value::Null),
            MoveSource::Program(program) => program.ask(command, self.timeout),
            MoveSource::BuiltIn(interpreter) => match interpreter.respond(command) {
                Response::Reply(line) => Ok(line),
                Response::Silence | Response::Quit => Err("did not reply"),
            },
        };
        let command = excerpt::line(command);
        let line = line.map_err(|what| self.blame(&format!("{what} after \"{command}\".")))?;
        let not_json = |_| self.blame(&format!("did not reply in JSON: {}", excerpt::line(&line)));
        let reply: Value = line.parse().map_err(not_json)?;
        match reply.get("error") {
            Some(code) => {
                let why = reply["message"].as_str().map_or_else(|| code.to_string(), String::from);
                Err(self.blame(&format!("refused \"{command}\": {}", excerpt::line(&why))))
            }
            None => Ok(reply),
        }
    }

    fn blame(&self, deed: &str) -> String {
        format!("{} {deed}", excerpt::line(&self.name))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Returns the key of a `key=value` word.
fn key(word: &str) -> Option<&str> {
    word.split_once('=').map(|(key, _)| key).filter(|key| key.chars().all(char::is_alphabetic))
}

/// Splits at spaces outside quotes. A backslash is ordinary, as it must be in a Windows path.
fn split(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut open = None;
    for letter in text.chars() {
        match (open, letter) {
            (None, '"' | '\'') => {
                open = Some(letter);
                word.get_or_insert_default();
            }
            (Some(quote), _) if letter == quote => open = None,
            (None, _) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    if open.is_some() {
        return Err(format!("A quote is not closed in: {}", excerpt::line(text)));
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_a_path_together() {
        assert_eq!(
            split(r#" ms=5  "C:\My bots\a.exe" '' x "#).unwrap(),
            ["ms=5", r"C:\My bots\a.exe", "", "x"]
        );
        assert!(split("'bot").is_err());
    }
}
