//! The countdown of a game with a friend. Each device runs its own copy, and calls the time of
//! those who play at it.

use bevy::prelude::*;

use crate::app::play::{CurrentGame, PlayAction, Role, running};
use crate::app::schedule::BeforeUpdate;
use crate::record::{self, Controller, Declared};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, count_down.run_if(running).before(BeforeUpdate));
}

fn count_down(
    time: Res<Time<Real>>,
    mut current: Single<&mut CurrentGame>,
    mut actions: MessageWriter<PlayAction>,
) {
    let record = current.record();
    if !current.is_timed_online() || !record.has_clock_started() {
        return;
    }
    let Some(mover) = record.turn() else { return };
    // Only the host's connection knows which time was the friend's to use.
    if record.controller(mover) == Controller::Friend && current.role == Role::Referee {
        return;
    }
    // A friend is waiting, so sleep, the menu and a reload all count.
    let since_move = record.last_played.and_then(|moved| (record::now() - moved).to_std().ok());
    let missed = since_move.unwrap_or_default().saturating_sub(record.clocks().thinking());
    current.tick(time.delta().max(missed));
    if current.plays(mover) && current.record().overtime(mover).is_some() {
        actions.write(PlayAction::Declare(Declared::OutOfTime(mover)));
    }
}
