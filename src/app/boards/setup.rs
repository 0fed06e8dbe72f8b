//! What the set-up screen and the position editor ask of a game's options.

use std::ops::RangeInclusive;

use bevy::math::Vec2;

use crate::app::styles::PlayerStyles;
use crate::i18n::Phrase;
use crate::rules::{Setup, SetupError};

/// How a game's options are described and chosen.
pub trait SetupForm {
    /// The options in a few words, such as "6 × 6 dots, 3 players".
    fn describe(&self) -> Phrase;

    /// Only the size of the board or the name of the rules, such as "6 × 6 dots".
    fn describe_briefly(&self) -> Phrase;

    /// What the set-up screen offers to change.
    fn choices(&self) -> SetupOptions;

    /// The rule sets, in a game that has several. The likeliest for a player with these `locales`
    /// come first.
    fn rule_choices(&self, _locales: &[String]) -> Vec<RuleChoice> {
        Vec::new()
    }

    /// How a position is written, if the game can start from a typed one.
    fn position_text(&self) -> Option<PositionText> {
        None
    }
}

/// How the position editor changes the set position in a game's options.
pub trait PositionEditor {
    /// The name of each thing that a click can put on the board or take off it.
    fn tools(&self, styles: &PlayerStyles) -> Vec<Phrase>;

    /// Applies a click at a place on the board. `tool` is an index into [`Self::tools`].
    fn use_tool(&mut self, tool: usize, at: Vec2, flipped: bool);

    /// The numbers that each seat has in a set position, and that its pieces do not tell.
    fn counters(&mut self) -> Vec<Counter<'_>> {
        Vec::new()
    }
}

#[derive(Default)]
pub struct SetupOptions {
    /// The options that everyone is asked about.
    pub main: Vec<SetupOption>,
    /// The options under "More options".
    pub more: Vec<SetupOption>,
    /// The set-up for each number of players from two up. It is empty for a game of only two.
    pub players: Vec<(Setup, Phrase)>,
}

/// One of a game's rule sets.
pub struct RuleChoice {
    /// The whole set-up that choosing it gives.
    pub setup: Setup,
    pub name: Phrase,
    /// One line on what sets these rules apart.
    pub summary: Phrase,
}

/// A row of the set-up screen. Each alternative is the whole set-up that choosing it gives.
pub enum SetupOption {
    Choice {
        heading: Phrase,
        alternatives: Vec<(Setup, Phrase)>,
    },
    /// Several steppers, side by side.
    Steppers {
        heading: Phrase,
        steppers: Vec<Stepper>,
    },
}

/// A number between a minus button and a plus button.
pub struct Stepper {
    /// Makes the text between the buttons, such as "5 across".
    pub reading: fn(u8) -> Phrase,
    /// What a screen reader calls the minus button.
    pub fewer: Phrase,
    /// What a screen reader calls the plus button.
    pub more: Phrase,
    /// The alternatives are in rising order, with no gap.
    pub alternatives: Vec<(Setup, u8)>,
}

#[derive(Clone, Copy)]
pub struct PositionText {
    /// The notation's name, such as "FEN".
    pub name: &'static str,
    pub example: &'static str,
    pub read: fn(&str, &mut Setup) -> Result<(), SetupError>,
}

/// A number that each seat has in a set position, such as its score.
pub struct Counter<'a> {
    /// Makes the label of one seat's field from the name of its side.
    pub label: fn(Phrase) -> Phrase,
    pub range: RangeInclusive<u32>,
    /// The numbers, in the order of the seats.
    pub values: &'a mut [u32],
}
