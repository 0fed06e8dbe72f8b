//! Whose turn it is, as a sentence, and the line under it.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::Slots;
use super::keys::Typed;
use crate::app::boards::board;
use crate::app::boards::stage::Stage;
use crate::app::cast::Cast;
use crate::app::play::{Analysis, Aside, Mode, Session, Status};
use crate::app::theme::size;
use crate::app::ui::{Gui, text, words};
use crate::app::voting::Poll;
use crate::record::Controller;

fn sentence(session: &Session, status: &Status, poll: &Poll, cast: &Cast) -> String {
    let game = session.game();
    let name = cast[game.position().mover()].short_name();
    let holder = session.controller(game.position().mover());
    match session.record().result() {
        _ if let Mode::Lesson(lesson) = session.mode => lesson.step().heading.clone(),
        Some(verdict) => words::headline(verdict, cast),
        None if status.is_rolling => "Rolling the die…".into(),
        None if session.seat_to_play().is_none() => format!("{name} to move"),
        None if matches!(holder, Controller::Computer(_)) => format!("{name} is thinking…"),
        None if holder == Controller::Friend => format!("Waiting for {name}…"),
        None if holder == Controller::Crowd && poll.open.is_none() => format!("{name} to move"),
        None if holder == Controller::Crowd && status.request.is_none() => {
            format!("{name}, vote for a move")
        }
        None => format!(
            "{name}, {}",
            status.request.unwrap_or_else(|| board(game.kind()).request(game))
        ),
    }
}

fn commentary(session: &Session, status: &Status, cast: &Cast) -> Option<String> {
    let (shown, all) = (session.game().cursor(), session.game().line().len());
    if matches!(session.mode, Mode::Lesson(_)) {
        None
    } else if let Some(verdict) = session.record().result() {
        Some(words::cause(verdict, cast))
    } else if status.is_rolling {
        Some("1 to 5, the top side starts. 6 to 10, the bottom side.".into())
    } else if session.mode == Mode::Play && session.is_browsing {
        Some(format!("Looking back at move {shown} of {all}."))
    } else {
        let place = || (session.mode == Mode::Replay).then(|| format!("Move {shown} of {all}."));
        board(session.game().kind()).commentary(session, cast).or_else(place)
    }
}

pub fn show(
    gui: Res<Gui>,
    stage: Res<Stage>,
    slots: Res<Slots>,
    analysis: Res<Analysis>,
    session: Res<Session>,
    status: Res<Status>,
    poll: Res<Poll>,
    aside: Res<Aside>,
    typed: Res<Typed>,
    cast: Res<Cast>,
) {
    let ui = &mut gui.region("prompt", stage.layout.panel);
    let size = if slots.prompt.height() > 30.0 { size::HEADING } else { size::TITLE };
    let line = slots.prompt.shrink2([2.0, slots.prompt.height() / 2.0 - 14.0].into());
    text::bold(sentence(&session, &status, &poll, &cast), size).shrinking_to(size::SMALL).put(
        ui,
        line,
        Align2::LEFT_CENTER,
    );

    let note = match &*aside {
        _ if !typed.0.is_empty() => {
            Some(text::strong(format!("Move: {}   Enter plays it", typed.0)))
        }
        Aside::Refusal(reason) => {
            Some(text::strong(reason).size(size::SMALL).colour(cast.theme.danger()))
        }
        Aside::Advice(advice) => Some(text::strong(advice).size(size::SMALL)),
        Aside::None if analysis.is_open => {
            super::review::commentary(&analysis.review, &session, &cast).map(text::quiet)
        }
        Aside::None => commentary(&session, &status, &cast).map(text::quiet),
    };
    if let Some(note) = note {
        let least = if slots.aside.height() > 30.0 { size::SMALL } else { 11.0 };
        note.shrinking_to(least).put(ui, slots.aside.shrink2([2.0, 0.0].into()), Align2::LEFT_TOP);
    }
}
