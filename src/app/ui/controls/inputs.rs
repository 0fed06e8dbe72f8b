//! The controls that hold a value.

use bevy_egui::egui::{
    self, Align2, Key, Margin, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{button, pressure, progress, row, show_focus, target};
use crate::app::platform;
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::carve::columns;
use crate::app::ui::style::theme;
use crate::app::ui::text;

/// One of a few options, side by side under a heading.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    heading: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    if !heading.is_empty() {
        ui.add_space(2.0);
        text::strong(heading).show(ui);
    }
    let options: Vec<_> = options.into_iter().collect();
    let area = row(ui, TOUCH);
    let theme = theme(ui);
    ui.painter().rect_filled(area, BUTTON_RADIUS, theme.paper);
    for (place, (option, label)) in columns(area, options.len(), 0.0).zip(options) {
        let response = target(ui, place, label.as_ref(), true);
        let is_chosen = option == *value;
        if is_chosen {
            ui.painter().rect(
                place,
                BUTTON_RADIUS,
                theme.card,
                Stroke::new(2.0, theme.ink),
                StrokeKind::Inside,
            );
        } else {
            ui.painter().rect_filled(
                place,
                BUTTON_RADIUS,
                theme.ink.gamma_multiply(pressure(&response)),
            );
        }
        let words = text::strong(label.as_ref()).shrinking_to(12.0).colour(if is_chosen {
            theme.ink
        } else {
            theme.quiet
        });
        words.paint(ui, place.shrink2(vec2(5.0, 6.0)), Align2::CENTER_CENTER);
        if response.clicked() {
            *value = option;
        }
    }
}

/// A number between a minus and a plus.
pub fn stepper<T: PartialEq + Clone>(ui: &mut Ui, unit: &str, value: &mut T, steps: &[(T, u8)]) {
    let area = row(ui, TOUCH);
    let Some(now) = steps.iter().position(|(step, _)| step == value) else { return };
    for (sign, word, align, next) in [
        ("−", "Fewer", Align2::LEFT_CENTER, steps[..now].last()),
        ("+", "More", Align2::RIGHT_CENTER, steps.get(now + 1)),
    ] {
        let place = align.align_size_within_rect(vec2(TOUCH, TOUCH), area);
        if button(sign).known_as(&format!("{word} {unit}")).enabled(next.is_some()).put(ui, place)
            && let Some((step, _)) = next
        {
            value.clone_from(step);
            ui.ctx().request_repaint();
        }
    }
    text::plain(format!("{} {unit}", steps[now].1)).shrinking_to(12.0).put(
        ui,
        area.shrink2(vec2(TOUCH + 2.0, 12.0)),
        Align2::CENTER_CENTER,
    );
}

pub fn switch(ui: &mut Ui, label: &str, is_on: &mut bool) {
    let (area, theme) = (row(ui, TOUCH), theme(ui));
    let response = target(ui, area, label, true);
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, label));
    let slide = ui.ctx().animate_bool(response.id, *is_on);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(46.0, 28.0), area);
    ui.painter().rect_filled(
        track,
        14,
        theme.tint(theme.quiet, 0.45).lerp_to_gamma(theme.ink, slide),
    );
    ui.painter().circle_filled(
        pos2(track.left() + 14.0 + 18.0 * slide, track.center().y),
        11.0,
        theme.card,
    );
    text::plain(label).paint(ui, area.with_max_x(track.left() - 8.0), Align2::LEFT_CENTER);
}

/// A track to drag along, from 0 to `most`. Returns a new value.
pub fn slider(ui: &mut Ui, area: Rect, label: &str, value: usize, most: usize) -> Option<usize> {
    let theme = theme(ui);
    let response = ui.interact(area, ui.id().with(label), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, value as f64, label));
    show_focus(ui, &response);
    let track = Rect::from_center_size(area.center(), vec2(area.width() - 22.0, 6.0));
    let knob = track.lerp_inside(vec2(value as f32 / most.max(1) as f32, 0.5));
    progress(ui, track, value as f32 / most.max(1) as f32, theme.ink);
    ui.painter().circle(knob, 9.0, theme.card, Stroke::new(2.5, theme.ink));
    let mut wanted = response
        .interact_pointer_pos()
        .map_or(value, |at| ((at.x - track.left()) / track.width() * most as f32).round() as usize);
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                response.id,
                egui::EventFilter { horizontal_arrows: true, ..Default::default() },
            )
        });
        let presses = |key| ui.input(|input| input.num_presses(key));
        wanted = (wanted + presses(Key::ArrowRight)).saturating_sub(presses(Key::ArrowLeft));
    }
    Some(wanted.min(most)).filter(|&wanted| wanted != value)
}

/// A line of text to edit. `hint` shows while it is empty.
pub fn field(
    ui: &mut Ui,
    area: Rect,
    label: &str,
    hint: &str,
    value: &mut String,
    limit: usize,
) -> Response {
    let edit = egui::TextEdit::singleline(value)
        .id(ui.id().with(label))
        .hint_text(hint)
        .char_limit(limit)
        .margin(Margin::symmetric(12, 4))
        .vertical_align(egui::Align::Center);
    let response = ui.place(area, edit);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
    if platform::overlay_text_field(ui, &response, label, value) {
        *value = value.chars().take(limit).collect();
        ui.ctx().request_repaint();
    }
    response
}
