//! Holds a slow game's turn back until the player has looked at it and confirmed it.
//!
//! The turn's moves are only on the board, in [`Shown`], which drops them if the game goes another
//! way. The referee, the store and the server know nothing of them until they are requested.

use bevy::prelude::*;

use super::{CurrentGame, MoveChosen, MoveRequested, Playing, Revision, Shown};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    // The chosen moves are taken before the referee's own system would request them.
    let systems = (hold_chosen, answer, request_next).chain();
    app.add_message::<TurnAnswer>()
        .register_required_components::<CurrentGame, Sending>()
        .add_systems(Update, systems.after(Phase::Input).before(Phase::Seats));
}

/// What the player says to the turn that is held back.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum TurnAnswer {
    Send,
    TakeBack,
}

/// How far a confirmed turn has got. Its moves are requested one in each frame.
#[derive(Component, Default, Clone, Copy, PartialEq)]
enum Sending {
    #[default]
    Nothing,
    Confirmed,
    /// The last move was requested at this revision.
    RequestedAt(Revision),
}

fn hold_chosen(
    mut chosen: ResMut<Messages<MoveChosen>>,
    game: Single<(&mut Shown, &CurrentGame), With<Playing>>,
    settings: Res<Settings>,
) {
    let (mut shown, current) = game.into_inner();
    let record = current.record();
    let is_own_turn = record.turn().is_some_and(|it| record.controller(it) == Controller::Person);
    let asks_first = settings.confirm_moves && record.slow.is_some() && is_own_turn;
    // A turn that has been begun is finished in the same way, whatever the setting has become.
    if asks_first || !shown.held_moves().is_empty() {
        for MoveChosen(wanted) in chosen.drain() {
            if shown.is_live(current) && !shown.holds_whole_turn() {
                shown.hold(wanted);
            }
        }
    }
}

fn answer(
    mut answers: MessageReader<TurnAnswer>,
    game: Single<(&mut Shown, &mut Sending, Has<Playing>)>,
) {
    let (mut shown, mut sending, is_playing) = game.into_inner();
    for answer in answers.read() {
        match answer {
            _ if *sending != Sending::Nothing => {}
            TurnAnswer::Send if shown.holds_whole_turn() => *sending = Sending::Confirmed,
            TurnAnswer::Send => {}
            TurnAnswer::TakeBack => shown.drop_held_moves(),
        }
    }
    if !is_playing {
        shown.drop_held_moves();
    }
}

fn request_next(
    game: Single<(&Shown, &CurrentGame, &mut Sending)>,
    mut requests: MessageWriter<MoveRequested>,
    mut pacing: ResMut<Pacing>,
) {
    let (shown, current, mut sending) = game.into_inner();
    if *sending == Sending::Nothing {
        return;
    }
    let revision = current.revision();
    // A refused move stays on the board with the rest of its turn, to be sent again or taken back.
    let was_refused = *sending == Sending::RequestedAt(revision);
    match shown.held_moves().first() {
        Some(ply) if !was_refused => {
            requests.write(MoveRequested { wanted: ply.played, revision, ballot: None });
            *sending = Sending::RequestedAt(revision);
            pacing.keep_drawing();
        }
        _ => *sending = Sending::Nothing,
    }
}
