//! Each player's countdown, in a game with a time control.

use bevy_egui::egui::{Align2, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::GameView;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, letters_on, size};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::players;
use crate::app::ui::text::{self, Text};
use crate::app::words;
use crate::i18n::tr;

const BADGE: f32 = 14.0;

fn face(time: &str, is_roomy: bool) -> Text {
    text::bold(time, if is_roomy { size::HEADING } else { size::NAME }).centred()
}

/// The height of one line of clocks, with the gap under it, or 0 in a game that has no clocks.
pub fn height(ui: &Ui, view: &GameView, is_roomy: bool) -> f32 {
    let padding = if is_roomy { 2.0 * GAP } else { GAP };
    view.record().time_control.map_or(0.0, |_| face("0", is_roomy).extent(ui).y + padding + GAP)
}

/// The clock that runs is filled in, and a clock that is low on time is red.
pub fn show(ui: &mut Ui, view: &GameView, styles: &PlayerStyles, is_roomy: bool) {
    let record = view.record();
    let theme = &styles.theme;
    let Some(control) = record.time_control else { return };
    // From 50 minutes on, increments may take a clock past an hour.
    let longest_time = if control.seconds < 3000 { "00:00" } else { "0:00:00" };
    let widest = face(longest_time, is_roomy).width(ui);
    let width = ui.available_width();
    let seats = record.players.len();
    let across = flow::across(width, widest + BADGE + 1.5 * GAP, GAP, seats);
    let height = height(ui, view, is_roomy) - GAP;
    let places = Places::grid(width, across, GAP, seats, |_, _| height).allocate(ui);
    let running = record.turn().filter(|_| view.mode.is_running() && record.has_clock_started());
    for (area, seat) in places.zip(styles.seats()) {
        let left = record.time_left(seat).unwrap_or_default();
        let accent = if left < control.low() { theme.danger() } else { theme.ink };
        let (fill, ink) =
            if running == Some(seat) { (accent, letters_on(accent)) } else { (theme.card, accent) };
        ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
        let inside = area.shrink2(Vec2::X * GAP);
        let badge = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(BADGE), inside);
        ui.painter().rect_filled(badge.expand(2.0), BADGE, theme.card);
        players::badge(ui, badge, &styles[seat], record.game().kind());
        let time = words::countdown(left);
        face(&time, is_roomy).colour(ink).paint(ui, area.with_min_x(badge.right()));
        let label = tr!("game-time-left", player = &styles[seat].name, time = time);
        ui.interact(area, ui.id().with(("clock", seat)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    }
}
