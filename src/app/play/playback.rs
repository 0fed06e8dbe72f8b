//! Plays a replay by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Activity, GameOpened, Shown};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;

pub fn plugin(app: &mut App) {
    let stop = |mut playback: ResMut<Playback>| playback.waited = None;
    app.init_resource::<Playback>().add_systems(
        Update,
        (stop.run_if(on_message::<GameOpened>), play_back).chain().in_set(Phase::Input),
    );
}

#[derive(Resource)]
pub struct Playback {
    /// Moves a second.
    pub speed: f32,
    /// While it plays, the time since the last move.
    waited: Option<Duration>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 1.0, waited: None }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.waited.is_some()
    }

    pub fn toggle(&mut self) {
        self.waited = self.waited.xor(Some(Duration::ZERO));
    }
}

fn play_back(
    time: Res<Time<Real>>,
    shown: Res<Shown>,
    activity: Res<State<Activity>>,
    mut playback: ResMut<Playback>,
    mut actions: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    let waited = playback.waited.filter(|_| activity.is_replay());
    let Some(waited) = waited.map(|waited| waited + time.delta()) else { return };
    let (cursor, end) = (shown.game().cursor(), shown.game().line().len());
    let interval = Duration::from_secs_f32(playback.speed.recip());
    if waited < interval {
        playback.waited = Some(waited);
        return pacing.draw_in(interval - waited);
    }
    // Play at the end starts again from the beginning.
    actions.write(Action::Show(if cursor == end { 0 } else { cursor + 1 }));
    playback.waited = (cursor + 1 != end && end > 0).then_some(Duration::ZERO);
    pacing.keep_drawing();
}
