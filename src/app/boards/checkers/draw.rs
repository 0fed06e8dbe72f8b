//! Draws the checkers entities, with the guides for the move being entered.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::CheckersGame;
use super::entities::{Animation, Captured, King, Piece};
use super::input::{Selection, routes};
use crate::app::boards::Owner;
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::play::{BoardInput, Flipped, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::checkers::{Contents, GUIDE, Grid, PIECE_RADIUS, Pose, is_jump};
use crate::art::{Art, Geometry};

/// A held piece follows the pointer once that has moved this far.
const DRAG_DISTANCE: f32 = 0.12;

/// Shows where the chosen piece can go. Before one is chosen, it shows faintly which pieces must
/// capture, and where the piece under the pointer can go.
pub fn draw_guides(
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    input: Single<&BoardInput>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    mut guides: ResMut<GuideSketch>,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    if input.seat().is_none() {
        return;
    }
    let grid = Grid::new(game.options(), flipped.0);
    let pointed_at = pointer.at.and_then(|at| grid.square_at(at));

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
            guides.ring(grid.place(landing), PIECE_RADIUS, 0.05, GUIDE);
        }
        return;
    }
    let faint = GUIDE.faded(0.45);
    if game.position().must_capture() {
        let jumpers = BTreeSet::from_iter(routes(input.legal(), &[]).iter().map(|route| route[0]));
        for square in jumpers {
            grid.draw_halo(&mut guides, square, faint);
        }
    }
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
    pieces: Query<(&Piece, &Owner, Has<King>, &Animation, &Motion)>,
    captured: Query<(&Captured, &Owner, Has<King>, &Motion)>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let grid = Grid::new(game.options(), flipped.0);
    let mut poses = Vec::new();
    for (&Captured(square), &Owner(owner), is_king, motion) in captured {
        let opacity = 1.0 - motion.eased(EaseFunction::QuadraticIn);
        let resting = Pose::resting(grid.place(square), is_king);
        poses.push((Pose { scale: 0.4 + 0.6 * opacity, opacity, ..resting }, owner));
    }
    for (&Piece(square), &Owner(owner), is_king, animation, motion) in pieces {
        let is_chosen = selection.path.first() == Some(&square);
        let rests_on = match selection.path.last() {
            Some(&landing) if is_chosen => landing,
            _ => square,
        };
        let resting = Pose::resting(grid.place(rests_on), is_king);
        let mut pose = animated(grid, resting, animation, motion);
        if is_chosen
            && selection.grip.is_some()
            && let Some(at) = dragged_to(&pointer)
        {
            pose.centre = at;
            pose.lift = 0.8;
        }
        let is_jumped = selection.path.windows(2).any(|hop| hop[0].between(hop[1]) == square);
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

/// The pose of a piece whose animation will end at `rest`.
fn animated(grid: Grid, rest: Pose, animation: &Animation, motion: &Motion) -> Pose {
    if motion.is_done() {
        return rest;
    }
    match animation {
        Animation::Appearing => Pose { scale: motion.eased(EaseFunction::BackOut), ..rest },
        Animation::Travelling { path, travel_share } if motion.progress() < *travel_share => {
            let hops_made = motion.progress() / travel_share * (path.len() - 1) as f32;
            let hop = (hops_made as usize).min(path.len() - 2);
            let from = path[hop];
            let to = path[hop + 1];
            let along = EaseFunction::QuadraticInOut.sample_clamped(hops_made - hop as f32);
            let height = if is_jump(from, to) { 1.0 } else { 0.25 };
            let is_crowned_on_arrival = *travel_share < 1.0;
            Pose {
                centre: grid.place(from).lerp(grid.place(to), along),
                lift: (along * PI).sin() * height,
                crown: if is_crowned_on_arrival { 0.0 } else { rest.crown },
                ..rest
            }
        }
        Animation::Travelling { travel_share, .. } => {
            let grown = (motion.progress() - travel_share) / (1.0 - travel_share);
            Pose {
                crown: EaseFunction::BackOut.sample_clamped(grown),
                lift: (grown * PI).sin(),
                ..rest
            }
        }
    }
}
