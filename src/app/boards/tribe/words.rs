//! What is said and heard of a game of Tribe Squares.

use bevy::math::Vec2;

use super::streak::lost_multiplier;
use super::{TribeGame, grid};
use crate::app::boards::{GameWords, Highlight};
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::words::labelled_list;
use crate::art::tribe::sum_in_figures;
use crate::i18n::{Phrase, tr};
use crate::rules::tribe::{Position, cell_at};
use crate::rules::{Consequence, Point, Seat, bits};

/// A multiplier this high gets a cheer.
const HIGH_MULTIPLIER: u32 = 4;

fn pieces(position: &Position, seat: Seat) -> impl Iterator<Item = Point> {
    bits(position.pieces(seat)).map(cell_at)
}

impl GameWords for TribeGame<'_> {
    fn commentary(&self, styles: &PlayerStyles) -> Option<Phrase> {
        let last = self.last_ply()?;
        let name = &styles[last.seat].name;
        let formed = (last.effects.points() > 0).then(|| {
            let squares = last.effects.squares.len();
            tr!("tribe-formed", name = name, squares = squares, sum = sum_in_figures(last.effects))
        });
        let ended = lost_multiplier(*self)
            .map(|lost| tr!("tribe-streak-ends", name = name, multiplier = lost));
        match (formed, ended) {
            (Some(first), Some(second)) => {
                Some(tr!("board-two-sentences", first = first, second = second))
            }
            (formed, ended) => formed.or(ended),
        }
    }

    fn remark(&self, seat: Seat) -> Option<Phrase> {
        let last = self.played().rfind(|ply| ply.seat == seat);
        let at_once = last.map_or(0, |ply| ply.effects.squares.len());
        if at_once > 1 {
            return Some(tr!("tribe-squares-at-once", squares = at_once));
        }
        let own = self.position().squares().filter(|&(_, owner)| owner == seat);
        Some(tr!("tribe-squares", squares = own.count()))
    }

    fn multiplier(&self, seat: Seat) -> Option<u32> {
        Some(self.position().multipliers()[seat.index()])
    }

    fn sound(&self) -> Sound {
        if lost_multiplier(*self).is_some() {
            return Sound::StreakEnd;
        }
        match self.last_ply() {
            Some(ply) if ply.effects.points() > 0 => {
                Sound::Score { streak: ply.effects.multiplier }
            }
            _ => Sound::Move,
        }
    }

    fn cheer(&self) -> Option<Phrase> {
        let multiplier = self.last_ply()?.effects.multiplier;
        (multiplier >= HIGH_MULTIPLIER).then(|| tr!("tribe-cheer", multiplier = multiplier))
    }

    fn best_move(&self, seat: Seat) -> Option<Highlight> {
        let own = self.played().enumerate().filter(|(_, ply)| ply.seat == seat);
        let (index, best) = own.max_by_key(|(_, ply)| ply.effects.points())?;
        let points = best.effects.points();
        let words = match best.effects.squares.len() {
            0 => return None,
            1 => tr!("tribe-best-square", points = points),
            squares => tr!("tribe-best-squares", squares = squares, points = points),
        };
        Some(Highlight { moves: index..index + 1, words })
    }

    fn describe_place(&self, at: Vec2, _flipped: bool, styles: &PlayerStyles) -> Option<Phrase> {
        let cell = grid(*self).cell_at(at)?;
        let owner =
            styles.seats().find(|&seat| pieces(self.position(), seat).any(|own| own == cell));
        Some(match owner {
            Some(seat) => {
                tr!("tribe-place-taken", cell = cell.to_string(), name = &styles[seat].name)
            }
            None => tr!("tribe-place-empty", cell = cell.to_string()),
        })
    }

    fn describe_position(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        let mut lines = Vec::new();
        for seat in styles.seats() {
            let name = &styles[seat].name;
            lines.push(labelled_list(
                tr!("tribe-list-pieces", name = name),
                pieces(self.position(), seat),
            ));
            let multiplier = self.position().multipliers()[seat.index()];
            if multiplier > 1 {
                lines.push(tr!("tribe-has-streak", name = name, multiplier = multiplier));
            }
        }
        lines
    }

    fn consequence(&self, facts: Consequence) -> Phrase {
        let points = facts.scored;
        let multiplier = self.last_ply().map_or(1, |ply| ply.effects.multiplier);
        let choice = if multiplier > 1 {
            tr!("tribe-scores-with-streak", points = points, multiplier = multiplier)
        } else if lost_multiplier(*self).is_some() {
            tr!("tribe-scores-and-ends-streak", points = points)
        } else {
            tr!("tribe-scores", points = points)
        };
        let reply = tr!("tribe-reply-scores", points = facts.conceded);
        tr!("board-two-sentences", first = choice, second = reply)
    }
}
