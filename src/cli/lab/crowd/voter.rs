//! How a simulated voter votes. A voter knows what its own level finds and what the screen shows,
//! and nothing of the other votes or of the judge.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::{JobError, Limits, Random, ask};
use crate::rules::{Game, Level, MoveError};

#[derive(Clone, Copy, clap::Args)]
pub struct Habits {
    /// The chance that a voter has the same thought as others of their level, errors and all
    #[arg(long, default_value_t = 0.5, value_parser = chance)]
    shared: f64,
    /// The chance that a voter in a run-off goes by the screen, and not by their own judgement
    #[arg(long, default_value_t = 0.5, value_parser = chance)]
    swayed: f64,
}

fn chance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("A chance is from 0 to 1.")
}

/// The voters' thinking in one ballot.
pub struct Thoughts<'a> {
    game: &'a Game,
    habits: Habits,
    limits: Limits,
    /// The move that occurs to all those of a level who think alike.
    common: BTreeMap<Level, String>,
}

impl<'a> Thoughts<'a> {
    pub fn new(game: &'a Game, habits: Habits, limits: Limits) -> Self {
        Self { game, habits, limits, common: BTreeMap::new() }
    }

    pub fn think(&mut self, level: Level, random: &mut Random) -> Result<String, JobError> {
        let is_shared = random.random_bool(self.habits.shared);
        if is_shared && let Some(common) = self.common.get(&level) {
            return Ok(common.clone());
        }
        let found = ask::choose(self.game, level, &self.limits.start(), random.random())?;
        if is_shared {
            self.common.insert(level, found.clone());
        }
        Ok(found)
    }

    /// Begins a run-off. The voters keep their common thoughts, because a second ballot does not
    /// mend a shared error.
    pub fn run_off(
        self,
        finalists: impl Iterator<Item = &'a str>,
    ) -> Result<SimulatedRunOff<'a>, MoveError> {
        let game = self.game;
        let finalists = Vec::from_iter(finalists);
        let balance = |text| Ok(game.position().consequence(&[game.read_move(text)?]).balance());
        let balances: Vec<_> =
            finalists.iter().copied().map(balance).collect::<Result<_, MoveError>>()?;
        let best = balances.iter().max();
        let best_shown = (0..finalists.len()).filter(|&it| Some(&balances[it]) == best).collect();
        Ok(SimulatedRunOff { thoughts: self, finalists, best_shown })
    }
}

pub struct SimulatedRunOff<'a> {
    thoughts: Thoughts<'a>,
    finalists: Vec<&'a str>,
    /// The finalists that take the most and give the least, by what the screen says of them.
    best_shown: Vec<usize>,
}

impl SimulatedRunOff<'_> {
    /// Gives the index of the finalist that a voter chooses, whose vote in the first ballot was
    /// `first`.
    pub fn vote(
        &mut self,
        level: Level,
        first: &str,
        random: &mut Random,
    ) -> Result<usize, JobError> {
        let find = |wanted: &str| self.finalists.iter().position(|&it| it == wanted);
        let own = match find(first) {
            None => find(&self.thoughts.think(level, random)?),
            standing => standing,
        };
        let is_swayed = random.random_bool(self.thoughts.habits.swayed);
        let kept = own.filter(|own| !is_swayed || self.best_shown.contains(own));
        Ok(kept.or_else(|| self.best_shown.choose(random).copied()).unwrap_or_default())
    }
}
