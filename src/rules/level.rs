//! The nine strengths of the computer.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::i18n::{Phrase, tr};

const COUNT: usize = 9;

/// A level runs in half steps from 1, a beginner, to 5, full strength. It is written as that
/// number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Level {
    rung: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub struct LevelError;

impl LevelError {
    pub fn phrase(self) -> Phrase {
        tr!("rules-bad-level")
    }
}

impl From<LevelError> for Phrase {
    fn from(error: LevelError) -> Self {
        error.phrase()
    }
}

impl Level {
    pub const GENTLEST: Self = Self::ALL[0];
    pub const BEST: Self = Self::ALL[COUNT - 1];
    pub const ALL: [Self; COUNT] = {
        let mut all = [Self { rung: 0 }; COUNT];
        let mut rung = 0;
        while rung < COUNT {
            all[rung].rung = rung as u8;
            rung += 1;
        }
        all
    };

    #[cfg(test)]
    pub const fn whole(number: u8) -> Self {
        Self::ALL[2 * (number as usize - 1)]
    }

    /// The level's place in [`Self::ALL`].
    pub fn rung(self) -> usize {
        self.rung.into()
    }

    /// The level's entry in a table that starts with level 1.
    pub fn pick<T: Copy>(self, table: [T; COUNT]) -> T {
        table[self.rung()]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.rung() + 1).copied()
    }

    fn number(self) -> f64 {
        1.0 + f64::from(self.rung) / 2.0
    }
}

impl TryFrom<f64> for Level {
    type Error = LevelError;

    fn try_from(number: f64) -> Result<Self, LevelError> {
        Self::ALL.into_iter().find(|level| level.number() == number).ok_or(LevelError)
    }
}

impl From<Level> for f64 {
    fn from(level: Level) -> Self {
        level.number()
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse::<f64>().or(Err(LevelError))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_the_same_number_in_commands_and_files() {
        let numbers = ["1", "1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5"];
        for (level, number) in Level::ALL.into_iter().zip(numbers) {
            assert_eq!((level.to_string(), number.parse()), (number.into(), Ok(level)));
            let written = ron::to_string(&level).unwrap();
            assert_eq!(written, format!("{:.1}", level.number()));
            assert_eq!(ron::from_str(&written), Ok(level));
            assert_eq!(ron::from_str(number), Ok(level));
        }
        assert_eq!("3.0".parse(), Ok(Level::whole(3)));
        for bad in ["0", "0.5", "1.25", "5.5", "-1", "nan", "1,5", ""] {
            assert_eq!(bad.parse::<Level>(), Err(LevelError), "{bad}");
        }
    }
}
