//! Each sound as a few struck notes.

use std::f32::consts::TAU;
use std::num::NonZero;

use bevy::prelude::*;

use super::Sound;

/// The number of samples in a second.
pub const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
/// The time from one sample to the next, in seconds.
const TICK: f32 = 1.0 / RATE.get() as f32;
const MIDDLE_C_HERTZ: f32 = 261.63;
/// A note takes this many seconds to swell, which keeps it from clicking.
const ATTACK: f32 = 0.002;

#[derive(Clone, Copy)]
struct Note {
    /// When the note is struck, in seconds.
    start: f32,
    /// The pitch, in semitones above middle C.
    pitch: f32,
    /// The time in which the note falls to about a third of its loudness.
    decay: f32,
    loudness: f32,
    /// The overtone's multiple of the pitch: a whole number rings, and any other knocks.
    overtone: f32,
}

impl Note {
    fn knock(start: f32, pitch: f32) -> Self {
        Self { start, pitch, decay: 0.022, loudness: 0.5, overtone: 2.76 }
    }

    fn chime(start: f32, pitch: f32, decay: f32) -> Self {
        Self { start, pitch, decay, loudness: 0.22, overtone: 3.0 }
    }

    fn end(self) -> f32 {
        self.start + 7.0 * self.decay
    }

    /// Adds the note to a sound's samples, which must be long enough for it.
    fn add_to(self, samples: &mut [f32], amplitude: f32) {
        // A dying tone is the height of a point that spirals inwards. Turning the point by a fixed
        // step costs far less than a sine does, and a browser works a sound out within a frame.
        let angle = TAU * MIDDLE_C_HERTZ * (self.pitch / 12.0).exp2() * TICK;
        let fall = (-TICK / self.decay).exp();
        let tone_step = fall * Vec2::from_angle(angle);
        let overtone_step = fall * fall * Vec2::from_angle(angle * self.overtone);
        let mut tone = Vec2::X * self.loudness * amplitude;
        let mut overtone = 0.35 * tone;
        let span = sample_at(self.start)..sample_at(self.end());
        for (age, sample) in samples[span].iter_mut().enumerate() {
            let swell = (age as f32 * (TICK / ATTACK)).min(1.0);
            *sample += swell * (tone.y + overtone.y);
            tone = tone_step.rotate(tone);
            overtone = overtone_step.rotate(overtone);
        }
    }
}

fn sample_at(seconds: f32) -> usize {
    (seconds / TICK) as usize
}

/// Chimes that follow one another, `gap` seconds apart.
fn chimes(start: f32, gap: f32, decay: f32, pitches: &[f32]) -> Vec<Note> {
    let chime = |(index, &pitch)| Note::chime(start + gap * index as f32, pitch, decay);
    pitches.iter().enumerate().map(chime).collect()
}

/// Works a sound out. At an `amplitude` of 1, no sample is beyond 1.
pub fn samples(sound: Sound, amplitude: f32) -> Vec<f32> {
    let notes = notes(sound);
    let seconds = notes.iter().map(|note| note.end()).fold(0.0, f32::max);
    let mut samples = vec![0.0; sample_at(seconds)];
    for note in notes {
        note.add_to(&mut samples, amplitude);
    }
    samples
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Move => vec![Note::knock(0.0, 5.0)],
        Sound::Score { streak } => {
            // Each step of a streak is one note higher in a pentatonic scale.
            let step = streak.clamp(1, 11) as usize - 1;
            let pitch = 7.0 + [0.0, 2.0, 5.0, 7.0, 9.0][step % 5] + 12.0 * (step / 5) as f32;
            [vec![Note::knock(0.0, 5.0)], chimes(0.05, 0.07, 0.1, &[pitch, pitch + 7.0])].concat()
        }
        Sound::StreakEnd => {
            [vec![Note::knock(0.0, 5.0)], chimes(0.08, 0.08, 0.07, &[9.0, 5.0, 2.0])].concat()
        }
        Sound::Capture => {
            vec![Note::knock(0.0, 9.0), Note::knock(0.11, -3.0), Note::chime(0.11, 4.0, 0.06)]
        }
        Sound::Crown => {
            [vec![Note::knock(0.0, 5.0)], chimes(0.2, 0.06, 0.14, &[12.0, 16.0, 19.0, 24.0])]
                .concat()
        }
        // The knocks fall where the die bounces.
        Sound::Die => [(0.96, 14.0), (1.33, 17.0), (1.5, 12.0), (1.57, 19.0), (1.62, 16.0)]
            .map(|(start, pitch)| Note::knock(start, pitch))
            .into(),
        Sound::Refusal => chimes(0.0, 0.09, 0.05, &[-5.0, -8.0]),
        Sound::Tick => vec![Note::chime(0.0, 19.0, 0.025)],
        Sound::LowTime => chimes(0.0, 0.13, 0.05, &[22.0, 22.0, 22.0]),
        Sound::Call => chimes(0.0, 0.12, 0.12, &[12.0, 19.0]),
        Sound::Win => {
            [chimes(0.3, 0.1, 0.16, &[0.0, 4.0, 7.0]), chimes(0.62, 0.02, 0.3, &[12.0, 16.0, 19.0])]
                .concat()
        }
        Sound::End => chimes(0.3, 0.16, 0.22, &[7.0, 4.0, 0.0]),
        Sound::TopTen => chimes(1.2, 0.07, 0.2, &[12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 28.0]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_follows_the_sines_that_define_it() {
        let note = Note::chime(0.0, 9.0, 0.3);
        let mut samples = vec![0.0; sample_at(note.end())];
        note.add_to(&mut samples, 0.5);
        for (index, sample) in samples.into_iter().enumerate().skip(sample_at(ATTACK) + 1) {
            let age = index as f64 / f64::from(RATE.get());
            // Nine semitones above middle C is the A of 440 Hz.
            let phase = std::f64::consts::TAU * 440.0075 * age;
            let fall = (-age / 0.3).exp();
            let wanted = 0.11 * fall * (phase.sin() + 0.35 * fall * (3.0 * phase).sin());
            assert!((f64::from(sample) - wanted).abs() < 0.001, "sample {index}");
        }
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_dies_away() {
        use Sound::*;
        let scores = [0, 1, 6, 99].map(|streak| Score { streak });
        for sound in [Move, Capture, Crown, Die, Refusal, Tick, LowTime, Call, Win, End, TopTen]
            .into_iter()
            .chain(scores)
        {
            let levels: Vec<_> = samples(sound, 1.0).into_iter().map(f32::abs).collect();
            let peak = levels.iter().copied().fold(0.0, f32::max);
            assert!((0.15..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(levels[levels.len() - 1] < 0.002, "{sound:?} is cut off");
        }
    }
}
