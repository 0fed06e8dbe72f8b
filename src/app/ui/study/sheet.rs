//! The moves as a book prints them, with their comments and variations. Clicking one shows it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::line_height;
use crate::app::play::{Revision, StudyAction};
use crate::app::theme::{TOUCH, size};
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::layout::Layout;
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Dialog, Gui, flow};
use crate::app::words;
use crate::record::{Entry, Mark, NodeId, Numbered, Record};

const INDENT: f32 = 12.0;
const PADDING: f32 = 4.0;

enum Piece {
    Move {
        node: NodeId,
        number: Option<Text>,
        notation: Text,
        name: String,
    },
    Comment(Text),
    /// Down the side of a variation.
    Rule,
}

/// It is laid out anew only when the record or the room for it changes.
#[derive(Default)]
pub struct Sheet {
    made_for: Option<(Revision, [f32; 3])>,
    /// From (0, 0).
    pieces: Vec<(Rect, Piece)>,
    /// The move that was last brought into view, and the height of the view then.
    followed: Option<(NodeId, f32)>,
}

impl Sheet {
    pub fn show(&mut self, ui: &mut Ui, view: &GameView, line_height: f32) -> Option<StudyAction> {
        let (record, width, theme) = (view.record(), ui.available_width(), theme(ui));
        let terms = (view.current.revision(), [width, line_height, text::enlarged(ui, size::BODY)]);
        if self.made_for.replace(terms) != Some(terms) {
            self.pieces =
                Typesetter { ui, width, line_height, at: default(), depth: 0, pieces: Vec::new() }
                    .set(record);
            self.followed = None;
        }
        if self.pieces.is_empty() {
            text::quiet("Make a move for either side.")
                .centred()
                .put(ui, ui.clip_rect().shrink(flow::RIM));
            return None;
        }
        let origin =
            flow::strip(ui, flow::greatest(self.pieces.iter().map(|it| it.0.bottom()))).min;
        let shown = (record.tree().find(view.game().moves()), ui.clip_rect().height());
        let has_moved = self.followed.replace(shown) != Some(shown);
        let mut chosen = None;
        for (index, (place, piece)) in self.pieces.iter().enumerate() {
            let area = place.translate(origin.to_vec2());
            let is_shown = matches!(piece, Piece::Move { node, .. } if *node == shown.0);
            if has_moved && (is_shown || (index == 0 && shown.0 == NodeId::START)) {
                ui.scroll_to_rect_animation(area, None, egui::style::ScrollAnimation::none());
            }
            match piece {
                _ if !ui.is_rect_visible(area) => {}
                Piece::Rule => _ = ui.painter().rect_filled(area, 1, theme.grid),
                Piece::Comment(words) => words.put(ui, area),
                Piece::Move { node, number, notation, name } => {
                    // Hundreds of stops would make Tab useless, so the keyboard uses the arrows.
                    let response = ui.interact(area, ui.id().with(node), Sense::CLICK);
                    response.widget_info(|| {
                        WidgetInfo::selected(WidgetType::Button, true, is_shown, name)
                    });
                    let lead = number.as_ref().map_or(0.0, |it| it.paint(ui, area).width() + 1.0);
                    let chip = area.with_min_x(area.left() + lead);
                    let high = notation.height(ui, chip.width() - 2.0 * PADDING) + PADDING;
                    let fill = theme.ink.gamma_multiply(if is_shown {
                        1.0
                    } else {
                        controls::pressure(&response)
                    });
                    ui.painter().rect_filled(
                        Rect::from_center_size(chip.center(), vec2(chip.width(), high)),
                        7,
                        fill,
                    );
                    let ink = if is_shown { theme.card } else { theme.ink };
                    notation.clone().colour(ink).paint(ui, chip.shrink2(Vec2::X * PADDING));
                    if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                        chosen = Some(StudyAction::GoTo(record.tree().moves_to(*node)));
                    }
                }
            }
        }
        chosen
    }
}

struct Typesetter<'a> {
    ui: &'a Ui,
    width: f32,
    line_height: f32,
    /// Where the next move goes, from the indent. At 0 across, nothing stands on the line.
    at: Vec2,
    depth: usize,
    pieces: Vec<(Rect, Piece)>,
}

