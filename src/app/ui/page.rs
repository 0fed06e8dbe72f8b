//! The frame of the screens that are not a game: squared paper, and a way back.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};

use super::carve::Carve;
use super::controls::button;
use super::style::theme;
use super::{Dialog, Gui, text};
use crate::app::schedule::Screen;
use crate::app::theme::{TOUCH, size};

const SQUARE: f32 = 32.0;

/// Rules the screen like an exercise book, and gives a column no wider than `widest` on it.
pub fn paper(gui: &Gui, name: &str, widest: f32) -> Ui {
    let screen = gui.screen();
    let margin = if screen.size().min_elem() < 500.0 { 10.0 } else { 20.0 };
    let column =
        screen.shrink2(vec2(((screen.width() - widest) / 2.0).max(margin), margin.min(12.0)));
    let ui = gui.region(name, column);
    let rule = egui::Stroke::new(1.0, theme(&ui).paper.lerp_to_gamma(theme(&ui).grid, 0.35));
    for line in (1..=(screen.size().max_elem() / SQUARE) as u32).map(|line| line as f32 * SQUARE) {
        ui.painter().vline(line, screen.y_range(), rule);
        ui.painter().hline(screen.x_range(), line, rule);
    }
    ui
}

/// A bar with the way back and a title. Returns what is left of it.
pub fn bar(
    ui: &mut Ui,
    mut bar: Rect,
    title: &str,
    dialog: &Dialog,
    gui: &Gui,
    screen: &mut NextState<Screen>,
) -> Rect {
    let back = button("‹ Menu");
    if back.put(ui, bar.take_left(back.width(ui), 16.0))
        || (dialog.is_closed() && gui.key(Key::Escape))
    {
        screen.set_if_neq(Screen::Menu);
    }
    let title = text::bold(title, size::TITLE);
    let place = bar.take_left(title.width(ui), 10.0);
    title.put(ui, place, Align2::LEFT_CENTER);
    bar.with_max_y(bar.top() + TOUCH)
}

/// What an empty list says instead.
pub fn empty(ui: &mut Ui, area: Rect, heading: &str, advice: &str) {
    let mut middle = Rect::from_center_size(area.center(), vec2(area.width().min(420.0), 110.0));
    text::bold(heading, size::TITLE).put(ui, middle.take_top(30.0, 4.0), Align2::CENTER_CENTER);
    super::controls::within(ui, middle)
        .vertical_centered(|ui| text::quiet(advice).size(size::BODY).show(ui));
}
