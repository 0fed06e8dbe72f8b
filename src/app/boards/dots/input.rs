//! A click near a line, or a drag from dot to dot, chooses a line.

use bevy::prelude::*;

use super::{DotsGame, grid};
use crate::app::boards::pointer::{Gesture, Pointer};
use crate::app::boards::stage::GuideSketch;
use crate::app::play::{BoardInput, MoveInput, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::dots::Grid;
use crate::rules::dots::Attempt;
use crate::rules::{Move, Point, Rules};

/// A press this near a dot may start a drag.
const GRIP: f32 = 0.3;
/// A pointer that has travelled less than this is still clicking.
const WOBBLE: f32 = 0.3;
/// A drag that ends further than this from its dot has passed every neighbour, and is a swipe.
const LONGEST_DRAG: f32 = 1.6;

/// The dot that a drag is pulling a line from.
fn dragged_dot(grid: Grid, from: Vec2, to: Vec2) -> Option<Point> {
    let dot = grid.nearest_dot(from);
    (grid.place(dot).distance(from) < GRIP && from.distance(to) > WOBBLE).then_some(dot)
}

pub fn choose_line(
    mut gestures: MessageReader<Gesture>,
    shown: Single<&Shown>,
    mut input: MoveInput,
) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let grid = grid(game);
    for gesture in gestures.read() {
        let Gesture::Release { from, to, is_swipe } = *gesture else { continue };
        let attempt = match (dragged_dot(grid, from, to), grid.nearest_dot(to)) {
            (None, _) if is_swipe => continue,
            (None, _) => {
                let line = grid.nearest_line(to);
                Attempt(line.from, line.to())
            }
            (Some(start), end) if start == end => continue,
            (Some(start), _) if grid.place(start).distance(to) > LONGEST_DRAG => continue,
            (Some(start), end) => Attempt(start, end),
        };
        input.offer(game.position().check(&attempt).map(Move::Dots));
    }
}

/// Shows the line that a click or a release would draw.
pub fn preview(
    pointer: Res<Pointer>,
    input: Single<&BoardInput>,
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    mut guides: ResMut<GuideSketch>,
) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let Some(at) = pointer.at else { return };
    let Some(seat) = input.entering_seat() else { return };
    let grid = grid(game);
    let colour = styles.board.palette.tint(styles.board[seat].colour, 0.5);
    if let Some(dot) = pointer.held_from.and_then(|from| dragged_dot(grid, from, at)) {
        guides.line(grid.place(dot), at, grid.stroke(), colour);
        guides.disc(grid.place(grid.nearest_dot(at)), grid.stroke() * 2.0, colour);
        return;
    }
    let line = grid.nearest_line(at);
    if pointer.aim().is_some() && input.legal().contains(&Move::Dots(line)) {
        grid.draw_line(&mut guides, line, 1.0, colour);
    }
}