impl Typesetter<'_> {
    fn set(mut self, record: &Record) -> Vec<(Rect, Piece)> {
        let (mut tops, mut is_interrupted) = (Vec::new(), true);
        let has_long_turns = record.game().kind().has_long_turns();
        self.comment(&record.tree()[NodeId::START].comment);
        for entry in record.score_sheet() {
            match entry {
                Entry::Move(numbered) => {
                    let note = &record.tree()[numbered.node];
                    // Where a turn can be of any length, each says whose it is.
                    let needs_number = is_interrupted || (has_long_turns && numbered.starts_turn);
                    self.played(&numbered, note.mark, needs_number);
                    self.comment(&note.comment);
                    is_interrupted = !note.comment.is_empty();
                }
                Entry::Open { .. } => {
                    self.end_line();
                    tops.push(self.at.y);
                    (self.depth, is_interrupted) = (self.depth + 1, true);
                }
                Entry::Close => {
                    self.end_line();
                    (self.depth, is_interrupted) = (self.depth - 1, true);
                    let (left, top) = (self.indent() + 2.0, tops.pop().unwrap_or_default());
                    let rule = Rect::from_min_max(
                        pos2(left, top + 3.0),
                        pos2(left + 2.5, self.at.y - 3.0),
                    );
                    self.pieces.push((rule, Piece::Rule));
                }
            }
        }
        self.pieces
    }

    /// However deep a variation is, it keeps most of the width.
    fn indent(&self) -> f32 {
        (self.depth as f32).min((self.width / 4.0 / INDENT).floor()) * INDENT
    }

    fn end_line(&mut self) {
        self.at = vec2(0.0, self.at.y + if self.at.x > 0.0 { self.line_height } else { 0.0 });
    }

    fn played(&mut self, numbered: &Numbered, mark: Option<Mark>, needs_number: bool) {
        let stop = if numbered.starts_round() { "." } else { "…" };
        let number = format!("{}{stop}", numbered.round);
        let words = words::notation(numbered.played) + mark.map_or("", Mark::sign);
        let name = format!("{number} {words}");
        let number = (needs_number || numbered.starts_round()).then(|| text::quiet(number));
        let style = if self.depth == 0 { text::strong } else { text::plain };
        let (notation, room) =
            (style(words).size(size::BUTTON).centred(), self.width - self.indent());
        let beside = number.as_ref().map_or(0.0, |it| it.width(self.ui) + 1.0) + 2.0 * PADDING;
        let width = (beside + notation.width(self.ui)).max(self.line_height.min(TOUCH)).min(room);
        let height = notation.height(self.ui, width - beside).max(self.line_height);
        // A number belongs to what follows it.
        self.at.x += if number.is_some() && self.at.x > 0.0 { 2.0 * PADDING } else { 0.0 };
        if self.at.x + width > room {
            self.end_line();
        }
        let place = Rect::from_min_size(pos2(self.indent(), 0.0) + self.at, vec2(width, height));
        self.pieces.push((place, Piece::Move { node: numbered.node, number, notation, name }));
        self.at += vec2(width, height - self.line_height);
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.end_line();
            let (words, left) = (text::quiet(comment).size(size::BUTTON), self.indent());
            let size = vec2(self.width - left, words.height(self.ui, self.width - left) + PADDING);
            self.pieces
                .push((Rect::from_min_size(pos2(left, self.at.y), size), Piece::Comment(words)));
            self.at.y += size.y;
        }
    }
}

/// For a screen that has no room for the sheet.
pub fn dialog(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<StudyAction>,
    mut sheet: Local<Sheet>,
) {
    if *dialog != Dialog::Moves {
        return;
    }
    let mut chosen = None;
    let frame = Frame::<()> { title: "Moves", width: 480.0, buttons: &[(button("Close"), None)] };
    frame
        .show(&gui, |ui| chosen = sheet.show(ui, &view, line_height(ui, &layout)))
        .closing(&mut dialog);
    if let Some(action) = chosen {
        actions.write(action);
        dialog.close();
    }
}
