//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Game, Level};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    /// May be empty.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default, rename = "kind")]
    pub controller: Controller,
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Controller {
    #[default]
    Person,
    Computer(Level),
    Crowd,
    /// One person on another device.
    #[serde(rename = "Remote")]
    Friend,
}

/// Leaves one player for each of the game's seats, and no two of one colour.
pub(super) fn fill_seats(players: &mut Vec<Player>, game: &Game) {
    let usual = game.kind().colours();
    let nameless = |&colour| Player { name: String::new(), colour, controller: Controller::Person };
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
