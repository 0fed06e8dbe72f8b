//! The colours that players can have.

use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    #[default]
    Blue,
    Red,
    Green,
    Gold,
    Black,
    Purple,
    White,
}

impl Colour {
    pub const ALL: [Self; 7] =
        [Self::Blue, Self::Red, Self::Green, Self::Gold, Self::Black, Self::Purple, Self::White];

    /// White shows only on dark squares, so it is offered only where it is one of the usual colours.
    pub fn suits_any_board(self) -> bool {
        self != Self::White
    }

    /// The colour's name.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Blue => tr!("rules-colour-blue"),
            Self::Red => tr!("rules-colour-red"),
            Self::Green => tr!("rules-colour-green"),
            Self::Gold => tr!("rules-colour-gold"),
            Self::Black => tr!("rules-colour-black"),
            Self::Purple => tr!("rules-colour-purple"),
            Self::White => tr!("rules-colour-white"),
        }
    }

    /// Whether two colours are too close for players of one game to have both.
    pub fn looks_like(self, other: Self) -> bool {
        let family = |colour| match colour {
            Self::Purple => Self::Blue,
            Self::Black => Self::Green,
            colour => colour,
        };
        family(self) == family(other)
    }
}
