//! The one way for a move: a request, the rules' answer, and word of what changed.

use bevy::prelude::*;

use super::activity::NextActivity;
use super::{
    Activity, BoardChanged, CurrentGame, Feedback, GameEnded, MoveAccepted, MoveChosen,
    MoveRefused, MoveRequested, Revision, Shown,
};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, request_for_person.in_set(Phase::Seats))
        .add_systems(Update, (judge, announce).chain().in_set(Phase::Referee));
}

/// A crowd's ballot and an exercise take the other moves that are chosen at the screen.
fn request_for_person(
    mut chosen: MessageReader<MoveChosen>,
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let controller = current.record().turn().map(|seat| current.record().controller(seat));
    for &MoveChosen(wanted) in chosen.read() {
        if activity.is_live() && controller == Some(Controller::Person) {
            requests.write(MoveRequested { wanted, revision: current.revision(), ballot: None });
        }
    }
}

fn judge(
    mut requests: ResMut<Messages<MoveRequested>>,
    mut current: ResMut<CurrentGame>,
    mut refusals: MessageWriter<MoveRefused>,
    mut moves: MessageWriter<MoveAccepted>,
    mut endings: MessageWriter<GameEnded>,
) {
    for MoveRequested { wanted, revision, ballot } in requests.drain() {
        if revision != current.revision() {
            continue;
        }
        match current.change().play(wanted, ballot) {
            Ok(()) => {
                moves.write(MoveAccepted);
                endings.write_batch(current.record().result().map(GameEnded));
            }
            Err(why) => _ = refusals.write(MoveRefused(why.to_string().into())),
        }
    }
}

fn announce(
    current: Res<CurrentGame>,
    mut shown: ResMut<Shown>,
    mut activity: NextActivity,
    mut refusals: MessageReader<MoveRefused>,
    mut changes: MessageWriter<BoardChanged>,
    mut feedback: ResMut<Feedback>,
    mut pacing: ResMut<Pacing>,
    mut announced: Local<Option<Revision>>,
) {
    shown.follow(&current, &mut activity);
    let change = shown.take_change();
    changes.write_batch(change);
    if announced.replace(current.revision()) != Some(current.revision()) || change.is_some() {
        *feedback = Feedback::None;
        // Whoever moves next sees the new position in the next frame.
        pacing.keep_drawing();
    }
    if let Some(MoveRefused(reason)) = refusals.read().last() {
        *feedback = Feedback::Refusal(reason.clone());
    }
}
