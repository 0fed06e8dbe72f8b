//! The games that a player has finished. They still count after their saved games are deleted.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::record::Date;
use crate::rules::{GameKind, Level};

/// The fields are in the order in which two copies of a game are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinishedGame {
    pub ended: Date,
    pub game: GameKind,
    pub standing: Standing,
    /// The computer's level, if it was the one opponent and the game began at the usual start.
    pub opponent: Option<Level>,
    /// The opponent's rating, if the game was rated. It is stored so that a later measurement of the
    /// opponents leaves the player's history as it was.
    pub opponent_rating: Option<u16>,
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Standing {
    Lost,
    Drawn,
    Won,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Progress {
    /// Whether the game that started at this time has been counted, before a reset or since.
    pub fn knows_game(&self, started: Date) -> bool {
        self.games.contains_key(&started) || self.forgotten.contains(&started)
    }

    /// Returns the game that started at this time, if it counts.
    pub fn game(&self, started: Date) -> Option<&FinishedGame> {
        self.games.get(&started)
    }

    /// Counts a game. Only its first ending counts, so an undo takes back no loss.
    pub fn add_game(&mut self, started: Date, game: FinishedGame, now: Date) {
        if self.knows_game(started) {
            return;
        }
        // A game that ended under a clock that was set ahead would stay the latest until that date.
        let before_this = game.ended.min(now) - TimeDelta::milliseconds(1);
        for earlier in self.games.values_mut().filter(|earlier| earlier.ended > now) {
            earlier.ended = before_this;
        }
        self.games.insert(started, game);
    }

    pub(super) fn keep_first_ending(&mut self, started: Date, game: FinishedGame) {
        if self.games.get(&started).is_none_or(|known| game < *known) {
            self.games.insert(started, game);
        }
    }

    /// Returns the games of one kind in the order in which they ended, each with its start.
    pub fn games(&self, kind: GameKind) -> Vec<(Date, &FinishedGame)> {
        let own = self.games.iter().filter(|(_, game)| game.game == kind);
        let mut own = Vec::from_iter(own.map(|(&started, game)| (started, game)));
        own.sort_by_key(|(_, game)| game.ended);
        own
    }

    pub fn tally(&self, kind: GameKind) -> Tally {
        let mut tally = Tally::default();
        for game in self.games.values().filter(|game| game.game == kind) {
            match game.standing {
                Standing::Won => tally.won += 1,
                Standing::Drawn => tally.drawn += 1,
                Standing::Lost => tally.lost += 1,
            }
        }
        tally
    }

    /// Returns the opponent that the game which started at this time was the first win over, if any.
    pub fn first_win_in(&self, started: Date) -> Option<Level> {
        let game = self.game(started).filter(|game| game.standing == Standing::Won)?;
        let is_earlier_win = |other: &FinishedGame| {
            other.game == game.game
                && other.opponent == game.opponent
                && other.standing == Standing::Won
                && other.ended < game.ended
        };
        if self.games.values().any(is_earlier_win) { None } else { game.opponent }
    }

    /// Returns the opponents that the player has beaten.
    pub fn beaten(&self, kind: GameKind) -> BTreeSet<Level> {
        let is_win = |game: &&FinishedGame| game.game == kind && game.standing == Standing::Won;
        self.games.values().filter(is_win).filter_map(|game| game.opponent).collect()
    }
}
