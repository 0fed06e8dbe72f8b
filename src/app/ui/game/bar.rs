//! The top bar: the way back, the game's title, the clock, and help.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::app::Screen;
use crate::app::boards::board;
use crate::app::boards::stage::Stage;
use crate::app::guide::guide;
use crate::app::play::{Action, Mode, Session};
use crate::app::theme::{BUTTON_RADIUS, Theme, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui, text, words};
use crate::rules::GameKind;

pub fn naming(session: &Session) -> Dialog {
    Dialog::Rename {
        id: session.id.clone(),
        name: session.record().name.clone().unwrap_or_default(),
    }
}

pub fn show(
    gui: Res<Gui>,
    stage: Res<Stage>,
    theme: Res<Theme>,
    session: Res<Session>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut actions: MessageWriter<Action>,
) {
    let (mut bar, game) = (stage.layout.bar, session.game());
    let ui = &mut gui.region("bar", bar);
    let back = button(if session.origin == Screen::Menu { "‹ Menu" } else { "‹ Back" });
    if back.put(ui, bar.take_left(back.width(ui), 16.0)) {
        NextState::set_if_neq(&mut screen, session.origin);
    }

    // A narrow bar leaves the rest to "More".
    let is_wide = bar.width() > 600.0;
    let labels = [
        (is_wide && game.kind() == GameKind::Checkers, "Flip"),
        (is_wide && !matches!(session.mode, Mode::Lesson(_)), "Save"),
        (bar.width() > 240.0, "Help"),
        (true, "More"),
    ];
    let labels: Vec<_> = labels
        .into_iter()
        .filter(|(is_shown, _)| *is_shown)
        .map(|(_, label)| (button(label), label))
        .collect();
    let row = bar.take_right(labels.len() as f32 * 76.0 - 8.0, 8.0);
    let time = bar.take_right(84.0, 4.0);
    let can_pause = session.mode == Mode::Play && !session.is_finished();
    let clock = controls::target(ui, time, "Pause", can_pause);
    ui.painter().rect_filled(
        time,
        BUTTON_RADIUS,
        theme.ink.gamma_multiply(controls::pressure(&clock) * f32::from(can_pause)),
    );
    if can_pause || !session.record().time().is_zero() {
        text::bold(words::clock(session.record().time()), size::TITLE).paint(
            ui,
            time,
            Align2::CENTER_CENTER,
        );
    }
    if clock.clicked() {
        *dialog = Dialog::Paused;
    }
    match controls::button_row(ui, row, &labels) {
        Some("Flip") => _ = actions.write(Action::Flip),
        Some("Save") => *dialog = naming(&session),
        Some("Help") => *dialog = Dialog::Help(game.kind()),
        Some(_) => *dialog = Dialog::More,
        None => {}
    }

    let mut bar = bar.shrink2([0.0, 9.0].into());
    if bar.width() > 110.0 {
        let title = text::bold(
            session.record().name.as_ref().unwrap_or(&guide(game.kind()).title),
            size::TITLE,
        );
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
