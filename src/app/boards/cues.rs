//! Chooses the sounds of a game's moves, refusals, ending and clocks, and when a phone buzzes.

use std::time::Duration;

use bevy::prelude::*;

use super::words_of;
use crate::app::play::{
    Changes, CurrentGame, Exercise, GameEnded, Mode, MoveRefused, Playing, Shown,
};
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::app::sound::{Buzz, Sound};
use crate::rules::Seat;

/// A clock ticks through this many of its last seconds.
const TICKING_SECONDS: u64 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cue_move, cue_buzz, cue_ending, cue_low_time).in_set(Phase::Effects));
}

fn cue_move(
    mut changes: Changes,
    mut refusals: MessageReader<MoveRefused>,
    shown: Single<&Shown>,
    mut sounds: MessageWriter<Sound>,
) {
    if changes.stepped() {
        sounds.write(words_of(shown.game()).sound());
    }
    if refusals.read().count() > 0 {
        sounds.write(Sound::Refusal);
    }
}

/// A phone buzzes for each move of a game that someone is playing on it, and not of one being watched.
fn cue_buzz(
    mut changes: Changes,
    game: Single<(Option<&CurrentGame>, Has<Exercise>), With<Shown>>,
    mode: Mode,
    settings: Res<Settings>,
    mut buzzes: MessageWriter<Buzz>,
) {
    let (current, has_exercise) = *game;
    let is_live = mode.playing() == Some(Playing::Live);
    let has_player = current.is_some_and(|current| current.home_seats().next().is_some());
    let is_played_here = has_exercise || (is_live && has_player);
    if changes.stepped() && is_played_here && settings.buzz {
        buzzes.write(Buzz);
    }
}

fn cue_ending(
    mut endings: MessageReader<GameEnded>,
    current: Single<&CurrentGame>,
    mut sounds: MessageWriter<Sound>,
) {
    let ending = if current.is_home_win() { Sound::Win } else { Sound::End };
    sounds.write_batch(endings.read().map(|_| ending));
}

/// Warns whoever is to move at this screen as their time gets low, and then counts its last seconds.
fn cue_low_time(
    current: Single<&CurrentGame>,
    mut sounds: MessageWriter<Sound>,
    mut last: Local<Option<(Seat, Duration)>>,
) {
    let record = current.record();
    let mover = record.turn().filter(|&mover| current.home_seats().any(|seat| seat == mover));
    let now = mover.and_then(|seat| Some((seat, record.time_left(seat)?)));
    let Some((earlier_seat, before)) = std::mem::replace(&mut *last, now) else { return };
    let Some((seat, left)) = now else { return };
    let Some(control) = record.time_control else { return };
    if seat != earlier_seat {
        return;
    }
    if left < control.low() && control.low() <= before {
        sounds.write(Sound::LowTime);
    } else if left.as_secs() < before.as_secs().min(TICKING_SECONDS) {
        sounds.write(Sound::Tick);
    }
}
