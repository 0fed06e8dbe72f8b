//! The rule set, and how the game opens.

use std::fmt;
use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{BLACK, Board, Fen, RuleSet, WHITE};
use crate::i18n::tr;
use crate::rules::{Colour, Seat, SetupError, Starting};

const DIE: RangeInclusive<u8> = 1..=10;

fn bad_roll() -> SetupError {
    SetupError::BadValue(tr!("rules-option-checkers-roll"))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredOptions", into = "StoredOptions")]
pub struct Options {
    rules: RuleSet,
    /// What the die showed. Only rules that name no first mover heed it, and only without a `fen`.
    roll: Option<u8>,
    /// Its board is always one of the same `rules`.
    fen: Option<Fen>,
}

/// The options as files hold them. A FEN can be read only once the rules are known.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Options", default, deny_unknown_fields)]
struct StoredOptions {
    rules: RuleSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
}

impl TryFrom<StoredOptions> for Options {
    type Error = SetupError;

    fn try_from(StoredOptions { rules, roll, fen }: StoredOptions) -> Result<Self, SetupError> {
        let fen = fen.map(|text| Fen::read(rules, &text)).transpose()?;
        Ok(Self { rules, roll, fen })
    }
}

impl From<Options> for StoredOptions {
    fn from(Options { rules, roll, fen }: Options) -> Self {
        Self { rules, roll, fen: fen.map(|fen| fen.to_string()) }
    }
}

impl Options {
    /// A game from the usual opening.
    pub fn under(rules: RuleSet) -> Self {
        Self { rules, ..Self::default() }
    }

    /// A game from a position, under the rules of its board.
    pub fn starting_from(fen: Fen) -> Self {
        Self { rules: fen.board.rules, roll: None, fen: Some(fen) }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The position that the game opens from, if someone gave one.
    pub fn fen(&self) -> Option<Fen> {
        self.fen
    }

    /// The same set-up under other rules. A given position stays if the boards are of one size, and
    /// otherwise becomes the opening of the new board.
    pub fn with_rules(self, rules: RuleSet) -> Self {
        let moved_over = |Fen { board, mover }| {
            if board.layout() == rules.layout() {
                Fen { board: Board { rules, ..board }, mover }
            } else {
                Self::under(rules).usual_opening()
            }
        };
        Self { rules, fen: self.fen.map(moved_over), ..self }
    }

    /// Whether the die decides who starts.
    fn uses_die(&self) -> bool {
        self.rules.definition().first_mover.is_none() && self.fen.is_none()
    }

    fn usual_opening(&self) -> Fen {
        let is_high_roll = self.uses_die() && self.roll > Some(DIE.end() / 2);
        let by_die = if is_high_roll { WHITE } else { BLACK };
        let mover = self.rules.definition().first_mover.unwrap_or(by_die);
        Fen { board: Board::opening(self.rules), mover }
    }

    pub(super) fn opening(&self) -> Result<Fen, SetupError> {
        if self.roll.is_some_and(|roll| !DIE.contains(&roll)) {
            return Err(bad_roll());
        }
        Ok(self.fen.unwrap_or_else(|| self.usual_opening()))
    }
}

impl crate::rules::Options for Options {
    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        match (key, value) {
            ("rules", _) => *self = self.with_rules(RuleSet::read(value)?),
            ("roll", _) => self.roll = Some(value.parse().map_err(|_| bad_roll())?),
            ("fen", _) => self.fen = Some(Fen::read(self.rules, value)?),
            _ => return Err(SetupError::UnknownOption(key.into())),
        }
        Ok(())
    }

    fn colours(&self) -> &'static [Colour] {
        &self.rules.definition().colours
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
        let mover = Self::under(self.rules).usual_opening().mover;
        self.fen = Some(Fen { board: Board::cleared(self.rules), mover });
    }

    fn set_mover(&mut self, mover: Seat) {
        self.fen = Some(Fen { mover, ..self.fen.unwrap_or_else(|| self.usual_opening()) });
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
