//! The line protocol: one command in, one line of JSON out. `docs/reference/engine-protocol.md` describes it.

#[cfg(not(target_family = "wasm"))]
pub mod hub;
mod reply;
mod search;

use serde_json::{Value, json};

use crate::ai::KeptTable;
use crate::excerpt;
use crate::rules::{Game, Setup};
use reply::{Failure, state};
use search::SearchOptions;

/// A deeper count would never finish, and this limit bounds the recursion.
const MAX_PERFT_DEPTH: u32 = 400;

/// What a line of input leads to.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Reply(String),
    Silence,
    Quit,
}

/// Carries out commands, and holds the game and what its searches have learnt between them.
#[derive(Default)]
pub struct Interpreter {
    game: Option<Game>,
    table: KeptTable,
}

impl Interpreter {
    pub fn respond(&mut self, line: &str) -> Response {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some((command, arguments)) = words.split_first() else {
            return Response::Silence;
        };
        let reply = match (command.to_ascii_lowercase().as_str(), arguments) {
            ("quit", []) => return Response::Quit,
            ("new", _) => self.start(arguments),
            ("play", [_, ..]) => self.play(arguments),
            ("undo", []) => self.undo(),
            ("state", []) => self.game().map(|game| state(game)),
            ("perft", [depth]) => self.perft(depth),
            ("go", _) => self.search(SearchOptions::for_go(arguments), SearchOptions::go),
            ("solve", _) => self.search(SearchOptions::for_solve(arguments), SearchOptions::solve),
            ("hint", _) => self.search(SearchOptions::for_hint(arguments), SearchOptions::hint),
            ("analyse", _) => {
                self.search(SearchOptions::for_analyse(arguments), SearchOptions::analyse)
            }
            _ => Err(Failure::syntax(format!(
                "{} is not a command. Use new GAME, play MOVE, undo, state, perft DEPTH, go, solve, analyse, hint or quit.",
                excerpt::quote(&words.join(" "))
            ))),
        };
        Response::Reply(reply.unwrap_or_else(Value::from).to_string())
    }

    fn game(&mut self) -> Result<&mut Game, Failure> {
        self.game.as_mut().ok_or_else(|| Failure::new("no-game", "Start a game with new first."))
    }

    fn search(
        &mut self,
        options: Result<SearchOptions, Failure>,
        run: fn(&SearchOptions, &Game, &KeptTable) -> Result<Value, Failure>,
    ) -> Result<Value, Failure> {
        let table = self.table.clone();
        run(&options?, self.game()?, &table)
    }

    fn start(&mut self, words: &[&str]) -> Result<Value, Failure> {
        let mut setup: Setup = words.join(" ").parse().map_err(Failure::syntax)?;
        setup.draw_chance(&mut rand::rng());
        Ok(state(self.game.insert(Game::new(setup).map_err(Failure::syntax)?)))
    }

    fn play(&mut self, moves: &[&str]) -> Result<Value, Failure> {
        let game = self.game()?;
        let before = game.cursor();
        for text in moves {
            if let Err(error) = game.play_text(text) {
                take_back_to(game, before);
                return Err(Failure::new(
                    error.code(),
                    format!("{}: {error}", excerpt::word(text)),
                ));
            }
        }
        Ok(state(game))
    }

    fn undo(&mut self) -> Result<Value, Failure> {
        let game = self.game()?;
        let nothing = || Failure::new("nothing-to-undo", "No move has been played.");
        take_back_to(game, game.cursor().checked_sub(1).ok_or_else(nothing)?);
        Ok(state(game))
    }

    fn perft(&mut self, depth: &str) -> Result<Value, Failure> {
        let depth =
            depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH).ok_or_else(|| {
                Failure::syntax(format!("The depth must be a number from 0 to {MAX_PERFT_DEPTH}."))
            })?;
        Ok(json!({ "nodes": self.game()?.position().perft(depth) }))
    }
}

fn take_back_to(game: &mut Game, moves: usize) {
    game.seek(moves);
    game.forget_undone();
}
