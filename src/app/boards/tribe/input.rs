//! A click chooses a cell. The previews show where, and what could be scored.

use bevy::prelude::*;

use super::grid;
use crate::app::boards::pointer::{Gesture, Pointer};
use crate::app::boards::sketch::Sketch;
use crate::app::cast::Cast;
use crate::app::play::{MoveChosen, Session};
use crate::app::settings::Settings;
use crate::rules::tribe::{bit_index, cell_at};
use crate::rules::{Seat, bits};

pub fn choose_cell(
    mut gestures: MessageReader<Gesture>,
    session: Res<Session>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    for gesture in gestures.read() {
        if let Gesture::Release { to, .. } = *gesture
            && let Some(cell) = grid(session.game().setup()).cell_at(to)
        {
            chosen.write(MoveChosen(cell.to_string()));
        }
    }
}

pub fn preview(
    pointer: Res<Pointer>,
    session: Res<Session>,
    cast: Res<Cast>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = grid(session.game().setup());
    if let Some(seat) = session.seat_at_screen()
        && let Some(cell) = pointer.at.and_then(|at| grid.cell_at(at))
        && session
            .game()
            .position()
            .tribe()
            .is_some_and(|it| it.empty() >> bit_index(cell) & 1 == 1)
    {
        grid.token(
            &mut sketch,
            grid.place(cell),
            1.0,
            &cast[seat],
            cast.theme.tint(cast[seat].colour, 0.4),
        );
    }
}

/// The learner's aid: every cell where one more piece completes a square, with what it is worth,
/// and the squares themselves under the pointer.
pub fn show_near_squares(
    settings: Res<Settings>,
    pointer: Res<Pointer>,
    session: Res<Session>,
    cast: Res<Cast>,
    mut sketch: ResMut<Sketch>,
) {
    let Some(position) = session.game().position().tribe().filter(|_| settings.tribe_aid) else {
        return;
    };
    let grid = grid(session.game().setup());
    let pointed_at = pointer.at.and_then(|at| grid.cell_at(at));
    let mover = session.game().position().mover();
    let open = || bits(position.empty()).map(cell_at);
    // With few enough to tell apart, the mover's are all drawn without pointing.
    let is_sparse = open().flat_map(|cell| position.squares_formed(mover, cell)).count() <= 4;
    for (cell, seat) in open().flat_map(|cell| Seat::all(2).map(move |seat| (cell, seat))) {
        let squares: Vec<_> = position.squares_formed(seat, cell).collect();
        if squares.is_empty() {
            continue;
        }
        let look = &cast[seat];
        for square in
            squares.iter().filter(|_| pointed_at == Some(cell) || (is_sparse && seat == mover))
        {
            for side in 0..4 {
                let [from, to] =
                    [side, (side + 1) % 4].map(|corner| grid.place(square.corners[corner]));
                sketch.dashes(from, to, 0.03, look.colour);
            }
        }
        let centre = grid.place(cell) + if seat == Seat(0) { -0.25 } else { 0.25 };
        grid.token(&mut sketch, centre, 0.84, look, look.colour);
        grid.token(&mut sketch, centre, 0.74, look, cast.theme.tint(look.colour, 0.12));
        sketch.bold(
            centre,
            0.19,
            squares.iter().map(|square| square.value).sum::<u32>(),
            look.text,
        );
    }
}
