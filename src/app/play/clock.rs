//! The game clock, and the clock that plays a replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Mode, Session, Status};
use crate::app::Phase;
use crate::app::pacing::Pacing;
use crate::app::ui::Dialog;
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_systems(Update, (run_clock.in_set(Phase::Stage), play_back.in_set(Phase::Input)));
}

fn run_clock(
    time: Res<Time<Real>>,
    dialog: Res<Dialog>,
    status: Res<Status>,
    mut session: ResMut<Session>,
    mut pacing: ResMut<Pacing>,
    mut running_for: Local<Option<GameId>>,
) {
    // The time since the last frame counts only if this game's clock was running then.
    if running_for.take().as_ref() == Some(&session.id) && !session.is_added() {
        session.tick(time.delta());
    }
    if session.mode == Mode::Play
        && !session.is_finished()
        && !dialog.covers_board()
        && !status.is_held
    {
        *running_for = Some(session.id.clone());
        let into_second = session.record().time().subsec_nanos();
        pacing.draw_in(Duration::from_nanos(1_002_000_000 - u64::from(into_second)));
    }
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
    session: Res<Session>,
    mut playback: ResMut<Playback>,
    mut actions: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(waited) = playback.waited.map(|waited| waited + time.delta()) else { return };
    let (cursor, end) = (session.game().cursor(), session.game().line().len());
    let interval = Duration::from_secs_f32(playback.speed.recip());
    playback.waited = Some(waited).filter(|_| session.mode == Mode::Replay && !session.is_added());
    if playback.is_playing() && waited >= interval {
        // Play at the end starts again from the beginning.
        actions.write(Action::Show(if cursor == end { 0 } else { cursor + 1 }));
        playback.waited = (cursor + 1 != end && end > 0).then_some(Duration::ZERO);
    }
    pacing.draw_in(interval.saturating_sub(playback.waited.unwrap_or_default()));
}
