//! A card that leads somewhere: an icon, a line or two, and an arrow.

use bevy_egui::egui::{Ui, Vec2, vec2};

use super::icon::{self, Icon};
use super::row::Row;
use super::style::theme;
use super::{controls, text};
use crate::app::theme::{BUTTON_RADIUS, TOUCH, size};
use crate::i18n::{Phrase, tr};
use crate::learn::have_puzzles_arrived;
use crate::rules::Colour;

const ARROW_SIDE: f32 = 20.0;

pub struct LinkRow {
    pub icon: Icon,
    pub heading: Phrase,
    pub detail: Option<Phrase>,
    /// What a screen reader calls the row.
    pub name: Phrase,
    /// The colour that the icon's square is tinted with.
    pub tint: Option<Colour>,
}

impl LinkRow {
    pub fn new(icon: Icon, heading: Phrase) -> Self {
        Self { icon, name: heading.clone(), heading, detail: None, tint: None }
    }

    /// Adds a row that leads to a puzzle. While a site has yet to fetch those, it says so instead.
    pub fn show_for_puzzles(self, ui: &mut Ui) -> bool {
        if have_puzzles_arrived() {
            return self.show(ui);
        }
        let waiting = tr!("learn-puzzles-loading");
        Self { detail: Some(waiting.clone()), name: waiting, ..self }.show(ui);
        false
    }

    fn row(&self) -> Row {
        let mut lines = vec![text::strong(&self.heading).size(size::BODY)];
        lines.extend(self.detail.as_ref().map(text::quiet));
        let trail = Vec2::splat(ARROW_SIDE);
        Row { lead: Vec2::splat(TOUCH), lines, trail, padding: vec2(12.0, 10.0) }
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        self.row().height(ui, ui.available_width())
    }

    /// Adds the row across the layout, and says whether it was clicked.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let theme = theme(ui);
        let row = self.row();
        let area = row.allocate(ui);
        let is_clicked = controls::card_button(ui, area, &self.name);
        let ends = row.put(ui, area);
        let fill = self.tint.map_or(theme.paper, |colour| theme.tint(theme.player(colour), 0.22));
        ui.painter().rect_filled(ends.lead, BUTTON_RADIUS, fill);
        self.icon.paint(ui, ends.lead.center(), icon::SIDE, theme.ink);
        Icon::CARET_RIGHT.paint(ui, ends.trail.center(), ARROW_SIDE, theme.ink);
        is_clicked
    }
}
