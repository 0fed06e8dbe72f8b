//! What is heard, and when. Every sound is synthesised, so there are no sound files.

mod synth;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;

use super::Phase;
use super::boards::board;
use super::play::{Changes, GameEnded, MoveRefused, Session};
use super::settings::Settings;
use crate::record::Controller;
use synth::Tune;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, cue_play.in_set(Phase::Effects));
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
    Capture,
    Crown,
    Die,
    Refusal,
    Tick,
    Win,
    /// A draw, or a win for the computer.
    End,
    TopTen,
}

fn cue_play(
    mut changes: Changes,
    mut refusals: MessageReader<MoveRefused>,
    mut endings: MessageReader<GameEnded>,
    session: Res<Session>,
    mut sounds: MessageWriter<Sound>,
) {
    if changes.stepped() {
        sounds.write(board(session.game().kind()).sound(session.game()));
    }
    sounds.write_batch(refusals.read().last().map(|_| Sound::Refusal));
    sounds.write_batch(endings.read().map(|ended| {
        match ended.0.winner.map(|seat| session.controller(seat)) {
            None | Some(Controller::Computer(_)) => Sound::End,
            Some(_) => Sound::Win,
        }
    }));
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
