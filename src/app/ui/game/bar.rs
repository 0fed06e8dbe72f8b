//! The top bar: the way back, the game's title, the clock, and help.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::GameView;
use crate::app::boards::board;
use crate::app::library::Library;
use crate::app::play::Action;
use crate::app::schedule::Screen;
use crate::app::theme::{BUTTON_RADIUS, Theme, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::layout::Layout;
use crate::app::ui::{Dialog, Gui, text};
use crate::app::words;

pub fn naming(view: &GameView) -> Dialog {
    Dialog::Rename {
        id: view.current.id.clone(),
        name: view.record().name().unwrap_or_default().into(),
    }
}

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    view: GameView,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut actions: MessageWriter<Action>,
) {
    let (mut bar, game) = (layout.bar, view.game());
    let ui = &mut gui.region("bar", bar);
    let back = button(if view.origin() == Screen::Menu { "‹ Menu" } else { "‹ Back" });
    if back.put(ui, bar.take_left(back.width(ui), 16.0)) {
        NextState::set_if_neq(&mut screen, view.origin());
    }

    // A narrow bar leaves the rest to "More".
    let is_wide = bar.width() > 600.0;
    let labels = [
        (is_wide && board(game.kind()).flips(), "Flip"),
        (is_wide && !view.is_lesson(), "Save"),
        (bar.width() > 240.0, "Help"),
        (true, "More"),
    ];
    let labels: Vec<_> = labels
        .into_iter()
        .filter(|(is_shown, _)| *is_shown)
        .map(|(_, label)| (button(label), label))
        .collect();
    let row = bar.take_right(labels.len() as f32 * 76.0 - 8.0, 8.0);
    let mut time = bar.take_right(84.0, 4.0);
    let can_pause = view.is_in_play();
    let clock = controls::target(ui, time, "Pause", can_pause);
    ui.painter().rect_filled(
        time,
        BUTTON_RADIUS,
        theme.ink.gamma_multiply(controls::pressure(&clock) * f32::from(can_pause)),
    );
    if library.is_unstored(&view.current.id) {
        let warning = text::strong("Not saved").size(size::SMALL).colour(theme.danger());
        warning.put(ui, time.take_bottom(18.0, 0.0), Align2::CENTER_CENTER);
    }
    if can_pause || !view.record().clocks().total().is_zero() {
        let face = text::bold(words::clock(view.record().clocks().total()), size::TITLE);
        face.put(ui, time, Align2::CENTER_CENTER);
    }
    if clock.clicked() {
        *dialog = Dialog::Paused;
    }
    match controls::button_row(ui, row, &labels) {
        Some("Flip") => _ = actions.write(Action::Flip),
        Some("Save") => *dialog = naming(&view),
        Some("Help") => *dialog = Dialog::Help(game.kind()),
        Some(_) => *dialog = Dialog::More,
        None => {}
    }

    let mut bar = bar.shrink2([0.0, 9.0].into());
    if bar.width() > 110.0 {
        let title = text::bold(view.record().name().unwrap_or(game.kind().title()), size::TITLE);
        bar.min.x =
            title.shrinking_to(size::BUTTON).put(ui, bar, Align2::LEFT_CENTER).right() + 10.0;
        let full = board(game.kind()).describe(game.setup());
        let mut versions =
            [Some(&*full), full.split([':', ',']).next()].into_iter().flatten().map(text::quiet);
        if let Some(details) = versions.find(|details| details.width(ui) <= bar.width()) {
            details.put(ui, bar.translate([0.0, 2.0].into()), Align2::LEFT_CENTER);
        }
    }
}
