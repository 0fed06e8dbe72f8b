//! A good move for the person whose turn it is. The first hint nudges, and the second tells.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{Action, Activity, BoardInput, CurrentGame, Feedback, MoveRefused, Revision};
use crate::ai::coach::Advice;
use crate::ai::{Answer, Job, Task};
use crate::app::schedule::{Phase, Screen};
use crate::app::words;
use crate::i18n::tr;
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, give_hint.in_set(Phase::Effects))
        .add_systems(OnExit(Screen::Game), |mut hint: ResMut<Hint>| *hint = default());
}

#[derive(Resource, Default)]
pub struct Hint {
    question: Option<(Revision, Search)>,
    advice: Option<Advice>,
    /// How often it has been asked for in this position.
    askings: usize,
}

impl Hint {
    pub fn is_allowed(current: &CurrentGame, activity: Activity, input: &BoardInput) -> bool {
        let is_person = |seat| current.record().controller(seat) == Controller::Person;
        activity.is_live() && current.allows_help() && input.seat().is_some_and(is_person)
    }

    /// Whether the next hint names the move.
    pub fn has_nudged(&self) -> bool {
        self.askings > 0
    }

    /// For the live node, once it is known, and whether the move itself may be shown.
    pub fn advice(&self) -> Option<(&Advice, bool)> {
        self.advice.as_ref().map(|advice| (advice, self.askings > 1))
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
    let mut is_news = false;
    for _ in actions.read().filter(|&&action| action == Action::Hint) {
        if Hint::is_allowed(&current, **activity, &input) {
            current.note_hint();
            let job = Job::new(current.record().game(), Task::Hint);
            hint.question.get_or_insert_with(|| (current.revision(), searches.start(job)));
            (hint.askings, is_news) = (hint.askings + 1, true);
        } else {
            refusals.write(MoveRefused(tr!("coach-hint-refused")));
            searches.pacing.keep_drawing();
        }
    }
    if let Some((_, search)) = &mut hint.question
        && let Some(Answer::Hint(advice)) = searches.poll(search)
    {
        (hint.advice, is_news) = (Some(advice), true);
    }
    if is_news {
        *feedback = Feedback::Advice(match hint.advice() {
            None => tr!("coach-hint-searching"),
            Some((advice, false)) => tr!("coach-hint", advice = advice.nudge.clone()),
            Some((advice, true)) => {
                tr!("coach-hint", advice = advice.reason.sentence(words::notation))
            }
        });
    }
}
