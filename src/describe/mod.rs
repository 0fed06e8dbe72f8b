//! Describes a game to people, and to pages that know no rules: its players, whose move it is, its
//! result, its board and its legal moves.
//!
//! Nothing here needs a window, so the server describes a game just as a host's window does.

pub mod checkers;
pub mod dots;
pub mod tribe;

pub mod phone;
pub mod words;

mod players;

pub use players::{ShownPlayers, computer_name};

use crate::games::with_games;
use crate::i18n::{Phrase, PlayerName};
use crate::rules::{self, Game, GameKind, Move};
use crate::typed::TypedGame;

/// How a game asks for the move at its cursor. Each game implements this on its [`TypedGame`].
pub trait TurnWords {
    /// Asks the mover for a move, as in "Ann, draw a line".
    fn prompt(&self, name: &PlayerName) -> Phrase;

    /// Several moves in a row that a ballot can offer as one choice, and a label for that choice.
    fn run_of_moves(&self) -> Option<(Vec<Move>, Phrase)> {
        None
    }
}

macro_rules! any_turn {
    ($($Game:ident: $module:ident $title:literal),+) => {
        pub fn turn_words(game: &Game) -> Box<dyn TurnWords + '_> {
            match game.kind() { $(GameKind::$Game => {
                let typed = TypedGame::<rules::$module::Position>::of(game);
                Box::new(typed.expect("the game is of the kind that was matched"))
            }),+ }
        }
    };
}

with_games!(any_turn);
