//! A knob on a track, which lets a finger scroll past it.

use bevy_egui::egui::{self, Key, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{identify, progress, show_focus};
use crate::app::ui::style::theme;
use crate::i18n::Phrase;

/// Shows a track to drag along, from 0 to `most`. Gives the new value if the player has changed it.
pub fn slider(
    ui: &mut Ui,
    area: Rect,
    label: impl Into<Phrase>,
    value: usize,
    most: usize,
) -> Option<usize> {
    let label = &label.into();
    // The slider senses no drags, so that an area which scrolls round it gets them first.
    let response = ui.interact(area, ui.id().with(label), Sense::click());
    response.widget_info(|| WidgetInfo::slider(true, value as f64, label));
    identify(&response, label);
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
    });
    show_focus(ui, &response);

    let theme = theme(ui);
    let track = Rect::from_center_size(area.center(), vec2(area.width() - 22.0, 6.0));
    let share = value as f32 / most.max(1) as f32;
    progress(ui, track, share, theme.ink);
    let knob = track.lerp_inside(vec2(share, 0.5));
    ui.painter().circle(knob, 9.0, theme.card, Stroke::new(2.5, theme.ink));

    let mut wanted = match pointed_at(ui, &response) {
        Some(at) => ((at.x - track.left()) / track.width() * most as f32).round() as usize,
        None => value,
    };
    if response.has_focus() {
        // The left and right arrows move the knob, so egui must not move the focus with them.
        let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key));
        wanted = (wanted + presses(Key::ArrowRight)).saturating_sub(presses(Key::ArrowLeft));
    }
    let wanted = wanted.min(most);
    (wanted != value).then_some(wanted)
}

/// What the pointer that is held down has to do with a slider.
#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    #[default]
    Elsewhere,
    /// A finger has come down here on the slider, and has yet to show which way it is going.
    Undecided(Pos2),
    Sliding,
}

/// The place that the player has clicked or tapped, or is dragging the knob to. A finger drags the
/// knob only if it sets off along the track.
fn pointed_at(ui: &Ui, response: &Response) -> Option<Pos2> {
    let pointer = ui.input(|input| input.pointer.clone());
    let mut hold: Hold = ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
    if pointer.any_pressed() {
        let is_on_slider =
            |at: &Pos2| response.contains_pointer() && response.interact_rect.contains(*at);
        hold = match pointer.press_origin().filter(is_on_slider) {
            Some(origin) if ui.input(|input| input.any_touches()) => Hold::Undecided(origin),
            Some(_) => Hold::Sliding,
            None => Hold::Elsewhere,
        };
    }
    if let Hold::Undecided(origin) = hold
        && pointer.is_decidedly_dragging()
        && let Some(at) = pointer.interact_pos()
    {
        let way = (at - origin).abs();
        hold = if way.x > way.y { Hold::Sliding } else { Hold::Elsewhere };
    }

    let is_pointed_at = hold == Hold::Sliding || response.clicked_by(egui::PointerButton::Primary);
    if !pointer.any_down() {
        hold = Hold::Elsewhere;
    }
    if hold == Hold::Sliding {
        // Taking the drag keeps the page still while the knob moves.
        ui.ctx().set_dragged_id(response.id);
    }
    ui.data_mut(|data| data.insert_temp(response.id, hold));
    pointer.interact_pos().filter(|_| is_pointed_at)
}
