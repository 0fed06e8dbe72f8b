//! A puzzle, and the choice of a day's. `quadrille lab puzzles` makes those of `assets/puzzles`.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Scene, puzzles};
use crate::ai::coach::Idea;
use crate::rules::{GameKind, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// The id is the seed of the game that the puzzle comes from. A player's progress names the
    /// puzzle by it, so each variant of a game has its own range of seeds.
    pub id: u32,
    pub scene: Scene,
    pub goal: Goal,
    pub theme: Idea,
    pub difficulty: u8,
    /// The solutions are scripts for [`Branch::read`](super::Branch::read). Every right move is in
    /// one.
    pub solutions: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Win,
    Draw,
    /// The solver is to come out with more pieces.
    Material,
}

impl Goal {
    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Material => "material",
        }
    }

    /// Returns the result that reaching the goal proves.
    pub fn result(self) -> Option<Ordering> {
        match self {
            Self::Win => Some(Ordering::Greater),
            Self::Draw => Some(Ordering::Equal),
            Self::Material => None,
        }
    }
}

impl Puzzle {
    pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;

    /// Returns the first moves that reach the goal.
    pub fn answers(&self) -> Vec<&str> {
        let mut firsts =
            Vec::from_iter(self.solutions.iter().filter_map(|it| it.split(' ').next()));
        firsts.dedup();
        firsts
    }
}

pub fn puzzle_by_id(variant: Variant, id: u32) -> Option<&'static Puzzle> {
    puzzles(variant).iter().find(|puzzle| puzzle.id == id)
}

/// Picks a day's puzzle. The games take turns, and each goes in order through the puzzles of middling
/// difficulty in the player's variant. The puzzles must have arrived.
pub fn daily(date: NaiveDate, variant_of: impl Fn(GameKind) -> Variant) -> &'static Puzzle {
    let middling = |kind| {
        puzzles(variant_of(kind)).iter().filter(|puzzle| (2..=4).contains(&puzzle.difficulty))
    };
    // A game that is being added has no puzzles yet.
    let kinds = Vec::from_iter(GameKind::ALL.iter().filter(|&&it| middling(it).next().is_some()));
    let day = date.num_days_from_ce().unsigned_abs() as usize;
    let games = kinds.len();
    let kind = *kinds[day % games];
    let middling = Vec::from_iter(middling(kind));
    // The daily puzzles are counted from the end, since a player's own run of puzzles begins at the
    // start.
    middling[middling.len() - 1 - day / games % middling.len()]
}
