//! A player's countdown, in a game with a time control.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, letters_on};
use crate::app::ui::text;
use crate::app::ui::view::GameView;
use crate::app::words;
use crate::i18n::tr;
use crate::record::TimeControl;
use crate::rules::Seat;

/// The size of a clock in type of this size. It has room for any time that the game can reach.
pub fn extent(ui: &Ui, control: TimeControl, size: f32) -> Vec2 {
    // From 50 minutes on, increments may take a clock past an hour.
    let longest_time = if control.seconds < 3000 { "00:00" } else { "0:00:00" };
    text::bold(longest_time, size).extent(ui) + vec2(0.6 * size, 0.0).round()
}

/// The clock that runs is filled in, and a clock that is low on time is red.
pub fn put(ui: &mut Ui, area: Rect, size: f32, seat: Seat, view: &GameView, styles: &PlayerStyles) {
    let record = view.record();
    let theme = &styles.theme;
    let Some(control) = record.time_control else { return };
    let running = record.turn().filter(|_| view.mode.is_running() && record.has_clock_started());
    let left = record.time_left(seat).unwrap_or_default();
    let is_low = left < control.low();
    let (fill, ink) = if running == Some(seat) {
        let fill = if is_low { theme.danger() } else { theme.ink };
        (fill, letters_on(fill))
    } else {
        (theme.card, if is_low { theme.danger() } else { theme.quiet })
    };
    ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
    let time = words::countdown(left);
    text::bold(&time, size).centred().colour(ink).paint(ui, area);
    let label = tr!("game-time-left", player = &styles[seat].name, time = time);
    ui.interact(area, ui.id().with(("clock", seat)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
}
