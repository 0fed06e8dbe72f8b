//! A saved game as RON, format version 1. `docs/files.md` describes it.

mod ballots;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Colour, Date, Declared, ExportError, Flags, Kind, Note, Player, ReadError, Record};
use super::{MAX_MOVES, ron_text};
use crate::rules::{Game, Setup};
use ballots::{SavedBallot, Voters};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame<'a> {
    #[serde(default)]
    version: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    name: Option<String>,
    setup: Setup,
    #[serde(default, skip_serializing_if = "is_default")]
    first_chosen: bool,
    #[serde(default)]
    players: Vec<SavedPlayer>,
    #[serde(default, skip_serializing_if = "is_default")]
    started: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    last_played: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    flags: Flags,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    clocks_ms: Option<Vec<u64>>,
    #[serde(default, skip_serializing_if = "is_default")]
    thinking_ms: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    result: Option<Declared>,
    #[serde(default)]
    cursor: Option<usize>,
    #[serde(default, borrow)]
    moves: Vec<SavedMove<'a>>,
    #[serde(default, skip_serializing_if = "is_default")]
    voters: Voters,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedPlayer {
    name: String,
    colour: Option<Colour>,
    kind: Kind,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMove<'a> {
    #[serde(borrow)]
    play: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "is_default")]
    ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ballot: Option<Box<SavedBallot>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Saturates at 49 days, which also keeps any sum of a file's times from overflowing.
fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Record {
    pub fn to_ron(&self) -> Result<String, ExportError> {
        if self.notes.len() > MAX_MOVES {
            return Err(ExportError::OverLimit(ReadError::too_many_moves()));
        }
        let mut voters = Voters::new();
        let moves = self.game.line().iter().zip(&self.notes).map(|(ply, note)| SavedMove {
            play: ply.played.to_string().into(),
            ms: millis(note.spent),
            ballot: note.ballot.as_ref().map(|it| Box::new(SavedBallot::new(it, &mut voters))),
        });
        let players = self.players.iter().cloned();
        let saved = SavedGame {
            version: VERSION,
            name: self.name.clone(),
            setup: self.game.setup().clone(),
            first_chosen: self.first_chosen,
            players: players
                .map(|Player { name, colour, kind }| SavedPlayer {
                    name,
                    colour: Some(colour),
                    kind,
                })
                .collect(),
            started: self.started,
            last_played: self.last_played,
            flags: self.flags,
            tags: self.tags.clone(),
            clocks_ms: (!self.time().is_zero())
                .then(|| self.clocks.iter().map(|clock| clock.as_millis() as u64).collect()),
            thinking_ms: millis(self.thinking),
            result: self.declared,
            cursor: Some(self.game.cursor()),
            moves: moves.collect(),
            voters,
        };
        ron_text::write(&saved, 2)
    }

    /// Reads a saved game, and replays it through the rules.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let saved: SavedGame = ron_text::read(text, VERSION)?;
        let game = replay(saved.setup, &saved.moves, text)?;
        let players = read_players(saved.players, &game)?;
        let mut record = Self {
            name: saved.name,
            started: saved.started,
            last_played: saved.last_played,
            flags: saved.flags,
            first_chosen: saved.first_chosen,
            tags: saved.tags,
            declared: saved.result,
            thinking: Duration::from_millis(saved.thinking_ms.into()),
            ..Self::undated(game, players)
        };
        for ((number, note), saved_move) in (1..).zip(&mut record.notes).zip(saved.moves) {
            let ballot = saved_move.ballot.map(|ballot| ballot.read(&saved.voters)).transpose();
            *note = Note {
                spent: Duration::from_millis(saved_move.ms.into()),
                ballot: ballot.map_err(|it| it.at(format_args!("Move {number}")))?.map(Arc::new),
            };
        }
        record.clocks = match saved.clocks_ms {
            Some(clocks) => clocks.into_iter().map(Duration::from_millis).collect(),
            None => record.time_in_moves(),
        };
        let (seats, moves) = (record.game.seats(), record.notes.len());
        if record.clocks.len() != seats {
            return Err(ReadError::syntax(format_args!("clocks_ms must list {seats} times.")));
        }
        if let Some(Declared::Resigned(seat) | Declared::PdnWin(seat)) = record.declared
            && seat.index() >= seats
        {
            let message = format!("The result names seat {}; the last is {}.", seat.0, seats - 1);
            return Err(ReadError::syntax(message));
        }
        let cursor = saved.cursor.unwrap_or(moves);
        if cursor > moves {
            let message = format!("The cursor is {cursor}, and there are only {moves} moves.");
            return Err(ReadError::syntax(message));
        }
        record.game.seek(cursor);
        Ok(record)
    }
}

fn replay(setup: Setup, moves: &[SavedMove], text: &str) -> Result<Game, ReadError> {
    if moves.len() > MAX_MOVES {
        return Err(ReadError::too_many_moves());
    }
    let mut game = Game::new(setup).map_err(ReadError::syntax)?;
    for (number, SavedMove { play, .. }) in (1..).zip(moves) {
        if let Err(error) = game.play_past_draw(play) {
            let error = ReadError::bad_move(play, error);
            return Err(match line_of(play, text) {
                Some(line) => error.at(format_args!("Line {line}, move {number}")),
                None => error.at(format_args!("Move {number}")),
            });
        }
    }
    Ok(game)
}

/// The line on which `part` stands, if it is a slice of `text`.
fn line_of(part: &str, text: &str) -> Option<usize> {
    let offset = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    Some(text.get(..offset)?.matches('\n').count() + 1)
}

fn read_players(saved: Vec<SavedPlayer>, game: &Game) -> Result<Vec<Player>, ReadError> {
    if saved.len() > game.seats() {
        let message = format!("It lists {} players for {} seats.", saved.len(), game.seats());
        return Err(ReadError::syntax(message));
    }
    let read = |(SavedPlayer { name, colour, kind }, &usual)| match kind {
        Kind::Computer(0 | 6..) => Err(ReadError::syntax("A computer's level must be 1 to 5.")),
        _ => Ok(Player { name, colour: colour.unwrap_or(usual), kind }),
    };
    saved.into_iter().zip(game.kind().colours()).map(read).collect()
}
