//! The clock of an animation. The position has already changed; motion only shows how.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::app::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance.in_set(Phase::Stage))
        .add_systems(Update, (skip_if_reduced, keep_moving).chain().in_set(Phase::Settle));
}

/// How far an animation has come. Its times are in seconds, and the default has finished.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Motion {
    age: f32,
    delay: f32,
    duration: f32,
    /// If this is set, the entity is despawned that long after the motion ends.
    stays: Option<f32>,
}

impl Motion {
    pub fn lasting(seconds: f32) -> Self {
        Self { duration: seconds, ..default() }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn then_gone(self) -> Self {
        self.then_stays(0.0)
    }

    pub fn then_stays(self, seconds: f32) -> Self {
        Self { stays: Some(seconds), ..self }
    }

    /// How much of the motion has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { ((self.age - self.delay) / self.duration).max(0.0) }
    }

    pub fn eased(&self, ease: EaseFunction) -> f32 {
        ease.sample_clamped(self.progress())
    }

    pub fn is_done(&self) -> bool {
        self.age >= self.end()
    }

    fn end(&self) -> f32 {
        self.delay + self.duration
    }

    fn time_until_despawn(&self) -> Option<f32> {
        self.stays.map(|stays| self.end() + stays - self.age)
    }
}

/// This runs before the frame's new motions begin, so they do not age by the wait since the last frame.
fn advance(time: Res<Time<Real>>, motions: Query<(Entity, &mut Motion)>, mut commands: Commands) {
    for (entity, mut motion) in motions {
        motion.age += time.delta_secs();
        if motion.time_until_despawn().is_some_and(|left| left <= 0.0) {
            commands.entity(entity).despawn();
        }
    }
}

fn keep_moving(motions: Query<&Motion>, mut pacing: ResMut<Pacing>) {
    for motion in motions {
        if !motion.is_done() {
            pacing.keep_drawing();
        } else if let Some(left) = motion.time_until_despawn() {
            pacing.draw_in(Duration::from_secs_f32(left.max(0.0)));
        }
    }
}

/// With reduced motion, everything is at its end before it is first drawn.
fn skip_if_reduced(settings: Res<Settings>, motions: Query<&mut Motion>) {
    if settings.reduced_motion {
        for mut motion in motions {
            motion.age = motion.age.max(motion.end());
        }
    }
}
