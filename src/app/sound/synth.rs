//! Each sound as a few struck notes.

use std::f32::consts::TAU;
use std::num::NonZero;
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use super::Sound;

/// The number of samples in a second.
const RATE: u32 = 44_100;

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

    fn at(self, time: f32) -> f32 {
        let age = time - self.start;
        if age < 0.0 || time > self.end() {
            return 0.0;
        }
        let phase = TAU * 261.63 * (self.pitch / 12.0).exp2() * age;
        // Two milliseconds of attack keep the note from clicking.
        let attack = (age / 0.002).min(1.0);
        let fall = (-age / self.decay).exp();
        self.loudness * attack * fall * (phase.sin() + 0.35 * fall * (phase * self.overtone).sin())
    }
}

/// Chimes that follow one another, `gap` seconds apart.
fn chimes(start: f32, gap: f32, decay: f32, pitches: &[f32]) -> Vec<Note> {
    let chime = |(index, &pitch)| Note::chime(start + gap * index as f32, pitch, decay);
    pitches.iter().enumerate().map(chime).collect()
}

/// The notes of one sound. Iterating over it gives its samples.
#[derive(Asset, TypePath, Clone)]
pub struct Melody {
    notes: Vec<Note>,
    samples: std::ops::Range<u32>,
}

impl Melody {
    pub fn of(sound: Sound) -> Self {
        let notes = match sound {
            Sound::Move => vec![Note::knock(0.0, 5.0)],
            Sound::Score { streak } => {
                // Each step of a streak is one note higher in a pentatonic scale.
                let step = streak.clamp(1, 11) as usize - 1;
                let pitch = 7.0 + [0.0, 2.0, 5.0, 7.0, 9.0][step % 5] + 12.0 * (step / 5) as f32;
                [vec![Note::knock(0.0, 5.0)], chimes(0.05, 0.07, 0.1, &[pitch, pitch + 7.0])]
                    .concat()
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
            Sound::Win => [
                chimes(0.3, 0.1, 0.16, &[0.0, 4.0, 7.0]),
                chimes(0.62, 0.02, 0.3, &[12.0, 16.0, 19.0]),
            ]
            .concat(),
            Sound::End => chimes(0.3, 0.16, 0.22, &[7.0, 4.0, 0.0]),
            Sound::TopTen => chimes(1.2, 0.07, 0.2, &[12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 28.0]),
        };
        let seconds = notes.iter().map(|note| note.end()).fold(0.0, f32::max);
        Self { notes, samples: 0..(seconds * RATE as f32) as u32 }
    }
}

impl Iterator for Melody {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.samples.next()? as f32 / RATE as f32;
        Some(self.notes.iter().map(|note| note.at(time)).sum())
    }
}

impl Source for Melody {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.samples.end.into()) / RATE)
    }
}

impl Decodable for Melody {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_dies_away() {
        use Sound::*;
        let scores = [0, 1, 6, 99].map(|streak| Score { streak });
        for sound in [Move, Capture, Crown, Die, Refusal, Tick, LowTime, Call, Win, End, TopTen]
            .into_iter()
            .chain(scores)
        {
            let levels: Vec<_> = Melody::of(sound).map(f32::abs).collect();
            let peak = levels.iter().copied().fold(0.0, f32::max);
            assert!((0.15..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(levels[levels.len() - 1] < 0.002, "{sound:?} is cut off");
        }
    }
}
