//! Draws the checkers entities, with the guides for the move being entered.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::CheckersGame;
use super::entities::Piece;
use super::input::{Selection, routes};
use crate::app::boards::Owner;
use crate::app::boards::difference::{Leaving, Route};
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::boards::taps::Taps;
use crate::app::play::{BoardInput, Flipped, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::checkers::{Contents, GUIDE, Grid, Pose, is_jump};
use crate::art::{Art, Geometry};

/// A held piece follows the pointer once that has moved this far.
const DRAG_DISTANCE: f32 = 0.12;

/// A finger would hide the piece that it drags, so the piece is drawn this far above it.
const ABOVE_FINGER: f32 = 0.8;
const SCALE_UNDER_MOUSE: f32 = 1.1;
const SCALE_ABOVE_FINGER: f32 = 1.4;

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

    // During a premove, it is the opponent who would have to capture.
    if game.position().must_capture() && !input.takes_premove() && selection.path.len() < 2 {
        let jumpers = BTreeSet::from_iter(routes(input.legal(), &[]).iter().map(|route| route[0]));
        for square in jumpers {
            grid.draw_must_capture(&mut guides, square);
        }
    }
    if let Some(&last) = selection.path.last() {
        let entered = selection.path.len();
        let onward = routes(input.legal(), &selection.path);
        grid.draw_halo(&mut guides, last, GUIDE);
        for route in &onward {
            grid.draw_route(&mut guides, &route[entered - 1..], GUIDE);
        }
        if let Some(landing) = pointed_at
            && onward.iter().any(|route| route[entered..].contains(&landing))
        {
            grid.draw_target(&mut guides, landing);
        }
        return;
    }
    let faint = GUIDE.faded(0.45);
    if let Some(square) = pointed_at {
        for route in routes(input.legal(), &[square]) {
            grid.draw_halo(&mut guides, square, faint);
            grid.draw_route(&mut guides, &route[..2], faint);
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
    for (&Leaving(Piece { square, is_king }), &Owner(owner), motion) in leaving {
        let opacity = 1.0 - motion.eased(EaseFunction::QuadraticIn);
        let resting = Pose::resting(grid.place(square), is_king);
        poses.push((Pose { scale: 0.4 + 0.6 * opacity, opacity, ..resting }, owner));
    }
    for (&Piece { square, is_king }, &Owner(owner), route, motion) in pieces {
        let is_chosen = selection.path.first() == Some(&square);
        let rests_on = match selection.path.last() {
            Some(&landing) if is_chosen => landing,
            _ => square,
        };
        let resting = Pose::resting(grid.place(rests_on), is_king);
        let mut pose = animated(grid, resting, &route.0, motion);
        if is_chosen
            && selection.grip.is_some()
            && let Some(at) = dragged_to(&pointer)
        {
            pose = dragged(resting, at, taps.is_touch);
        }
        let is_jumped = selection.path.windows(2).any(|hop| square.is_between(hop[0], hop[1]));
        if is_jumped {
            pose.opacity = 0.35;
        }
        poses.push((pose, owner));
    }
    let contents = Contents { pieces: poses, last: game.last_ply().map(|ply| ply.played) };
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

/// The pose of a piece that passes through `stops`, or else appears, and will end at `rest`.
fn animated(grid: Grid, rest: Pose, stops: &[Piece], motion: &Motion) -> Pose {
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
    let is_high = is_jump(from.square, to.square) || from.square == to.square;
    Pose {
        centre: grid.place(from.square).lerp(grid.place(to.square), along),
        lift: (along * PI).sin() * if is_high { 1.0 } else { 0.25 },
        crown: f32::from(from.is_king).lerp(f32::from(to.is_king), along),
        ..rest
    }
}
