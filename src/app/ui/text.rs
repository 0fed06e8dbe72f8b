//! Text in the theme's sizes and weights.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    self, Align2, Color32, FontFamily, FontId, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType,
};

use super::style::theme;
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

/// Text that has yet to be placed.
#[derive(Clone)]
#[must_use]
pub struct Text {
    words: String,
    weight: Weight,
    size: f32,
    /// It shrinks this far to fit a line, and is then cut short.
    least_size: f32,
    colour: Option<Color32>,
    is_quiet: bool,
}

pub fn plain(words: impl ToString) -> Text {
    let size = size::BODY;
    Text {
        words: words.to_string(),
        weight: Weight::Regular,
        size,
        least_size: size,
        colour: None,
        is_quiet: false,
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

impl Text {
    pub fn size(self, size: f32) -> Self {
        Self { size, least_size: size, ..self }
    }

    pub fn shrinking_to(self, least_size: f32) -> Self {
        Self { least_size, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    fn ink(&self, ui: &Ui) -> Color32 {
        self.colour.unwrap_or(if self.is_quiet { theme(ui).quiet } else { theme(ui).ink })
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        ui.painter()
            .layout_no_wrap(self.words.clone(), font(self.weight, self.size), self.ink(ui))
            .size()
            .x
    }

    /// Adds it to the layout, wrapped.
    pub fn show(self, ui: &mut Ui) {
        let text =
            RichText::new(&self.words).font(font(self.weight, self.size)).color(self.ink(ui));
        let label = egui::Label::new(text.line_height(Some((self.size * 1.35).round()))).wrap();
        // Columns would otherwise spread its lines to their full width.
        ui.with_layout(ui.layout().with_cross_justify(false), |ui| ui.add(label));
    }

    /// Paints it within `area`, on as many lines as fit, as part of some other widget.
    pub fn paint(&self, ui: &Ui, area: Rect, align: Align2) -> Rect {
        let fitting = (self.size * area.width() / self.width(ui).max(1.0)).floor();
        let size = fitting.clamp(self.least_size.min(self.size), self.size);
        let mut job =
            LayoutJob::simple_singleline(self.words.clone(), font(self.weight, size), self.ink(ui));
        let max_rows = ((area.height() / (size * 1.2)) as usize).max(1);
        job.wrap = TextWrapping {
            max_rows,
            break_anywhere: max_rows == 1,
            ..TextWrapping::truncate_at_width(area.width() + 1.0)
        };
        let galley = ui.painter().layout_job(job);
        let place = align.align_size_within_rect(galley.size(), area);
        ui.painter().galley(place.min, galley, Color32::PLACEHOLDER);
        place
    }

    /// Like [`Text::paint`], as a label of its own that a screen reader finds.
    pub fn put(self, ui: &mut Ui, area: Rect, align: Align2) -> Rect {
        let place = self.paint(ui, area, align);
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        ui.interact(place, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.words));
        place
    }
}
