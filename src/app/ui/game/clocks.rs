//! Each player's countdown, in a game with a time control.

use bevy_egui::egui::{Align2, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::GameView;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, letters_on, size};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::players;
use crate::app::ui::text::{self, Text};
use crate::app::words;

const BADGE: f32 = 14.0;

fn face(time: &str, is_roomy: bool) -> Text {
    text::bold(time, if is_roomy { size::HEADING } else { size::NAME }).centred()
}

/// Of one line of them, with the gap under it. It is nothing in a game that has none.
pub fn height(ui: &Ui, view: &GameView, is_roomy: bool) -> f32 {
    let padding = if is_roomy { 2.0 * GAP } else { GAP };
    view.record().time_control.map_or(0.0, |_| face("0", is_roomy).extent(ui).y + padding + GAP)
}

/// The one that runs is filled in, and one that is low is red.
pub fn show(ui: &mut Ui, view: &GameView, styles: &PlayerStyles, is_roomy: bool) {
    let (record, theme) = (view.record(), &styles.theme);
    let Some(control) = record.time_control else { return };
    let widest = face(if control.seconds < 3000 { "00:00" } else { "0:00:00" }, is_roomy).width(ui);
    let (width, seats) = (ui.available_width(), record.players.len());
    let across = flow::across(width, widest + BADGE + 1.5 * GAP, GAP, seats);
    let height = height(ui, view, is_roomy) - GAP;
    let places = Places::grid(width, across, GAP, seats, |_, _| height).allocate(ui);
    let running =
        record.turn().filter(|_| view.activity().is_running() && record.has_clock_started());
    for (area, seat) in places.zip(styles.seats()) {
        let left = record.time_left(seat).unwrap_or_default();
        let accent = if left < control.low() { theme.danger() } else { theme.ink };
        let (fill, ink) = match running == Some(seat) {
            true => (accent, letters_on(accent)),
            false => (theme.card, accent),
        };
        ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
        let inside = area.shrink2(Vec2::X * GAP);
        let badge = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(BADGE), inside);
        ui.painter().rect_filled(badge.expand(2.0), BADGE, theme.card);
        players::badge(ui, badge, &styles[seat], record.game().kind());
        let time = words::countdown(left);
        face(&time, is_roomy).colour(ink).paint(ui, area.with_min_x(badge.right()));
        let label = format!("{} has {time}", styles[seat].name);
        ui.interact(area, ui.id().with(("clock", seat)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    }
}
