//! What is heard of a game.

use bevy::prelude::*;

use super::board;
use crate::app::play::{Changes, CurrentGame, GameEnded, MoveRefused, Shown};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, cue.in_set(Phase::Effects));
}

fn cue(
    mut changes: Changes,
    mut refusals: MessageReader<MoveRefused>,
    mut endings: MessageReader<GameEnded>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut sounds: MessageWriter<Sound>,
) {
    if changes.stepped() {
        sounds.write(board(shown.game().kind()).sound(shown.game()));
    }
    sounds.write_batch(refusals.read().last().map(|_| Sound::Refusal));
    sounds.write_batch(endings.read().map(|ended| {
        let is_home_win = current.home_seats().any(|seat| Some(seat) == ended.0.winner);
        if is_home_win { Sound::Win } else { Sound::End }
    }));
}
