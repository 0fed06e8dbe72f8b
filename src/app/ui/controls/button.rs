//! Buttons, alone and side by side.

use bevy_egui::egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{pressure, target};
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::flow::{GAP, Places, strip};
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::i18n::{Phrase, tr};

/// The least room round a label.
const PADDING: Vec2 = vec2(10.0, 4.0);

#[derive(Clone)]
#[must_use]
pub struct Button {
    label: Phrase,
    name: Phrase,
    tooltip: Option<Phrase>,
    is_primary: bool,
    is_enabled: bool,
}

pub fn button(label: impl Into<Phrase>) -> Button {
    let label = label.into();
    Button { name: label.clone(), label, tooltip: None, is_primary: false, is_enabled: true }
}

impl Button {
    /// Sets the name that a screen reader says and that tests look for, where the label is not enough.
    pub fn known_as(self, name: impl Into<Phrase>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn tooltip(self, tooltip: impl Into<Phrase>) -> Self {
        Self { tooltip: Some(tooltip.into()), ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    fn text(&self) -> Text {
        text::strong(&self.label).centred()
    }

    pub fn least_width(&self, ui: &Ui) -> f32 {
        (self.text().width(ui) + 2.0 * PADDING.x).max(TOUCH)
    }

    /// The button's size where there is room to spare.
    pub fn size(&self, ui: &Ui) -> Vec2 {
        let width = (self.text().width(ui) + 3.2 * PADDING.x).max(TOUCH);
        vec2(width, self.height(ui, width))
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        (self.text().height(ui, width - 2.0 * PADDING.x) + 2.0 * PADDING.y).max(TOUCH)
    }

    /// Adds the button across the layout, and says whether it was clicked.
    pub fn fill(self, ui: &mut Ui) -> bool {
        Buttons(&[(self, ())]).show(ui).is_some()
    }

    /// Puts the button in `area`, and says whether it was clicked.
    pub fn put(&self, ui: &mut Ui, area: Rect) -> bool {
        let theme = theme(ui);
        let response = target(ui, area, &self.name, self.is_enabled);
        let (fill, edge, ink) = if !self.is_enabled {
            (Color32::TRANSPARENT, theme.grid, theme.quiet)
        } else if self.is_primary {
            (theme.ink, theme.ink, theme.card)
        } else {
            (theme.card, theme.grid, theme.ink)
        };
        let pressure = if self.is_enabled { pressure(&response) } else { 0.0 };
        let fill = fill.lerp_to_gamma(ink, pressure);
        ui.painter().rect(area, BUTTON_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.text().colour(ink).paint(ui, area.shrink2(PADDING));
        self.describe(&response);
        response.clicked()
    }

    fn describe(&self, response: &Response) {
        let tooltip = self.tooltip.as_ref().map(Phrase::to_string).unwrap_or_default();
        super::explain(response, &tooltip);
        if self.label == self.name {
            return;
        }
        // A label may tell a state that the name does not, as "Engine on" does. A screen reader
        // must say that too.
        let label = self.label.to_string();
        if label.contains(char::is_alphanumeric) && !self.name.to_string().contains(&label) {
            let description = tr!("button-description", label = label, tooltip = tooltip);
            response.ctx.accesskit_node_builder(response.id, |node| {
                node.set_description(description.to_string().trim_end())
            });
        }
    }
}

/// Buttons that share a width, each with what it means.
pub struct Buttons<'a, T>(pub &'a [(Button, T)]);

impl<T: Clone> Buttons<'_, T> {
    /// The width in which the buttons stand on one line.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        self.0.iter().map(|(button, _)| button.least_width(ui) + GAP).sum::<f32>() - GAP
    }

    fn places(&self, ui: &Ui, width: f32) -> Places {
        let wanted = Vec::from_iter(self.0.iter().map(|(button, _)| button.least_width(ui)));
        Places::wrapped(width, &wanted, GAP, |index, width| self.0[index].0.height(ui, width))
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.places(ui, width).height()
    }

    /// Puts the buttons in `area`, and gives the meaning of the one that was clicked.
    pub fn put(&self, ui: &mut Ui, area: Rect) -> Option<T> {
        let mut clicked = None;
        for (place, (button, meaning)) in self.places(ui, area.width()).at(area).zip(self.0) {
            if button.put(ui, place) {
                clicked = Some(meaning.clone());
            }
        }
        clicked
    }

    pub fn show(&self, ui: &mut Ui) -> Option<T> {
        let area = strip(ui, self.height(ui, ui.available_width()));
        self.put(ui, area)
    }
}
