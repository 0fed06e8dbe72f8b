//! How a game of checkers asks for a move.

use super::TurnWords;
use crate::i18n::{Phrase, PlayerName, tr};
use crate::rules::checkers::Position;
use crate::typed::TypedGame;

impl TurnWords for TypedGame<'_, Position> {
    fn prompt(&self, name: &PlayerName) -> Phrase {
        if self.position().must_capture() {
            tr!("checkers-prompt-capture", name = name)
        } else {
            tr!("checkers-prompt", name = name)
        }
    }
}
