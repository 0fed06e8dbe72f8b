//! The games that a player has finished. They still count after their saved games are deleted.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::record::Date;
use crate::rules::{GameKind, Level, RuleSet, Variant};

/// The fields are in the order in which two copies of a game are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinishedGame {
    pub ended: Date,
    pub game: GameKind,
    /// See [`Variant::rules`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<RuleSet>,
    pub standing: Standing,
    /// The computer's level, if it was the one opponent and the game began at the usual start.
    pub opponent: Option<Level>,
    /// The opponent's rating, if the game was rated. It is stored so that a later measurement of the
    /// opponents leaves the player's history as it was.
    pub opponent_rating: Option<u16>,
    /// If a wrong clock has dated an earlier game after this one, this time keeps the two in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ordered_at: Option<Date>,
}

impl FinishedGame {
    fn variant(&self) -> Variant {
        Variant { kind: self.game, rules: self.rules }
    }

    fn order(&self) -> Date {
        self.ordered_at.unwrap_or(self.ended)
    }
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
    pub fn add_game(&mut self, started: Date, game: FinishedGame) {
        if !self.knows_game(started) {
            self.games.insert(started, game);
        }
    }

    /// Counts a game that has just ended, and so comes after every other, whatever the clock says.
    pub fn add_latest_game(&mut self, started: Date, game: FinishedGame) {
        let latest = self.games.values().map(FinishedGame::order).max();
        let ahead = latest.filter(|&latest| latest >= game.ended);
        let ordered_at = ahead.map(|latest| latest + TimeDelta::milliseconds(1));
        self.add_game(started, FinishedGame { ordered_at, ..game });
    }

    pub(super) fn keep_first_ending(&mut self, started: Date, game: FinishedGame) {
        if self.games.get(&started).is_none_or(|known| game < *known) {
            self.games.insert(started, game);
        }
    }

    /// Returns the games of one variant in the order in which they ended, each with its start.
    pub fn games(&self, variant: Variant) -> Vec<(Date, &FinishedGame)> {
        let own = self.games.iter().filter(|(_, game)| game.variant() == variant);
        let mut own = Vec::from_iter(own.map(|(&started, game)| (started, game)));
        own.sort_by_key(|(_, game)| game.order());
        own
    }

    /// Returns the variants of a kind that the player has finished a game of, the last played first.
    pub fn variants_played(&self, kind: GameKind) -> Vec<Variant> {
        let mut games = Vec::from_iter(self.games.values().filter(|game| game.game == kind));
        games.sort_by_key(|game| game.order());
        let mut variants = Vec::new();
        for game in games.into_iter().rev() {
            if !variants.contains(&game.variant()) {
                variants.push(game.variant());
            }
        }
        variants
    }

    pub fn tally(&self, variant: Variant) -> Tally {
        let mut tally = Tally::default();
        for game in self.games.values().filter(|game| game.variant() == variant) {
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
            other.variant() == game.variant()
                && other.opponent == game.opponent
                && other.standing == Standing::Won
                && other.order() < game.order()
        };
        if self.games.values().any(is_earlier_win) { None } else { game.opponent }
    }

    /// Returns the opponents that the player has beaten.
    pub fn beaten(&self, variant: Variant) -> BTreeSet<Level> {
        let is_win =
            |game: &&FinishedGame| game.variant() == variant && game.standing == Standing::Won;
        self.games.values().filter(is_win).filter_map(|game| game.opponent).collect()
    }
}
