//! The study board's panel and dialogs, and the way to it from the menu.

mod editor;
mod engine;
mod note;
mod panel;
mod precedents;
mod share;
mod sheet;
mod start;
mod tags;
mod typeset;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::layout::Layout;
use super::{Layer, text};
use crate::app::play::Studying;
use crate::app::theme::{TOUCH, size};

pub fn plugin(app: &mut App) {
    let studying = any_with_component::<Studying>;
    let panels = (panel::show.run_if(studying), editor::show);
    let study_dialogs =
        (note::dialog, precedents::dialog, share::dialog, sheet::dialog, tags::dialog).chain();
    let dialogs = (study_dialogs.run_if(studying), start::dialog).chain().in_set(Layer::Dialog);
    app.add_systems(EguiPrimaryContextPass, (panels.in_set(Layer::Screen), dialogs));
}

/// The height of a line of moves. Lines are as close as a book's, unless a finger must hit them.
fn line_height(ui: &Ui, layout: &Layout) -> f32 {
    let is_for_mouse = layout.is_roomy() && !ui.input(|input| input.has_touch_screen());
    let close = (1.9 * text::enlarged(ui, size::BODY)).round();
    if is_for_mouse { close } else { close.max(TOUCH) }
}
