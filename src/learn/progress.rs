//! What a player has learnt. Any two copies merge, in either order, and lose nothing: that is how
//! two windows and a backup agree. `docs/reference/files.md` describes the file.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Lesson, Puzzle, Scene, puzzles};
use crate::ai::coach::Idea;
use crate::record::{Date, ExportError, ReadError, ron_text};
use crate::rules::GameKind;

const VERSION: u32 = 1;
/// A turning point comes back as a puzzle this long after its review, or after a miss.
const REST: TimeDelta = TimeDelta::days(3);
/// The idea most often missed is counted over this many latest reviews.
const RECENT_GAMES: usize = 10;
const CLEAN_TO_RISE: u8 = 3;
const MISSES_TO_FALL: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    lessons: BTreeSet<(GameKind, String)>,
    puzzles: BTreeMap<(GameKind, u32), Attempt>,
    /// This is the last day whose daily puzzle was solved.
    daily: Option<NaiveDate>,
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

/// The first go at a puzzle, and whether any go solved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    at: Date,
    /// Whether the first go had no wrong try and no help.
    clean: bool,
    solved: bool,
}

/// What is kept of a game's review. When two are merged the greater stands, which is the one that
/// got further.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    /// This many moves had their full look.
    pub judged: usize,
    pub game: GameKind,
    pub played: Date,
    /// The accuracy is in percent.
    pub accuracy: u8,
    pub missed: Vec<Idea>,
}

/// One of the player's own turning points. When two are merged, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Retry {
    pub learnt: bool,
    /// The player last saw the turning point at this time.
    pub seen: Date,
    pub game: GameKind,
    pub scene: Scene,
    /// The solution is the script of a better move.
    pub solution: String,
    /// The result is 1, 0 or -1, if that move is proven to win, draw or lose.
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
        for (key, attempt) in other.puzzles {
            self.add_attempt(key, attempt);
        }
        for (game, reviewed) in other.reviews {
            self.add_review(game, reviewed);
        }
        for (key, retry) in other.retries {
            keep_greater(&mut self.retries, key, retry);
        }
    }

    pub fn finish_lesson(&mut self, kind: GameKind, lesson: &Lesson) {
        self.lessons.insert((kind, lesson.id.clone()));
    }

    pub fn has_finished(&self, kind: GameKind, lesson: &Lesson) -> bool {
        self.lessons.contains(&(kind, lesson.id.clone()))
    }
}

/// These methods keep track of the puzzles.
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
        let mut clean = 0;
        let mut missed = 0;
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
            clean = 0;
            missed = 0;
        }
        difficulty
    }

    /// Picks a puzzle that has not been tried, on the `theme` if there is any, and as near the
    /// player's difficulty as can be. After those come the unsolved ones, and then all again. It
    /// never picks the puzzle whose id is `after`.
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

/// These methods keep track of the player's own games.
impl Progress {
    pub fn add_review(&mut self, game: String, reviewed: Reviewed) {
        keep_greater(&mut self.reviews, game, reviewed);
    }

    /// Returns the reviews of one kind of game, oldest first.
    pub fn reviews(&self, kind: GameKind) -> Vec<&Reviewed> {
        let mut own = Vec::from_iter(self.reviews.values().filter(|it| it.game == kind));
        own.sort_by_key(|it| it.played);
        own
    }

    /// Finds the idea that was most often missed in the latest games, and how often that was.
    pub fn most_missed(&self, kind: GameKind) -> Option<(Idea, usize)> {
        let mut counts = BTreeMap::new();
        let latest = self.reviews(kind).into_iter().rev().take(RECENT_GAMES);
        for &idea in latest.flat_map(|review| &review.missed) {
            *counts.entry(idea).or_insert(0) += 1;
        }
        // Of two ideas that are as common, the one that the course has first is taken.
        counts.into_iter().rev().max_by_key(|&(_, count)| count)
    }

    /// Keeps a turning point for another try. A second review of the game changes nothing.
    pub fn add_retry(&mut self, key: (String, usize), retry: Retry) {
        self.retries.entry(key).or_insert(retry);
    }

    pub fn retried(&mut self, key: &(String, usize), learnt: bool, at: Date) {
        if let Some(retry) = self.retries.get_mut(key) {
            retry.learnt = retry.learnt || learnt;
            retry.seen = retry.seen.max(at);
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
