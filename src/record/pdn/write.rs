//! Writes a game as PDN 3.0.

use super::{MAX_DEPTH, comment, tags, too_deep};
use crate::record::score_sheet::{Entry, Numbered};
use crate::record::{ExportError, Mark, NodeId, Note, Record};
use crate::rules::checkers::{Attempt, BLACK, Options, RED, RuleSet};
use crate::rules::{Seat, Setup};

const LINE_WIDTH: usize = 79;

/// The options of a game that PDN can hold.
pub fn english_options(setup: &Setup) -> Result<&Options, ExportError> {
    match setup {
        Setup::Checkers(options) if options.rules == RuleSet::English => Ok(options),
        Setup::Checkers(_) => Err(ExportError::NotPdn("checkers under house rules")),
        other => Err(ExportError::NotPdn(other.kind().title())),
    }
}

/// The set position that a game starts from, if PDN can hold it.
pub fn fen(setup: &Setup) -> Option<String> {
    Some(english_options(setup).ok()?.fen?.to_string())
}

/// Every line, comment and mark. Texts joined by a line end make an archive.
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
    Ok(format!("{text}\n{}\n", wrap(movetext(record)?)))
}

fn or_unknown(value: Option<&str>) -> &str {
    value.filter(|value| !value.is_empty()).unwrap_or("?")
}

/// Whatever the value holds, it stays inside its quotes and on its line.
fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

/// In pieces, between which a line may end.
fn movetext(record: &Record) -> Result<Vec<String>, ExportError> {
    let words = |note: &Note| {
        let written = (!note.comment.is_empty()).then(|| comment::write(&note.comment));
        Vec::from_iter(written.iter().flat_map(|text| text.split(' ').map(String::from)))
    };
    let start = &record.tree[NodeId::START];
    let glyph = Mark::ALL.iter().position(|&mark| Some(mark) == start.mark);
    let mut pieces = Vec::from_iter(glyph.map(|index| format!("${}", index + 1)));
    pieces.extend(words(start));
    let (mut depth, mut bracket, mut is_interrupted) = (0, "", true);
    for entry in record.score_sheet() {
        match entry {
            Entry::Move(numbered) => {
                let note = &record.tree[numbered.node];
                let (text, sign) =
                    (notation(&numbered, is_interrupted), note.mark.map_or("", Mark::sign));
                pieces.push(format!("{}{text}{sign}", std::mem::take(&mut bracket)));
                pieces.extend(words(note));
                is_interrupted = !note.comment.is_empty();
            }
            Entry::Open { .. } if depth == MAX_DEPTH => {
                return Err(ExportError::OverLimit(too_deep()));
            }
            // A PDN variation must replace a move, so this one plays the last again.
            Entry::Open { follows: Some(last) } => {
                pieces.push(format!("({}", notation(&last, true)));
                (depth, is_interrupted) = (depth + 1, false);
            }
            Entry::Open { follows: None } => {
                (depth, bracket, is_interrupted) = (depth + 1, "(", true)
            }
            Entry::Close => {
                pieces.last_mut().into_iter().for_each(|last| last.push(')'));
                (depth, is_interrupted) = (depth - 1, true);
            }
        }
    }
    pieces.push("*".into());
    Ok(pieces)
}

/// White's move has a number only after an interruption, and a capture its route only where its
/// start and end leave that open.
fn notation(numbered: &Numbered, is_interrupted: bool) -> String {
    let ends =
        numbered.played.checkers().zip(numbered.before.checkers()).and_then(|(played, before)| {
            let ends = played.is_capture().then(|| format!("{}x{}", played.from, played.to))?;
            (ends.parse::<Attempt>().ok()?.candidates(before) == [played]).then_some(ends)
        });
    let text = ends.unwrap_or_else(|| numbered.played.to_string());
    match (numbered.starts_round(), is_interrupted) {
        (true, _) => format!("{}. {text}", numbered.round),
        (_, true) => format!("{}... {text}", numbered.round),
        _ => text,
    }
}

fn wrap(items: Vec<String>) -> String {
    let mut lines = Vec::<String>::new();
    for item in items {
        // A bracket at the start of a line would look like the next game's tags.
        match lines
            .last_mut()
            .filter(|line| line.len() + item.len() < LINE_WIDTH || item.starts_with('['))
        {
            Some(line) => line.extend([" ", &item]),
            None => lines.push(item),
        }
    }
    lines.join("\n")
}
