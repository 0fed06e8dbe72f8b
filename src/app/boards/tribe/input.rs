//! A click chooses a cell. The previews show where, and what could be scored.

use bevy::prelude::*;

use super::{TribeGame, grid};
use crate::app::boards::pointer::{Gesture, Pointer};
use crate::app::boards::stage::GuideSketch;
use crate::app::play::{BoardInput, MoveInput, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::tribe::{Attempt, cell_at, next_multiplier};
use crate::rules::{Move, Rules, Seat, bits};

/// If the mover can complete no more squares than this, the aid draws them all without pointing.
const FEW_NEAR_SQUARES: usize = 4;

pub fn choose_cell(
    mut gestures: MessageReader<Gesture>,
    shown: Single<&Shown>,
    mut input: MoveInput,
) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    for gesture in gestures.read() {
        if let Some(at) = gesture.click()
            && let Some(cell) = grid(game).cell_at(at)
        {
            input.offer(game.position().check(&Attempt(cell)).map(Move::Tribe));
        }
    }
}

/// Shows the piece that a click would place.
pub fn preview(
    input: Single<&BoardInput>,
    pointer: Res<Pointer>,
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    mut guides: ResMut<GuideSketch>,
) {
    let Some(grid) = TribeGame::of(shown.game()).map(grid) else { return };
    if let Some(seat) = input.entering_seat()
        && let Some(cell) = pointer.aim().and_then(|at| grid.cell_at(at))
        && input.legal().contains(&Move::Tribe(cell))
    {
        grid.draw_preview(&mut guides, cell, seat, &styles.board);
    }
}

/// Draws the learner's aid. It tags every cell where one more piece completes a square with what that
/// would score, and outlines the squares of the cell under the pointer.
pub fn show_near_squares(
    pointer: Res<Pointer>,
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    mut guides: ResMut<GuideSketch>,
) {
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let grid = grid(game);
    let position = game.position();
    let mover = position.mover();
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at));
    let empty_cells = || bits(position.empty()).map(cell_at);
    let movers_squares = empty_cells().flat_map(|cell| position.squares_formed(mover, cell));
    let are_few = movers_squares.count() <= FEW_NEAR_SQUARES;
    for cell in empty_cells() {
        for seat in Seat::all(2) {
            let squares: Vec<_> = position.squares_formed(seat, cell).collect();
            if squares.is_empty() {
                continue;
            }
            if pointed_at == Some(cell) || (are_few && seat == mover) {
                for square in &squares {
                    grid.draw_near_square(&mut guides, square, styles.board[seat].colour);
                }
            }
            let multiplier =
                next_multiplier(position.multipliers()[seat.index()], squares.len() as u32);
            let sum: u32 = squares.iter().map(|square| square.value).sum();
            grid.draw_points_tag(&mut guides, cell, multiplier * sum, seat, &styles.board);
        }
    }
}
