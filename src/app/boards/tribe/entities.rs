//! Cells, pieces and formed squares as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::art::Outline;
use super::grid;
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::sketch::Sketch;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::tribe::{Square, cell_at};
use crate::rules::{Point, Seat, bits};

/// An outline fades over so many moves, and then shows only when one of its pieces is pointed at.
const LIFE: usize = 4;

#[derive(Component)]
#[require(OnBoard)]
pub struct Cell(Point);

#[derive(Component)]
#[require(OnBoard)]
pub struct Piece(pub Point);

#[derive(Component)]
#[require(OnBoard)]
pub struct FormedSquare {
    pub square: Square,
    /// The number of the move that formed it, unless it is part of a set position.
    formed: Option<usize>,
}

pub fn set_out(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let Some(start) = shown.game().position_at(0).tribe().filter(|_| changes.jumped()) else {
        return;
    };
    commands.spawn_batch(Vec::from_iter(grid(shown.game().setup()).cells().map(Cell)));
    for seat in Seat::all(2) {
        for cell in bits(start.pieces(seat)).map(cell_at) {
            commands.spawn((Piece(cell), Owner(seat), Motion::default()));
        }
    }
    for (square, seat) in start.squares() {
        commands.spawn((FormedSquare { square, formed: None }, Owner(seat), Motion::default()));
    }
}

pub fn place_pieces(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.2));
    for (effects, seat) in plies.iter().filter_map(|ply| Some((ply.effects.tribe()?, ply.seat))) {
        commands.spawn((Piece(effects.cell), Owner(seat), motion));
    }
}

pub fn score_squares(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.35).after(0.08));
    for (formed, ply) in (shown.game().cursor() + 1 - plies.len()..).zip(plies) {
        for &square in ply.effects.tribe().iter().flat_map(|effects| &effects.squares) {
            commands.spawn((
                FormedSquare { square, formed: Some(formed) },
                Owner(ply.seat),
                motion,
            ));
        }
    }
}

pub fn draw_squares(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    pointer: Res<Pointer>,
    cells: Query<&Cell>,
    squares: Query<(&FormedSquare, &Owner, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let (grid, now) = (grid(shown.game().setup()), shown.game().cursor());
    grid.paper(&mut sketch, &styles.theme);
    cells.iter().for_each(|cell| grid.coordinate(&mut sketch, cell.0, &styles.theme));

    let has_corner = |cell: &Point| squares.iter().any(|(it, ..)| it.square.corners.contains(cell));
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at)).filter(has_corner);
    // Resting on the piece just placed must not dim the rest of the board.
    let last_cell = shown.game().played().last().and_then(|ply| Some(ply.effects.tribe()?.cell));
    let pointed_at = pointed_at.filter(|&cell| Some(cell) != last_cell);
    let outlines = squares.iter().filter_map(|(it, &Owner(seat), motion)| {
        let strength = match (pointed_at, it.formed.map_or(LIFE, |formed| now - formed)) {
            (Some(cell), _) => it.square.corners.contains(&cell).then_some(1.0)?,
            (None, 0) => 1.0,
            (None, age @ ..LIFE) => 0.8 - 0.7 * age as f32 / LIFE as f32,
            (None, _) => return None,
        };
        let traced = motion.eased(EaseFunction::QuadraticInOut);
        Some(Outline { square: it.square, seat, strength, traced })
    });
    grid.outlines(&mut sketch, outlines.collect(), &styles);
}

pub fn draw_pieces(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    pieces: Query<(&Piece, &Owner, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = grid(shown.game().setup());
    if let Some(last) = shown.game().played().last()
        && let Some(effects) = last.effects.tribe()
    {
        grid.last_move(&mut sketch, effects.cell, &styles[last.seat], &styles.theme);
    }
    for (piece, owner, motion) in pieces {
        grid.piece(&mut sketch, piece.0, motion.eased(EaseFunction::BackOut), &styles[owner.0]);
    }
}
