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

/// Drops a blind tap: the second half of a double tap, if it lands on a control that was not there
/// for the first half. A control that was there, such as Undo, takes both.
fn drop_blind_taps(
    gui: Res<Gui>,
    mut taps: ResMut<Taps>,
    mut input: Single<&mut EguiInput>,
    mut controls_at_first_tap: Local<Vec<egui::WidgetRect>>,
    mut is_blind: Local<bool>,
) {
    input.events.retain(|event| {
        let &egui::Event::PointerButton { pos, pressed, .. } = event else { return true };
        if !pressed {
            // A release is dropped if its press was.
            return !std::mem::take(&mut *is_blind);
        }
        let controls_now = controls(&gui);
        let is_first_tap = taps.slip(pos).is_none();
        if is_first_tap {
            *controls_at_first_tap = controls_now;
            *is_blind = false;
            return true;
        }
        let is_hit = |control: &&egui::WidgetRect| control.interact_rect.contains(pos);
        let was_there = |id| controls_at_first_tap.iter().filter(is_hit).any(|old| old.id == id);
        *is_blind = controls_now.iter().filter(is_hit).any(|control| !was_there(control.id));
        if *is_blind {
            taps.ignore_press();
        }
        !*is_blind
    });
}
