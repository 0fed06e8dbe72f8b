//! Draws a frame only when there is something new to show.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{PresentMode, RequestRedraw};
use bevy::winit::{UpdateMode, WinitSettings};

use super::platform::{Alarm, Waker};

/// Whatever counts time asks for a frame every second, so a gap this long was spent asleep.
const SLEEP: Duration = Duration::from_secs(5);
/// A window that does not wait for its screen leaves this long between the frames of an animation.
const UNSYNCED_GAP: Duration = Duration::from_millis(16);

pub fn plugin(app: &mut App) {
    let alarm = Alarm::new(app.world().resource::<Waker>().clone());
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(Pacing { next_frame: None, alarm })
        .add_systems(Last, schedule_next_frame);
}

/// The time since the last frame, or none if the device slept or the tab was hidden.
pub fn time_awake(time: &Time<Real>) -> Duration {
    if time.delta() < SLEEP { time.delta() } else { Duration::ZERO }
}

/// Has each frame read the clock. Bevy would date a frame by when the last one was rendered, which
/// after a rest is long ago.
pub fn real_time(app: &mut App) {
    let read_clock = |mut strategy: ResMut<TimeUpdateStrategy>| {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now())
    };
    app.add_systems(First, read_clock.before(TimeSystems));
}

/// When the next frame is wanted, even without input. A request holds only until the next frame, so
/// whatever still waits then must ask again.
#[derive(Resource)]
pub struct Pacing {
    next_frame: Option<Duration>,
    // Changing the wait in `WinitSettings` costs a frame itself, so waits have a timer of their own.
    alarm: Alarm,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.draw_in(Duration::ZERO);
    }

    /// Whether `moment` has come. If not, a frame is drawn when it does.
    pub fn has_come(&mut self, moment: Duration, time: &Time<Real>) -> bool {
        self.draw_in(moment.saturating_sub(time.elapsed()));
        moment <= time.elapsed()
    }

    pub fn draw_in(&mut self, wait: Duration) {
        self.next_frame = Some(self.next_frame.map_or(wait, |sooner| sooner.min(wait)));
    }
}

/// Stops waiting for the screen while the window lacks the focus.
///
/// Wayland never tells a program that its window is hidden. It only stops taking frames, so one that
/// waits for the screen holds up the whole game, with its clocks and its ballots.
#[cfg(not(target_family = "wasm"))]
pub fn keep_going_unseen(mut window: Single<&mut Window>) {
    let mode = if window.focused { PresentMode::Fifo } else { PresentMode::Mailbox };
    if window.present_mode != mode {
        window.present_mode = mode;
    }
}

fn schedule_next_frame(
    windows: Query<&Window>,
    mut pacing: ResMut<Pacing>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_unsynced = windows.iter().any(|window| window.present_mode == PresentMode::Mailbox);
    match pacing.next_frame.take() {
        Some(Duration::ZERO) if is_unsynced => pacing.alarm.set(UNSYNCED_GAP),
        Some(Duration::ZERO) => {
            redraws.write(RequestRedraw);
        }
        Some(wait) => pacing.alarm.set(wait),
        None => {}
    }
}
