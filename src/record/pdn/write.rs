//! Writes a game as PDN 3.0.

use super::{MAX_DEPTH, MAX_TAGS, comment, tags, too_deep, too_many_tags};
use crate::record::import::within_file_limit;
use crate::record::score_sheet::{Numbered, SheetEntry};
use crate::record::{ExportError, Mark, NodeId, Note, Record};
use crate::rules::checkers::{Attempt, BLACK, Options, RuleSet, WHITE};
use crate::rules::{Seat, Setup};

const LINE_WIDTH: usize = 79;

/// The options of a game that PDN can hold.
pub fn english_options(setup: &Setup) -> Result<&Options, ExportError> {
    match setup {
        Setup::Checkers(options) if options.rules() == RuleSet::English => Ok(options),
        Setup::Checkers(_) => Err(ExportError::NotPdnRules),
        other => Err(ExportError::NotPdnGame(other.kind())),
    }
}

/// The set position that a game starts from, if PDN can hold it.
pub fn fen(setup: &Setup) -> Option<String> {
    Some(english_options(setup).ok()?.fen()?.to_string())
}

/// Writes every line, comment and mark. Texts joined by a line end make an archive.
pub fn write(record: &Record) -> Result<String, ExportError> {
    let options = english_options(record.game.setup())?;
    comment::check_lengths(&record.tree).map_err(ExportError::OverLimit)?;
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
    text += &tag("White", or_unknown(player(WHITE)));
    text += &tag("Result", result);
    text += &tag("GameType", tags::ENGLISH);
    if let Some(fen) = options.fen() {
        text += &tag("SetUp", "1");
        text += &tag("FEN", &fen.to_string());
    }
    if text.lines().count() > MAX_TAGS {
        return Err(ExportError::OverLimit(too_many_tags()));
    }
    within_file_limit(format!("{text}\n{}\n", movetext(record)?))
}

fn or_unknown(value: Option<&str>) -> &str {
    value.filter(|value| !value.is_empty()).unwrap_or("?")
}

/// Whatever the value holds, it stays inside its quotes and on its line.
fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

fn movetext(record: &Record) -> Result<String, ExportError> {
    let mut pieces = Wrapped::default();
    let start = &record.tree[NodeId::START];
    if let Some(index) = Mark::ALL.iter().position(|&mark| Some(mark) == start.mark) {
        pieces.push(&format!("${}", index + 1));
    }
    pieces.push_comment(start);
    let mut depth = 0;
    // A variation's opening bracket waits here, so that no line ends between it and its first move.
    let mut bracket = "";
    let mut is_interrupted = true;
    for entry in record.score_sheet() {
        match entry {
            SheetEntry::Move(numbered) => {
                let note = &record.tree[numbered.node];
                let text = notation(&numbered, is_interrupted);
                let sign = note.mark.map_or("", Mark::sign);
                pieces.push(&format!("{}{text}{sign}", std::mem::take(&mut bracket)));
                pieces.push_comment(note);
                is_interrupted = !note.comment.is_empty();
            }
            SheetEntry::Open { .. } if depth == MAX_DEPTH => {
                return Err(ExportError::OverLimit(too_deep()));
            }
            // A PDN variation must replace a move, so this one plays the last again.
            SheetEntry::Open { follows: Some(last) } => {
                pieces.push(&format!("({}", notation(&last, true)));
                depth += 1;
                is_interrupted = false;
            }
            SheetEntry::Open { follows: None } => {
                depth += 1;
                bracket = "(";
                is_interrupted = true;
            }
            SheetEntry::Close => {
                pieces.text.push(')');
                depth -= 1;
                is_interrupted = true;
            }
        }
    }
    pieces.push("*");
    Ok(pieces.text)
}

/// White's move has a number only after an interruption, and a capture its route only where its
/// start and end leave that open.
fn notation(numbered: &Numbered, is_interrupted: bool) -> String {
    let text = short_capture(numbered).unwrap_or_else(|| numbered.played.to_string());
    match (numbered.starts_round(), is_interrupted) {
        (true, _) => format!("{}. {text}", numbered.round),
        (_, true) => format!("{}... {text}", numbered.round),
        _ => text,
    }
}

/// A capture by its start and end alone, if no other legal move has those.
fn short_capture(numbered: &Numbered) -> Option<String> {
    let played = numbered.played.checkers().filter(|played| played.is_capture())?;
    let ends = format!("{}x{}", played.from, played.to);
    let candidates =
        Attempt::read(played.from.rules(), &ends).ok()?.candidates(numbered.before.checkers()?);
    (candidates == [played]).then_some(ends)
}

/// Text that is put together from pieces, between which a line may end.
#[derive(Default)]
struct Wrapped {
    text: String,
    line_start: usize,
}

impl Wrapped {
    fn push(&mut self, piece: &str) {
        if !self.text.is_empty() {
            self.separate_from(piece);
        }
        self.text.push_str(piece);
    }

    /// Adds the space or the line end that goes before a piece.
    fn separate_from(&mut self, piece: &str) {
        let fits = self.text.len() - self.line_start + piece.len() < LINE_WIDTH;
        // A bracket at the start of a line would look like the next game's tags.
        if fits || piece.starts_with('[') {
            self.text.push(' ');
        } else {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }

    fn push_comment(&mut self, note: &Note) {
        if !note.comment.is_empty() {
            for word in comment::write(&note.comment).split(' ') {
                self.push(word);
            }
        }
    }
}
