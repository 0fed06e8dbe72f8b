//! A click near a line, or a drag from dot to dot, chooses a line.

use bevy::prelude::*;

use super::art::Grid;
use super::grid;
use crate::app::boards::pointer::{Gesture, Pointer};
use crate::app::boards::sketch::Sketch;
use crate::app::play::{BoardInput, MoveInput, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::dots::Attempt;
use crate::rules::{Move, Point, Rules};

/// A press this near a dot may start a drag.
const GRIP: f32 = 0.3;
/// A pointer that has travelled less than this is still clicking.
const WOBBLE: f32 = 0.3;

/// The dot that a drag is pulling a line from.
fn dragged_dot(grid: Grid, from: Vec2, to: Vec2) -> Option<Point> {
    let dot = grid.nearest_dot(from);
    (grid.place(dot).distance(from) < GRIP && from.distance(to) > WOBBLE).then_some(dot)
}

pub fn choose_line(mut gestures: MessageReader<Gesture>, shown: Res<Shown>, mut input: MoveInput) {
    let Some(position) = shown.game().position().dots() else { return };
    let grid = grid(shown.game().setup());
    for gesture in gestures.read() {
        let Gesture::Release { from, to } = *gesture else { continue };
        let attempt = match (dragged_dot(grid, from, to), grid.nearest_dot(to)) {
            (None, _) => {
                let line = grid.nearest_line(to);
                Attempt(line.from, line.to())
            }
            (Some(start), end) if start == end => continue,
            (Some(start), end) => Attempt(start, end),
        };
        input.offer(position.check(&attempt).map(Move::Dots));
    }
}

pub fn preview(
    pointer: Res<Pointer>,
    input: Res<BoardInput>,
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let (Some(at), Some(seat)) = (pointer.at, input.seat()) else { return };
    let grid = grid(shown.game().setup());
    let colour = styles.theme.tint(styles[seat].colour, 0.5);
    if let Some(dot) = pointer.held_from.and_then(|from| dragged_dot(grid, from, at)) {
        sketch.line(grid.place(dot), at, grid.stroke(), colour);
        sketch.disc(grid.place(grid.nearest_dot(at)), grid.stroke() * 2.0, colour);
        return;
    }
    let line = grid.nearest_line(at);
    if input.legal().contains(&Move::Dots(line)) {
        grid.line(&mut sketch, line, 1.0, colour);
    }
}
