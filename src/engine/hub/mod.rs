//! The Hub protocol, by which draughts interfaces and bots use the engine for International
//! draughts. `docs/reference/hub.md` describes it.

mod level;
mod search;
mod syntax;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::ai::{KeptTable, Limits};
use crate::excerpt::quote;
use crate::rules::Rules;
use crate::rules::checkers::{Options, Position, RuleSet};
use level::SearchLevel;
use search::{RunningSearch, SearchMode, SearchRequest};
use syntax::Command;

/// The protocol calls these rules `normal`.
const RULES: RuleSet = RuleSet::International;
const MAX_THREADS: usize = 256;

/// Takes each line for the interface. Searches call it from their own threads.
pub type Output = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Clone, Copy)]
struct Parameters {
    threads: usize,
    uses_book: bool,
    uses_tables: bool,
}

pub struct Hub {
    output: Output,
    parameters: Parameters,
    table: KeptTable,
    /// These are the game's positions, the latest last. There are none after a `pos` that failed, so
    /// that no search answers for an earlier position.
    positions: Vec<Position>,
    level: SearchLevel,
    /// Whether a search has used the level. The next `level` then replaces it, and does not add to it.
    is_level_used: bool,
    search: Option<RunningSearch>,
}

impl Hub {
    pub fn new(output: Output) -> Self {
        Self {
            output,
            parameters: Parameters { threads: 1, uses_book: true, uses_tables: true },
            table: KeptTable::default(),
            positions: Vec::from_iter(Position::start(&Options::under(RULES))),
            level: SearchLevel::default(),
            is_level_used: false,
            search: None,
        }
    }

    /// Carries out one line of the interface's, and breaks at `quit`.
    pub fn take(&mut self, line: &str) -> ControlFlow<()> {
        let done = match Command::read(line) {
            Ok(command) if command.name == "quit" => return ControlFlow::Break(()),
            Ok(command) => self.carry_out(&command),
            Err(why) => Err(why),
        };
        if let Err(why) = done {
            (self.output)(&syntax::write_error(&why));
        }
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), String> {
        match command.name {
            "hub" => self.introduce(),
            "init" => (self.output)("ready"),
            "ping" => (self.output)("pong"),
            "set-param" => self.set_parameter(command)?,
            "new-game" => self.table = KeptTable::default(),
            "pos" => {
                self.positions.clear();
                self.positions = read_game(command)?;
            }
            "level" => {
                let before = if self.is_level_used { SearchLevel::default() } else { self.level };
                self.level = before.with(command)?;
                self.is_level_used = false;
            }
            "go" => self.go(command)?,
            "ponder-hit" => {
                if let Some(pondering) = self.search.take_if(|search| search.is_pondering()) {
                    self.search = Some(pondering.start_clock());
                }
            }
            "stop" => self.stop(),
            // The protocol has both sides pass over what they do not know.
            _ => {}
        }
        Ok(())
    }

    fn introduce(&self) {
        let Parameters { threads, uses_book, uses_tables } = self.parameters;
        for line in [
            concat!("id name=Quadrille version=", env!("CARGO_PKG_VERSION")),
            "param name=variant value=normal type=enum values=\"normal\"",
            &format!("param name=book value={uses_book} type=bool"),
            &format!("param name=tables value={uses_tables} type=bool"),
            &format!("param name=threads value={threads} type=int min=1 max={MAX_THREADS}"),
            "wait",
        ] {
            (self.output)(line);
        }
    }

    fn set_parameter(&mut self, command: &Command) -> Result<(), String> {
        let name = command.get("name").unwrap_or_default();
        let value = command.get("value").unwrap_or_default();
        let switch =
            || value.parse().map_err(|_| format!("The parameter {name} is true or false."));
        match name {
            "variant" if value != "normal" => {
                return Err(format!("The only variant is normal, and not {}.", quote(value)));
            }
            "book" => self.parameters.uses_book = switch()?,
            "tables" => self.parameters.uses_tables = switch()?,
            "threads" => {
                let threads = value.parse().ok().filter(|it| (1..=MAX_THREADS).contains(it));
                let threads: usize =
                    threads.ok_or(format!("The threads must be 1 to {MAX_THREADS}."))?;
                self.parameters.threads = threads.min(Limits::cores());
            }
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, command: &Command) -> Result<(), String> {
        self.stop();
        let (&position, earlier) = self.positions.split_last().ok_or("There is no position.")?;
        if position.outcome().is_some() {
            return Err("The game has ended.".into());
        }
        let mode = if command.get("ponder").is_some() {
            SearchMode::Ponder
        } else if command.get("analyze").is_some() {
            SearchMode::Analyse
        } else {
            SearchMode::Think
        };
        self.is_level_used = true;
        self.search = Some(RunningSearch::start(SearchRequest {
            mode,
            position,
            earlier: earlier.to_vec(),
            level: self.level,
            parameters: self.parameters,
            table: self.table.clone(),
            output: self.output.clone(),
        }));
        Ok(())
    }

    /// Ends any search, and waits for its answer.
    pub fn stop(&mut self) {
        if let Some(search) = self.search.take() {
            search.stop();
        }
    }
}

fn read_game(command: &Command) -> Result<Vec<Position>, String> {
    let start = |options| Position::start(&options).map_err(|error| error.to_string());
    let mut position = start(match command.get("pos") {
        Some(text) => Options::starting_from(syntax::read_position(RULES, text)?),
        None => Options::under(RULES),
    })?;
    let mut positions = vec![position];
    for text in command.get("moves").unwrap_or_default().split_whitespace() {
        position.play(syntax::read_move(&position, text)?);
        // An interface that plays on past a draw wants good moves still, so the counts begin again.
        if position.is_drawn_by_count() {
            position = start(position.as_start())?;
        }
        positions.push(position);
    }
    Ok(positions)
}
