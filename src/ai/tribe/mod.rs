//! The Tribe Squares engine.

mod coach;
mod ending;
mod evaluate;
mod node;
mod order;
mod plan;
mod ranks;
mod search;
mod solver;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod tune;
mod weights;

use rand::RngExt;

use super::deepen::Finding;
use super::noise::Noise;
use super::{Analyser, Appraisal, Budget, Engine, Random, Solution};
use crate::rules::tribe::{Position, Square};
use crate::rules::{Level, Point};
use plan::{ANY_DEPTH, SearchPlan, lead, value};

/// How well a level plays.
#[derive(Clone, Copy)]
struct Skill {
    depth: u8,
    nodes: Option<u64>,
    noise: i32,
    /// This is the level's chance of overlooking the hardest square to see. Small, upright ones are
    /// easier.
    blindness: f64,
    /// In this share of its moves the level's attention lapses, and it plays as level 1 does.
    lapses: f64,
}

const fn skill(depth: u8, noise: i32, blindness: f64, lapses: f64) -> Skill {
    Skill { depth, nodes: Some(20_000), noise, blindness, lapses }
}

const SKILLS: [Skill; 9] = [
    skill(1, 80, 2.2, 0.0),
    skill(1, 40, 0.3, 0.84),
    skill(1, 40, 0.3, 0.61),
    skill(1, 30, 0.2, 0.43),
    skill(1, 30, 0.1, 0.265),
    skill(2, 25, 0.0, 0.16),
    skill(3, 12, 0.0, 0.05),
    skill(6, 8, 0.0, 0.02),
    Skill { nodes: None, ..skill(ANY_DEPTH, 2, 0.0, 0.0) },
];

impl Skill {
    fn overlooks(self, square: &Square, random: &mut Random) -> bool {
        let difficulty = (f64::from(square.value).sqrt() + 4.0 * f64::from(square.rotated)) / 12.0;
        random.random_bool((self.blindness * difficulty).min(1.0))
    }
}

impl Engine for Position {
    const MISTAKE: f32 = 60.0;

    fn choose(
        &self,
        _earlier: &[Self],
        level: Level,
        budget: &Budget,
        random: &mut Random,
    ) -> Point {
        let skill = level.pick(SKILLS);
        let skill = if random.random_bool(skill.lapses) { SKILLS[0] } else { skill };
        let mut plan = SearchPlan::new(self);
        plan.squares.retain(|square| !skill.overlooks(square, random));
        plan.depth = skill.depth;
        plan.noise = Noise { seed: random.random(), amplitude: skill.noise };
        plan.run(&budget.capped(skill.nodes)).best
    }

    fn appraise(
        &self,
        _earlier: &[Self],
        candidates: &[Vec<Point>],
        budget: &Budget,
    ) -> Appraisal<Point> {
        let candidates = candidates.iter().map(|line| line[0]).collect();
        let finding = SearchPlan { candidates, ..SearchPlan::new(self) }.run(budget);
        let exact = finding.is_final;
        finding.appraisal(exact, |to_come| value(self, to_come, exact))
    }

    fn analyser(&self, _: &[Self], lines: usize, budget: &Budget) -> Analyser<Point> {
        SearchPlan::new(self).analyser(lines, budget)
    }

    fn solve(&self, _: &[Self], budget: &Budget) -> Option<Solution<Point>> {
        let Finding { best, value, is_final, .. } =
            SearchPlan { must_solve: true, ..SearchPlan::new(self) }.run(budget);
        Some(Solution::by_margin(best, lead(self) + value, is_final))
    }
}
