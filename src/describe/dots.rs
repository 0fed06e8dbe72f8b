//! How a game of Dots and Boxes asks for a move.

use super::TurnWords;
use crate::i18n::{Phrase, PlayerName, tr};
use crate::rules::dots::{Line, Position};
use crate::rules::{Move, Rules};
use crate::typed::TypedGame;

/// A line that would close a box.
pub fn closing_line(position: &Position) -> Option<Line> {
    let closes = |&line: &Line| {
        position.options().boxes_beside(line).any(|corner| position.open_sides(corner) == 1)
    };
    position.legal_moves().into_iter().find(closes)
}

/// How many boxes the mover has taken since the turn came to them.
pub fn boxes_this_turn(game: TypedGame<Position>) -> usize {
    let claims = game.played().rev().map(|ply| ply.effects.claimed().count());
    claims.take_while(|&boxes| boxes > 0).sum()
}

impl TurnWords for TypedGame<'_, Position> {
    fn prompt(&self, name: &PlayerName) -> Phrase {
        if boxes_this_turn(*self) > 0 {
            tr!("dots-prompt-again", name = name)
        } else {
            tr!("dots-prompt", name = name)
        }
    }

    fn run_of_moves(&self) -> Option<(Vec<Move>, Phrase)> {
        let mut position = *self.position();
        let mut lines = Vec::new();
        let mut boxes = 0;
        while let Some(line) = closing_line(&position) {
            boxes += position.play(line).claimed().count();
            lines.push(Move::Dots(line));
        }
        (lines.len() > 1).then(|| (lines, tr!("dots-take-all", boxes = boxes)))
    }
}
