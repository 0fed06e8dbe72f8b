//! The controls that hold a value.

use bevy_egui::egui::{Color32, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::{target, tile};
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::flow::{self, Places};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::text;
use crate::i18n::Phrase;

/// Names the control that follows it.
pub fn heading(ui: &mut Ui, words: impl ToString) {
    ui.add_space(2.0);
    text::strong(words).show(ui);
}

/// Offers a few options side by side, under a `title` unless that is empty.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    title: impl ToString,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<Phrase>)>,
) {
    const PADDING: Vec2 = vec2(7.0, 4.0);
    let title = title.to_string();
    if !title.is_empty() {
        heading(ui, title);
    }
    let theme = theme(ui);
    let options: Vec<(T, Phrase)> =
        options.into_iter().map(|(option, name)| (option, name.into())).collect();
    let labels: Vec<_> = options.iter().map(|(_, name)| text::strong(name).centred()).collect();
    let wanted: Vec<f32> =
        labels.iter().map(|label| (label.width(ui) + 2.0 * PADDING.x).max(TOUCH)).collect();
    let places = Places::wrapped(ui.available_width(), &wanted, 0.0, |index, width| {
        (labels[index].height(ui, width - 2.0 * PADDING.x) + 2.0 * PADDING.y).max(TOUCH)
    });
    let area = flow::strip(ui, places.height());
    // The track is a shade of whatever it lies on, which may be a card or the paper.
    ui.painter().rect_filled(area, BUTTON_RADIUS, theme.grid.gamma_multiply(0.4));
    for ((place, label), (option, name)) in places.at(area).zip(labels).zip(options) {
        let is_chosen = option == *value;
        if tile(ui, place, name, is_chosen, Color32::TRANSPARENT) {
            *value = option;
            ui.ctx().request_repaint();
        }
        let colour = if is_chosen { theme.ink } else { theme.quiet };
        label.colour(colour).paint(ui, place.shrink2(PADDING));
    }
}

pub fn switch(ui: &mut Ui, label: impl Into<Phrase>, is_on: &mut bool) {
    let label = &label.into();
    let row = Row {
        lines: vec![text::plain(label)],
        trail: vec2(46.0, 28.0),
        padding: Vec2::Y * 4.0,
        ..Row::default()
    };
    let area = row.allocate(ui);
    let response = target(ui, area, label, true);
    if response.clicked() {
        *is_on = !*is_on;
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, label));

    let theme = theme(ui);
    let how_far_on = ui.ctx().animate_bool(response.id, *is_on);
    let track = row.paint(ui, area).trail;
    let track_colour = theme.tint(theme.quiet, 0.45).lerp_to_gamma(theme.ink, how_far_on);
    let knob = pos2(track.left() + 14.0 + 18.0 * how_far_on, track.center().y);
    ui.painter().rect_filled(track, 14, track_colour);
    ui.painter().circle_filled(knob, 11.0, theme.card);
}
