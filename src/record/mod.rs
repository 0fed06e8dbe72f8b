//! A saved game: a [`Game`] with its players, times and result, and its files in RON and PDN.

mod ballot;
mod error;
mod file;
mod import;
mod pdn;
mod player;
pub mod ron_text;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
mod verdict;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};

pub use crate::rules::Colour;
pub use ballot::{Ballot, Vote};
pub use error::{ExportError, ReadError};
pub use import::{Format, Import, Imported};
pub use player::{Kind, Player};
pub use verdict::{Cause, Declared, Verdict};

use crate::rules::{Game, MoveError, Ply, Refusal, Seat, Setup, SetupError};

/// The largest file that is read, in either format.
pub const MAX_FILE_BYTES: usize = 50 << 20;
/// More than any game can last under the automatic draws.
pub const MAX_MOVES: usize = 20_000;

pub type Date = DateTime<FixedOffset>;

/// The local time, to the millisecond.
pub fn now() -> Date {
    Local::now().fixed_offset().trunc_subsecs(3)
}

/// What keeps a game out of the top ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flags {
    pub used_undo: bool,
    pub used_hint: bool,
    pub imported: bool,
    pub branched: bool,
}

/// What a record knows of a move, beyond the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// How long the mover took.
    pub spent: Duration,
    /// Shared, so that the copy made for each save is cheap.
    pub ballot: Option<Arc<Ballot>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: Option<String>,
    /// One for each seat, in seat order.
    pub players: Vec<Player>,
    pub started: Option<Date>,
    pub last_played: Option<Date>,
    pub flags: Flags,
    /// House checkers: the players chose who starts, and saw no die.
    pub first_chosen: bool,
    /// The PDN tags that no other field holds, in the file's order.
    pub tags: Vec<(String, String)>,
    game: Game,
    /// One for each move of the game's line.
    notes: Vec<Note>,
    /// It stands at the end of the line.
    declared: Option<Declared>,
    /// Each seat's time. Undo gives none back.
    clocks: Vec<Duration>,
    /// The part of the clocks that has gone into the coming move.
    thinking: Duration,
}

impl Record {
    /// A game that starts now. Seats beyond `players` get nameless people, and a player whose
    /// colour is taken gets another.
    pub fn new(setup: Setup, players: Vec<Player>) -> Result<Self, SetupError> {
        let now = Some(now());
        Ok(Self { started: now, last_played: now, ..Self::undated(Game::new(setup)?, players) })
    }

    fn undated(game: Game, mut players: Vec<Player>) -> Self {
        player::fill_seats(&mut players, &game);
        Self {
            name: None,
            players,
            started: None,
            last_played: None,
            flags: Flags::default(),
            first_chosen: false,
            tags: Vec::new(),
            notes: vec![Note::default(); game.line().len()],
            declared: None,
            clocks: vec![Duration::ZERO; game.seats()],
            thinking: Duration::ZERO,
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One for each move of [`Game::line`].
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// How the game stands at the cursor.
    pub fn outcome(&self) -> Option<Verdict> {
        if self.game.cursor() == self.game.line().len() { self.final_outcome() } else { None }
    }

    /// How the game stands after its last move, wherever the cursor is.
    pub fn final_outcome(&self) -> Option<Verdict> {
        if let Some(declared) = self.declared {
            return Some(declared.verdict(self.final_scores()));
        }
        let end = self.game.line().len();
        if self.game.cursor() == end {
            return self.game.outcome().map(Verdict::from);
        }
        let mut game = self.game.clone();
        game.seek(end);
        game.outcome().map(Verdict::from)
    }

    pub fn final_scores(&self) -> &[u32] {
        self.game.position_at(self.game.line().len()).scores()
    }

    /// The seat to move at the cursor, or `None` once the game has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.game.position().mover())
    }

    /// The game time: the sum of [`Record::clocks`].
    pub fn time(&self) -> Duration {
        self.clocks.iter().sum()
    }

    /// Each seat's share of the game time, the coming move included.
    pub fn clocks(&self) -> &[Duration] {
        &self.clocks
    }

    /// Runs the clock of the seat to move. An ended game's clocks stand still.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(seat) = self.turn() {
            self.clocks[seat.index()] += elapsed;
            self.thinking += elapsed;
        }
    }

    /// Plays a move at the cursor, in place of any undone moves and declared result. It took the
    /// time ticked since the position arose. A refusal changes nothing.
    pub fn play(&mut self, text: &str, ballot: Option<Ballot>) -> Result<&Ply, MoveError> {
        self.turn().ok_or(Refusal::GameOver)?;
        let cursor = self.game.cursor();
        let ply = self.game.play_text(text)?;
        let spent = std::mem::take(&mut self.thinking);
        self.notes.truncate(cursor);
        self.notes.push(Note { spent, ballot: ballot.map(Arc::new) });
        self.declared = None;
        self.last_played = Some(now());
        Ok(ply)
    }

    /// Moves the cursor. Only the caller knows whether that counts as [`Flags::used_undo`].
    pub fn seek(&mut self, cursor: usize) {
        if cursor.min(self.game.line().len()) != self.game.cursor() {
            self.game.seek(cursor);
            self.thinking = Duration::ZERO;
        }
    }

    /// Ends the game at the cursor, in place of any undone moves.
    pub fn declare(&mut self, result: Declared) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        self.forget_undone();
        self.declared = Some(result);
        self.last_played = Some(now());
        Ok(())
    }

    /// The same for two copies of one game, whenever each was imported. It is never stored.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let names: Vec<_> = self.players.iter().map(|player| &player.name).collect();
        (self.game.setup().to_string(), &self.name, names, &self.tags, self.declared)
            .hash(&mut hasher);
        for (ply, note) in self.game.line().iter().zip(&self.notes) {
            (ply.played.to_string(), note.spent.as_millis()).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// A new, nameless game that plays on from the cursor.
    pub fn branch(&self) -> Self {
        let now = Some(now());
        let mut branch = Self {
            name: None,
            started: now,
            last_played: now,
            flags: Flags { branched: true, imported: false, ..self.flags },
            tags: Vec::new(),
            declared: None,
            thinking: Duration::ZERO,
            ..self.clone()
        };
        branch.forget_undone();
        branch.clocks = branch.time_in_moves();
        branch
    }

    fn forget_undone(&mut self) {
        self.game.forget_undone();
        self.notes.truncate(self.game.cursor());
    }

    /// What each seat spent on the moves of the line.
    fn time_in_moves(&self) -> Vec<Duration> {
        let mut clocks = vec![Duration::ZERO; self.game.seats()];
        for (ply, note) in self.game.line().iter().zip(&self.notes) {
            clocks[ply.seat.index()] += note.spent;
        }
        clocks
    }
}
