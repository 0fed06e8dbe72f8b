//! A good move for the person whose turn it is.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{Action, Activity, BoardInput, CurrentGame, Feedback, MoveRefused, Revision};
use crate::ai::{Answer, Job, Task};
use crate::app::schedule::{Phase, Screen};
use crate::app::words;
use crate::record::Controller;
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, give_hint.in_set(Phase::Effects))
        .add_systems(OnExit(Screen::Game), |mut hint: ResMut<Hint>| *hint = default());
}

#[derive(Resource, Default)]
pub struct Hint {
    question: Option<(Revision, Search)>,
    good: Option<Move>,
}

impl Hint {
    pub fn is_allowed(current: &CurrentGame, activity: Activity, input: &BoardInput) -> bool {
        let is_person = |seat| current.record().controller(seat) == Controller::Person;
        activity.is_live() && current.allows_help() && input.seat().is_some_and(is_person)
    }

    /// The move, once it is known. It is for the live node.
    pub fn good_move(&self) -> Option<Move> {
        self.good
    }
}

fn give_hint(
    mut actions: MessageReader<Action>,
    activity: Res<State<Activity>>,
    input: Res<BoardInput>,
    mut current: ResMut<CurrentGame>,
    mut hint: ResMut<Hint>,
    mut feedback: ResMut<Feedback>,
    mut searches: Searches,
    mut refusals: MessageWriter<MoveRefused>,
) {
    if hint.question.as_ref().is_some_and(|(revision, _)| *revision != current.revision()) {
        *hint = default();
    }
    if actions.read().filter(|&&action| action == Action::Hint).count() > 0 {
        if Hint::is_allowed(&current, **activity, &input) {
            current.note_hint();
            let search = searches.start(Job::new(current.record().game(), Task::Hint));
            *hint = Hint { question: Some((current.revision(), search)), good: None };
            *feedback = Feedback::Advice("Looking for a good move…".into());
        } else {
            refusals.write(MoveRefused("A hint is for a person's own turn.".into()));
            searches.pacing.keep_drawing();
        }
    }
    if let Some((_, search)) = &mut hint.question
        && let Some(Answer::Hint { good, reason }) = searches.poll(search)
    {
        *feedback = Feedback::Advice(format!("Hint: {} {reason}.", words::notation(&good)));
        hint.good = current.record().game().read_move(&good).ok();
    }
}
