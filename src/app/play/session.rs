//! The game on the screen. Every change to its record goes through here, so that the board and
//! the autosave hear of it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::BoardChanged;
use super::lesson::Lesson;
use super::series::Series;
use crate::app::Screen;
use crate::app::library::Library;
use crate::record::{Ballot, Controller, Declared, Flags, Record};
use crate::rules::{Game, GameKind, MoveError, Refusal};
use crate::store::{Command, GameId};

/// Names one standing of one position. No two are ever alike, even in different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// A stored game is being looked at, and stays as it is.
    Replay,
    /// Nothing of it is saved.
    Lesson(Lesson),
}

#[derive(Resource)]
pub struct Session {
    pub id: GameId,
    pub mode: Mode,
    pub flipped: bool,
    /// The games before this one.
    pub series: Series,
    /// An earlier position is only being looked at, so nobody can move.
    pub is_browsing: bool,
    /// The screen that it was opened from.
    pub origin: Screen,
    record: Record,
    revision: Revision,
    change: Option<BoardChanged>,
    is_fresh: bool,
    is_unsaved: bool,
}

impl Session {
    pub fn new(record: Record) -> Self {
        let kinds: Vec<_> = record.players.iter().map(|player| player.controller).collect();
        // Someone who plays alone at the screen has their own pieces nearest.
        let is_alone_on_top =
            matches!(kinds[..], [Controller::Person, Controller::Computer(_) | Controller::Friend]);
        Self {
            id: GameId::generate(),
            mode: Mode::Play,
            flipped: is_alone_on_top && record.game().kind() == GameKind::Checkers,
            series: Series::new(kinds.len()),
            is_browsing: false,
            origin: Screen::Menu,
            is_fresh: record.game().line().is_empty(),
            record,
            revision: Revision::next(),
            change: Some(BoardChanged::Jumped),
            is_unsaved: false,
        }
    }

    /// A game from the library: to go on with if it is in progress, and else to replay.
    pub fn stored(id: GameId, mut record: Record) -> Self {
        let is_over = record.final_result().is_some();
        let mode = if is_over || record.flags.imported { Mode::Replay } else { Mode::Play };
        if is_over {
            record.seek(usize::MAX);
        }
        Self { id, mode, is_fresh: false, ..Self::new(record) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// It has just been set up, and nothing has happened yet.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// The line has been played to a result, wherever the cursor is.
    pub fn is_finished(&self) -> bool {
        self.record.final_result().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.mode == Mode::Play && !self.game().line().is_empty() && !self.is_finished()
    }

    pub(super) fn play(&mut self, notation: &str, ballot: Option<Ballot>) -> Result<(), MoveError> {
        if self.is_finished() && self.record.turn().is_some() {
            self.read_move(notation)?;
            self.take_back_ending();
        }
        let replaces_moves = self.game().cursor() < self.game().line().len();
        self.record.play(notation, ballot)?;
        self.record.flags.used_undo |= replaces_moves;
        self.changed(BoardChanged::MovePlayed);
        self.is_unsaved = true;
        Ok(())
    }

    /// Goes on from the cursor as a new game, which leaves the finished one in the library.
    fn take_back_ending(&mut self) {
        let flags = Flags { used_undo: true, ..self.record.flags };
        (self.id, self.record) = (GameId::generate(), self.record.branch());
        self.record.flags = flags;
    }

    /// Takes back a resignation or an agreed draw.
    pub(super) fn withdraw(&mut self) {
        self.take_back_ending();
        self.changed(BoardChanged::Jumped);
        self.save_time();
    }

    pub(super) fn seek(&mut self, cursor: usize) {
        let before = self.game().cursor();
        self.record.seek(cursor);
        match self.game().cursor() {
            now if now == before => return,
            now if now == before + 1 => self.changed(BoardChanged::MovePlayed),
            _ => self.changed(BoardChanged::Jumped),
        }
        self.is_unsaved |= self.is_under_way();
    }

    pub(super) fn declare(&mut self, result: Declared) -> Result<(), Refusal> {
        self.record.declare(result)?;
        self.is_browsing = false;
        self.changed(BoardChanged::Jumped);
        self.is_unsaved = true;
        Ok(())
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        // Looking back is on the time of whoever is to move in the game itself.
        let shown = self.game().cursor();
        self.record.seek(if self.is_browsing { usize::MAX } else { shown });
        self.record.tick(elapsed);
        self.record.seek(shown);
    }

    /// Notes help that was taken. A finished game's standing no longer changes.
    pub(super) fn flag(&mut self, set: impl FnOnce(&mut Flags)) {
        if !self.is_finished() {
            set(&mut self.record.flags);
            self.save_time();
        }
    }

    pub(super) fn seat_friends_here(&mut self) {
        let friends =
            self.record.players.iter_mut().filter(|player| player.controller == Controller::Friend);
        friends.for_each(|friend| friend.controller = Controller::Person);
    }

    pub fn rename(&mut self, name: Option<String>) {
        self.record.name = name;
        self.is_unsaved = true;
    }

    fn changed(&mut self, change: BoardChanged) {
        self.change = Some(if self.change.is_some() { BoardChanged::Jumped } else { change });
        self.revision = Revision::next();
        self.is_fresh = false;
    }

    pub(super) fn take_change(&mut self) -> Option<BoardChanged> {
        self.change.take()
    }

    /// Asks for a save although no move was made, because the clock has run.
    pub fn save_time(&mut self) {
        self.is_unsaved |= self.is_under_way();
    }

    pub fn save_to(&mut self, library: &Library) {
        if std::mem::take(&mut self.is_unsaved) && !matches!(self.mode, Mode::Lesson(_)) {
            let mut record = self.record.clone();
            if self.is_finished() || self.is_browsing {
                record.seek(usize::MAX);
            }
            library.save(&self.id, record);
        }
    }

    /// Gives the game up for a restart. It is kept only if it has a name or a result.
    pub(super) fn abandon(&mut self, library: &Library) {
        if self.is_under_way() && self.record.name.is_none() {
            library.send(Command::Delete(self.id.clone()));
            (self.mode, self.is_unsaved) = (Mode::Replay, false);
        }
    }
}
