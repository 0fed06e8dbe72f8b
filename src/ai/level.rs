//! The five strengths of the computer.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// From 1, a beginner, to 5, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("The level must be 1, 2, 3, 4 or 5.")]
pub struct LevelError;

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const BEST: Self = Self(5);

    pub fn number(self) -> u8 {
        self.0
    }

    /// This level's entry in a table that starts with level 1.
    pub fn pick<T: Copy>(self, table: [T; 5]) -> T {
        table[usize::from(self.0 - 1)]
    }

    /// The longest that a person waits for this level's move.
    pub fn think_time(self) -> Duration {
        Duration::from_millis(self.pick([200, 200, 300, 500, 1000]))
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::ALL.into_iter().find(|level| level.0 == number).ok_or(LevelError)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse::<u8>().or(Err(LevelError))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
