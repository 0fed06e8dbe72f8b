//! Pieces and formed squares as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::{TribeGame, grid};
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::Art;
use crate::art::tribe::{Contents, DrawnPiece, Outline};
use crate::rules::tribe::{Square, cell_at};
use crate::rules::{Point, Seat, bits};

/// An outline fades over this many moves, and then shows only when one of its pieces is pointed at.
const FADING_MOVES: usize = 4;

#[derive(Component)]
#[require(OnBoard)]
pub struct Piece(pub Point);

#[derive(Component)]
#[require(OnBoard)]
pub struct FormedSquare {
    pub square: Square,
    /// The number of the move that formed the square, unless it is part of a set position.
    formed_at: Option<usize>,
}

impl FormedSquare {
    /// How strongly the outline shows after `moves` moves, if it shows at all.
    fn strength(&self, moves: usize, pointed_at: Option<Point>) -> Option<f32> {
        if let Some(cell) = pointed_at {
            return self.square.corners.contains(&cell).then_some(1.0);
        }
        match moves - self.formed_at? {
            0 => Some(1.0),
            age @ ..FADING_MOVES => Some(0.8 - 0.7 * age as f32 / FADING_MOVES as f32),
            _ => None,
        }
    }
}

/// Spawns the pieces and squares of the position that the game started from.
pub fn set_out(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    if changes.jumped()
        && let Some(game) = TribeGame::of(shown.game())
    {
        let start = game.position_at(0);
        for seat in Seat::all(2) {
            for cell in bits(start.pieces(seat)).map(cell_at) {
                commands.spawn((Piece(cell), Owner(seat), Motion::default()));
            }
        }
        for (square, seat) in start.squares() {
            commands.spawn((
                FormedSquare { square, formed_at: None },
                Owner(seat),
                Motion::default(),
            ));
        }
    }
}

pub fn place_pieces(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.2));
    for ply in game.recent(plies.len()) {
        commands.spawn((Piece(ply.played), Owner(ply.seat), motion));
    }
}

pub fn score_squares(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.35).after(0.08));
    let first_number = shown.game().cursor() + 1 - plies.len();
    for (number, ply) in (first_number..).zip(game.recent(plies.len())) {
        for &square in &ply.effects.squares {
            let formed = FormedSquare { square, formed_at: Some(number) };
            commands.spawn((formed, Owner(ply.seat), motion));
        }
    }
}

pub fn draw(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    pointer: Res<Pointer>,
    squares: Query<(&FormedSquare, &Owner, &Motion)>,
    pieces: Query<(&Piece, &Owner, &Motion)>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let grid = grid(game);
    let last = game.last_ply().map(|ply| (ply.played, ply.seat));

    let is_corner =
        |cell: &Point| squares.iter().any(|(formed, ..)| formed.square.corners.contains(cell));
    // A pointer that rests on the piece just placed must not hide the board's other squares.
    let is_older = |cell: &Point| last.is_none_or(|(last_cell, _)| last_cell != *cell);
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at)).filter(is_corner).filter(is_older);
    let outlines = squares.iter().filter_map(|(formed, &Owner(seat), motion)| {
        let strength = formed.strength(shown.game().cursor(), pointed_at)?;
        let traced = motion.eased(EaseFunction::QuadraticInOut);
        Some(Outline { square: formed.square, seat, strength, traced })
    });
    let pieces = pieces.iter().map(|(&Piece(cell), &Owner(owner), motion)| DrawnPiece {
        cell,
        owner,
        scale: motion.eased(EaseFunction::BackOut),
    });
    let contents = Contents { outlines: outlines.collect(), pieces: pieces.collect(), last };
    sketch.append(grid.compose(contents, guides.take_extras(), &styles.board));
}
