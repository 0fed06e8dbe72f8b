//! Lays a record's moves out as a book prints them: in running lines, with comments between them,
//! and with each variation indented.

use bevy_egui::egui::{Rect, Ui, Vec2, pos2, vec2};

use crate::app::theme::{TOUCH, size};
use crate::app::ui::text::{self, Text};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::{Mark, NodeId, Numbered, Record, SheetEntry};

const INDENT: f32 = 12.0;
/// The room on each side of a move's notation.
pub const PADDING: f32 = 4.0;

pub enum SheetItem {
    Move(SheetMove),
    Comment(Text),
    /// The line down the side of a variation.
    Rule,
}

pub struct SheetMove {
    pub node: NodeId,
    /// A move that answers the one just before it is printed with no number.
    pub number: Option<Text>,
    pub notation: Text,
    /// What a screen reader calls the move. It always has the number.
    pub name: Phrase,
}

/// Gives each item with its place, on a sheet that starts at (0, 0).
pub fn typeset(ui: &Ui, record: &Record, width: f32, line_height: f32) -> Vec<(Rect, SheetItem)> {
    let mut typesetter = Typesetter {
        ui,
        width,
        line_height,
        cursor: Vec2::ZERO,
        variation_tops: Vec::new(),
        items: Vec::new(),
    };
    typesetter.add_record(record);
    typesetter.items
}

struct Typesetter<'a> {
    ui: &'a Ui,
    width: f32,
    line_height: f32,
    /// Where the next move goes. `x` is counted from the indent, and is 0 while the line is empty.
    cursor: Vec2,
    /// Where each variation that is still open began, with the innermost last.
    variation_tops: Vec<f32>,
    items: Vec<(Rect, SheetItem)>,
}

impl Typesetter<'_> {
    fn add_record(&mut self, record: &Record) {
        let has_long_turns = record.game().kind().has_long_turns();
        // After a comment or a variation, the next move needs its number again.
        let mut is_interrupted = true;
        self.add_comment(&record.tree()[NodeId::START].comment);
        for entry in record.score_sheet() {
            match entry {
                SheetEntry::Move(numbered) => {
                    let note = &record.tree()[numbered.node];
                    // Where a turn can be of any length, each turn has a number to say whose it is.
                    let has_number = is_interrupted
                        || numbered.starts_round()
                        || (has_long_turns && numbered.starts_turn);
                    self.add_move(&numbered, note.mark, has_number);
                    self.add_comment(&note.comment);
                    is_interrupted = !note.comment.is_empty();
                }
                SheetEntry::Open { .. } => {
                    self.end_line();
                    self.variation_tops.push(self.cursor.y);
                    is_interrupted = true;
                }
                SheetEntry::Close => {
                    self.end_variation();
                    is_interrupted = true;
                }
            }
        }
    }

    /// However deep a variation is, its indent takes no more than a quarter of the width.
    fn indent(&self) -> f32 {
        let deepest = (self.width / 4.0 / INDENT).floor();
        (self.variation_tops.len() as f32).min(deepest) * INDENT
    }

    fn end_line(&mut self) {
        if self.cursor.x > 0.0 {
            self.cursor = vec2(0.0, self.cursor.y + self.line_height);
        }
    }

    fn end_variation(&mut self) {
        self.end_line();
        let top = self.variation_tops.pop().unwrap_or_default();
        let left = self.indent() + 2.0;
        let rule = Rect::from_min_max(pos2(left, top + 3.0), pos2(left + 2.5, self.cursor.y - 3.0));
        self.items.push((rule, SheetItem::Rule));
    }

    fn add_move(&mut self, numbered: &Numbered, mark: Option<Mark>, has_number: bool) {
        let stop = if numbered.starts_round() { "." } else { "…" };
        let number = format!("{}{stop}", numbered.round);
        let played = words::notation(numbered.played) + mark.map_or("", Mark::sign);
        let name = tr!("study-sheet-move", number = &number, played = &played);
        let number = has_number.then(|| text::quiet(number));
        let is_main_line = self.variation_tops.is_empty();
        let notation = if is_main_line { text::strong(played) } else { text::plain(played) };
        let notation = notation.size(size::BUTTON).centred();

        let room = self.width - self.indent();
        let number_width = number.as_ref().map_or(0.0, |number| number.width(self.ui) + 1.0);
        let beside_notation = number_width + 2.0 * PADDING;
        let least_width = self.line_height.min(TOUCH);
        let width = (beside_notation + notation.width(self.ui)).max(least_width).min(room);
        let height = notation.height(self.ui, width - beside_notation).max(self.line_height);

        // A gap before a number shows that it belongs to the move after it.
        if has_number && self.cursor.x > 0.0 {
            self.cursor.x += 2.0 * PADDING;
        }
        if self.cursor.x + width > room {
            self.end_line();
        }
        let place =
            Rect::from_min_size(pos2(self.indent(), 0.0) + self.cursor, vec2(width, height));
        let sheet_move = SheetMove { node: numbered.node, number, notation, name };
        self.items.push((place, SheetItem::Move(sheet_move)));
        self.cursor += vec2(width, height - self.line_height);
    }

    fn add_comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        self.end_line();
        let words = text::quiet(comment).size(size::BUTTON);
        let width = self.width - self.indent();
        let height = words.height(self.ui, width) + PADDING;
        let place = Rect::from_min_size(pos2(self.indent(), self.cursor.y), vec2(width, height));
        self.items.push((place, SheetItem::Comment(words)));
        self.cursor.y += height;
    }
}
