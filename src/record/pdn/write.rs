//! Writes a game as PDN 3.0.

use super::game_type::{DEFAULT_RULES, GameType, first_mover};
use super::{MAX_DEPTH, MAX_TAGS, comment, tags, too_deep, too_many_tags};
use crate::record::import::within_file_limit;
use crate::record::score_sheet::{Numbered, SheetEntry};
use crate::record::{ExportError, Mark, NodeId, Note, Record};
use crate::rules::Setup;
use crate::rules::checkers::{Attempt, BLACK, Fen, RuleSet, Square};

const LINE_WIDTH: usize = 79;

/// The set position that a game starts from, if PDN can hold it. It is a bare FEN, unless that would
/// be read back as a position of other rules with no question asked.
pub fn fen(setup: &Setup) -> Option<String> {
    let game_type = GameType::of(setup).ok()?;
    let fen = set_position(setup)?;
    if game_type.0 == DEFAULT_RULES || Fen::read(DEFAULT_RULES, &fen).is_err() {
        return Some(fen);
    }
    Some(tag("GameType", &game_type.number().to_string()) + &tag("FEN", &fen))
}

fn set_position(setup: &Setup) -> Option<String> {
    let Setup::Checkers(options) = setup else { return None };
    Some(options.fen()?.to_string())
}

/// Writes every line, comment and mark. Texts joined by a line end make an archive.
pub fn write(record: &Record) -> Result<String, ExportError> {
    let game_type = GameType::of(record.game.setup())?;
    comment::check_lengths(&record.tree).map_err(ExportError::OverLimit)?;
    let has_date = record.tags.iter().any(|(name, _)| name.eq_ignore_ascii_case("Date"));

    let mut text = tag("Event", or_unknown(record.name.as_deref()));
    if let Some(started) = record.started.filter(|_| !has_date) {
        text += &tag("Date", &started.format("%Y.%m.%d").to_string());
    }
    let carried = record.tags.iter().filter(|(name, _)| tags::is_carried(name));
    text.extend(carried.map(|(name, value)| tag(name, value)));
    let first = first_mover(game_type.0);
    for seat in [first, first.opponent()] {
        let name = record.players.get(seat.index()).map(|player| player.name.as_str());
        text += &tag(if seat == BLACK { "Black" } else { "White" }, or_unknown(name));
    }
    text += &tag("Result", result(record, game_type.0));
    text += &tag("GameType", &game_type.number().to_string());
    if let Some(fen) = set_position(record.game.setup()) {
        text += &tag("SetUp", "1");
        text += &tag("FEN", &fen);
    }
    if text.lines().count() > MAX_TAGS {
        return Err(ExportError::OverLimit(too_many_tags()));
    }
    within_file_limit(format!("{text}\n{}\n", movetext(record)?))
}

fn result(record: &Record, rules: RuleSet) -> &'static str {
    let [first_wins, draw, second_wins] = if rules.definition().win_counts_two {
        ["2-0", "1-1", "0-2"]
    } else {
        ["1-0", "1/2-1/2", "0-1"]
    };
    match record.final_result().map(|result| result.winner) {
        Some(Some(winner)) if winner == first_mover(rules) => first_wins,
        Some(Some(_)) => second_wins,
        Some(None) => draw,
        None => "*",
    }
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

/// The second move of a round has a number only after an interruption.
fn notation(numbered: &Numbered, is_interrupted: bool) -> String {
    let text = capture(numbered).unwrap_or_else(|| numbered.played.to_string());
    match (numbered.starts_round(), is_interrupted) {
        (true, _) => format!("{}. {text}", numbered.round),
        (_, true) => format!("{}... {text}", numbered.round),
        _ => text,
    }
}

/// Writes a move that is a capture. It has its route only if its start and end leave that open.
fn capture(numbered: &Numbered) -> Option<String> {
    let played = numbered.played.checkers().filter(|played| played.is_capture())?;
    let ends = [played.from, played.to];
    let is_certain = Attempt::along(ends).candidates(numbered.before.checkers()?) == [played];
    let squares = if is_certain { ends.into() } else { played.path() };
    let sign = played.from.rules().definition().pdn_capture_sign;
    Some(Vec::from_iter(squares.iter().map(Square::to_string)).join(sign))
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
