//! Draws the checkers entities, with the guides for the move being entered.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::art::{GUIDE, Grid, PIECE_RADIUS, Pose};
use super::entities::{Act, Captured, Cell, King, Piece};
use super::input::{Selection, routes};
use super::last_path;
use crate::app::boards::Owner;
use crate::app::boards::motion::Motion;
use crate::app::boards::pointer::Pointer;
use crate::app::boards::sketch::Sketch;
use crate::app::play::{BoardInput, Flipped, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::checkers::Square;

pub fn squares(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    styles: Res<PlayerStyles>,
    cells: Query<&Cell>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = Grid { flipped: flipped.0 };
    let marked = last_path(shown.game().played().last());
    grid.ground(&mut sketch, &styles.theme);
    for &Cell(square) in cells {
        grid.square(&mut sketch, square, marked.contains(&square), &styles.theme);
        grid.number(&mut sketch, square);
    }
}

pub fn guides(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    input: Res<BoardInput>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    mut sketch: ResMut<Sketch>,
) {
    let Some(position) = input.seat().and(shown.game().position().checkers()) else {
        return;
    };
    let grid = Grid { flipped: flipped.0 };
    let pointed_at = pointer.at.and_then(|at| grid.square_at(at));
    let halo = |sketch: &mut Sketch, square, colour| {
        sketch.disc(grid.place(square), PIECE_RADIUS + 0.075, colour)
    };

    if let Some(&last) = selection.path.last() {
        halo(&mut sketch, last, GUIDE);
        let onward = routes(input.legal(), &selection.path);
        for route in &onward {
            grid.route(&mut sketch, &route[selection.path.len() - 1..], GUIDE);
        }
        let is_landing =
            |at: &Square| onward.iter().any(|route| route[selection.path.len()..].contains(at));
        if let Some(landing) = pointed_at.filter(is_landing) {
            sketch.ring(grid.place(landing), PIECE_RADIUS, 0.05, GUIDE);
        }
        return;
    }
    let faint = GUIDE.gamma_multiply(0.45);
    if position.must_capture() {
        let jumpers = BTreeSet::from_iter(routes(input.legal(), &[]).iter().map(|route| route[0]));
        jumpers.into_iter().for_each(|at| halo(&mut sketch, at, faint));
    }
    for route in pointed_at.map_or_else(Vec::new, |square| routes(input.legal(), &[square])) {
        halo(&mut sketch, route[0], faint);
        grid.route(&mut sketch, &route[..2], faint);
    }
}

pub fn pieces(
    flipped: Res<Flipped>,
    styles: Res<PlayerStyles>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    pieces: Query<(&Piece, &Owner, Has<King>, &Act, &Motion)>,
    captured: Query<(&Captured, &Owner, Has<King>, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = Grid { flipped: flipped.0 };
    let mut poses = Vec::new();
    for (&Captured(square), owner, is_king, motion) in captured {
        let left = 1.0 - motion.eased(EaseFunction::QuadraticIn);
        let pose = Pose::resting(grid.place(square), is_king);
        poses.push((Pose { scale: 0.4 + 0.6 * left, opacity: left, ..pose }, owner));
    }
    let drag = pointer.held_from.zip(pointer.at).filter(|(from, to)| from.distance(*to) > 0.12);
    for (&Piece(square), owner, is_king, act, motion) in pieces {
        let is_chosen = selection.path.first() == Some(&square);
        let rests_on = selection.path.last().filter(|_| is_chosen).unwrap_or(&square);
        let mut pose = acted(grid, Pose::resting(grid.place(*rests_on), is_king), act, motion);
        if let Some((_, at)) = drag.filter(|_| is_chosen && selection.grip.is_some()) {
            (pose.centre, pose.lift) = (at, 0.8);
        }
        if selection.path.windows(2).any(|hop| hop[0].between(hop[1]) == square) {
            pose.opacity = 0.35;
        }
        poses.push((pose, owner));
    }
    poses.sort_by(|(one, _), (other, _)| one.lift.total_cmp(&other.lift));
    for (pose, owner) in poses {
        if pose.lift > 0.0 {
            sketch.hide_labels_in(Rect::from_center_size(pose.centre, Vec2::splat(0.7)));
        }
        pose.draw(&mut sketch, &styles[owner.0]);
    }
}

fn acted(grid: Grid, rest: Pose, act: &Act, motion: &Motion) -> Pose {
    match act {
        _ if motion.is_done() => rest,
        Act::Appearing => Pose { scale: motion.eased(EaseFunction::BackOut), ..rest },
        Act::Travelling { path, travel_share } if motion.progress() < *travel_share => {
            let hops = motion.progress() / travel_share * (path.len() - 1) as f32;
            let hop = (hops as usize).min(path.len() - 2);
            let (from, to) = (path[hop], path[hop + 1]);
            let along = EaseFunction::QuadraticInOut.sample_clamped(hops - hop as f32);
            let height = if from.row().abs_diff(to.row()) == 2 { 1.0 } else { 0.25 };
            Pose {
                centre: grid.place(from).lerp(grid.place(to), along),
                lift: (along * PI).sin() * height,
                crown: if *travel_share < 1.0 { 0.0 } else { rest.crown },
                ..rest
            }
        }
        Act::Travelling { travel_share, .. } => {
            let grown = (motion.progress() - travel_share) / (1.0 - travel_share);
            Pose {
                crown: EaseFunction::BackOut.sample_clamped(grown),
                lift: (grown * PI).sin(),
                ..rest
            }
        }
    }
}
