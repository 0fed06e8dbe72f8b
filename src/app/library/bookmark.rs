//! What a reloaded page comes back to: a result, a replay, a review, a lesson or a puzzle.
//!
//! A game in progress has no bookmark, since it would open with its clock running.

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Library, Purpose};
use crate::ai::coach::Idea;
use crate::app::play::{
    CurrentGame, Entrance, Exercise, Mode, OpenExercise, Replaying, Reviewing, Source,
};
use crate::learn::{Retry, puzzle_by_id};
use crate::rules::Variant;
use crate::store::GameId;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Bookmark {
    Result(GameId),
    Replay(GameId),
    Review(GameId),
    Step { variant: Variant, lesson: usize, step: usize, entrance: Entrance, is_earned: bool },
    Puzzle { variant: Variant, id: u32, day: Option<NaiveDate>, theme: Option<Idea> },
    Retry { key: (String, usize), retry: Retry },
}

impl Bookmark {
    /// A system that gives the bookmark for what is on the screen.
    pub fn of_screen(
        current: Option<Single<&CurrentGame>>,
        exercise: Option<Single<&Exercise>>,
        library: Res<Library>,
        mode: Mode,
    ) -> Option<Self> {
        let Some(current) = current else { return Self::of_exercise(*exercise?) };
        let id = library.get(&current.id).filter(|game| game.is_stored)?.id.clone();
        if mode.is::<Reviewing>() {
            Some(Self::Review(id))
        } else if !current.is_finished() {
            None
        } else if mode.is::<Replaying>() {
            Some(Self::Replay(id))
        } else {
            mode.is_playing().then_some(Self::Result(id))
        }
    }

    fn of_exercise(exercise: &Exercise) -> Option<Self> {
        match exercise.source.clone() {
            Source::Step { variant, lesson, step, entrance, is_earned } => {
                Some(Self::Step { variant, lesson, step, entrance, is_earned })
            }
            Source::Puzzle { puzzle, day, theme } => {
                let variant = exercise.start.setup().variant();
                Some(Self::Puzzle { variant, id: puzzle.id, day, theme })
            }
            Source::Retry(key, retry) => Some(Self::Retry { key, retry }),
            Source::TurningPoint(_) => None,
        }
    }

    /// Opens what was marked. A lesson or a puzzle that this release lacks opens nothing.
    pub fn open(self, world: &mut World) {
        let mut library = world.resource_mut::<Library>();
        let source = match self {
            Self::Result(id) => return library.read(id, Purpose::Result),
            Self::Replay(id) => return library.read(id, Purpose::Open),
            Self::Review(id) => return library.read(id, Purpose::Review),
            Self::Step { variant, lesson, step, entrance, is_earned } => {
                Source::Step { variant, lesson, step, entrance, is_earned }
            }
            Self::Puzzle { variant, id, day, theme } => {
                let Some(puzzle) = puzzle_by_id(variant, id) else { return };
                Source::Puzzle { puzzle, day, theme }
            }
            Self::Retry { key, retry } => Source::Retry(key, retry),
        };
        world.write_message(OpenExercise(source));
    }
}
