//! The way back from every change that the study board makes to a record.

use bevy::prelude::*;

use crate::app::play::{CurrentGame, Revision};
use crate::record::{NodeId, Record};
use crate::rules::Move;

/// How many changes can be undone.
const MEMORY: usize = 200;

/// This belongs to the game and not to the mode, so that it outlasts a visit to the editor or the
/// replay.
#[derive(Component, Default)]
pub struct StudyHistory {
    done: Vec<Snapshot>,
    undone: Vec<Snapshot>,
    /// The node whose comment is being typed. All of a comment's letters are one change.
    pub(super) typing_at: Option<NodeId>,
    /// The record as the study board left it. After any other change the snapshots no longer fit.
    pub(super) revision: Option<Revision>,
}

struct Snapshot {
    record: Record,
    /// The moves that led to the position on the board.
    path: Vec<Move>,
    /// A snapshot that changed no name leaves the name alone, since the name can also be changed
    /// outside the study.
    is_renamed: bool,
}

impl StudyHistory {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Puts a changed record in place of the game's. If the change `continues` the last one, a
    /// single Undo takes both back.
    pub(super) fn change(
        &mut self,
        current: &mut CurrentGame,
        record: Record,
        path: Vec<Move>,
        continues: bool,
    ) {
        let before = Snapshot::replace(current, record, path);
        if !continues {
            self.done.push(before);
        }
        if self.done.len() > MEMORY {
            self.done.remove(0);
        }
        self.undone.clear();
    }

    /// Takes back the last change, and gives the path that was on the board before it.
    pub(super) fn undo(&mut self, current: &mut CurrentGame, path: Vec<Move>) -> Vec<Move> {
        restore(&mut self.done, &mut self.undone, current, path)
    }

    pub(super) fn redo(&mut self, current: &mut CurrentGame, path: Vec<Move>) -> Vec<Move> {
        restore(&mut self.undone, &mut self.done, current, path)
    }
}

impl Snapshot {
    /// Puts `record` in the game, and gives a snapshot of what it replaces.
    fn replace(current: &mut CurrentGame, record: Record, path: Vec<Move>) -> Self {
        let is_renamed = record.name() != current.record().name();
        Self { record: std::mem::replace(current.change_in_study(), record), path, is_renamed }
    }
}

/// Brings back the last snapshot of one stack, and puts the present state on the other.
fn restore(
    from: &mut Vec<Snapshot>,
    to: &mut Vec<Snapshot>,
    current: &mut CurrentGame,
    path: Vec<Move>,
) -> Vec<Move> {
    let Some(mut snapshot) = from.pop() else { return path };
    if !snapshot.is_renamed {
        snapshot.record.take_name_of(current.record());
    }
    to.push(Snapshot::replace(current, snapshot.record, path));
    snapshot.path
}
