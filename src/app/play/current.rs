//! The record of the game on the screen. Every change goes through here, so that the board and the
//! autosave hear of it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use crate::record::{Clocks, Digest, PendingBallot, Record};
use crate::store::{GameId, Save};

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

#[derive(Resource)]
pub struct CurrentGame {
    pub id: GameId,
    record: Record,
    revision: Revision,
    /// The state that this window opened or last sent. A new game has none.
    base: Option<Digest>,
    unsaved: Unsaved,
}

impl CurrentGame {
    pub(super) fn new(record: Record) -> Self {
        let (id, revision) = (GameId::generate(), Revision::next());
        Self { id, record, revision, base: None, unsaved: Unsaved::Change }
    }

    pub(super) fn stored(id: GameId, record: Record) -> Self {
        let (base, revision) = (Some(record.digest()), Revision::next());
        Self { id, record, revision, base, unsaved: Unsaved::Nothing }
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

    pub(super) fn tick(&mut self, elapsed: Duration) {
        // Time alone must not bring back a game that another window has deleted.
        if self.record.turn().is_some() && self.base.is_some() {
            self.record.tick(elapsed);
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

    /// Gives way to the state that another window has stored.
    pub fn follow(&mut self, newer: Record) {
        *self = Self::stored(self.id.clone(), newer);
    }

    pub fn catch_up(&mut self, others: &Clocks) {
        self.record.catch_up(others);
    }

    /// It has been deleted, so only a change that the player asks for will store it again.
    pub fn forget_stored(&mut self) {
        (self.base, self.unsaved) = (None, Unsaved::Nothing);
    }
}
