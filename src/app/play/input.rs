//! Whether the board takes a move from this screen, and which.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    CurrentGame, Editing, Exercise, ExerciseStage, Mode, MoveChosen, MoveRefused, Playing, Role,
    Shown, Studying,
};
use crate::app::schedule::Phase;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::rules::{Move, Refusal, Seat};

pub fn plugin(app: &mut App) {
    // It is decided once for the input, and again for the previews, since a move may come between.
    app.add_systems(Update, (decide.in_set(Phase::Stage), decide.in_set(Phase::Clear)));
}

#[derive(Component)]
pub enum BoardInput {
    /// The board takes a person's move, or a vote at the screen.
    Open { seat: Seat, legal: Vec<Move> },
    /// The board refuses any move, for this reason.
    Closed(Phrase),
}

impl Default for BoardInput {
    fn default() -> Self {
        Self::Closed(tr!("play-paused"))
    }
}

impl BoardInput {
    pub fn seat(&self) -> Option<Seat> {
        if let Self::Open { seat, .. } = self { Some(*seat) } else { None }
    }

    pub fn legal(&self) -> &[Move] {
        if let Self::Open { legal, .. } = self { legal } else { &[] }
    }
}

fn decide(
    game: Single<(&Shown, &mut BoardInput, Option<&CurrentGame>, Option<&Exercise>)>,
    mode: Mode,
) {
    let (shown, mut input, current, exercise) = game.into_inner();
    let refusal = match exercise {
        Some(exercise) => refusal_in_exercise(exercise),
        None => current.and_then(|current| refusal_in_game(current, shown, &mode)),
    };
    let game = shown.game();
    *input = match refusal {
        Some(reason) => BoardInput::Closed(reason),
        None => BoardInput::Open { seat: game.position().mover(), legal: game.legal_moves() },
    };
}

fn refusal_in_exercise(exercise: &Exercise) -> Option<Phrase> {
    match exercise.stage {
        ExerciseStage::Asking => None,
        ExerciseStage::Judging | ExerciseStage::Playing(_) => Some(tr!("play-watch-first")),
        ExerciseStage::Done(_) => Some(tr!("play-try-again-first")),
    }
}

fn refusal_in_game(current: &CurrentGame, shown: &Shown, mode: &Mode) -> Option<Phrase> {
    if mode.is::<Editing>() {
        return Some(tr!("play-being-set-up"));
    }
    // The study board also takes moves after a resignation, to see how the game could have gone on.
    if mode.is::<Studying>() && shown.game().turn().is_some() {
        return None;
    }
    if shown.result().is_some() {
        return Some(Refusal::GameOver.into());
    }
    if shown.holds_whole_turn() {
        return Some(tr!("confirm-send-first"));
    }
    let record = current.record();
    match mode.playing() {
        Some(Playing::LookingBack) if record.has_friend() => Some(tr!("play-go-back-first")),
        Some(Playing::LookingBack) | None => Some(tr!("play-play-on-first")),
        Some(_) if current.role == Role::Watcher => Some(tr!("play-watching")),
        Some(_) if current.role == Role::Waiting => Some(tr!("play-waiting-for-server")),
        Some(Playing::Paused) => Some(tr!("play-paused")),
        Some(Playing::Live | Playing::RollingDie) => {
            match record.controller(shown.game().position().mover()) {
                Controller::Person | Controller::Crowd => None,
                Controller::Computer(_) | Controller::Friend => Some(tr!("play-not-your-turn")),
            }
        }
    }
}

/// How a board or the keyboard hands in a move.
#[derive(SystemParam)]
pub struct MoveInput<'w, 's> {
    pub board: Single<'w, 's, &'static BoardInput>,
    chosen: MessageWriter<'w, MoveChosen>,
    refusals: MessageWriter<'w, MoveRefused>,
}

impl MoveInput<'_, '_> {
    /// Takes what the rules made of an attempt.
    pub fn offer(&mut self, attempt: Result<Move, impl Into<Phrase>>) {
        match (*self.board, attempt) {
            (BoardInput::Closed(reason), _) => self.refuse(reason),
            (_, Err(reason)) => self.refuse(reason),
            (_, Ok(legal)) => self.choose(legal),
        }
    }

    pub fn choose(&mut self, legal: Move) {
        self.chosen.write(MoveChosen(legal));
    }

    pub fn refuse(&mut self, reason: impl Into<Phrase>) {
        self.refusals.write(MoveRefused(reason.into()));
    }
}
