//! The frame of the screens that are not a game: squared paper, and a way back.

use bevy_egui::egui::{self, Ui, vec2};

use super::app_commands::AppCommand;
use super::commands::{CommandList, Group};
use super::row::Row;
use super::style::theme;
use super::{Gui, flow, text};
use crate::app::theme::size;

/// The side of one square of the paper.
const SQUARE: f32 = 32.0;
const WIDEST_ADVICE: f32 = 420.0;

/// Rules the screen like an exercise book, and gives a column no wider than `widest` on it.
/// `id_salt` tells this screen's widgets from another's, and is never shown.
pub fn paper(gui: &Gui, id_salt: &str, widest: f32) -> Ui {
    let screen = gui.screen();
    let margin = if gui.is_cramped() { 10.0 } else { 20.0 };
    let side_margin = ((screen.width() - widest) / 2.0).max(margin);
    let ui = gui.region(id_salt, screen.shrink2(vec2(side_margin, margin.min(12.0))));

    let stroke = egui::Stroke::new(1.0, theme(&ui).paper.lerp_to_gamma(theme(&ui).grid, 0.35));
    let line_count = (screen.size().max_elem() / SQUARE) as u32;
    for line in 1..=line_count {
        let offset = line as f32 * SQUARE;
        ui.painter().vline(offset, screen.y_range(), stroke);
        ui.painter().hline(screen.x_range(), offset, stroke);
    }
    ui
}

/// Shows a bar with the way back and a title, over contents that scroll.
pub fn titled(
    mut ui: Ui,
    title: impl ToString,
    list: &mut CommandList,
    contents: impl FnOnce(&mut Ui, &mut CommandList),
) {
    let title = title.to_string();
    let bar = Row {
        lead: list.size(&ui, AppCommand::Back),
        lines: vec![text::title(&title, size::TITLE)],
        ..Row::default()
    };
    let back = bar.show(&mut ui).lead;
    list.put(&mut ui, back, &Group::of([AppCommand::Back]));
    ui.add_space(4.0);
    let rest = ui.available_rect_before_wrap();
    flow::scroll(&mut ui, rest, title, |ui| contents(ui, list));
}

/// Shows a heading and some advice in the place of a list that is empty.
pub fn empty(ui: &mut Ui, heading: impl ToString, advice: impl ToString) {
    let row = Row {
        lines: vec![
            text::bold(heading, size::TITLE).centred(),
            text::quiet(advice).size(size::BODY).centred(),
        ],
        padding: vec2(((ui.available_width() - WIDEST_ADVICE) / 2.0).max(0.0), 0.0),
        ..Row::default()
    };
    let spare_height = ui.available_height() - row.height(ui, ui.available_width());
    ui.add_space((spare_height * 0.4).max(0.0));
    row.show(ui);
}
