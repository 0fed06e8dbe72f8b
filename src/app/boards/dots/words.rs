//! What is said and heard of a game of Dots and Boxes.

use bevy::math::Vec2;

use super::{DotsGame, grid};
use crate::app::boards::{GameWords, Highlight};
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::words::{labelled_list, spoken_move};
use crate::describe::dots::{boxes_this_turn, closing_line};
use crate::i18n::{Phrase, tr};
use crate::rules::{Consequence, Point, Seat};

/// A run of this many boxes gets a cheer.
const LONG_RUN: usize = 5;

impl GameWords for DotsGame<'_> {
    fn commentary(&self, styles: &PlayerStyles) -> Option<Phrase> {
        let name = &styles[self.untyped().turn()?].name;
        match boxes_this_turn(*self) {
            0 => None,
            1 => Some(tr!("dots-closed-a-box", name = name)),
            boxes => Some(tr!("dots-boxes-in-a-row", name = name, boxes = boxes)),
        }
    }

    fn sound(&self) -> Sound {
        match boxes_this_turn(*self) {
            0 => Sound::Move,
            boxes => Sound::Score { streak: boxes as u32 },
        }
    }

    fn cheer(&self) -> Option<Phrase> {
        let boxes = boxes_this_turn(*self);
        let is_over = closing_line(self.position()).is_none();
        (boxes >= LONG_RUN && is_over).then(|| tr!("dots-cheer", boxes = boxes))
    }

    /// The best turn is the first of the seat's longest runs of boxes.
    fn best_move(&self, seat: Seat) -> Option<Highlight> {
        let mut best = None;
        let mut most_boxes = 0;
        let mut run_start = 0;
        let mut boxes = 0;
        for (index, ply) in self.played().enumerate() {
            let claimed = ply.effects.claimed().count();
            if claimed == 0 {
                run_start = index + 1;
                boxes = 0;
                continue;
            }
            boxes += claimed;
            if ply.seat == seat && boxes > most_boxes {
                most_boxes = boxes;
                best = Some(run_start..index + 1);
            }
        }
        Some(Highlight { moves: best?, words: tr!("dots-best-turn", boxes = most_boxes) })
    }

    fn describe_place(&self, at: Vec2, _flipped: bool, _styles: &PlayerStyles) -> Option<Phrase> {
        let line = grid(*self).nearest_line(at);
        if self.position().is_open(line) {
            Some(tr!("dots-place-open", line = spoken_move(line)))
        } else {
            Some(tr!("dots-place-drawn", line = spoken_move(line)))
        }
    }

    fn describe_position(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        let position = self.position();
        let diagram = position.diagram();
        let with_open_sides = |open| {
            let boxes = Point::all(self.options().columns - 1, self.options().rows - 1);
            boxes.filter(move |&corner| position.open_sides(corner) == open)
        };
        let mut lines = vec![
            labelled_list(tr!("dots-list-lines"), diagram.lines()),
            tr!("dots-box-names"),
            labelled_list(tr!("dots-list-three-sides"), with_open_sides(1)),
            labelled_list(tr!("dots-list-two-sides"), with_open_sides(2)),
        ];
        for seat in styles.seats() {
            let own = diagram.boxes().filter(|&(_, owner)| owner == seat).map(|(corner, _)| corner);
            lines.push(labelled_list(tr!("dots-list-boxes", name = &styles[seat].name), own));
        }
        lines
    }

    fn consequence(&self, facts: Consequence) -> Phrase {
        let Consequence { scored, to_come, conceded, .. } = facts;
        match (scored, to_come, conceded) {
            (0, _, 0) => tr!("dots-gives-nothing"),
            (0, _, _) => tr!("dots-gives", given = conceded),
            (_, 0, 0) => tr!("dots-takes", taken = scored),
            (_, 0, _) => tr!("dots-takes-then-gives", taken = scored, given = conceded),
            (_, _, 0) => tr!("dots-takes-more", taken = scored, more = to_come),
            _ => {
                tr!("dots-takes-more-then-gives", taken = scored, more = to_come, given = conceded)
            }
        }
    }
}
