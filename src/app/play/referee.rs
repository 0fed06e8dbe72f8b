//! The one way for a move: a request, the rules' answer, and word of what changed.

use bevy::prelude::*;

use super::{
    Action, Aside, BoardChanged, GameEnded, MoveChosen, MoveRefused, MoveRequested, Session,
    Status, history,
};
use crate::app::Phase;
use crate::app::boards::pointer::Gesture;
use crate::app::pacing::Pacing;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, request_for_person.in_set(Phase::Seats))
        .add_systems(Update, (judge, announce).chain().after(history::act).in_set(Phase::Referee));
}

/// A crowd's ballot and a lesson take the other moves that are chosen at the screen.
fn request_for_person(
    mut chosen: MessageReader<MoveChosen>,
    session: Res<Session>,
    mut requests: MessageWriter<MoveRequested>,
    mut refusals: MessageWriter<MoveRefused>,
) {
    for MoveChosen(notation) in chosen.read() {
        if session.is_persons_turn() {
            requests.write(MoveRequested {
                notation: notation.clone(),
                revision: session.revision(),
                ballot: None,
            });
        } else if session.seat_at_screen().is_none() {
            refusals.write(MoveRefused(session.why_not_now()));
        }
    }
}

fn judge(
    mut requests: ResMut<Messages<MoveRequested>>,
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut refusals: MessageWriter<MoveRefused>,
    mut endings: MessageWriter<GameEnded>,
) {
    let before = session.revision();
    for action in actions.read() {
        if let Action::Declare(result) = *action {
            refusals
                .write_batch(session.declare(result).err().map(|why| MoveRefused(why.to_string())));
        }
    }
    for MoveRequested { notation, revision, ballot } in requests.drain() {
        if revision == session.revision() {
            refusals.write_batch(
                session.play(&notation, ballot).err().map(|why| MoveRefused(why.to_string())),
            );
        }
    }
    if session.revision() != before {
        endings.write_batch(session.record().result().map(GameEnded));
    }
}

fn announce(
    mut session: ResMut<Session>,
    mut gestures: MessageReader<Gesture>,
    mut refusals: MessageReader<MoveRefused>,
    mut changes: MessageWriter<BoardChanged>,
    mut status: ResMut<Status>,
    mut aside: ResMut<Aside>,
    mut pacing: ResMut<Pacing>,
) {
    *status = default();
    let tries_again =
        gestures.read().filter(|gesture| matches!(gesture, Gesture::Press(_))).count() > 0;
    if tries_again && matches!(*aside, Aside::Refusal(_)) {
        *aside = Aside::None;
    }
    if let Some(change) = session.take_change() {
        changes.write(change);
        *aside = Aside::None;
        // Whoever moves next sees the new position in the next frame.
        pacing.keep_drawing();
    }
    if let Some(MoveRefused(reason)) = refusals.read().last() {
        *aside = Aside::Refusal(reason.clone());
    }
}
