//! Moves that are drawn and not played: a hint, a lesson's answer, a review's better move, and the
//! engine's choices on the study board.

use bevy::prelude::*;

use super::board;
use super::sketch::Sketch;
use crate::app::play::{Activity, Analysis, BoardInput, Flipped, Hint, Lesson, Shown, StudyEngine};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::rules::Colour;

pub fn plugin(app: &mut App) {
    let systems =
        (draw_advice, draw_engine_moves, draw_fault.run_if(in_state(Activity::Reviewing)));
    app.add_systems(Update, systems.in_set(Phase::Mark));
}

fn draw_advice(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    input: Res<BoardInput>,
    hint: Res<Hint>,
    activity: Res<State<Activity>>,
    lesson: Option<Res<Lesson>>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let game = shown.game();
    // On the study board the hint may be for another position.
    if let Some(seat) = input.seat().filter(|_| !activity.is_study())
        && let Some(good) = lesson.map_or(hint.good_move(), |lesson| lesson.answer(game))
    {
        board(game.kind()).suggest(game.setup(), good, flipped.0, styles[seat].colour, &mut sketch);
    }
}

/// The better the move, the stronger it is drawn.
fn draw_engine_moves(
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    engine: Res<StudyEngine>,
    theme: Res<Theme>,
    mut sketch: ResMut<Sketch>,
) {
    let (game, board) = (shown.game(), board(shown.game().kind()));
    // One that no player of this game usually has.
    let is_free = |colour: &Colour| !game.kind().colours().contains(colour);
    let colour = theme.player([Colour::Blue].into_iter().find(is_free).unwrap_or(Colour::Purple));
    for (line, strength) in engine.lines.iter().zip([1.0, 0.55, 0.35]).rev() {
        if let Some(&first) = line.moves.first() {
            board.point_out(
                game.setup(),
                first,
                flipped.0,
                colour.gamma_multiply(strength),
                &mut sketch,
            );
        }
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
