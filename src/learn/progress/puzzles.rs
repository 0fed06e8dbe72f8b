//! The puzzles that a player has tried, and which one comes next.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::ai::coach::Idea;
use crate::learn::{Puzzle, puzzles};
use crate::record::Date;
use crate::rules::{GameKind, Variant};

const CLEAN_TO_RISE: u8 = 3;
const MISSES_TO_FALL: u8 = 2;

/// The first go at a puzzle, and whether any go solved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt {
    at: Date,
    /// Whether the first go had no wrong try and no help.
    clean: bool,
    solved: bool,
}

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

    pub(super) fn add_attempt(&mut self, key: (GameKind, u32), new: Attempt) {
        let old = self.puzzles.entry(key).or_insert(new);
        *old = Attempt { solved: old.solved || new.solved, ..new.min(*old) };
    }

    pub fn finish_daily(&mut self, day: NaiveDate) {
        self.dailies.insert(day);
    }

    pub fn has_finished_daily(&self, day: NaiveDate) -> bool {
        self.dailies.contains(&day)
    }

    /// Counts the days in a row whose puzzle was solved. A streak that reached yesterday stands
    /// until today is over.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let earlier_days = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        let until_yesterday = earlier_days.take_while(|day| self.dailies.contains(day)).count();
        until_yesterday + usize::from(self.has_finished_daily(today))
    }

    fn attempts(&self, variant: Variant) -> impl Iterator<Item = &Attempt> {
        let keys = puzzles(variant).iter().map(move |puzzle| (variant.kind, puzzle.id));
        keys.filter_map(|key| self.puzzles.get(&key))
    }

    pub fn count_solved(&self, variant: Variant) -> usize {
        self.attempts(variant).filter(|attempt| attempt.solved).count()
    }

    /// The difficulty rises at the third clean solution since it last changed, and falls at the
    /// second one that was not clean.
    pub fn difficulty(&self, variant: Variant) -> u8 {
        let (least, most) = Puzzle::DIFFICULTIES.into_inner();
        let mut in_order = Vec::from_iter(self.attempts(variant));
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
        variant: Variant,
        theme: Option<Idea>,
        after: Option<u32>,
    ) -> Option<&'static Puzzle> {
        let difficulty = self.difficulty(variant);
        let rank = |puzzle: &&Puzzle| {
            let solved = self.puzzles.get(&(variant.kind, puzzle.id)).map(|it| it.solved);
            let is_off_theme = theme.is_some_and(|theme| theme != puzzle.theme);
            // The list is in the order of its ids, so one that is skipped comes back last.
            (solved, is_off_theme, puzzle.difficulty.abs_diff(difficulty), Some(puzzle.id) < after)
        };
        puzzles(variant).iter().filter(|it| Some(it.id) != after).min_by_key(rank)
    }
}
