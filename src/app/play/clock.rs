//! Tells the game's clocks the time.

use std::time::Duration;

use bevy::prelude::*;

use super::activity::running;
use super::{Activity, CurrentGame};
use crate::app::pacing::{Pacing, time_awake};
use crate::app::schedule::Phase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_next_second.in_set(Phase::Settle).run_if(running));
}

/// Runs before anything else changes in a frame, so the time goes to whoever was to move in the last.
pub(super) fn tick(
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut current: ResMut<CurrentGame>,
) {
    if activity.is_running() {
        current.tick(time_awake(&time));
    }
}

fn wake_for_next_second(current: Res<CurrentGame>, mut pacing: ResMut<Pacing>) {
    if current.record().turn().is_some() {
        let into_second = current.record().clocks().total().subsec_nanos();
        pacing.draw_in(Duration::from_nanos(1_002_000_000 - u64::from(into_second)));
    }
}
