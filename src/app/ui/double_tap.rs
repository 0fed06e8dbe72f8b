//! Keeps the second half of a double tap from whatever the first has brought under the finger.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::Gui;
use crate::app::boards::taps::Taps;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, drop_blind_taps.after(EguiPreUpdateSet::ProcessInput));
}

/// The controls that can be reached on the screen as it was last drawn.
fn controls(gui: &Gui) -> Vec<egui::WidgetRect> {
    let mut all = gui.widgets();
    gui.memory(|memory| {
        all.retain(|it| it.sense.senses_click() && memory.is_above_modal_layer(it.layer_id));
    });
    all
}

/// A control that was there for the first tap takes the second too, as Undo should.
fn drop_blind_taps(
    gui: Res<Gui>,
    taps: Res<Taps>,
    mut input: Single<&mut EguiInput>,
    mut seen: Local<Vec<egui::WidgetRect>>,
    mut is_blind: Local<bool>,
) {
    input.events.retain(|event| {
        let &egui::Event::PointerButton { pos, pressed, .. } = event else { return true };
        if !pressed {
            return !std::mem::take(&mut *is_blind);
        }
        let now = controls(&gui);
        if taps.slip(pos).is_none() {
            (*seen, *is_blind) = (now, false);
            return true;
        }
        let is_hit = |control: &&egui::WidgetRect| control.interact_rect.contains(pos);
        let was_there = |id| seen.iter().filter(is_hit).any(|old| old.id == id);
        *is_blind = !now.iter().filter(is_hit).all(|control| was_there(control.id));
        !*is_blind
    });
}
