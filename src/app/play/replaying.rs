//! The mode in which a stored game is looked at, and can play itself back.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Shown};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;

pub fn plugin(app: &mut App) {
    app.insert_resource(PlaybackSpeed(1.0)).add_systems(Update, play_back.in_set(Phase::Input));
}

/// The record stays as it is in this mode.
#[derive(Component)]
#[require(Playback)]
pub struct Replaying;

/// A replay and a review each have one of these.
#[derive(Component, Default)]
pub struct Playback {
    /// The time since the last move was shown, while the game plays itself.
    waited: Option<Duration>,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.waited.is_some()
    }

    pub fn toggle(&mut self) {
        self.waited = if self.is_playing() { None } else { Some(Duration::ZERO) };
    }
}

/// How many moves a replay shows in a second. The choice lasts from one game to the next.
#[derive(Resource)]
pub struct PlaybackSpeed(pub f32);

impl PlaybackSpeed {
    /// Doubles the speed, or after the fastest goes round to the slowest.
    pub fn cycle(&mut self) {
        self.0 = if self.0 < 8.0 { self.0 * 2.0 } else { 0.5 };
    }
}

fn play_back(
    time: Res<Time<Real>>,
    speed: Res<PlaybackSpeed>,
    shown: Single<&Shown>,
    mut playback: Single<&mut Playback>,
    mut actions: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(waited) = playback.waited else { return };
    let waited = waited + time.delta();
    let interval = Duration::from_secs_f32(speed.0.recip());
    if waited < interval {
        playback.waited = Some(waited);
        return pacing.draw_in(interval - waited);
    }
    let cursor = shown.game().cursor();
    let end = shown.game().line().len();
    // Play at the end starts again from the beginning.
    actions.write(Action::Show(if cursor == end { 0 } else { cursor + 1 }));
    let has_more = end > 0 && cursor + 1 != end;
    playback.waited = has_more.then_some(Duration::ZERO);
    pacing.keep_drawing();
}
