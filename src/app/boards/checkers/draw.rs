//! Draws the checkers entities, with the guides for the move being entered.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::CheckersGame;
use super::entities::Piece;
use super::input::Selection;
use super::routes::Routes;
use crate::app::boards::Owner;
use crate::app::boards::difference::{Leaving, Route};
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::boards::taps::Taps;
use crate::app::play::{BoardInput, Flipped, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::checkers::{Contents, GUIDE, Grid, Pose};
use crate::art::{Art, Geometry};
use crate::rules::checkers::Square;

/// A held piece follows the pointer once that has moved this far.
const DRAG_DISTANCE: f32 = 0.12;

/// A finger would hide the piece that it drags, so the piece is drawn this far above it.
const ABOVE_FINGER: f32 = 0.8;
const SCALE_UNDER_MOUSE: f32 = 1.1;
const SCALE_ABOVE_FINGER: f32 = 1.4;
/// A piece that has been jumped stays on the board, this faint, until the move ends.
const JUMPED_OPACITY: f32 = 0.35;

/// Shows which pieces must capture, and where the chosen piece can go. Before one is chosen, it shows
/// faintly where the piece under the pointer can go.
pub fn draw_guides(
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    input: Single<&BoardInput>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    mut guides: ResMut<GuideSketch>,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    if input.entering_seat().is_none() {
        return;
    }
    let grid = Grid::new(game.options(), flipped.0);
    let pointed_at = pointer.at.and_then(|at| grid.square_at(at));
    let routes = Routes::of(game.position(), &input);

    // During a premove, it is the opponent who would have to capture.
    if game.position().must_capture() && !input.takes_premove() && selection.path.len() < 2 {
        let jumpers = BTreeSet::from_iter(routes.starting(&[]).map(|route| route.from));
        for square in jumpers {
            grid.draw_must_capture(&mut guides, square);
        }
    }
    if let Some(&last) = selection.path.last() {
        grid.draw_halo(&mut guides, last, GUIDE);
        for route in routes.moves_starting(&selection.path) {
            grid.draw_route(&mut guides, route, selection.path.len() - 1, GUIDE);
        }
        if let Some(landing) = pointed_at
            && routes.landings_after(&selection.path).contains(&landing)
        {
            grid.draw_target(&mut guides, landing);
        }
        return;
    }
    let faint = GUIDE.faded(0.45);
    if let Some(square) = pointed_at.filter(|&square| routes.can_move(square)) {
        grid.draw_halo(&mut guides, square, faint);
        for route in routes.moves_starting(&[square]) {
            grid.draw_route(&mut guides, route, 0, faint);
        }
    }
}

pub fn draw_board(
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    styles: Res<PlayerStyles>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    taps: Res<Taps>,
    pieces: Query<(&Piece, &Owner, &Route<Piece>, &Motion)>,
    leaving: Query<(&Leaving<Piece>, &Owner, &Motion)>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let grid = Grid::new(game.options(), flipped.0);
    let mut poses = Vec::new();
    let last = game.last_ply().map(|ply| ply.played);
    let mut occupied = game.position().board().occupied();
    for (&Leaving(Piece { square, is_king }), &Owner(owner), motion) in leaving {
        occupied |= square.mask();
        let is_captured = last.is_some_and(|last| last.captured & square.mask() != 0);
        let is_ahead =
            pieces.iter().any(|(.., route, motion)| lies_ahead(square, &route.0, motion));
        let presence = 1.0 - motion.eased(EaseFunction::QuadraticIn);
        let opacity = if is_captured && !is_ahead { presence * JUMPED_OPACITY } else { presence };
        let resting = Pose::resting(grid.place(square), is_king);
        poses.push((Pose { scale: 0.4 + 0.6 * presence, opacity, ..resting }, owner));
    }
    for (&Piece { square, is_king }, &Owner(owner), route, motion) in pieces {
        let is_chosen = selection.path.first() == Some(&square);
        let piece = Piece { square, is_king };
        let entered = if is_chosen { piece.along(&selection.path, owner).pop() } else { None };
        let shown = entered.unwrap_or(piece);
        let resting = Pose::resting(grid.place(shown.square), shown.is_king);
        let mut pose = animated(grid, resting, &route.0, motion, occupied);
        if is_chosen
            && selection.grip.is_some()
            && let Some(at) = dragged_to(&pointer)
        {
            pose = dragged(resting, at, taps.is_touch);
        }
        let is_jumped = selection.path.windows(2).any(|hop| square.is_between(hop[0], hop[1]));
        if is_jumped {
            pose.opacity = JUMPED_OPACITY;
        }
        poses.push((pose, owner));
    }
    let contents = Contents { pieces: poses, last };
    sketch.append(grid.compose(contents, guides.take_extras(), &styles.board));
}

fn dragged_to(pointer: &Pointer) -> Option<Vec2> {
    let from = pointer.held_from?;
    pointer.at.filter(|&at| from.distance(at) > DRAG_DISTANCE)
}

fn dragged(rest: Pose, pointer: Vec2, is_touch: bool) -> Pose {
    if is_touch {
        let centre = pointer - Vec2::Y * ABOVE_FINGER;
        Pose { centre, scale: SCALE_ABOVE_FINGER, lift: 1.0, ..rest }
    } else {
        Pose { centre: pointer, scale: SCALE_UNDER_MOUSE, lift: 1.0, ..rest }
    }
}

/// Whether a piece on its way through `stops` has yet to pass over a square.
fn lies_ahead(square: Square, stops: &[Piece], motion: &Motion) -> bool {
    let hops_passed = (motion.progress() * stops.len().saturating_sub(1) as f32).round() as usize;
    stops.windows(2).skip(hops_passed).any(|hop| square.is_between(hop[0].square, hop[1].square))
}

/// The pose of a piece that passes through `stops`, or else appears, and will end at `rest`. It
/// rises to pass over the `occupied` squares, and slides over the others.
fn animated(grid: Grid, rest: Pose, stops: &[Piece], motion: &Motion, occupied: u64) -> Pose {
    if motion.is_done() {
        return rest;
    }
    if stops.len() < 2 {
        return Pose { scale: motion.eased(EaseFunction::BackOut), ..rest };
    }
    let hops_made = motion.progress() * (stops.len() - 1) as f32;
    let hop = (hops_made as usize).min(stops.len() - 2);
    let from = stops[hop];
    let to = stops[hop + 1];
    let along = EaseFunction::QuadraticInOut.sample_clamped(hops_made - hop as f32);
    let is_high = from.square.between(to.square).is_none_or(|passed| passed & occupied != 0);
    Pose {
        centre: grid.place(from.square).lerp(grid.place(to.square), along),
        lift: (along * PI).sin() * if is_high { 1.0 } else { 0.25 },
        crown: f32::from(from.is_king).lerp(f32::from(to.is_king), along),
        ..rest
    }
}
