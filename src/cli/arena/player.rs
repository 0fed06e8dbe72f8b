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

enum Voice {
    BuiltIn(Box<Interpreter>),
    Program(Program),
    /// Not asked in words: it reads the game itself.
    Beginner,
}

pub struct Player {
    name: String,
    voice: Voice,
    /// The `key=value` words after `go`.
    options: Vec<String>,
    /// The longest wait for a reply.
    timeout: Duration,
    /// How many moves of the game it has been told.
    told: usize,
    moves: u32,
    thinking: Duration,
}

impl Player {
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
        let voice = match command.split_first() {
            _ if description == "beginner" => Voice::Beginner,
            Some((program, arguments)) => Voice::Program(Program::start(program, arguments)?),
            None if count > 0 => Voice::BuiltIn(Box::default()),
            None => return Err("A player is a level from 1 to 5, beginner, or a program.".into()),
        };
        Ok(Self { name, voice, options, timeout, told: 0, moves: 0, thinking: Duration::ZERO })
    }

    pub fn begin(&mut self, game: &Game) -> Result<(), String> {
        self.told = 0;
        self.ask(&format!("new {}", game.setup())).map(drop)
    }

    pub fn make_move(&mut self, game: &mut Game, seed: u32) -> Result<(), String> {
        if let Voice::Beginner = self.voice {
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
        let line = match &mut self.voice {
            Voice::Beginner => return Ok(Value::Null),
            Voice::Program(program) => program.ask(command, self.timeout),
            Voice::BuiltIn(interpreter) => match interpreter.respond(command) {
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

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// The key of a `key=value` word.
fn key(word: &str) -> Option<&str> {
    word.split_once('=').map(|(key, _)| key).filter(|key| key.chars().all(char::is_alphabetic))
}

/// Splits at spaces outside quotes. A backslash is ordinary, as it must be in a Windows path.
fn split(text: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut open) = (Vec::new(), None::<String>, None);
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
    open.map_or(Ok(words), |_| Err(format!("A quote is not closed in: {}", excerpt::line(text))))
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
