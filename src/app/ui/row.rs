//! Lines of text between two ends, such as a picture and a score.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::flow::{self, GAP, greatest};
use super::text::{self, Text};
use crate::app::theme::{TOUCH, size};

/// Text that wraps is hard to read in a column of fewer ems than this.
const NARROWEST_COLUMN: f32 = 7.0;

/// Lines of text with room before and after them. If the text would be squeezed between those two
/// ends, it goes under them.
#[derive(Default)]
pub struct Row {
    /// The size of the room before the text.
    pub lead: Vec2,
    pub lines: Vec<Text>,
    /// The size of the room after the text.
    pub trail: Vec2,
    pub padding: Vec2,
}

/// Where the two ends of a row are. The caller fills them.
pub struct Ends {
    pub lead: Rect,
    pub trail: Rect,
}

/// An end's width, with the gap that parts it from the text.
fn width_with_gap(end: Vec2) -> f32 {
    if end.x > 0.0 { end.x + (end.x / 4.0).clamp(GAP, 2.0 * GAP).round() } else { 0.0 }
}

impl Row {
    /// How much of the row's width is not for the text.
    pub fn beside_text(&self) -> f32 {
        width_with_gap(self.lead) + width_with_gap(self.trail) + 2.0 * self.padding.x
    }

    /// The width at which the text still stands between the ends.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let column = NARROWEST_COLUMN * text::enlarged(ui, size::BODY);
        let least = |line: &Text| line.width(ui).min(column).max(line.least_width(ui));
        self.beside_text() + greatest(self.lines.iter().map(least))
    }

    /// The strip for the ends and the place of the text, within a row that starts at (0, 0).
    fn arrange(&self, ui: &Ui, width: f32) -> (Rect, Rect) {
        let text_height = |width| self.lines.iter().map(|it| it.height(ui, width)).sum::<f32>();
        let size = vec2(width - 2.0 * self.padding.x, self.lead.y.max(self.trail.y));
        let ends = Rect::from_min_size(self.padding.to_pos2(), size);
        if width < self.least_width(ui) {
            let under = ends.left_bottom() + Vec2::DOWN * size.y.min(GAP / 2.0);
            return (ends, Rect::from_min_size(under, vec2(size.x, text_height(size.x))));
        }
        let column = width - self.beside_text();
        let text = vec2(column, text_height(column));
        let ends = ends.with_max_y(ends.top() + size.y.max(text.y));
        let beside = ends.with_min_x(ends.left() + width_with_gap(self.lead));
        (ends, Align2::LEFT_CENTER.align_size_within_rect(text, beside))
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let (ends, text) = self.arrange(ui, width);
        ends.union(text).bottom() + self.padding.y
    }

    /// Takes room for the row in the layout, and at least enough for a finger.
    pub fn allocate(&self, ui: &mut Ui) -> Rect {
        flow::strip(ui, self.height(ui, ui.available_width()).max(TOUCH))
    }

    /// Puts the text half-way up `area`, as labels.
    pub fn put(&self, ui: &mut Ui, area: Rect) -> Ends {
        self.place(ui, area, Text::put)
    }

    /// Paints the text half-way up `area`, as part of some other widget.
    pub fn paint(&self, ui: &mut Ui, area: Rect) -> Ends {
        self.place(ui, area, |line, ui, area| {
            line.paint(ui, area);
        })
    }

    fn place(&self, ui: &mut Ui, area: Rect, draw: fn(&Text, &mut Ui, Rect)) -> Ends {
        let (ends, text) = self.arrange(ui, area.width());
        let spare = area.height() - ends.union(text).bottom() - self.padding.y;
        let offset = area.min.to_vec2() + Vec2::DOWN * (spare / 2.0).round();
        let ends = ends.translate(offset);
        let mut rest = text.translate(offset);
        for line in &self.lines {
            let (place, below) =
                rest.split_top_bottom_at_y(rest.top() + line.height(ui, rest.width()));
            draw(line, ui, place);
            rest = below;
        }
        Ends {
            lead: Align2::LEFT_CENTER.align_size_within_rect(self.lead, ends),
            trail: Align2::RIGHT_CENTER.align_size_within_rect(self.trail, ends),
        }
    }

    /// Adds the row to the layout.
    pub fn show(&self, ui: &mut Ui) -> Ends {
        let area = flow::strip(ui, self.height(ui, ui.available_width()));
        self.put(ui, area)
    }
}
