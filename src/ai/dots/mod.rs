//! The Dots and Boxes engine. `docs/dots-engine.md` describes it.

#[cfg(test)]
mod benchmarks;
mod bounds;
mod duel;
mod memory;
mod novice;
mod offer;
mod party;
mod playout;
mod proof;
mod prospect;
mod reason;
mod shape;
mod shortcut;
mod solver;
mod strand;
mod survey;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tree;
mod web;

use super::{Appraisal, Budget, Engine, Level, Random, Solution, Value};
use crate::rules::Point;
use crate::rules::dots::{Line, Position};
use novice::Novice;

/// The answer for a game that has ended, about which [`Engine`] is never asked.
const NO_MOVE: Line = Line { from: Point::new(0, 0), upright: false };

/// How a level plays.
#[derive(Clone, Copy)]
enum Style {
    Novice(Novice),
    /// Plays as a careful novice while safe lines last, and then searches so many nodes.
    Endgame(u64),
    Limited(u64),
    Full,
}

const STYLES: [Style; 5] = [
    Style::Novice(Novice::CARELESS),
    Style::Novice(Novice::CAREFUL),
    Style::Endgame(500),
    Style::Limited(1000),
    Style::Full,
];

/// The playouts of each move in a game of three or four, by level. Novices make none.
const PARTY_ROUNDS: [u32; 5] = [0, 0, 4, 40, 1000];

impl Engine for Position {
    const MISTAKE: f32 = 4.0;

    fn choose(&self, _: &[Self], level: Level, budget: &Budget, random: &mut Random) -> Line {
        let line = match level.pick(STYLES) {
            Style::Novice(novice) => novice.choose(self, random),
            _ if self.options().players > 2 => {
                party::choose(self, level.pick(PARTY_ROUNDS), budget, random)
            }
            Style::Endgame(_) if !offer::safe_lines(self).is_empty() => {
                Novice::CAREFUL.choose(self, random)
            }
            Style::Endgame(nodes) | Style::Limited(nodes) => {
                duel::choose(self, &budget.capped(nodes), random)
            }
            Style::Full => duel::choose(self, budget, random),
        };
        line.unwrap_or(NO_MOVE)
    }

    fn appraise(&self, _: &[Self], candidates: &[Vec<Line>], budget: &Budget) -> Appraisal<Line> {
        duel::appraise(self, candidates, budget).unwrap_or_else(|| Appraisal {
            best: NO_MOVE,
            best_value: Value::certain(0.0),
            values: Vec::new(),
            exact: false,
        })
    }

    fn solve(&self, _: &[Self], budget: &Budget) -> Option<Solution<Line>> {
        (self.options().players == 2).then(|| duel::solve(self, budget))?
    }

    fn reason(&self, good: Line) -> String {
        reason::reason(self, good)
    }
}
