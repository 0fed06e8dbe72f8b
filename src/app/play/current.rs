//! The record of the game on the screen. Every change goes through here, so that the board and the
//! autosave hear of it.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::GameEnded;
use crate::record::{Clocks, Controller, Declared, Digest, PendingBallot, Record};
use crate::rules::Seat;
use crate::store::{GameId, Save, Summary};

/// Names one standing of a live node. No two are ever alike, even in different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What has happened to the record since it was last sent to the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    Nothing,
    /// A clock or a countdown has run.
    Time,
    Change,
}

/// This window's part in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It says what stands, as in every game at one screen.
    Referee,
    /// It plays a seat of a game that is refereed elsewhere.
    Guest,
    /// It follows such a game, and stores nothing.
    Watcher,
}

#[derive(Resource)]
pub struct CurrentGame {
    pub id: GameId,
    pub role: Role,
    /// The friends' seats that are played from the full game, and not from the phone page.
    pub guests: BTreeSet<Seat>,
    record: Record,
    revision: Revision,
    /// The state that this window opened or last sent. A new game has none.
    base: Option<Digest>,
    unsaved: Unsaved,
    /// The record before the study board's changes that the store has yet to confirm.
    before_study: Option<Box<Record>>,
}

impl CurrentGame {
    pub(super) fn new(record: Record) -> Self {
        let (id, revision) = (GameId::generate(), Revision::next());
        let (role, guests) = (Role::Referee, BTreeSet::new());
        Self {
            id,
            role,
            guests,
            record,
            revision,
            base: None,
            unsaved: Unsaved::Change,
            before_study: None,
        }
    }

    pub(super) fn stored(id: GameId, record: Record) -> Self {
        Self { id, base: Some(record.digest()), unsaved: Unsaved::Nothing, ..Self::new(record) }
    }

    pub(super) fn replacing(stored: &Summary, record: Record) -> Self {
        Self { id: stored.id.clone(), base: Some(stored.digest), ..Self::new(record) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// For a change to the live node, the result or the seats. Whatever was under way is dropped.
    pub(super) fn change(&mut self) -> &mut Record {
        (self.revision, self.unsaved) = (Revision::next(), Unsaved::Change);
        &mut self.record
    }

    /// For a change on the study board. It outlasts another window's change that is stored first.
    pub(super) fn change_in_study(&mut self) -> &mut Record {
        self.before_study.get_or_insert_with(|| self.record.clone().into());
        self.change()
    }

    pub(super) fn declare(&mut self, result: Declared) -> Option<GameEnded> {
        self.change().declare(result).ok()?;
        self.record.result().map(GameEnded)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.set_thinking(self.record.clocks().thinking() + elapsed);
    }

    /// Corrects the time that has gone into the coming move.
    pub fn set_thinking(&mut self, thinking: Duration) {
        // Time alone must not bring back a game that another window has deleted.
        if self.record.turn().is_some() && (self.base.is_some() || self.role == Role::Watcher) {
            self.record.set_thinking(thinking);
            self.unsaved = self.unsaved.max(Unsaved::Time);
        }
    }

    pub(super) fn note_hint(&mut self) {
        (self.record.flags.used_hint, self.unsaved) = (true, Unsaved::Change);
    }

    pub fn rename(&mut self, name: Option<String>) {
        self.record.rename(name);
        self.unsaved = Unsaved::Change;
    }

    /// The ballot for the coming move, for a change of this kind.
    pub fn ballot_mut(&mut self, change: Unsaved) -> &mut Option<PendingBallot> {
        self.unsaved = self.unsaved.max(change);
        &mut self.record.pending_ballot
    }

    /// How long a move that nobody at the screen makes should wait, for the last one to be seen.
    pub fn pause_before_move(&self) -> Duration {
        let game = self.record.game();
        let mover = game.position().mover();
        // A long chain gathers speed.
        match game.played().iter().rev().take_while(|ply| ply.seat == mover).count() as u32 {
            0 => Duration::from_millis(450),
            run => Duration::from_millis(1200) / (6 + run),
        }
    }
}

/// For games with someone on another device.
impl CurrentGame {
    /// Whether a friend plays at the same time, through a room.
    pub fn is_online(&self) -> bool {
        self.role != Role::Referee || (self.record.has_friend() && !self.record.by_link)
    }

    /// Whether this window makes the seat's moves.
    pub fn plays(&self, seat: Seat) -> bool {
        match self.record.controller(seat) {
            Controller::Person => true,
            Controller::Computer(_) | Controller::Crowd => self.role == Role::Referee,
            Controller::Friend => false,
        }
    }

    pub fn moves_by_ballot(&self, seat: Seat) -> bool {
        let is_on_phone_page = match self.record.controller(seat) {
            Controller::Crowd => true,
            Controller::Friend => !self.record.by_link && !self.guests.contains(&seat),
            Controller::Person | Controller::Computer(_) => false,
        };
        is_on_phone_page && self.role == Role::Referee
    }

    /// A friend does not wait for this window's dialogs, unless a crowd has to as well.
    pub fn can_pause(&self) -> bool {
        !self.is_online() || self.record.has_crowd()
    }

    pub fn name_player(&mut self, seat: Seat, name: String) {
        self.change().players[seat.index()].name = name;
    }

    /// Takes the referee's state of the game. The name and notes that it has here stay.
    pub fn mirror(&mut self, mut record: Record) -> Option<GameEnded> {
        record.take_name_of(&self.record);
        record.take_notes_of(&self.record);
        let ending = record.result().filter(|&result| self.record.result() != Some(result));
        if record.digest() == self.record.digest() {
            self.unsaved = self.unsaved.max(Unsaved::Time);
            self.record = record;
        } else {
            *self.change() = record;
        }
        ending.map(GameEnded)
    }
}

/// For the library, which keeps it in step with the store.
impl CurrentGame {
    pub fn base(&self) -> Option<Digest> {
        self.base
    }

    pub fn unsaved(&self) -> Unsaved {
        self.unsaved
    }

    pub fn take_save(&mut self) -> Save {
        self.unsaved = Unsaved::Nothing;
        let base = self.base.replace(self.record.digest());
        Save { id: self.id.clone(), record: Box::new(self.record.clone()), base }
    }

    /// The store has written this state of the game.
    pub fn note_stored(&mut self, state: Digest) {
        if self.base == Some(state) && self.unsaved != Unsaved::Change {
            self.before_study = None;
        }
    }

    /// Gives way to the state that another window has stored, and adds to it what has been studied
    /// here and not yet stored.
    pub fn follow(&mut self, newer: Record) {
        let stored = Self::stored(self.id.clone(), newer);
        let old = std::mem::replace(self, stored);
        (self.role, self.guests) = (old.role, old.guests);
        if let Some(before) = old.before_study {
            let mut merged = self.record.clone();
            merged.add_changes(&before, &old.record);
            if merged != self.record {
                *self.change_in_study() = merged;
            }
        }
    }

    pub fn catch_up(&mut self, others: &Clocks) {
        self.record.catch_up(others);
    }

    /// It has been deleted, so only a change that the player asks for will store it again.
    pub fn forget_stored(&mut self) {
        (self.base, self.unsaved) = (None, Unsaved::Nothing);
    }
}
