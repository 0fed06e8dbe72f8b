//! Cells, pieces and formed squares as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::art::Emphasis;
use super::lanes::free_lane;
use super::{grid, sum_in_figures};
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::sketch::Sketch;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::Point;
use crate::rules::tribe::Square;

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
    lane: u8,
    /// The number of the move that formed it.
    formed: usize,
}

/// The sum that a move scored, shown for a moment beside its piece.
#[derive(Component)]
#[require(OnBoard)]
pub struct ScoreLabel(Point, String);

pub fn set_out(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    if changes.jumped() {
        commands.spawn_batch(grid(shown.game().setup()).cells().map(Cell).collect::<Vec<_>>());
    }
}

pub fn place_pieces(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.2));
    for (effects, seat) in plies.iter().filter_map(|ply| Some((ply.effects.tribe()?, ply.seat))) {
        commands.spawn((Piece(effects.cell), Owner(seat), motion));
    }
}

pub fn score_squares(
    mut changes: Changes,
    shown: Res<Shown>,
    existing: Query<&FormedSquare>,
    old_labels: Query<Entity, With<ScoreLabel>>,
    mut commands: Commands,
) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.35).after(0.08));
    if plies.is_empty() {
        return;
    }
    let mut outlines: Vec<_> = existing.iter().map(|formed| (formed.square, formed.lane)).collect();
    for (formed, ply) in (shown.game().cursor() + 1 - plies.len()..).zip(plies) {
        let Some(effects) = ply.effects.tribe() else { continue };
        for &square in &effects.squares {
            let lane = free_lane(&square, &outlines);
            outlines.push((square, lane));
            commands.spawn((FormedSquare { square, lane, formed }, Owner(ply.seat), motion));
        }
        if !motion.is_done() && effects.points() > 0 {
            old_labels.iter().for_each(|label| commands.entity(label).despawn());
            let label = ScoreLabel(effects.cell, sum_in_figures(effects));
            commands.spawn((
                label,
                Owner(ply.seat),
                Motion::lasting(0.25).after(0.2).then_stays(2.2),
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
    // The more squares there are, the sooner and further the old ones fade.
    let total = squares.iter().len() as f32;
    let oldest = (0.42 - 0.006 * total).max(0.13);
    let crowding = |formed: &FormedSquare| {
        0.03 * squares.iter().filter(|(it, ..)| it.formed > formed.formed).count() as f32
    };
    let emphasis = |formed: &FormedSquare| match pointed_at {
        Some(cell) if formed.square.corners.contains(&cell) => Emphasis::Forward,
        Some(_) => Emphasis::Faded(0.1),
        None if formed.formed == now => Emphasis::Forward,
        None => Emphasis::Faded(
            (0.75 - 0.03 * (now - formed.formed) as f32 - crowding(formed)).max(oldest),
        ),
    };
    let mut in_order: Vec<_> = squares.iter().collect();
    in_order.sort_by_cached_key(|(it, ..)| (matches!(emphasis(it), Emphasis::Forward), it.formed));
    for (formed, owner, motion) in in_order {
        let traced = motion.eased(EaseFunction::QuadraticInOut);
        grid.outline(
            &mut sketch,
            &formed.square,
            formed.lane,
            traced,
            emphasis(formed),
            &styles[owner.0],
            &styles.theme,
        );
    }
}

pub fn draw_pieces(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    pieces: Query<(&Piece, &Owner, &Motion)>,
    labels: Query<(&ScoreLabel, &Owner, &Motion)>,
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
    for (ScoreLabel(cell, text), owner, motion) in labels {
        let risen = motion.eased(EaseFunction::CubicOut);
        let centre = grid.place(*cell) - Vec2::Y * (0.35 + 0.3 * risen);
        sketch.pill(
            centre,
            0.23,
            text,
            styles[owner.0].colour.gamma_multiply(risen),
            grid.size().x,
        );
    }
}
