//! What a player has learnt and played. Any two copies merge, in either order, and lose nothing that
//! has not been reset: that is how two windows agree. `docs/reference/files.md` describes the file.

mod games;
mod puzzles;
mod reviews;

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use games::{FinishedGame, Standing, Tally};
use puzzles::Attempt;
pub use reviews::{Retry, Reviewed};

use super::{Lesson, course};
use crate::record::{Date, ExportError, ReadError, ron_text};
use crate::rules::{GameKind, Variant};

const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// A count, unlike a date, orders the resets even if the device's clock is wrong.
    resets: u32,
    lessons: BTreeSet<(GameKind, String)>,
    puzzles: BTreeMap<(GameKind, u32), Attempt>,
    /// These are the days whose daily puzzle was solved.
    dailies: BTreeSet<NaiveDate>,
    /// Version 1 kept only the last such day. Reading a file moves it to `dailies`.
    #[serde(rename = "daily", skip_serializing)]
    daily_of_version_1: Option<NaiveDate>,
    /// Each game is kept under the time at which it started, which its copies share.
    games: BTreeMap<Date, FinishedGame>,
    /// These games were reset. They may still be in the library, and must not be counted again.
    forgotten: BTreeSet<Date>,
    /// Each review is kept under the id of its saved game.
    reviews: BTreeMap<String, Reviewed>,
    /// Each turning point is kept under its game's id and its move's index.
    retries: BTreeMap<(String, usize), Retry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: u32,
    progress: Progress,
}

impl Progress {
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let mut progress = ron_text::read::<ProgressFile>(text, VERSION)?.progress;
        progress.dailies.extend(progress.daily_of_version_1.take());
        Ok(progress)
    }

    pub fn to_ron(&self) -> Result<String, ExportError> {
        ron_text::write(&ProgressFile { version: VERSION, progress: self.clone() }, 3)
    }

    /// Adds another copy of this device's progress. A copy from before a reset adds nothing.
    pub fn merge(&mut self, other: Self) {
        match other.resets.cmp(&self.resets) {
            Ordering::Less => {}
            Ordering::Equal => self.add_all(other),
            Ordering::Greater => *self = other,
        }
    }

    /// Adds all that another copy holds, however often either has been reset. A backup is restored
    /// in this way, so it undoes a reset here, and a reset elsewhere removes nothing here.
    pub fn add_all(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.dailies.extend(other.dailies);
        self.forgotten.extend(other.forgotten);
        for (key, attempt) in other.puzzles {
            self.add_attempt(key, attempt);
        }
        for (started, game) in other.games {
            self.keep_first_ending(started, game);
        }
        for (game, reviewed) in other.reviews {
            self.add_review(game, reviewed);
        }
        for (key, retry) in other.retries {
            reviews::keep_greater(&mut self.retries, key, retry);
        }
    }

    /// Starts afresh, in every window that this copy is merged into.
    pub fn reset(&mut self) {
        let mut forgotten = std::mem::take(&mut self.forgotten);
        forgotten.extend(self.games.keys());
        *self = Self { resets: self.resets.saturating_add(1), forgotten, ..Self::default() };
    }

    /// Whether a reset would remove nothing.
    pub fn is_empty(&self) -> bool {
        self.lessons.is_empty()
            && self.puzzles.is_empty()
            && self.dailies.is_empty()
            && self.games.is_empty()
            && self.reviews.is_empty()
            && self.retries.is_empty()
    }

    pub fn finish_lesson(&mut self, kind: GameKind, lesson: &Lesson) {
        self.lessons.insert((kind, lesson.id.clone()));
    }

    pub fn has_finished(&self, kind: GameKind, lesson: &Lesson) -> bool {
        self.lessons.contains(&(kind, lesson.id.clone()))
    }

    /// Counts the finished lessons of a course.
    pub fn count_lessons(&self, variant: Variant) -> usize {
        course(variant).iter().filter(|lesson| self.has_finished(variant.kind, lesson)).count()
    }
}
