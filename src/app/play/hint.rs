//! A good move for the person whose turn it is. The first hint nudges, and the second tells.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{BoardInput, CurrentGame, Feedback, MoveRefused, Revision};
use crate::ai::coach::Advice;
use crate::ai::{Answer, Job, Task};
use crate::app::schedule::Phase;
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    app.add_message::<AskForHint>().add_systems(Update, give_hint.in_set(Phase::Effects));
}

#[derive(Message, Clone, Copy)]
pub struct AskForHint;

/// This belongs to the game and not to its mode, so that a hint outlasts a look at the study board.
#[derive(Component, Default)]
pub struct Hint {
    /// The search for a good move, with the position that it was begun in.
    question: Option<(Revision, Search)>,
    advice: Option<Advice>,
    /// How often a hint has been asked for in this position.
    askings: usize,
}

impl Hint {
    pub fn is_allowed(current: &CurrentGame, input: &BoardInput) -> bool {
        let is_person = |seat| current.record().controller(seat) == Controller::Person;
        current.allows_help() && input.seat().is_some_and(is_person)
    }

    /// Whether the next hint names the move.
    pub fn has_nudged(&self) -> bool {
        self.askings > 0
    }

    /// The advice for the live node, once it is known, and whether the move itself may be shown.
    pub fn advice(&self) -> Option<(&Advice, bool)> {
        self.advice.as_ref().map(|advice| (advice, self.askings > 1))
    }

    fn phrase(&self) -> Phrase {
        match self.advice() {
            None => tr!("coach-hint-searching"),
            Some((advice, false)) => tr!("coach-hint", advice = advice.nudge.clone()),
            Some((advice, true)) => {
                tr!("coach-hint", advice = advice.reason.sentence(words::notation))
            }
        }
    }
}

fn give_hint(
    mut askings: MessageReader<AskForHint>,
    game: Single<(&mut Hint, &mut CurrentGame, &mut Feedback, &BoardInput)>,
    mut searches: Searches,
    mut refusals: MessageWriter<MoveRefused>,
) {
    let (mut hint, mut current, mut feedback, input) = game.into_inner();
    if hint.question.as_ref().is_some_and(|(revision, _)| *revision != current.revision()) {
        *hint = Hint::default();
    }
    for AskForHint in askings.read() {
        if !Hint::is_allowed(&current, input) {
            refusals.write(MoveRefused(tr!("coach-hint-refused")));
            searches.pacing.keep_drawing();
            continue;
        }
        current.note_hint();
        let job = Job::new(current.record().game(), Task::Hint);
        hint.question.get_or_insert_with(|| (current.revision(), searches.start(job)));
        hint.askings += 1;
        *feedback = Feedback::Advice(hint.phrase());
    }
    if let Some((_, search)) = &mut hint.question
        && let Some(Answer::Hint(advice)) = searches.poll(search)
    {
        hint.advice = Some(advice);
        *feedback = Feedback::Advice(hint.phrase());
    }
}
