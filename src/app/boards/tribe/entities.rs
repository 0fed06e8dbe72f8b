//! Pieces and formed squares as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::{TribeGame, grid};
use crate::app::boards::difference::{OwnedPart, Part, Parts, VisibleParts};
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::Art;
use crate::art::tribe::{Contents, DrawnPiece, Outline};
use crate::rules::tribe::{Square, cell_at};
use crate::rules::{Point, Seat, bits};

/// An outline fades over this many moves, and then shows only when one of its pieces is pointed at.
const FADING_MOVES: usize = 4;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Piece(pub Point);

impl Part for Piece {
    fn arrival() -> Motion {
        Motion::lasting(0.2)
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct FormedSquare {
    pub square: Square,
    /// The number of the move that formed the square, unless it is part of a set position.
    formed_at: Option<usize>,
}

impl Part for FormedSquare {
    fn arrival() -> Motion {
        Motion::lasting(0.35).after(0.08)
    }
}

impl FormedSquare {
    /// How strongly the outline shows after `moves` moves, if it shows at all.
    fn strength(&self, moves: usize, pointed_at: Option<Point>) -> Option<f32> {
        if let Some(cell) = pointed_at {
            return self.square.corners.contains(&cell).then_some(1.0);
        }
        // A square that is being undone was formed after the last move.
        match moves.saturating_sub(self.formed_at?) {
            0 => Some(1.0),
            age @ ..FADING_MOVES => Some(0.8 - 0.7 * age as f32 / FADING_MOVES as f32),
            _ => None,
        }
    }
}

pub fn follow_position(
    mut changes: Changes,
    shown: Single<&Shown>,
    mut pieces: Parts<Piece>,
    mut squares: Parts<FormedSquare>,
) {
    if !changes.any() {
        return;
    }
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let mut placed = Vec::new();
    for seat in Seat::all(2) {
        for cell in bits(game.position().pieces(seat)).map(cell_at) {
            placed.push(OwnedPart::new(Piece(cell), seat));
        }
    }
    pieces.change_to(placed);

    let mut formed = Vec::new();
    for (square, seat) in game.position_at(0).squares() {
        formed.push(OwnedPart::new(FormedSquare { square, formed_at: None }, seat));
    }
    for (number, ply) in (1..).zip(game.played()) {
        for &square in &ply.effects.squares {
            formed.push(OwnedPart::new(FormedSquare { square, formed_at: Some(number) }, ply.seat));
        }
    }
    squares.change_to(formed);
}

pub fn draw(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    pointer: Res<Pointer>,
    squares: VisibleParts<FormedSquare>,
    pieces: VisibleParts<Piece>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let grid = grid(game);
    let last = game.last_ply().map(|ply| (ply.played, ply.seat));

    let squares = squares.eased(EaseFunction::QuadraticInOut);
    let is_corner = |cell: &Point| squares.iter().any(|it| it.part.square.corners.contains(cell));
    // A pointer that rests on the piece just placed must not hide the board's other squares.
    let is_older = |cell: &Point| last.is_none_or(|(last_cell, _)| last_cell != *cell);
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at)).filter(is_corner).filter(is_older);
    let outlines = squares.iter().filter_map(|formed| {
        Some(Outline {
            square: formed.part.square,
            seat: formed.owner?,
            strength: formed.part.strength(shown.game().cursor(), pointed_at)?,
            traced: formed.presence,
        })
    });
    let pieces = pieces.eased(EaseFunction::BackOut).into_iter().filter_map(|piece| {
        Some(DrawnPiece { cell: piece.part.0, owner: piece.owner?, scale: piece.presence })
    });
    let contents = Contents { outlines: outlines.collect(), pieces: pieces.collect(), last };
    sketch.append(grid.compose(contents, guides.take_extras(), &styles.board));
}
