//! Choosing, solving and judging moves. `docs/reference/engines.md` describes the engines.
//!
//! Each game's position implements [`Engine`]. Everything else asks through a [`Job`], which speaks
//! notation and can cross to a web worker as JSON.

pub mod ask;
#[cfg(not(target_family = "wasm"))]
pub mod beginner;
pub mod checkers;
pub mod coach;
pub mod threads;
pub mod tribe;
#[cfg(not(target_family = "wasm"))]
pub mod tune;

mod analysis;
mod budget;
mod deepen;
mod dots;
mod entry;
mod job;
mod noise;
mod processor;
mod ranking;
mod table;
#[cfg(test)]
mod tests;

pub use analysis::{Analyser, Analysis, Variation};
pub use budget::{Budget, Limits, Lookup, Meter, Spent};
pub use checkers::endgames;
#[cfg(target_family = "wasm")]
pub use job::RunningJob;
pub use job::{Answer, Job, JobError, Judgement, MoveValue, Task};
pub use table::{KeptTable, TranspositionTable, mix_bits};

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{Level, Rules};

/// A generator that gives the same numbers from a seed on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// A game that the computer can play.
///
/// No method is called on a position whose game has ended. `earlier` holds the latest positions that
/// led here, oldest first. Each method returns soon after its budget is spent, with the best that it
/// has found, even if the budget was spent from the start.
pub trait Engine: Rules {
    /// A plain mistake throws away this much [`Value::lead`]. It scales a move's quality.
    const MISTAKE: f32;

    /// Returns the move that the computer makes at `level`. A lower level sets its own, smaller
    /// limits, and `random` varies the games.
    fn choose(
        &self,
        earlier: &[Self],
        level: Level,
        budget: &Budget,
        random: &mut Random,
    ) -> Self::Move;

    /// Returns the move to recommend. That is the best level's, without any style that the level
    /// has as an opponent.
    fn advise(&self, earlier: &[Self], budget: &Budget, random: &mut Random) -> Self::Move {
        self.choose(earlier, Level::BEST, budget, random)
    }

    /// Values the best move and each candidate, alike enough to be compared, in a game for two. A
    /// candidate is one or more legal moves in a row by the mover, and may end the game.
    fn appraise(
        &self,
        earlier: &[Self],
        candidates: &[Vec<Self::Move>],
        budget: &Budget,
    ) -> Appraisal<Self::Move>;

    /// Begins to look for this many best `lines`, in a game for two. The `budget` is that of the
    /// whole analysis, and only sizes its table.
    fn analyser(&self, earlier: &[Self], lines: usize, budget: &Budget) -> Analyser<Self::Move>;

    /// Finds the result under best play, or gives `None` if this set-up has no solver.
    fn solve(&self, earlier: &[Self], budget: &Budget) -> Option<Solution<Self::Move>>;
}

/// Returns the only legal move, or else the one that `search` finds.
fn unless_forced<R: Rules>(position: &R, search: impl FnOnce() -> R::Move) -> R::Move {
    if let [forced] = position.legal_moves()[..] { forced } else { search() }
}

/// How the mover stands after a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// The lead is the one expected at the end, in the game's own unit: boxes, points or men.
    pub lead: f32,
    /// The chance of winning runs from 0 to 1. A draw counts as a half.
    pub chance: f32,
}

impl Value {
    /// Makes the value of a lead that is known for certain.
    pub fn certain(lead: f32) -> Self {
        let chance = if lead == 0.0 { 0.5 } else { f32::from(lead > 0.0) };
        Self { lead, chance }
    }

    /// Makes an estimate, where a lead of `spread` wins about three games in four. The engines
    /// use `libm` because tuning and reviews must repeat, and the system's functions are not the same
    /// to the last bit everywhere.
    pub fn likely(lead: f32, spread: f32) -> Self {
        Self { lead, chance: 1.0 / (1.0 + libm::expf(-lead / spread)) }
    }

    /// Returns the result that a proven value stands for. Greater is a win.
    fn result(self) -> Option<Ordering> {
        self.chance.partial_cmp(&0.5)
    }

    /// No move is judged above the best, though an estimate from playouts may put it there.
    fn at_most(self, best: Self) -> Self {
        Self { lead: self.lead.min(best.lead), chance: self.chance.min(best.chance) }
    }

    /// Rates a move from 0 to 1, where 1 is as good as the `best`. See [`Engine::MISTAKE`].
    fn quality(self, best: Self, mistake: f32) -> f32 {
        // The lead tells moves apart in a decided game, and the chance in a close ending.
        let Self { lead, chance } = self.at_most(best);
        libm::expf((lead - best.lead) / mistake) * (1.0 - (best.chance - chance))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal<M> {
    pub best: M,
    pub best_value: Value,
    /// The values are in the order of the candidates.
    pub values: Vec<Value>,
    /// Whether every value is proven.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub best: M,
    /// The result is the mover's, and greater is a win.
    pub result: Ordering,
    /// In a game that the score decides, this is the mover's final score less the opponent's.
    pub margin: Option<i32>,
    /// A solution that is not exact is an estimate, made when the budget ran out.
    pub exact: bool,
}

impl<M> Solution<M> {
    pub fn by_margin(best: M, margin: i32, exact: bool) -> Self {
        Self { best, result: margin.cmp(&0), margin: Some(margin), exact }
    }
}
