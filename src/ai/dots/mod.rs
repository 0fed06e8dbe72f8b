//! The Dots and Boxes engine. `docs/reference/dots-engine.md` describes it.

mod analyse;
#[cfg(test)]
mod benchmarks;
mod bounds;
mod coach;
mod duel;
mod memory;
mod novice;
mod offer;
mod party;
mod playout;
mod proof;
mod prospect;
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

use rand::RngExt;

use super::{Analyser, Appraisal, Budget, Engine, Random, Solution, Value};
use crate::rules::dots::{Line, Position};
use crate::rules::{Level, Point};
use novice::Novice;
use party::PartySkill;

/// This is the answer for a game that has ended, about which [`Engine`] is never asked.
const NO_MOVE: Line = Line { from: Point::new(0, 0), upright: false };

/// How well a level plays.
#[derive(Clone, Copy)]
struct Skill {
    /// The level plays by this habit when it does not search.
    habit: Novice,
    /// The level searches only with at most this many safe lines left, and then in the share of its
    /// moves that `attention` gives.
    safe_lines: usize,
    attention: f64,
    /// While any safe line is left, it searches only this share of those moves.
    planning: f64,
    nodes: Option<u64>,
    /// The level plays with this skill in a game of three or four.
    party: PartySkill,
}

const PERFECT: Skill = Skill {
    habit: Novice::CAREFUL,
    safe_lines: usize::MAX,
    attention: 1.0,
    planning: 1.0,
    nodes: None,
    party: PartySkill { rounds: 1000, sacrifices: true, foresees: true },
};

const fn searching(safe_lines: usize, nodes: u64, rounds: u32) -> Skill {
    let party = PartySkill { rounds, sacrifices: false, foresees: false };
    Skill { safe_lines, nodes: Some(nodes), party, ..PERFECT }
}

const SKILLS: [Skill; 9] = [
    Skill { habit: Novice::CARELESS, attention: 0.0, ..PERFECT },
    Skill { habit: Novice::HASTY, attention: 0.0, ..PERFECT },
    Skill { attention: 0.0, ..PERFECT },
    Skill { attention: 0.9, ..searching(0, 500, 1) },
    searching(3, 500, 2),
    searching(7, 1_000, 4),
    searching(18, 2_200, 40),
    Skill {
        // Without a lapse, a search that keeps up with level 5 leaves level 4 no chance.
        planning: 0.93,
        party: PartySkill { rounds: 1, foresees: false, ..PERFECT.party },
        ..searching(usize::MAX, 200_000, 0)
    },
    PERFECT,
];

impl Engine for Position {
    const MISTAKE: f32 = 4.0;

    fn choose(&self, _: &[Self], level: Level, budget: &Budget, random: &mut Random) -> Line {
        let skill = level.pick(SKILLS);
        let safe_lines = offer::safe_lines(self).len();
        let is_early =
            safe_lines > skill.safe_lines || safe_lines > 0 && !random.random_bool(skill.planning);
        let line = if is_early || !random.random_bool(skill.attention) {
            skill.habit.choose(self, random)
        } else if self.options().players > 2 {
            party::choose(self, skill.party, budget, random)
        } else {
            duel::choose(self, &budget.capped(skill.nodes), random)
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

    fn analyser(&self, _: &[Self], lines: usize, budget: &Budget) -> Analyser<Line> {
        analyse::analyser(*self, lines, budget)
    }

    fn solve(&self, _: &[Self], budget: &Budget) -> Option<Solution<Line>> {
        if self.options().players == 2 { duel::solve(self, budget) } else { None }
    }
}
