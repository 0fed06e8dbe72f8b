//! A click chooses a cell. The previews show where, and what could be scored.

use bevy::prelude::*;

use super::grid;
use crate::app::boards::pointer::{Gesture, Pointer};
use crate::app::boards::sketch::Sketch;
use crate::app::play::{BoardInput, MoveInput, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::tribe::{Attempt, cell_at, next_multiplier};
use crate::rules::{Move, Rules, Seat, bits};

pub fn choose_cell(mut gestures: MessageReader<Gesture>, shown: Res<Shown>, mut input: MoveInput) {
    let Some(position) = shown.game().position().tribe() else { return };
    for gesture in gestures.read() {
        if let Gesture::Release { to, .. } = *gesture
            && let Some(cell) = grid(shown.game().setup()).cell_at(to)
        {
            input.offer(position.check(&Attempt(cell)).map(Move::Tribe));
        }
    }
}

pub fn preview(
    input: Res<BoardInput>,
    pointer: Res<Pointer>,
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = grid(shown.game().setup());
    if let Some(seat) = input.seat()
        && let Some(cell) = pointer.at.and_then(|at| grid.cell_at(at))
        && input.legal().contains(&Move::Tribe(cell))
    {
        grid.token(
            &mut sketch,
            grid.place(cell),
            1.0,
            &styles[seat],
            styles.theme.tint(styles[seat].colour, 0.4),
        );
    }
}

/// The learner's aid: every cell where one more piece completes a square, with what it would score,
/// and the squares themselves under the pointer.
pub fn show_near_squares(
    pointer: Res<Pointer>,
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let Some(position) = shown.game().position().tribe() else { return };
    let grid = grid(shown.game().setup());
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at));
    let mover = shown.game().position().mover();
    let open = || bits(position.empty()).map(cell_at);
    // With few enough to tell apart, the mover's are all drawn without pointing.
    let is_sparse = open().flat_map(|cell| position.squares_formed(mover, cell)).count() <= 4;
    for (cell, seat) in open().flat_map(|cell| Seat::all(2).map(move |seat| (cell, seat))) {
        let squares: Vec<_> = position.squares_formed(seat, cell).collect();
        if squares.is_empty() {
            continue;
        }
        let style = &styles[seat];
        for square in
            squares.iter().filter(|_| pointed_at == Some(cell) || (is_sparse && seat == mover))
        {
            for side in 0..4 {
                let [from, to] =
                    [side, (side + 1) % 4].map(|corner| grid.place(square.corners[corner]));
                sketch.dashes(from, to, 0.03, style.colour);
            }
        }
        let multiplier =
            next_multiplier(position.multipliers()[seat.index()], squares.len() as u32);
        let points =
            (multiplier * squares.iter().map(|square| square.value).sum::<u32>()).to_string();
        let centre = grid.place(cell) + Vec2::Y * if seat == Seat(0) { -0.23 } else { 0.23 };
        let size = Vec2::new((0.24 + 0.15 * points.len() as f32).max(0.42), 0.42);
        // Round or square, as the player's pieces are.
        let radius = if style.is_lighter { 0.08 } else { 0.21 };
        sketch.rect(centre, size, radius, style.colour);
        sketch.rect(centre, size - 0.05, radius - 0.025, styles.theme.tint(style.colour, 0.12));
        sketch.bold(centre, 0.22, points, style.text);
    }
}
