//! Buttons and cards in the game's own look, and what every control shares.

mod inputs;

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, vec2,
};

pub use inputs::{choice, field, slider, stepper, switch};

use super::carve::columns;
use super::style::theme;
use super::text;
use crate::app::theme::{BUTTON_RADIUS, CARD_RADIUS, TOUCH, size};
use crate::rules::Colour;

const PADDING: f32 = 16.0;

#[derive(Clone, Copy)]
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    is_primary: bool,
    is_enabled: bool,
}

pub fn button(label: &str) -> Button<'_> {
    Button { label, name: label, is_primary: false, is_enabled: true }
}

impl<'a> Button<'a> {
    /// What a screen reader calls it, where the label alone does not say enough.
    pub fn known_as(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn is_enabled(self) -> bool {
        self.is_enabled
    }

    pub fn width(self, ui: &Ui) -> f32 {
        (text::strong(self.label).width(ui) + 2.0 * PADDING).ceil().max(TOUCH)
    }

    /// Adds it as a whole row, and says whether it was clicked.
    pub fn fill(self, ui: &mut Ui) -> bool {
        let area = row(ui, TOUCH);
        self.put(ui, area)
    }

    pub fn put(self, ui: &mut Ui, area: Rect) -> bool {
        let theme = theme(ui);
        let response = target(ui, area, self.name, self.is_enabled);
        let (fill, ink) = if self.is_primary && self.is_enabled {
            (theme.ink, theme.card)
        } else {
            (theme.card, theme.ink)
        };
        let edge = Stroke::new(1.0, if fill == theme.card { theme.grid } else { fill });
        let fill = if self.is_enabled {
            fill.lerp_to_gamma(ink, pressure(&response))
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect(area, BUTTON_RADIUS, fill, edge, StrokeKind::Inside);
        let label = if self.is_enabled {
            text::strong(self.label).colour(ink)
        } else {
            text::quiet(self.label).size(size::BUTTON)
        };
        label.shrinking_to(11.0).paint(ui, area.shrink2(vec2(6.0, 12.0)), Align2::CENTER_CENTER);
        response.clicked()
    }
}

/// Makes an area clickable, by keyboard and screen reader too. The caller paints it.
pub fn target(ui: &mut Ui, area: Rect, label: &str, is_enabled: bool) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(area, id, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, label));
    show_focus(ui, &response);
    if is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let ring = Stroke::new(2.5, theme(ui).player(Colour::Blue));
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            BUTTON_RADIUS + 1,
            ring,
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// How much ink the pointer adds to a widget's fill.
pub fn pressure(response: &Response) -> f32 {
    if response.is_pointer_button_down_on() { 0.14 } else { 0.06 * f32::from(response.hovered()) }
}

/// Takes a row of the layout, as wide as there is room.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Equal buttons across `area`. Returns the meaning of the one clicked.
pub fn button_row<T: Clone>(ui: &mut Ui, area: Rect, buttons: &[(Button, T)]) -> Option<T> {
    let places = columns(area, buttons.len(), 8.0).zip(buttons);
    places
        .filter(|(place, (button, _))| button.put(ui, *place))
        .last()
        .map(|(_, (_, meaning))| meaning.clone())
}

pub fn caption(ui: &mut Ui, words: &str) {
    text::quiet(words).show(ui);
}

/// A track filled to `share`, from 0 to 1.
pub fn progress(ui: &Ui, track: Rect, share: f32, colour: Color32) {
    ui.painter().rect_filled(track, track.height() / 2.0, theme(ui).grid);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * share),
        track.height() / 2.0,
        colour,
    );
}

/// Lets the keyboard scroll the area that `ui` is in.
pub fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height() * 0.8;
    let line = if ui.memory(|memory| memory.focused().is_none()) { TOUCH } else { 0.0 };
    let steps = [
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
    ];
    let distance: f32 = steps
        .iter()
        .map(|&(key, step)| step * ui.input(|input| input.num_presses(key)) as f32)
        .sum();
    if distance != 0.0 && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id())) {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

pub fn card(ui: &Ui, area: Rect) {
    ui.painter().rect_filled(area, CARD_RADIUS, theme(ui).card);
}

/// A child layout that fills `area`.
pub fn within(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(area))
}
