//! The buttons under the panel, and a replay's transport.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::{GameView, Slots};
use crate::app::boards::EntryAction;
use crate::app::play::{Action, Activity, Analysis, Playback};
use crate::app::theme::TOUCH;
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, Button, button};
use crate::app::ui::{Dialog, Gui};
use crate::app::voting::{BallotAction, Poll};
use crate::record::Controller;

#[derive(Clone)]
enum Press {
    Game(Action),
    Entry(EntryAction),
    Ballot(BallotAction),
}

pub fn show(
    gui: Res<Gui>,
    slots: Res<Slots>,
    view: GameView,
    poll: Res<Poll>,
    analysis: Res<Analysis>,
    mut playback: ResMut<Playback>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
    mut entry_actions: MessageWriter<EntryAction>,
    mut ballot_actions: MessageWriter<BallotAction>,
) {
    let ui = &mut gui.region("buttons", slots.buttons);
    if let Some(area) = slots.transport {
        actions.write_batch(transport(ui, area, &view, &mut playback).map(Action::Show));
    }
    match controls::button_row(ui, slots.buttons, &offered(&view, &poll, &analysis)) {
        Some(Press::Game(Action::Restart)) if !view.game().line().is_empty() => {
            *dialog = Dialog::Confirm(Action::Restart)
        }
        Some(Press::Game(action)) => _ = actions.write(action),
        Some(Press::Entry(action)) => _ = entry_actions.write(action),
        Some(Press::Ballot(action)) => _ = ballot_actions.write(action),
        None => {}
    }
}

fn offered(view: &GameView, poll: &Poll, analysis: &Analysis) -> Vec<(Button<'static>, Press)> {
    let act = |label, is_enabled, action| (button(label).enabled(is_enabled), Press::Game(action));
    let lead = |label, action| (button(label).primary(true), Press::Game(action));
    let undo = act("Undo", view.current.undo_target().is_some(), Action::Undo);
    let review = act("Review", view.can_review(), Action::Review);
    let play_on = |label| act(label, view.game().turn().is_some(), Action::PlayOnFromHere);
    match view.activity() {
        Activity::Exercise => Vec::new(),
        Activity::Reviewing => {
            let marked = || analysis.review.faults().map(|(index, _)| index);
            let next = marked().find(|&index| index > view.game().cursor()).or(marked().next());
            vec![
                act("Next mistake", next.is_some(), Action::Show(next.unwrap_or(0))),
                play_on("Try again from here"),
            ]
        }
        Activity::Replaying => vec![review, play_on("Play on from here")],
        _ if view.entry.can_stop => {
            vec![
                (button("Take it back"), Press::Entry(EntryAction::Cancel)),
                (button("Stop here").primary(true), Press::Entry(EntryAction::Stop)),
            ]
        }
        _ if !view.shown.is_live(&view.current) => {
            vec![play_on("Play on from here"), lead("Back to the game", Action::ShowLatest)]
        }
        _ if view.record().result().is_some() => {
            vec![undo, review, lead("Rematch", Action::Rematch)]
        }
        // These stay between a crowd's ballots, so that a late "Close vote" never lands on "Restart".
        _ if view.record().controller(view.game().position().mover()) == Controller::Crowd => {
            let is_paused = poll.open.as_ref().is_some_and(|ballot| ballot.is_paused);
            let pause = button(if is_paused { "Resume" } else { "Pause" })
                .known_as("Pause or resume the vote");
            let close = button("Close vote").enabled(poll.has_votes()).primary(true);
            let host = [
                (pause, BallotAction::Pause(!is_paused)),
                (button("+15 s"), BallotAction::Extend),
                (close, BallotAction::Close),
            ];
            [undo]
                .into_iter()
                .chain(host.map(|(button, action)| (button, Press::Ballot(action))))
                .collect()
        }
        _ => vec![
            undo,
            act("Redo", view.current.redo_target().is_some(), Action::Redo),
            act("Hint", view.can_hint(), Action::Hint),
            act("Restart", true, Action::Restart),
        ],
    }
}

/// Returns the position to show.
fn transport(
    ui: &mut Ui,
    mut area: Rect,
    view: &GameView,
    playback: &mut Playback,
) -> Option<usize> {
    let (cursor, end) = (view.game().cursor(), view.game().line().len());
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
