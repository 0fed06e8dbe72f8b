//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, GameKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// May be empty.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub kind: Kind,
}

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
    /// The computer, at a level from 1 to 5.
    Computer(u8),
    Crowd,
    /// One person on another device.
    Remote,
}

/// Leaves one player for each of the game's seats, and no two of one colour.
pub(super) fn fill_seats(players: &mut Vec<Player>, game: &Game) {
    let usual = Colour::usual(game.kind());
    let nameless = |&colour| Player { name: String::new(), colour, kind: Kind::Person };
    players.extend(usual.iter().skip(players.len()).map(nameless));
    players.truncate(game.seats());
    for seat in 1..players.len() {
        let is_free = |colour, among: &[Player]| among.iter().all(|other| other.colour != colour);
        if !is_free(players[seat].colour, &players[..seat])
            && let Some(&free) = usual.iter().chain(&Colour::ALL).find(|&&it| is_free(it, players))
        {
            players[seat].colour = free;
        }
    }
}
