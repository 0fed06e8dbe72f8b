//! Tells the second half of a double tap or click from a tap of its own.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::app::pacing::Pacing;
use crate::app::theme::TOUCH;

/// Someone who has seen what a tap did needs at least this long to mean another tap.
const DOUBLE_TAP: Duration = Duration::from_millis(300);
/// What a tap did is on the screen after so many frames, however long a slow device takes for them.
const FRAMES_TO_SHOW: u8 = 3;

pub fn plugin(app: &mut App) {
    // Taps are forgotten after the frame's input, since a press may have waited out a long frame.
    app.init_resource::<Taps>().add_systems(PostUpdate, forget);
}

#[derive(Resource, Default)]
pub struct Taps {
    recent: Option<Tap>,
    /// Whether the last press was a finger's.
    pub is_touch: bool,
    /// Whether the press that is held has been ignored, as the second half of a double tap.
    is_press_ignored: bool,
}

struct Tap {
    at: Pos2,
    /// Whether the pointer was dragged here before it lifted.
    ends_drag: bool,
    frames: u8,
    shown_for: Duration,
}

impl Taps {
    /// Notes where the pointer has lifted. An ignored press did nothing, so it does not prolong the
    /// wait. If it did, someone who kept tapping a slow phone would never get through.
    pub(super) fn note_release(&mut self, at: Pos2, ends_drag: bool) {
        if !std::mem::take(&mut self.is_press_ignored) {
            self.recent = Some(Tap { at, ends_drag, frames: 0, shown_for: Duration::ZERO });
        }
    }

    pub fn ignore_press(&mut self) {
        self.is_press_ignored = true;
    }

    /// The value of `$pointer` in a message, which chooses between "tap" and "click".
    pub fn pointer_kind(&self) -> &'static str {
        if self.is_touch { "touch" } else { "mouse" }
    }

    /// Whether a press could still be the second half of a double tap.
    pub fn is_wary(&self) -> bool {
        self.recent.is_some()
    }

    /// If a press here would be the second half, how far it is from the first, in points.
    pub fn slip(&self, at: Pos2) -> Option<f32> {
        let first = self.recent.as_ref().filter(|tap| !tap.ends_drag)?;
        Some(first.at.distance(at)).filter(|&slip| slip < TOUCH)
    }

    /// Whether a press here could be the bounce of a finger that has just ended a tap or a drag.
    pub(super) fn could_be_bounce(&self, at: Pos2) -> bool {
        self.recent.as_ref().is_some_and(|tap| tap.at.distance(at) < TOUCH)
    }
}

fn forget(time: Res<Time<Real>>, mut taps: ResMut<Taps>, mut pacing: ResMut<Pacing>) {
    let Some(tap) = &mut taps.recent else { return };
    if tap.frames < FRAMES_TO_SHOW {
        tap.frames += 1;
        pacing.keep_drawing();
        return;
    }
    tap.shown_for += time.delta();
    match DOUBLE_TAP.checked_sub(tap.shown_for).filter(|left| !left.is_zero()) {
        Some(left) => pacing.draw_in(left),
        None => taps.recent = None,
    }
}
