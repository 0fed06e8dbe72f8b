//! Whose turn it is, as a sentence, and the line under it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::keys::Typed;
use super::{GameView, Slots};
use crate::app::boards::board;
use crate::app::boards::die::Die;
use crate::app::boards::motion::Motion;
use crate::app::play::{Activity, Analysis, Feedback, Lesson};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::layout::Layout;
use crate::app::ui::{Gui, text};
use crate::app::voting::Poll;
use crate::app::words;
use crate::record::Controller;

/// More than its two lines hold, and little enough to lay out in every frame.
const LONGEST_COMMENT: usize = 300;

/// Until the die has come to rest, who starts is not to be told.
#[derive(SystemParam)]
pub struct Rolling<'w, 's>(Query<'w, 's, &'static Motion, With<Die>>);

impl Rolling<'_, '_> {
    pub fn is_on(&self) -> bool {
        self.0.iter().any(|motion| !motion.is_done())
    }
}

fn sentence(view: &GameView, poll: &Poll, styles: &PlayerStyles) -> String {
    if let Some(result) = view.shown.result() {
        return words::headline(result, styles);
    }
    let (game, mover) = (view.game(), view.game().position().mover());
    let name = styles[mover].short_name();
    match (view.record().controller(mover), view.entry.request) {
        _ if view.activity().is_replay() || !view.shown.is_live(&view.current) => {
            format!("{name} to move")
        }
        (Controller::Computer(_), _) => format!("{name} is thinking…"),
        (Controller::Friend, _) => format!("Waiting for {name}…"),
        (Controller::Crowd, _) if poll.open.is_none() => format!("{name} to move"),
        (Controller::Crowd, None) => format!("{name}, vote for a move"),
        (_, request) => {
            format!("{name}, {}", request.unwrap_or_else(|| board(game.kind()).request(game)))
        }
    }
}

fn commentary(view: &GameView, styles: &PlayerStyles) -> Option<String> {
    let (game, record) = (view.game(), view.record());
    let (shown, all, live) = (game.cursor(), game.line().len(), record.game().cursor());
    let comment = &record.note(shown).comment;
    match view.activity() {
        Activity::Exercise => None,
        _ if !comment.is_empty() => Some(comment.chars().take(LONGEST_COMMENT).collect()),
        _ if let Some(result) = view.shown.result() => Some(words::cause(result, styles)),
        Activity::LookingBack if shown < live => {
            Some(format!("Looking back at move {shown} of {live}."))
        }
        Activity::LookingBack => Some(format!("Looking at move {shown}, which was undone.")),
        _ if let Some(roll) = record.seen_roll().filter(|_| shown == 0) => Some(format!(
            "The die showed {roll}, so {} starts.",
            styles[game.position().mover()].name
        )),
        activity => {
            let place = || activity.is_replay().then(|| format!("Move {shown} of {all}."));
            board(game.kind()).commentary(game, styles).or_else(place)
        }
    }
}

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    slots: Res<Slots>,
    analysis: Res<Analysis>,
    view: GameView,
    rolling: Rolling,
    lesson: Option<Res<Lesson>>,
    poll: Res<Poll>,
    feedback: Res<Feedback>,
    typed: Res<Typed>,
    styles: Res<PlayerStyles>,
) {
    let ui = &mut gui.region("prompt", layout.panel);
    let size = if slots.prompt.height() > 30.0 { size::HEADING } else { size::TITLE };
    let line = slots.prompt.shrink2([2.0, slots.prompt.height() / 2.0 - 14.0].into());
    let heading = match lesson {
        Some(lesson) => lesson.step().heading.clone(),
        None if rolling.is_on() => "Rolling the die…".into(),
        None => sentence(&view, &poll, &styles),
    };
    text::bold(heading, size).shrinking_to(size::SMALL).put(ui, line, Align2::LEFT_CENTER);

    let note = match &*feedback {
        _ if !typed.0.is_empty() => {
            Some(text::strong(format!("Move: {}   Enter plays it", typed.0)))
        }
        Feedback::Refusal(reason) => {
            Some(text::strong(reason).size(size::SMALL).colour(styles.theme.danger()))
        }
        Feedback::Advice(advice) => Some(text::strong(advice).size(size::SMALL)),
        Feedback::None if view.is_reviewing() => {
            super::review::commentary(&analysis.review, &view, &styles).map(text::quiet)
        }
        Feedback::None if rolling.is_on() => {
            Some(text::quiet("1 to 5, the top side starts. 6 to 10, the bottom side."))
        }
        Feedback::None => commentary(&view, &styles).map(text::quiet),
    };
    if let Some(note) = note {
        let least = if slots.feedback.height() > 30.0 { size::SMALL } else { 11.0 };
        note.shrinking_to(least).put(
            ui,
            slots.feedback.shrink2([2.0, 0.0].into()),
            Align2::LEFT_TOP,
        );
    }
}
