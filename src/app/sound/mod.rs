//! The sounds, and a phone's buzz. Every sound is synthesised, so there are no sound files.

mod synth;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;

use super::schedule::Phase;
use super::settings::Settings;
use synth::Melody;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_message::<Buzz>();
}

/// Sends sounds to the device, if there is one.
pub fn output(app: &mut App) {
    app.add_audio_source::<Melody>()
        .add_systems(
            Update,
            (play, super::platform::buzz.run_if(on_message::<Buzz>)).after(Phase::Mark),
        )
        .add_systems(Last, drop_unplayed);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// A move has scored. The pitch climbs with the streak.
    Score {
        streak: u32,
    },
    /// A multiplier has fallen back to one.
    StreakEnd,
    Capture,
    Crown,
    Die,
    Refusal,
    Tick,
    LowTime,
    /// A friend has come, or asks for something.
    Call,
    Win,
    /// The game has ended in a draw or a loss.
    End,
    /// A win has entered the top ten. This follows [`Sound::Win`].
    TopTen,
}

/// Asks for a light buzz, on a device that can give one.
#[derive(Message)]
pub struct Buzz;

fn play(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut melodies: ResMut<Assets<Melody>>,
    mut commands: Commands,
) {
    // Loudness is heard roughly as the root of the amplitude.
    let volume = Volume::Linear((f32::from(settings.volume) / 100.0).powi(2));
    for &sound in sounds.read() {
        if settings.muted || !super::platform::ready_sound() {
            continue;
        }
        commands.spawn((
            AudioPlayer(melodies.add(Melody::of(sound))),
            PlaybackSettings::DESPAWN.with_volume(volume),
        ));
    }
}

/// Despawns sounds that did not start. With no device none starts, so none would finish and despawn.
fn drop_unplayed(
    unplayed: Query<(Entity, Ref<AudioPlayer<Melody>>), Without<AudioSink>>,
    mut commands: Commands,
) {
    for (entity, _) in unplayed.iter().filter(|(_, player)| !player.is_added()) {
        commands.entity(entity).despawn();
    }
}
