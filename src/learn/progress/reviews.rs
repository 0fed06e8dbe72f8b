//! What the coach has found in a player's own games: their accuracy, and the moves to try again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::ai::coach::Idea;
use crate::learn::Scene;
use crate::record::Date;
use crate::rules::GameKind;

/// A turning point comes back as a puzzle this long after its review, or after a miss.
const REST: TimeDelta = TimeDelta::days(3);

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
    /// The count of tries tells the later copy, even if the device's clock is wrong.
    #[serde(default)]
    pub tries: u32,
    /// The player last saw the turning point at this time.
    pub seen: Date,
    pub game: GameKind,
    pub scene: Scene,
    /// The solution is the script of a better move.
    pub solution: String,
    /// The result is 1, 0 or -1, if that move is proven to win, draw or lose.
    pub result: Option<i8>,
}

pub(super) fn keep_greater<K: Ord, V: Ord>(map: &mut BTreeMap<K, V>, key: K, value: V) {
    if map.get(&key).is_none_or(|old| *old < value) {
        map.insert(key, value);
    }
}

impl Progress {
    /// Accuracy, and the idea that is most often missed, are taken from this many latest games.
    pub const RECENT_GAMES: usize = 10;

    pub fn add_review(&mut self, game: String, reviewed: Reviewed) {
        keep_greater(&mut self.reviews, game, reviewed);
    }

    /// Whether a review of this saved game has judged so many moves.
    pub fn has_judged(&self, game: &str, moves: usize) -> bool {
        self.reviews.get(game).is_some_and(|review| review.judged >= moves)
    }

    /// Returns the latest reviews of one kind of game.
    fn recent_reviews(&self, kind: GameKind) -> Vec<&Reviewed> {
        let mut own = Vec::from_iter(self.reviews.values().filter(|it| it.game == kind));
        own.sort_by_key(|it| Reverse(it.played));
        own.truncate(Self::RECENT_GAMES);
        own
    }

    /// Returns the mean accuracy of the latest games, in percent.
    pub fn accuracy(&self, kind: GameKind) -> Option<u8> {
        let recent = self.recent_reviews(kind);
        if recent.is_empty() {
            return None;
        }
        let sum: f32 = recent.iter().map(|review| f32::from(review.accuracy)).sum();
        Some((sum / recent.len() as f32).round() as u8)
    }

    /// Finds the idea that was most often missed in the latest games, and how often that was.
    pub fn most_missed(&self, kind: GameKind) -> Option<(Idea, usize)> {
        let mut counts = BTreeMap::new();
        for &idea in self.recent_reviews(kind).into_iter().flat_map(|review| &review.missed) {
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
            retry.tries = retry.tries.saturating_add(1);
            retry.seen = at;
        }
    }

    pub fn due_retries(
        &self,
        kind: GameKind,
        now: Date,
    ) -> impl Iterator<Item = (&(String, usize), &Retry)> {
        // A time far ahead was noted under a wrong clock, and must not hold the puzzle back.
        let has_rested = move |retry: &Retry| (now - retry.seen).abs() >= REST;
        self.retries.iter().filter(move |(_, it)| it.game == kind && !it.learnt && has_rested(it))
    }
}
