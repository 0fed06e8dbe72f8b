//! Text in the theme's sizes and weights.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Pos2, Rect, Sense, TextStyle, Ui, Vec2,
    WidgetInfo, WidgetType,
};

use super::style::theme;
use super::{flow, in_view, lettering, reader};
use crate::app::theme::size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular = 400,
    Semibold = 600,
    Bold = 730,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Semibold, Self::Bold];

    pub fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Semibold => FontFamily::Name("semibold".into()),
            Self::Bold => FontFamily::Name("bold".into()),
        }
    }
}

pub fn font(weight: Weight, size: f32) -> FontId {
    FontId::new(size, weight.family())
}

/// Text that has yet to be placed. It wraps, and is never shrunk or cut short.
#[derive(Clone)]
#[must_use]
pub struct Text {
    words: String,
    weight: Weight,
    size: f32,
    colour: Option<Color32>,
    is_quiet: bool,
    voice: Voice,
    /// Whether the text scrolls into view when it appears.
    is_message: bool,
    align: Align,
}

/// When a screen reader reads a text.
#[derive(Clone, Copy, PartialEq)]
enum Voice {
    OnRequest,
    /// The text is announced as soon as it appears.
    Aloud,
    /// The text is announced, and is also a heading that the player can jump to.
    Title,
}

pub fn plain(words: impl ToString) -> Text {
    Text {
        words: words.to_string(),
        weight: Weight::Regular,
        size: size::BODY,
        colour: None,
        is_quiet: false,
        voice: Voice::OnRequest,
        is_message: false,
        align: Align::LEFT,
    }
}

pub fn quiet(words: impl ToString) -> Text {
    Text { is_quiet: true, ..plain(words).size(size::SMALL) }
}

pub fn strong(words: impl ToString) -> Text {
    Text { weight: Weight::Semibold, ..plain(words).size(size::BUTTON) }
}

pub fn bold(words: impl ToString, size: f32) -> Text {
    Text { weight: Weight::Bold, ..plain(words).size(size) }
}

/// Names a screen or a dialog.
pub fn title(words: impl ToString, size: f32) -> Text {
    Text { voice: Voice::Title, ..bold(words, size) }
}

/// A type size at the player's [`TextScale`](crate::app::window::TextScale). Headings grow by no
/// more points than body text, since they are legible already.
pub fn enlarged(ui: &Ui, size: f32) -> f32 {
    let growth = ui.style().text_styles[&TextStyle::Body].size / size::BODY - 1.0;
    (size + growth * size.min(size::BODY)).round()
}

/// Paints a letter or a number that is part of a shape, and so does not grow with other text.
pub fn stamp(ui: &Ui, centre: Pos2, size: f32, letters: impl ToString, colour: Color32) {
    let font = font(Weight::Bold, size.round());
    lettering::paint_centred(ui.painter(), centre, letters.to_string(), font, colour);
}

impl Text {
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Has the text scroll into view when it appears.
    pub fn message(self) -> Self {
        Self { is_message: true, ..self }
    }

    /// Makes the text a [`Text::message`] that a screen reader announces too.
    pub fn aloud(self) -> Self {
        Self { voice: Voice::Aloud, ..self.message() }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::RIGHT, ..self }
    }

    fn galley(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let size = enlarged(ui, self.size);
        // With half a point to spare, rounding in a layout cannot wrap text that was measured to fit.
        let mut job = LayoutJob::simple(
            self.words.clone(),
            font(self.weight, size),
            Color32::PLACEHOLDER,
            width + 0.5,
        );
        job.halign = self.align;
        if self.weight == Weight::Regular {
            job.sections[0].format.line_height = Some((size * 1.32).round());
        }
        lettering::lay_out(ui, job)
    }

    /// The text's size if it does not wrap.
    pub fn extent(&self, ui: &Ui) -> Vec2 {
        self.galley(ui, f32::INFINITY).size().ceil()
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        self.extent(ui).x
    }

    /// The width of the text's widest word.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let galley = self.galley(ui, f32::INFINITY);
        let mut widest: f32 = 0.0;
        for line in &galley.rows {
            for word in line.glyphs.split_inclusive(|glyph| matches!(glyph.chr, ' ' | '-')) {
                widest = widest.max(word[word.len() - 1].max_x() - word[0].pos.x);
            }
        }
        widest.ceil()
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.galley(ui, width).size().y.ceil()
    }

    /// Adds the text to the layout.
    pub fn show(self, ui: &mut Ui) {
        let area = flow::strip(ui, self.height(ui, ui.available_width()));
        self.put(ui, area);
    }

    /// Paints the text half-way up `area`, as part of some other widget, and gives its bounds.
    pub fn paint(&self, ui: &Ui, area: Rect) -> Rect {
        let galley = self.galley(ui, area.width());
        let anchor = Align2([self.align, Align::TOP]).pos_in_rect(&area);
        let anchor = anchor + Vec2::DOWN * ((area.height() - galley.size().y) / 2.0).round();
        let usual = if self.is_quiet { theme(ui).quiet } else { theme(ui).ink };
        let place = galley.rect.translate(anchor.to_vec2());
        let colour = self.colour.unwrap_or(usual);
        if ui.is_rect_visible(place) {
            lettering::fill_gaps(ui.painter(), anchor, &galley, colour);
        }
        ui.painter().galley(anchor, galley, colour);
        place
    }

    /// Works like [`Text::paint`], but makes the text a label of its own that a screen reader finds.
    pub fn put(&self, ui: &mut Ui, area: Rect) {
        let place = self.paint(ui, area);
        let id = ui.next_auto_id().with("label");
        ui.skip_ahead_auto_ids(1);
        ui.interact(place, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.words));
        if self.voice == Voice::Title {
            reader::describe(ui, id, Role::Heading, &self.words);
        }
        if self.is_message {
            in_view::note(ui, &self.words, place);
        }
        if self.voice != Voice::OnRequest {
            reader::mention(ui, &self.words);
        }
    }
}
