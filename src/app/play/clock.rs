//! Tells the game's clocks the time, and ends the game when one runs out.

use std::time::Duration;

use bevy::prelude::*;

use super::activity::running;
use super::{Activity, CurrentGame, GameEnded, Role};
use crate::app::pacing::{Pacing, time_awake};
use crate::app::schedule::Phase;
use crate::record::{self, Controller, Declared};

/// A frame comes this long after a clock's second has turned, so as not to be just too early.
const MARGIN: Duration = Duration::from_millis(2);

pub fn plugin(app: &mut App) {
    let systems = (run_out.in_set(Phase::Input), wake_for_next_second.in_set(Phase::Settle));
    app.add_systems(Update, systems.run_if(running));
}

/// Runs before anything else changes in a frame, so the time goes to whoever was to move in the last.
pub(super) fn tick(
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut current: ResMut<CurrentGame>,
) {
    let record = current.record();
    let is_running = activity.is_running() && record.has_clock_started();
    let Some(mover) = record.turn().filter(|_| is_running) else { return };
    let elapsed = match record.controller(mover) {
        _ if record.time_control.is_none() || !current.is_online() => time_awake(&time),
        // Only the referee's connection knows which time was the friend's to use.
        Controller::Friend if current.role == Role::Referee => return,
        // A friend is waiting, so sleep, the menu and a reload all count.
        _ => {
            let since_move = record.last_played.and_then(|it| (record::now() - it).to_std().ok());
            let missed = since_move.unwrap_or_default().saturating_sub(record.clocks().thinking());
            time.delta().max(missed)
        }
    };
    current.tick(elapsed);
}

/// Each device calls the time of those who play at it.
fn run_out(mut current: ResMut<CurrentGame>, mut endings: MessageWriter<GameEnded>) {
    let record = current.record();
    let is_out = |&seat: &_| current.plays(seat) && record.overtime(seat).is_some();
    if let Some(seat) = record.turn().filter(is_out) {
        endings.write_batch(current.declare(Declared::OutOfTime(seat)));
    }
}

fn wake_for_next_second(current: Res<CurrentGame>, mut pacing: ResMut<Pacing>) {
    let record = current.record();
    let Some(mover) = record.turn().filter(|_| record.has_clock_started()) else { return };
    let shown = record.time_control.map_or(record.clocks().total(), |_| record.time_used(mover));
    let into_second = Duration::from_nanos(shown.subsec_nanos().into());
    pacing.draw_in(Duration::from_secs(1) + MARGIN - into_second);
}
