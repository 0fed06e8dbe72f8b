//! Whether the board takes a move from this screen, and which.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Activity, CurrentGame, Exercise, MoveChosen, MoveRefused, Role, Shown, Stage};
use crate::app::schedule::Phase;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::rules::{Move, Refusal, Seat};

pub fn plugin(app: &mut App) {
    // Once for the input, and again for the previews, since a move may come between.
    app.insert_resource(BoardInput::Closed(tr!("play-paused")))
        .add_systems(Update, (decide.in_set(Phase::Stage), decide.in_set(Phase::Clear)));
}

#[derive(Resource)]
pub enum BoardInput {
    /// For a person's move, or a vote at the screen.
    Open { seat: Seat, legal: Vec<Move> },
    /// With the reason, as a sentence.
    Closed(Phrase),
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
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    activity: Res<State<Activity>>,
    exercise: Option<Res<Exercise>>,
    mut input: ResMut<BoardInput>,
) {
    let (game, seat) = (shown.game(), shown.game().position().mover());
    let closed = BoardInput::Closed;
    *input = match **activity {
        _ if let Some(exercise) = exercise => match exercise.stage {
            Stage::Asking => BoardInput::Open { seat, legal: game.legal_moves() },
            Stage::Judging | Stage::Playing(_) => closed(tr!("play-watch-first")),
            Stage::Done(_) => closed(tr!("play-try-again-first")),
        },
        Activity::Editing => closed(tr!("play-being-set-up")),
        // Also after a resignation, to see how it could have gone on.
        Activity::Studying if game.turn().is_some() => {
            BoardInput::Open { seat, legal: game.legal_moves() }
        }
        _ if shown.result().is_some() => closed(Refusal::GameOver.to_string().into()),
        Activity::LookingBack if current.record().has_friend() => closed(tr!("play-go-back-first")),
        Activity::LookingBack | Activity::Replaying | Activity::Reviewing => {
            closed(tr!("play-play-on-first"))
        }
        _ if current.role == Role::Watcher => closed(tr!("play-watching")),
        Activity::Paused => closed(tr!("play-paused")),

        _ => match current.record().controller(seat) {
            Controller::Person | Controller::Crowd => {
                BoardInput::Open { seat, legal: game.legal_moves() }
            }
            Controller::Computer(_) | Controller::Friend => closed(tr!("play-not-your-turn")),
        },
    };
}

/// How a board or the keyboard hands in a move.
#[derive(SystemParam)]
pub struct MoveInput<'w> {
    pub board: Res<'w, BoardInput>,
    chosen: MessageWriter<'w, MoveChosen>,
    refusals: MessageWriter<'w, MoveRefused>,
}

impl MoveInput<'_> {
    /// Takes what the rules made of an attempt.
    pub fn offer(&mut self, attempt: Result<Move, impl ToString>) {
        match (&*self.board, attempt) {
            (BoardInput::Closed(why), _) => self.refuse(why.clone()),
            (_, Err(why)) => self.refuse(why.to_string()),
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
