//! What a player has learnt. Any two copies merge, in either order, and lose nothing: that is how
//! two windows and a backup agree. `docs/files.md` describes the file.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Lesson, Puzzle, Scene, puzzles};
use crate::ai::coach::Idea;
use crate::record::{Date, ExportError, ReadError, ron_text};
use crate::rules::GameKind;

const VERSION: u32 = 1;
/// A turning point comes back as a puzzle so long after its review, or after a miss.
const REST: TimeDelta = TimeDelta::days(3);
/// The idea most often missed is that of so many latest reviews.
const RECENT_GAMES: usize = 10;
const CLEAN_TO_RISE: u8 = 3;
const MISSES_TO_FALL: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    lessons: BTreeSet<(GameKind, String)>,
    puzzles: BTreeMap<(GameKind, u32), Attempt>,
    /// The last day whose daily puzzle was solved.
    daily: Option<NaiveDate>,
    /// By the id of the saved game.
    reviews: BTreeMap<String, Reviewed>,
    /// By that id, and the index of the move.
    retries: BTreeMap<(String, usize), Retry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: u32,
    progress: Progress,
}

/// The first go at a puzzle, and whether any go solved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    at: Date,
    /// With no wrong try and no help.
    clean: bool,
    solved: bool,
}

/// Of two for one game, the greater stands, which is the one that got further.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    /// How many moves had their full look.
    pub judged: usize,
    pub game: GameKind,
    pub played: Date,
    /// In percent.
    pub accuracy: u8,
    pub missed: Vec<Idea>,
}

/// One of the player's own turning points. Of two, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Retry {
    pub learnt: bool,
    /// When it was last seen.
    pub seen: Date,
    pub game: GameKind,
    pub scene: Scene,
    /// The script of a better move.
    pub solution: String,
    /// 1, 0 or -1, where that move is proven to win, draw or lose.
    pub result: Option<i8>,
}

fn keep_greater<K: Ord, V: Ord>(map: &mut BTreeMap<K, V>, key: K, value: V) {
    if map.get(&key).is_none_or(|old| *old < value) {
        map.insert(key, value);
    }
}

impl Progress {
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        ron_text::read::<ProgressFile>(text, VERSION).map(|file| file.progress)
    }

    pub fn to_ron(&self) -> Result<String, ExportError> {
        ron_text::write(&ProgressFile { version: VERSION, progress: self.clone() }, 3)
    }

    pub fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.daily = self.daily.max(other.daily);
        other.puzzles.into_iter().for_each(|(key, it)| self.add_attempt(key, it));
        other.reviews.into_iter().for_each(|(key, it)| self.add_review(key, it));
        other.retries.into_iter().for_each(|(key, it)| keep_greater(&mut self.retries, key, it));
    }

    pub fn finish_lesson(&mut self, kind: GameKind, lesson: &Lesson) {
        self.lessons.insert((kind, lesson.id.clone()));
    }

    pub fn has_finished(&self, kind: GameKind, lesson: &Lesson) -> bool {
        self.lessons.contains(&(kind, lesson.id.clone()))
    }
}

/// Puzzles.
impl Progress {
    pub fn attempt(
        &mut self,
        kind: GameKind,
        puzzle: &Puzzle,
        solved: bool,
        clean: bool,
        at: Date,
    ) {
        self.add_attempt((kind, puzzle.id), Attempt { at, clean, solved });
    }

    fn add_attempt(&mut self, key: (GameKind, u32), new: Attempt) {
        let old = self.puzzles.entry(key).or_insert(new);
        *old = Attempt { solved: old.solved || new.solved, ..new.min(*old) };
    }

    pub fn finish_daily(&mut self, day: NaiveDate) {
        self.daily = self.daily.max(Some(day));
    }

    pub fn has_finished_daily(&self, day: NaiveDate) -> bool {
        self.daily == Some(day)
    }

    fn attempts(&self, kind: GameKind) -> impl Iterator<Item = &Attempt> {
        self.puzzles.range((kind, 0)..=(kind, u32::MAX)).map(|(_, attempt)| attempt)
    }

    pub fn count_solved(&self, kind: GameKind) -> usize {
        self.attempts(kind).filter(|attempt| attempt.solved).count()
    }

    /// The difficulty rises at the third clean solution since it last changed, and falls at the
    /// second one that was not clean.
    pub fn difficulty(&self, kind: GameKind) -> u8 {
        let (least, most) = Puzzle::DIFFICULTIES.into_inner();
        let mut in_order = Vec::from_iter(self.attempts(kind));
        in_order.sort();
        let mut difficulty = least;
        let (mut clean, mut missed) = (0, 0);
        for attempt in in_order {
            if attempt.clean {
                clean += 1;
            } else {
                missed += 1;
            }
            if clean == CLEAN_TO_RISE {
                difficulty = most.min(difficulty + 1);
            } else if missed == MISSES_TO_FALL {
                difficulty = least.max(difficulty - 1);
            } else {
                continue;
            }
            (clean, missed) = (0, 0);
        }
        difficulty
    }

    /// One not tried yet, on the `theme` if there is any, and as near the player's difficulty as can
    /// be. After those come the unsolved ones, and then all again. It is never the one `after`.
    pub fn next_puzzle(
        &self,
        kind: GameKind,
        theme: Option<Idea>,
        after: Option<u32>,
    ) -> Option<&'static Puzzle> {
        let difficulty = self.difficulty(kind);
        let rank = |puzzle: &&Puzzle| {
            let solved = self.puzzles.get(&(kind, puzzle.id)).map(|it| it.solved);
            let is_off_theme = theme.is_some_and(|theme| theme != puzzle.theme);
            // The list is in the order of its ids, so one that is skipped comes back last.
            (solved, is_off_theme, puzzle.difficulty.abs_diff(difficulty), Some(puzzle.id) < after)
        };
        puzzles(kind).iter().filter(|it| Some(it.id) != after).min_by_key(rank)
    }
}

/// The player's own games.
impl Progress {
    pub fn add_review(&mut self, game: String, reviewed: Reviewed) {
        keep_greater(&mut self.reviews, game, reviewed);
    }

    /// Oldest first.
    pub fn reviews(&self, kind: GameKind) -> Vec<&Reviewed> {
        let mut own = Vec::from_iter(self.reviews.values().filter(|it| it.game == kind));
        own.sort_by_key(|it| it.played);
        own
    }

    /// With how often, in the latest games.
    pub fn most_missed(&self, kind: GameKind) -> Option<(Idea, usize)> {
        let mut counts = BTreeMap::new();
        for &idea in
            self.reviews(kind).into_iter().rev().take(RECENT_GAMES).flat_map(|it| &it.missed)
        {
            *counts.entry(idea).or_insert(0) += 1;
        }
        // Of two as common, the one that the course has first.
        counts.into_iter().rev().max_by_key(|&(_, count)| count)
    }

    /// A second review of the game changes nothing.
    pub fn add_retry(&mut self, key: (String, usize), retry: Retry) {
        self.retries.entry(key).or_insert(retry);
    }

    pub fn retried(&mut self, key: &(String, usize), learnt: bool, at: Date) {
        if let Some(retry) = self.retries.get_mut(key) {
            (retry.learnt, retry.seen) = (retry.learnt || learnt, retry.seen.max(at));
        }
    }

    pub fn due_retries(
        &self,
        kind: GameKind,
        now: Date,
    ) -> impl Iterator<Item = (&(String, usize), &Retry)> {
        self.retries
            .iter()
            .filter(move |(_, it)| it.game == kind && !it.learnt && now - it.seen >= REST)
    }
}
