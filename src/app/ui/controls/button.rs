//! Buttons, alone and side by side.

use bevy_egui::egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{pressure, target};
use crate::app::theme::{BUTTON_RADIUS, TOUCH, size};
use crate::app::ui::flow::{GAP, Places, strip};
use crate::app::ui::icon::{self, Icon};
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::i18n::{Phrase, tr};

/// The least room round a label.
const PADDING: Vec2 = vec2(10.0, 4.0);
/// The gap between an icon and the label beside it.
const ICON_GAP: f32 = 6.0;
/// The gap between an icon and its label in a menu.
const MENU_GAP: f32 = 14.0;

/// How a button shows its icon and its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonStyle {
    /// The label stands in a box, with no icon.
    #[default]
    Boxed,
    /// The icon stands before the label, in a box.
    IconBeside,
    /// The icon stands over a small label with no box, as in a bar at the foot of a phone.
    IconAbove,
    /// The icon stands alone. The label is its tooltip, and its name for a screen reader.
    IconAlone,
    /// The icon stands alone, in a box.
    IconInBox,
    /// The icon and the label stand at the left with no box, as a line of a menu.
    MenuLine,
}

impl ButtonStyle {
    fn has_box(self) -> bool {
        matches!(self, Self::Boxed | Self::IconBeside | Self::IconInBox)
    }

    fn has_label(self) -> bool {
        !matches!(self, Self::IconAlone | Self::IconInBox)
    }
}

#[derive(Clone)]
#[must_use]
pub struct Button {
    label: Phrase,
    name: Phrase,
    tooltip: Option<Phrase>,
    icon: Option<Icon>,
    style: ButtonStyle,
    is_primary: bool,
    is_enabled: bool,
}

pub fn button(label: impl Into<Phrase>) -> Button {
    let label = label.into();
    Button {
        name: label.clone(),
        label,
        tooltip: None,
        icon: None,
        style: ButtonStyle::Boxed,
        is_primary: false,
        is_enabled: true,
    }
}

impl Button {
    /// Sets the name that a screen reader says and that tests look for, where the label is not enough.
    pub fn known_as(self, name: impl Into<Phrase>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn tooltip(self, tooltip: impl Into<Phrase>) -> Self {
        Self { tooltip: Some(tooltip.into()), ..self }
    }

    pub fn with_icon(self, icon: Icon, style: ButtonStyle) -> Self {
        Self { icon: Some(icon), style, ..self }
    }

    /// Makes the button a line of a menu, whose label lines up with the others even with no icon.
    pub fn in_menu(self) -> Self {
        Self { style: ButtonStyle::MenuLine, ..self }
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
        let text = text::strong(&self.label);
        match self.style {
            ButtonStyle::IconAbove => text.size(size::LABEL).centred(),
            ButtonStyle::MenuLine => text,
            _ => text.centred(),
        }
    }

    /// The room that the icon takes from the label, before it and above it.
    fn icon_room(&self) -> Vec2 {
        match self.style {
            ButtonStyle::IconBeside => vec2(icon::SIDE + ICON_GAP, 0.0),
            ButtonStyle::IconAbove => vec2(0.0, icon::SIDE),
            ButtonStyle::MenuLine => vec2(icon::SIDE + MENU_GAP, 0.0),
            ButtonStyle::Boxed | ButtonStyle::IconAlone | ButtonStyle::IconInBox => Vec2::ZERO,
        }
    }

    fn padding(&self) -> Vec2 {
        // With no box, the gap between two buttons is all that their labels need.
        if self.style == ButtonStyle::IconAbove { vec2(0.0, PADDING.y) } else { PADDING }
    }

    /// The width of the icon and the label together, if the label does not wrap.
    fn content_width(&self, ui: &Ui) -> f32 {
        if !self.style.has_label() {
            return 0.0;
        }
        self.icon_room().x + self.text().width(ui)
    }

    pub fn least_width(&self, ui: &Ui) -> f32 {
        (self.content_width(ui) + 2.0 * self.padding().x).max(TOUCH)
    }

    /// The button's size where there is room to spare.
    pub fn size(&self, ui: &Ui) -> Vec2 {
        let width = (self.content_width(ui) + 3.2 * PADDING.x).max(TOUCH);
        vec2(width, self.height(ui, width))
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        if !self.style.has_label() {
            return TOUCH;
        }
        let round_label = self.icon_room() + 2.0 * self.padding();
        (self.text().height(ui, width - round_label.x) + round_label.y).max(TOUCH)
    }

    /// Adds the button across the layout, and says whether it was clicked.
    pub fn fill(self, ui: &mut Ui) -> bool {
        Buttons(&[(self, ())]).show(ui).is_some()
    }

    /// Puts the button in `area`, and says whether it was clicked.
    pub fn put(&self, ui: &mut Ui, area: Rect) -> bool {
        let theme = theme(ui);
        let response = target(ui, area, &self.name, self.is_enabled);
        let (fill, edge, ink) = match (self.is_enabled, self.style.has_box()) {
            (true, _) if self.is_primary => (theme.ink, theme.ink, theme.card),
            (true, true) => (theme.card, theme.grid, theme.ink),
            (true, false) => (Color32::TRANSPARENT, Color32::TRANSPARENT, theme.ink),
            (false, true) => (Color32::TRANSPARENT, theme.grid, theme.quiet),
            (false, false) => {
                (Color32::TRANSPARENT, Color32::TRANSPARENT, theme.tint(theme.quiet, 0.5))
            }
        };
        let pressure = if self.is_enabled { pressure(&response) } else { 0.0 };
        let fill = fill.lerp_to_gamma(ink, pressure);
        ui.painter().rect(area, BUTTON_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.paint_contents(ui, area.shrink2(self.padding()), ink);
        self.describe(&response);
        response.clicked()
    }

    fn paint_contents(&self, ui: &Ui, area: Rect, ink: Color32) {
        let mut icon_centre = area.center();
        if self.style.has_label() {
            let label_area = Rect { min: area.min + self.icon_room(), max: area.max };
            let label = self.text().colour(ink).paint(ui, label_area);
            icon_centre = match self.style {
                ButtonStyle::IconAbove => pos2(area.center().x, label.top() - icon::SIDE / 2.0),
                ButtonStyle::MenuLine => pos2(area.left() + icon::SIDE / 2.0, area.center().y),
                _ => pos2(label.left() - ICON_GAP - icon::SIDE / 2.0, area.center().y),
            };
        }
        if let Some(icon) = self.icon.filter(|_| self.style != ButtonStyle::Boxed) {
            icon.paint(ui, icon_centre, icon::SIDE, ink);
        }
    }

    fn describe(&self, response: &Response) {
        let hidden_label = Some(&self.label).filter(|_| !self.style.has_label());
        let tooltip = self.tooltip.as_ref().or(hidden_label);
        let tooltip = tooltip.map(Phrase::to_string).unwrap_or_default();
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
