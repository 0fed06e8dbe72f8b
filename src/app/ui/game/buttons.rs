//! The buttons under the panel, and a replay's transport.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::Slots;
use crate::app::boards::stage::Stage;
use crate::app::play::{Action, Mode, Playback, Session, Status};
use crate::app::theme::TOUCH;
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui};

pub fn show(
    gui: Res<Gui>,
    stage: Res<Stage>,
    session: Res<Session>,
    status: Res<Status>,
    mut playback: ResMut<Playback>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    let slots = Slots::new(&stage, &session);
    let ui = &mut gui.region("buttons", stage.layout.panel);
    if let Some(area) = slots.transport {
        actions.write_batch(transport(ui, area, &session, &mut playback).map(Action::Show));
    }
    let undo = (button("Undo").enabled(session.undo_target().is_some()), Action::Undo);
    let redo = (button("Redo").enabled(session.redo_target().is_some()), Action::Redo);
    let play_on = (
        button("Play on from here").enabled(session.game().turn().is_some()),
        Action::PlayOnFromHere,
    );
    let rematch = (button("Rematch").primary(true), Action::Rematch);
    let latest = (button("Back to the game").primary(true), Action::Show(usize::MAX));
    let buttons = match session.mode {
        Mode::Replay => vec![play_on],
        _ if status.can_stop_chain => vec![
            (button("Take it back"), Action::Cancel),
            (button("Stop here").primary(true), Action::StopChain),
        ],
        _ if session.is_browsing => vec![play_on, latest],
        _ if session.record().outcome().is_some() => vec![undo, rematch],
        _ => vec![undo, redo, (button("Restart"), Action::Restart)],
    };
    match controls::button_row(ui, slots.buttons, &buttons) {
        Some(Action::Restart) if session.is_under_way() => {
            *dialog = Dialog::Confirm(Action::Restart)
        }
        action => drop(actions.write_batch(action)),
    }
}

/// Returns the position to show.
fn transport(
    ui: &mut Ui,
    mut area: Rect,
    session: &Session,
    playback: &mut Playback,
) -> Option<usize> {
    let (cursor, end) = (session.game().cursor(), session.game().line().len());
    let is_one_row = area.height() < 2.0 * TOUCH;
    let track = if is_one_row {
        area.take_left(area.width() - 4.0 * (TOUCH + 12.0), 4.0)
    } else {
        area.take_top(TOUCH, 0.0)
    };
    let scrubbed = controls::slider(ui, track, "Position in the game", cursor, end);

    let speed = format!("{}×", playback.speed);
    let play = if playback.is_playing() { "Stop" } else { "Play" };
    let steps = [
        (button("‹").known_as("Step back").enabled(cursor > 0), Step::To(cursor.saturating_sub(1))),
        (button(play).enabled(end > 0).primary(true), Step::Play),
        (button("›").known_as("Step forward").enabled(cursor < end), Step::To(cursor + 1)),
        (button(&speed).known_as("Speed"), Step::Speed),
    ];
    match controls::button_row(ui, area, &steps) {
        Some(Step::To(moves)) => return Some(moves),
        Some(Step::Play) => playback.toggle(),
        Some(Step::Speed) => {
            playback.speed = if playback.speed < 8.0 { playback.speed * 2.0 } else { 0.5 }
        }
        None => {}
    }
    scrubbed
}

#[derive(Clone, Copy)]
enum Step {
    To(usize),
    Play,
    Speed,
}
