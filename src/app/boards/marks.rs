//! Moves that are drawn and not played, and what the coach points at: a hint, an exercise's figures,
//! a review's better move, and the engine's choices on the study board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::board;
use super::sketch::Sketch;
use crate::ai::coach::{Figure, Reason};
use crate::app::play::{
    Activity, BoardInput, Exercise, Flipped, GameReview, Hint, Shown, Source, Stage, StudyEngine,
};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::rules::{Colour, Move, Point};

pub fn plugin(app: &mut App) {
    let in_review = in_state(Activity::Reviewing).and_then(not(resource_exists::<Exercise>));
    let systems = (
        draw_hint,
        draw_exercise.run_if(resource_exists::<Exercise>),
        draw_engine_moves,
        draw_fault.run_if(in_review),
    );
    app.add_systems(Update, systems.chain().in_set(Phase::Mark));
}

#[derive(SystemParam)]
struct Pen<'w> {
    shown: Res<'w, Shown>,
    flipped: Res<'w, Flipped>,
    styles: Res<'w, PlayerStyles>,
    sketch: ResMut<'w, Sketch>,
}

impl Pen<'_> {
    fn colour(&self, is_good: bool) -> Color32 {
        self.styles.theme.player(if is_good { Colour::Green } else { Colour::Red })
    }

    /// One that no player of this game usually has.
    fn neutral(&self) -> Color32 {
        let is_taken = self.shown.game().kind().colours().contains(&Colour::Blue);
        self.styles.theme.player(if is_taken { Colour::Purple } else { Colour::Blue })
    }

    fn suggest(&mut self, legal: Move, colour: Color32) {
        let game = self.shown.game();
        board(game.kind()).suggest(game.setup(), legal, self.flipped.0, colour, &mut self.sketch);
    }

    fn suggest_for_mover(&mut self, legal: Move) {
        self.suggest(legal, self.styles[self.shown.game().position().mover()].colour);
    }

    fn subject(&self, reason: &Reason) -> Option<Move> {
        self.shown.game().position().after_text(reason.subject()).ok().map(|(legal, _)| legal)
    }

    /// Draws the reasons' moves, and over all of them a word for each.
    fn label(&mut self, moves: &[(&Reason, &str, Color32)]) {
        let (setup, mut labels) = (self.shown.game().setup().clone(), Sketch::default());
        let (board, width) = (board(setup.kind()), board(setup.kind()).size(&setup).max_element());
        for &(reason, word, colour) in moves {
            let Some(legal) = self.subject(reason) else { continue };
            self.suggest(legal, colour);
            if let Some(&at) = board.clicks(&setup, legal, self.flipped.0).last() {
                labels.pill(
                    at - Vec2::Y * (0.12 + 0.028 * width),
                    0.023 * width,
                    word,
                    colour,
                    width,
                );
            }
        }
        self.sketch.cover_with(labels, 1.0);
    }

    /// Before the move that they are about.
    fn figures(&mut self, figures: &[Figure], colour: Color32) {
        self.trace(figures, colour, false);
    }

    fn trace(&mut self, figures: &[Figure], colour: Color32, is_played_out: bool) {
        let (setup, flipped) = (self.shown.game().setup(), self.flipped.0);
        let spot = |&at: &Point| board(setup.kind()).spot(setup, at, flipped);
        for figure in figures {
            match figure {
                Figure::Later(_) if !is_played_out => {}
                Figure::Area(points) | Figure::Later(points) => {
                    // A ring leaves a piece its colour, and cannot be taken for a line of the game.
                    points.iter().for_each(|at| self.sketch.ring(spot(at), 0.44, 0.045, colour));
                }
                Figure::Path(points) => {
                    for pair in points.windows(2) {
                        self.sketch.dashes(spot(&pair[0]), spot(&pair[1]), 0.05, colour);
                    }
                }
            }
        }
    }

    fn nudge(&mut self, focus: &Figure) {
        self.figures(std::slice::from_ref(focus), self.neutral());
    }
}

fn draw_hint(
    input: Res<BoardInput>,
    hint: Res<Hint>,
    activity: Res<State<Activity>>,
    mut pen: Pen,
) {
    // Off the live node the hint is for another position.
    match hint.advice().filter(|_| input.seat().is_some() && activity.is_live()) {
        Some((advice, true)) => {
            pen.figures(&advice.reason.figures, pen.colour(true));
            pen.subject(&advice.reason).into_iter().for_each(|good| pen.suggest_for_mover(good));
        }
        Some((advice, false)) => pen.nudge(&advice.focus),
        None => {}
    }
}

fn draw_exercise(exercise: Res<Exercise>, review: Res<GameReview>, mut pen: Pen) {
    if let Some(path) = exercise.outcome(pen.shown.game()) {
        return pen.trace(
            &path.figures,
            pen.colour(path.is_right),
            matches!(exercise.stage, Stage::Done(_)),
        );
    }
    if exercise.stage != Stage::Asking {
        return;
    }
    let fault =
        if let Source::TurningPoint(index) = exercise.source { review.fault(index) } else { None };
    match (&exercise.nudge, fault) {
        (Some(advice), _) => pen.nudge(&advice.focus),
        (None, Some(fault)) => pen.figures(&fault.reason.figures, pen.colour(false)),
        (None, None) => {}
    }
    if let Some(fault) = fault {
        pen.label(&[(&fault.reason, "Played", pen.styles.theme.quiet)]);
    } else if exercise.lesson().is_some_and(|(lesson, step)| lesson.steps[step].marked) {
        exercise.answer().first().into_iter().for_each(|&right| pen.suggest_for_mover(right));
    }
}

/// The better the move, the stronger it is drawn.
fn draw_engine_moves(engine: Res<StudyEngine>, mut pen: Pen) {
    let colour = pen.neutral();
    let Pen { shown, flipped, sketch, .. } = &mut pen;
    for (line, strength) in engine.lines.iter().zip([1.0, 0.55, 0.35]).rev() {
        if let Some(&first) = line.moves.first() {
            let (setup, colour) = (shown.game().setup(), colour.gamma_multiply(strength));
            board(setup.kind()).point_out(setup, first, flipped.0, colour, sketch);
        }
    }
}

/// Before a faulty move, shows it, why it is one, and the better move.
fn draw_fault(review: Res<GameReview>, mut pen: Pen) {
    let Some(fault) = review.fault(pen.shown.game().cursor()) else { return };
    pen.figures(&fault.reason.figures, pen.colour(false));
    pen.label(&[
        (&fault.reason, "Played", pen.styles.theme.quiet),
        (&fault.better.reason, "Better", pen.colour(true)),
    ]);
}
