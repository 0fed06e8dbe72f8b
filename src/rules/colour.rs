//! The colours that players can have.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    #[default]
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
}
