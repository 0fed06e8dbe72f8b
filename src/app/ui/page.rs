//! The frame of the screens that are not a game: squared paper, and a way back.

use bevy_egui::egui::{self, Ui, vec2};

use super::commands::{CommandList, Group, UiCommand};
use super::row::Row;
use super::style::theme;
use super::{Gui, flow, text};
use crate::app::theme::size;

const SQUARE: f32 = 32.0;

/// Rules the screen like an exercise book, and gives a column no wider than `widest` on it.
pub fn paper(gui: &Gui, name: &str, widest: f32) -> Ui {
    let screen = gui.screen();
    let margin = if gui.is_cramped() { 10.0 } else { 20.0 };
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

/// A bar with the way back and a title, over contents that scroll.
pub fn titled(
    mut ui: Ui,
    title: &str,
    list: &mut CommandList,
    contents: impl FnOnce(&mut Ui, &mut CommandList),
) {
    let (lead, lines) = (list.size(&ui, UiCommand::Back), vec![text::title(title, size::TITLE)]);
    let back = Row { lead, lines, ..Row::default() }.show(&mut ui).lead;
    list.put(&mut ui, back, &Group::of([UiCommand::Back]));
    ui.add_space(4.0);
    let rest = ui.available_rect_before_wrap();
    flow::scroll(&mut ui, rest, title, |ui| contents(ui, list));
}

/// What an empty list says instead.
pub fn empty(ui: &mut Ui, heading: &str, advice: &str) {
    let row = Row {
        lines: vec![
            text::bold(heading, size::TITLE).centred(),
            text::quiet(advice).size(size::BODY).centred(),
        ],
        padding: vec2(((ui.available_width() - 420.0) / 2.0).max(0.0), 0.0),
        ..Row::default()
    };
    ui.add_space(((ui.available_height() - row.height(ui, ui.available_width())) * 0.4).max(0.0));
    row.show(ui);
}
