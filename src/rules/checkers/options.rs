//! The rule set, and how the game opens.

use std::fmt;
use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{BLACK, Board, Fen, RED};
use crate::i18n::tr;
use crate::rules::{Seat, SetupError, Starting};

const DIE: RangeInclusive<u8> = 1..=10;

fn bad_roll() -> SetupError {
    SetupError::BadValue(tr!("rules-option-checkers-roll"))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSet {
    /// Captures are optional, a blocked player is skipped, and a die says who starts.
    #[default]
    House,
    English,
}

impl RuleSet {
    pub fn word(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::English => "english",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub rules: RuleSet,
    /// What the die showed. Only house rules without a `fen` heed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fen: Option<Fen>,
}

impl Options {
    /// Whether the die decides who starts.
    fn uses_die(&self) -> bool {
        self.rules == RuleSet::House && self.fen.is_none()
    }

    pub(super) fn opening(&self) -> Result<Fen, SetupError> {
        if self.roll.is_some_and(|roll| !DIE.contains(&roll)) {
            return Err(bad_roll());
        }
        let red_starts = self.uses_die() && self.roll > Some(DIE.end() / 2);
        let mover = if red_starts { RED } else { BLACK };
        Ok(self.fen.unwrap_or(Fen { board: Board::OPENING, mover }))
    }
}

impl crate::rules::Options for Options {
    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        match (key, value) {
            ("rules", "house") => self.rules = RuleSet::House,
            ("rules", "english") => self.rules = RuleSet::English,
            ("rules", _) => {
                return Err(SetupError::BadValue(tr!("rules-option-checkers-rules")));
            }
            ("roll", _) => self.roll = Some(value.parse().map_err(|_| bad_roll())?),
            ("fen", _) => self.fen = Some(value.parse()?),
            _ => return Err(SetupError::UnknownOption(key.into())),
        }
        Ok(())
    }

    fn draw_chance(&mut self, rng: &mut impl rand::Rng) {
        if self.uses_die() {
            self.roll.get_or_insert_with(|| rng.random_range(DIE));
        }
    }

    fn forget_chance(&mut self) {
        self.roll = None;
    }

    fn starting(&self) -> Starting {
        if self.uses_die() { Starting::Die } else { Starting::FixedColour }
    }

    fn roll(&self) -> Option<u8> {
        self.roll.filter(|_| self.uses_die())
    }

    fn load_die(&mut self, seat: Seat) {
        self.roll = Some(if seat == BLACK { *DIE.start() } else { *DIE.end() });
    }

    fn is_set_position(&self) -> bool {
        self.fen.is_some()
    }

    fn forget_position(&mut self) {
        self.fen = None;
    }

    fn clear_position(&mut self) {
        self.fen = Some(Fen { board: Board::default(), mover: BLACK });
    }

    fn set_mover(&mut self, mover: Seat) {
        self.fen = Some(Fen { board: self.fen.map_or(Board::OPENING, |fen| fen.board), mover });
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules={}", self.rules.word())?;
        if let Some(roll) = self.roll {
            write!(f, " roll={roll}")?;
        }
        if let Some(fen) = self.fen {
            write!(f, " fen={fen}")?;
        }
        Ok(())
    }
}
