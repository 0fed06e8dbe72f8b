//! Writes a game as PDN 3.0.

use super::tags;
use crate::record::{ExportError, Record};
use crate::rules::checkers::{Attempt, BLACK, Move, Options, Position, RED, RuleSet};
use crate::rules::{Game, Seat, Setup};

const LINE_WIDTH: usize = 79;

/// The options of a game that PDN can hold.
pub fn english_options(setup: &Setup) -> Result<&Options, ExportError> {
    match setup {
        Setup::Checkers(options) if options.rules == RuleSet::English => Ok(options),
        Setup::Checkers(_) => Err(ExportError::NotPdn("checkers under house rules")),
        other => Err(ExportError::NotPdn(other.kind().title())),
    }
}

/// The whole main line. Texts joined by a line end make an archive.
pub fn write(record: &Record) -> Result<String, ExportError> {
    let options = english_options(record.game.setup())?;
    let player = |seat: Seat| record.players.get(seat.index()).map(|player| player.name.as_str());
    let result = match record.final_result().map(|result| result.winner) {
        Some(Some(BLACK)) => "1-0",
        Some(Some(_)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let has_date = record.tags.iter().any(|(name, _)| name.eq_ignore_ascii_case("Date"));

    let mut text = tag("Event", or_unknown(record.name.as_deref()));
    if let Some(started) = record.started.filter(|_| !has_date) {
        text += &tag("Date", &started.format("%Y.%m.%d").to_string());
    }
    let carried = record.tags.iter().filter(|(name, _)| tags::is_carried(name));
    text.extend(carried.map(|(name, value)| tag(name, value)));
    text += &tag("Black", or_unknown(player(BLACK)));
    text += &tag("White", or_unknown(player(RED)));
    text += &tag("Result", result);
    text += &tag("GameType", tags::ENGLISH);
    if let Some(fen) = options.fen {
        text += &tag("SetUp", "1");
        text += &tag("FEN", &fen.to_string());
    }
    Ok(format!("{text}\n{}\n", wrap(numbered_moves(&record.game).chain(["*".into()]))))
}

fn or_unknown(value: Option<&str>) -> &str {
    value.filter(|value| !value.is_empty()).unwrap_or("?")
}

/// Whatever the value holds, it stays inside its quotes and on its line.
fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let red_starts = usize::from(game.position_at(0).mover() == RED);
    game.line().iter().enumerate().filter_map(move |(index, ply)| {
        let text = shortest(ply.effects.checkers()?.played, game.position_at(index).checkers()?);
        let number = (index + red_starts) / 2 + 1;
        Some(match (ply.seat, index) {
            (BLACK, _) => format!("{number}. {text}"),
            (_, 0) => format!("{number}... {text}"),
            _ => text,
        })
    })
}

/// A capture's route is given only where its start and end leave it open.
fn shortest(played: Move, position: &Position) -> String {
    let ends = format!("{}x{}", played.from, played.to);
    let is_enough = played.is_capture()
        && ends.parse().is_ok_and(|attempt: Attempt| attempt.candidates(position) == [played]);
    if is_enough { ends } else { played.to_string() }
}

fn wrap(items: impl Iterator<Item = String>) -> String {
    let mut lines = Vec::<String>::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() < LINE_WIDTH) {
            Some(line) => line.extend([" ", &item]),
            None => lines.push(item),
        }
    }
    lines.join("\n")
}
