//! A question for the computer, and its answer, as plain data.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Level, Limits, ask};
use crate::excerpt;
use crate::rules::{Game, Setup};

const HINT_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub setup: Setup,
    pub moves: Vec<String>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Move {
        level: Level,
        seed: u64,
        /// What its clock can spare.
        within: Option<Duration>,
    },
    Hint,
    /// Two players only. A candidate is a move, or several by the same seat joined by spaces.
    Judge {
        candidates: Vec<String>,
        ms: u64,
    },
}

impl Task {
    fn time(&self) -> Duration {
        match *self {
            Self::Move { level, within, .. } => {
                level.think_time().min(within.unwrap_or(Duration::MAX))
            }
            Self::Hint => HINT_TIME,
            Self::Judge { ms, .. } => Duration::from_millis(ms),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(String),
    Hint { good: String, reason: String },
    Judgement(Judgement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub best: String,
    /// The mover's chance of winning after the best move, from 0 to 1. A draw counts as a half.
    pub chance: f32,
    /// In the order of the task's candidates.
    pub candidates: Vec<MoveValue>,
    /// Whether the chances are proven.
    pub exact: bool,
}

/// A candidate beside the best move, which it never exceeds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveValue {
    /// The mover's chance of winning after the candidate.
    pub chance: f32,
    /// From 0 to 1, which is as good as the best move.
    pub quality: f32,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum JobError {
    #[error("{0}")]
    Invalid(String),
    #[error("The game has ended.")]
    GameOver,
    #[error("Only games of two players can be judged.")]
    NotTwoPlayers,
}

impl Job {
    /// A task for the position at the game's cursor.
    pub fn new(game: &Game, task: Task) -> Self {
        let moves = game.played().iter().map(|ply| ply.played.to_string()).collect();
        Self { setup: game.setup().clone(), moves, task }
    }

    /// Thinks on every core, and returns its best so far soon after `stop` is set.
    pub fn run(&self, stop: &AtomicBool) -> Result<Answer, JobError> {
        self.run_until(Limits::time(self.task.time()), stop)
    }

    /// Thinks within `limits`, whatever the task's time. With [`Limits::nodes`] the answer repeats.
    #[cfg(test)]
    pub fn run_within(&self, limits: Limits) -> Result<Answer, JobError> {
        self.run_until(limits, &AtomicBool::new(false))
    }

    fn run_until(&self, limits: Limits, stop: &AtomicBool) -> Result<Answer, JobError> {
        let game = self.replay()?;
        let budget = limits.start_until(stop);
        match &self.task {
            &Task::Move { level, seed, .. } => {
                ask::choose(&game, level, &budget, seed).map(Answer::Move)
            }
            Task::Hint => {
                ask::hint(&game, &budget).map(|(good, reason)| Answer::Hint { good, reason })
            }
            Task::Judge { candidates, .. } => {
                ask::judge(&game, candidates, &budget).map(Answer::Judgement)
            }
        }
    }

    fn replay(&self) -> Result<Game, JobError> {
        let invalid = JobError::Invalid;
        let mut game = Game::new(self.setup.clone()).map_err(|error| invalid(error.to_string()))?;
        for text in &self.moves {
            game.play_past_draw(text)
                .map_err(|error| invalid(format!("{}: {error}", excerpt::word(text))))?;
        }
        Ok(game)
    }
}
