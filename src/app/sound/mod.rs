//! The sounds, and a phone's buzz. Every sound is synthesised, so there are no sound files.

mod synth;

use bevy::prelude::*;

use super::platform::{self, Speaker};
use super::schedule::Phase;
use super::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_message::<Buzz>();
}

/// Sends sounds to the device, if there is one.
pub fn output(app: &mut App) {
    app.insert_resource(Speaker::start())
        .add_systems(Update, (play, platform::buzz.run_if(on_message::<Buzz>)).after(Phase::Mark));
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

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>, speaker: Res<Speaker>) {
    // Loudness is heard roughly as the root of the amplitude.
    let amplitude = (f32::from(settings.volume) / 100.0).powi(2);
    for &sound in sounds.read() {
        if !settings.muted {
            speaker.play(synth::RATE, move || synth::samples(sound, amplitude));
        }
    }
}
