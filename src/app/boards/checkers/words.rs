//! What is said and heard of a game of checkers.

use bevy::math::Vec2;

use super::CheckersGame;
use crate::app::boards::{GameWords, Highlight};
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::words::{labelled_list, notation};
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::{Consequence, Seat};

/// A move that captures this many pieces gets a cheer.
const MANY_CAPTURES: u32 = 3;

impl GameWords for CheckersGame<'_> {
    fn commentary(&self, styles: &PlayerStyles) -> Option<Phrase> {
        let waiting = &styles[self.untyped().turn()?.opponent()].name;
        let last = self.last_ply()?.effects;
        let moves_to_draw = self.position().draw_counts().map(|count| count.left()).min()?;
        if last.skipped {
            Some(tr!("checkers-skipped", name = waiting))
        } else if last.crowned {
            Some(tr!("checkers-new-king", name = waiting))
        } else if (1..=20).contains(&moves_to_draw) {
            Some(tr!("checkers-draw-is-near", moves = moves_to_draw))
        } else {
            None
        }
    }

    fn scores_captures(&self) -> bool {
        true
    }

    fn opening(&self) -> Option<&'static str> {
        self.played().rev().find_map(|ply| ply.after.opening_name())
    }

    fn sound(&self) -> Sound {
        match self.last_ply() {
            Some(ply) if ply.effects.crowned => Sound::Crown,
            Some(ply) if ply.played.is_capture() => Sound::Capture,
            _ => Sound::Move,
        }
    }

    fn cheer(&self) -> Option<Phrase> {
        let last = self.last_ply()?;
        let captures = last.played.captured.count_ones();
        if captures >= MANY_CAPTURES {
            Some(tr!("checkers-cheer-captures", pieces = captures))
        } else if last.effects.skipped {
            Some(tr!("checkers-cheer-no-reply"))
        } else {
            None
        }
    }

    /// The best move captured most. Of equal moves, one that made a king is better, and then a later one.
    fn best_move(&self, seat: Seat) -> Option<Highlight> {
        let own = self.played().enumerate().filter(|(_, ply)| ply.seat == seat);
        let (index, best) =
            own.max_by_key(|(_, ply)| (ply.played.captured.count_ones(), ply.effects.crowned))?;
        let played = notation(best.played);
        let words = match (best.played.captured.count_ones(), best.effects.crowned) {
            (0, false) => return None,
            (0, true) => tr!("checkers-best-crowned", played = played),
            (pieces, false) => tr!("checkers-best-took", played = played, pieces = pieces),
            (pieces, true) => {
                tr!("checkers-best-took-and-crowned", played = played, pieces = pieces)
            }
        };
        Some(Highlight { moves: index..index + 1, words })
    }

    fn describe_place(&self, at: Vec2, flipped: bool, styles: &PlayerStyles) -> Option<Phrase> {
        let Some(square) = Grid::new(self.options(), flipped).square_at(at) else {
            return Some(tr!("checkers-place-light"));
        };
        let board = self.position().board();
        let number = square.number();
        Some(match board.owner(square).map(|seat| &styles[seat].name) {
            Some(name) if board.is_king(square) => {
                tr!("checkers-place-king", square = number, name = name)
            }
            Some(name) => tr!("checkers-place-man", square = number, name = name),
            None => tr!("checkers-place-empty", square = number),
        })
    }

    fn describe_position(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        let board = self.position().board();
        let mut lines = Vec::new();
        for seat in styles.seats() {
            let name = &styles[seat].name;
            let men = board.rules.squares(board.of(seat) & !board.kings);
            let kings = board.rules.squares(board.of(seat) & board.kings);
            lines.push(labelled_list(tr!("checkers-list-men", name = name), men));
            lines.push(labelled_list(tr!("checkers-list-kings", name = name), kings));
        }
        lines
    }

    fn consequence(&self, facts: Consequence) -> Phrase {
        let choice = if self.last_ply().is_some_and(|ply| ply.effects.crowned) {
            tr!("checkers-takes-and-crowns", pieces = facts.scored)
        } else {
            tr!("checkers-takes", pieces = facts.scored)
        };
        let reply = if facts.moves_again {
            tr!("checkers-no-reply")
        } else {
            tr!("checkers-reply-takes", pieces = facts.conceded)
        };
        tr!("board-two-sentences", first = choice, second = reply)
    }
}
