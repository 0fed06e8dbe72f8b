//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// May be empty.
    #[serde(default)]
    pub name: String,
    pub colour: Colour,
    #[serde(default)]
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    Blue,
    Red,
    Green,
    Gold,
    Black,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Red, Self::Green, Self::Gold, Self::Black, Self::Purple];

    /// The colours that a game's seats usually have, in seat order.
    pub fn usual(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Dots => &[Self::Blue, Self::Red, Self::Green, Self::Gold],
            GameKind::Tribe => &[Self::Green, Self::Gold],
            GameKind::Checkers => &[Self::Black, Self::Red],
        }
    }
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Person,
    /// The computer, at a level.
    Computer(u8),
    Crowd,
    /// One person on another device.
    Remote,
}
