//! The computer's moves and hints, thought out away from the frame.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Aside, Mode, MoveRefused, MoveRequested, Revision, Session, Status};
use crate::ai::{Answer, Job, Level, Task};
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::cast::Cast;
use crate::app::notices::Notices;
use crate::app::pacing::{Pacing, Waker};
use crate::app::platform::Thought;
use crate::app::ui::{Dialog, words};
use crate::app::{Phase, Screen};
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .init_resource::<Hint>()
        .add_systems(
            Update,
            ((move_for_computer, give_hint).in_set(Phase::Seats), draw_hint.in_set(Phase::Mark)),
        )
        .add_systems(
            OnExit(Screen::Game),
            |mut opponent: ResMut<Opponent>, mut hint: ResMut<Hint>| {
                (opponent.0, hint.0) = (None, None);
            },
        );
}

/// A question about one position. Dropping it stops the thinking.
struct Question {
    revision: Revision,
    asked: Duration,
    thought: Option<Thought>,
    /// The move, once it is known.
    answer: Option<String>,
}

impl Question {
    fn ask(session: &Session, task: Task, waker: &Waker, now: Duration) -> Self {
        let thought = Some(Thought::start(Job::new(session.game(), task), waker.clone()));
        Self { revision: session.revision(), asked: now, thought, answer: None }
    }

    /// The reply, in the one frame in which it arrives.
    fn listen(&mut self, notices: &mut Notices) -> Option<Answer> {
        let reply = self.thought.as_mut()?.poll()?;
        self.thought = None;
        reply.map_err(|why| notices.problem(format!("The computer could not think. {why}"))).ok()
    }
}

#[derive(Resource, Default)]
struct Opponent(Option<Question>);

#[derive(Resource, Default)]
struct Hint(Option<Question>);

fn move_for_computer(
    session: Res<Session>,
    status: Res<Status>,
    dialog: Res<Dialog>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut opponent: ResMut<Opponent>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    opponent.0.take_if(|question| question.revision != session.revision());
    let seat = session.seat_to_play().filter(|_| session.mode == Mode::Play);
    let Some(Controller::Computer(level)) = seat.map(|seat| session.controller(seat)) else {
        return;
    };
    let question = opponent.0.get_or_insert_with(|| {
        let task =
            Task::Move { level: level.try_into().unwrap_or(Level::BEST), seed: rand::random() };
        Question::ask(&session, task, &waker, time.elapsed())
    });
    if let Some(Answer::Move(notation)) = question.listen(&mut notices) {
        question.answer = Some(notation);
    }
    if let Some(notation) =
        question.answer.clone().filter(|_| !dialog.covers_board() && !status.is_held)
        && pacing.has_come(question.asked + session.pause_before_move(), &time)
    {
        requests.write(MoveRequested { notation, revision: question.revision, ballot: None });
    }
}

fn give_hint(
    mut actions: MessageReader<Action>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut session: ResMut<Session>,
    mut hint: ResMut<Hint>,
    mut aside: ResMut<Aside>,
    mut notices: ResMut<Notices>,
    mut refusals: MessageWriter<MoveRefused>,
) {
    hint.0.take_if(|question| question.revision != session.revision());
    if actions.read().filter(|&&action| action == Action::Hint).count() > 0 {
        if session.is_persons_turn() {
            session.flag(|flags| flags.used_hint = true);
            hint.0 = Some(Question::ask(&session, Task::Hint, &waker, time.elapsed()));
            *aside = Aside::Advice("Looking for a good move…".into());
        } else {
            refusals.write(MoveRefused("A hint is for a person's own turn.".into()));
        }
    }
    if let Some(question) = &mut hint.0
        && let Some(Answer::Hint { good, reason }) = question.listen(&mut notices)
    {
        *aside = Aside::Advice(format!("Hint: {} {reason}.", words::notation(&good)));
        question.answer = Some(good);
    }
}

fn draw_hint(session: Res<Session>, cast: Res<Cast>, hint: Res<Hint>, mut sketch: ResMut<Sketch>) {
    let current = hint.0.as_ref().filter(|question| question.revision == session.revision());
    if let Some(good) = current.and_then(|question| question.answer.as_ref()) {
        let (game, colour) = (session.game(), cast[session.game().position().mover()].colour);
        board(game.kind()).suggest(game, good, session.flipped, colour, &mut sketch);
    }
}
