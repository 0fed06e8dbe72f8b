//! The buttons under the panel, and a replay's transport.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::Slots;
use crate::app::play::{Action, Analysis, Mode, Playback, Session, Status};
use crate::app::theme::TOUCH;
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, Button, button};
use crate::app::ui::{Dialog, Gui};
use crate::app::voting::{BallotAction, Poll};
use crate::record::Controller;

#[derive(Clone, Copy)]
enum Press {
    Game(Action),
    Ballot(BallotAction),
}

pub fn show(
    gui: Res<Gui>,
    slots: Res<Slots>,
    session: Res<Session>,
    status: Res<Status>,
    poll: Res<Poll>,
    analysis: Res<Analysis>,
    mut playback: ResMut<Playback>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
    mut ballot_actions: MessageWriter<BallotAction>,
) {
    let ui = &mut gui.region("buttons", slots.buttons);
    if let Some(area) = slots.transport {
        actions.write_batch(transport(ui, area, &session, &mut playback).map(Action::Show));
    }
    match controls::button_row(ui, slots.buttons, &offered(&session, &status, &poll, &analysis)) {
        Some(Press::Game(Action::Restart)) if session.is_under_way() => {
            *dialog = Dialog::Confirm(Action::Restart)
        }
        Some(Press::Game(action)) => _ = actions.write(action),
        Some(Press::Ballot(action)) => _ = ballot_actions.write(action),
        None => {}
    }
}

fn offered(
    session: &Session,
    status: &Status,
    poll: &Poll,
    analysis: &Analysis,
) -> Vec<(Button<'static>, Press)> {
    let act = |label, is_enabled, action| (button(label).enabled(is_enabled), Press::Game(action));
    let lead = |label, action| (button(label).primary(true), Press::Game(action));
    let undo = act("Undo", session.can_undo(), Action::Undo);
    let review = act("Review", session.can_review(), Action::Review(true));
    let play_on = |label| act(label, session.game().turn().is_some(), Action::PlayOnFromHere);
    match session.mode {
        Mode::Lesson(_) => Vec::new(),
        Mode::Replay if analysis.is_open => {
            let marked = || analysis.review.marks().map(|(index, _)| index);
            let next = marked().find(|&index| index > session.game().cursor()).or(marked().next());
            vec![
                act("Next mistake", next.is_some(), Action::Show(next.unwrap_or(0))),
                play_on("Try again from here"),
            ]
        }
        Mode::Replay => vec![review, play_on("Play on from here")],
        _ if status.can_stop_chain => {
            vec![act("Take it back", true, Action::Cancel), lead("Stop here", Action::StopChain)]
        }
        _ if session.is_browsing => {
            vec![play_on("Play on from here"), lead("Back to the game", Action::Show(usize::MAX))]
        }
        _ if session.record().result().is_some() => {
            vec![undo, review, lead("Rematch", Action::Rematch)]
        }
        // These stay between a crowd's ballots, so that a late "Close vote" never lands on "Restart".
        _ if session.controller(session.game().position().mover()) == Controller::Crowd => {
            let pause = button(if poll.is_paused { "Resume" } else { "Pause" })
                .known_as("Pause or resume the vote");
            let close = button("Close vote").enabled(status.has_votes).primary(true);
            let host = [
                (pause, BallotAction::Pause(!poll.is_paused)),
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
            act("Redo", session.redo_target().is_some(), Action::Redo),
            act("Hint", session.is_persons_turn(), Action::Hint),
            act("Restart", true, Action::Restart),
        ],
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
