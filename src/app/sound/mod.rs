//! The sounds. Every one is synthesised, so there are no sound files.

mod synth;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;

use super::schedule::Phase;
use super::settings::Settings;
use synth::Tune;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

/// Sends sounds to the device, if there is one.
pub fn output(app: &mut App) {
    app.add_audio_source::<Tune>()
        .add_systems(Update, play.after(Phase::Mark))
        .add_systems(Last, drop_unplayed);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// The pitch climbs with the streak.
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
    /// A draw, or a loss.
    End,
    /// It follows [`Sound::Win`].
    TopTen,
}

fn play(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    // Loudness is heard roughly as the root of the amplitude.
    let volume = Volume::Linear((f32::from(settings.volume) / 100.0).powi(2));
    for &sound in sounds.read().filter(|_| !settings.muted && super::platform::ready_sound()) {
        commands.spawn((
            AudioPlayer(tunes.add(Tune::of(sound))),
            PlaybackSettings::DESPAWN.with_volume(volume),
        ));
    }
}

/// With no device nothing starts playing, so nothing would ever finish and despawn.
fn drop_unplayed(
    unplayed: Query<(Entity, Ref<AudioPlayer<Tune>>), Without<AudioSink>>,
    mut commands: Commands,
) {
    for (entity, _) in unplayed.iter().filter(|(_, player)| !player.is_added()) {
        commands.entity(entity).despawn();
    }
}
