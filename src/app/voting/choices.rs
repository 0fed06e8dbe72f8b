//! What a ballot offers. A choice's key is its moves in notation, joined by spaces.

use bevy::prelude::*;

use crate::app::words;
use crate::art::BoardArt;
use crate::crowd::protocol::Choice;
use crate::describe::phone::PhoneDescription;
use crate::i18n::{Phrase, tr};
use crate::record::Record;
use crate::rules::{Move, Position};

/// A choice as people read it: a move, or a run of them.
pub fn label(key: &str) -> Phrase {
    if key.contains(' ') { tr!("choice-whole-run") } else { Phrase::verbatim(words::notation(key)) }
}

/// The moves of a key, as far as they are legal from `position`.
pub fn moves(position: &Position, key: &str) -> Vec<Move> {
    position.read_line(key.split(' '))
}

/// Where on the board a choice shows its votes or its letter.
pub fn badge_place(art: BoardArt, moves: &[Move]) -> Option<Vec2> {
    match art.clicks(*moves.last()?)[..] {
        // The badge stands short of the landing, so that moves to one square each have their own.
        [.., from, to] => Some(to.move_towards(from, 0.45)),
        [only] => Some(only),
        [] => None,
    }
}

/// Every legal move at the live node, and a whole run of them if the game has one.
pub fn offered(record: &Record) -> Vec<Choice> {
    PhoneDescription::of(record).ballot_choices()
}

/// What is left to play of a run that the last ballot chose.
pub fn rest_of_run(record: &Record) -> Vec<Move> {
    let game = record.game();
    let notes = record.notes().take(game.cursor()).enumerate();
    let ballots = notes.filter_map(|(index, note)| Some((index, note.ballot.as_ref()?)));
    let Some((start, ballot)) = ballots.last() else { return Vec::new() };
    let played = Vec::from_iter(game.played()[start..].iter().map(|ply| ply.played));
    let chosen = moves(game.position_at(start), &ballot.chosen);
    chosen.strip_prefix(&played[..]).unwrap_or_default().to_vec()
}
