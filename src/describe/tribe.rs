//! How a game of Tribe Squares asks for a move.

use super::TurnWords;
use crate::i18n::{Phrase, PlayerName, tr};
use crate::rules::tribe::Position;
use crate::typed::TypedGame;

impl TurnWords for TypedGame<'_, Position> {
    fn prompt(&self, name: &PlayerName) -> Phrase {
        tr!("tribe-prompt", name = name)
    }
}
