//! Moves that are drawn and not played: a hint, a lesson's answer, and a review's better move.

use bevy::prelude::*;

use super::board;
use super::sketch::Sketch;
use crate::app::play::{Activity, Analysis, BoardInput, Flipped, Hint, Lesson, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::rules::Colour;

pub fn plugin(app: &mut App) {
    let systems = (draw_advice, draw_fault.run_if(in_state(Activity::Reviewing)));
    app.add_systems(Update, systems.in_set(Phase::Mark));
}

fn draw_advice(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    input: Res<BoardInput>,
    hint: Res<Hint>,
    lesson: Option<Res<Lesson>>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let game = shown.game();
    if let Some(seat) = input.seat()
        && let Some(good) = lesson.map_or(hint.good_move(), |lesson| lesson.answer(game))
    {
        board(game.kind()).suggest(game.setup(), good, flipped.0, styles[seat].colour, &mut sketch);
    }
}

/// Before a faulty move, shows it and the better one.
fn draw_fault(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    analysis: Res<Analysis>,
    theme: Res<Theme>,
    mut sketch: ResMut<Sketch>,
) {
    let (game, board) = (shown.game(), board(shown.game().kind()));
    let fault = analysis.review.moves.get(game.cursor()).and_then(|it| it.fault.as_ref());
    let Some(better) = fault.and_then(|fault| game.read_move(&fault.better).ok()) else { return };
    let Some(ply) = game.line().get(game.cursor()) else { return };
    let (mut labels, width) = (Sketch::default(), board.size(game.setup()).max_element());
    for (legal, word, colour) in
        [(ply.played, "Played", theme.quiet), (better, "Better", theme.player(Colour::Green))]
    {
        board.suggest(game.setup(), legal, flipped.0, colour, &mut sketch);
        if let Some(&at) = board.clicks(game.setup(), legal, flipped.0).last() {
            labels.pill(at - Vec2::Y * (0.12 + 0.028 * width), 0.018 * width, word, colour, width);
        }
    }
    sketch.0.extend(labels.0);
}
