//! The commands of the review, of exercises, and of the board's aid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::Shortcut::{self, Plain};
use super::list::entry;
use super::{Entry, UiCommand};
use crate::app::boards::aid::AidSwitch;
use crate::app::play::{Entrance, GameReview, Learner, Sequel, Source};
use crate::app::settings::Settings;
use crate::app::ui::game::GameView;
use crate::app::ui::layout::Layout;

const ENTER: &[Shortcut] = &[Plain(Key::Enter)];

#[derive(SystemParam)]
pub(super) struct CoachList<'w> {
    review: Res<'w, GameReview>,
    learner: Res<'w, Learner>,
    settings: Res<'w, Settings>,
    layout: Res<'w, Layout>,
    switch: Option<AidSwitch<'w>>,
}

impl CoachList<'_> {
    #[rustfmt::skip]
    pub fn entries(&self, view: Option<&GameView>) -> Vec<Entry> {
        use UiCommand::*;
        let Self { review, learner, settings, layout, switch } = self;
        let (exercise, is_reviewing) = (view.and_then(|it| it.exercise.as_deref()), view.is_some_and(|it| it.is_reviewing()));
        let outcome = view.zip(exercise).and_then(|(view, it)| it.outcome(view.game())).map(|path| path.is_right);
        let (is_open, is_done) = (exercise.is_some() && outcome != Some(true), exercise.is_some_and(|it| it.is_done_right()));
        let enter_if = |is_main| if is_main { ENTER } else { &[] };
        let sequel = exercise.and_then(|it| it.sequel(learner));
        let onward = match &sequel {
            Some(Sequel::SetUp) => "Play a game",
            Some(Sequel::Review(_)) => "Back to the review",
            _ if !is_done => "Skip",
            Some(Sequel::Exercise(Source::Step { step: 0, .. })) => "Next lesson",
            Some(Sequel::Exercise(Source::Puzzle { .. })) => "Next puzzle",
            Some(Sequel::Exercise(_)) => "Next",
            Some(Sequel::Learn) | None => "Done",
        };
        let leads_elsewhere = exercise.is_some_and(|it| matches!(it.source, Source::Step { entrance: Entrance::SetUp, .. }));
        let open_point = view.and_then(|it| it.turning_point());
        let next_point = match open_point {
            None => "Turning points",
            Some(_) if layout.is_roomy() => "Next turning point",
            Some(_) => "Next",
        };
        let aid = switch.as_ref().and_then(AidSwitch::aid);
        let (is_on, is_overlay) = switch.as_ref().map_or((false, false), |it| (it.is_on(settings), it.is_overlay()));
        let (marks, name) = aid.as_ref().map_or(("", ""), |it| (it.marks, it.overlay.unwrap_or_default()));
        vec![
            entry(Nudge, "Nudge me", "In an exercise, get a clue").keys(&[Plain(Key::T)])
                .when(is_open).enabled(exercise.is_some_and(|it| it.nudge.is_none())),
            entry(Reveal, "Show me", "Have the coach play the answer").when(is_open),
            entry(Explain, "Show why", "See what the move of the game leads to").when(open_point.is_some() && outcome.is_none()),
            entry(Retry, "Try again", "After a wrong try, go back to before it").keys(enter_if(outcome == Some(false))).when(outcome.is_some()),
            entry(NextExercise, onward, "Go on").keys(enter_if(is_done)).when(sequel.is_some()),
            entry(NextLesson, "Next lesson", "Go on with the course").when(leads_elsewhere && is_done && exercise.is_some_and(|it| it.next_lesson().is_some())),
            entry(NextTurningPoint, next_point, "Go to a moment where the game turned, and find a better move")
                .known_as(if open_point.is_some() { "Next turning point" } else { next_point })
                .keys(enter_if(is_done)).when(is_reviewing && review.next_after(open_point).is_some()),
            entry(LearnIdea, "Learn it", "Take the lesson on this idea").when(exercise.is_some_and(|it| it.idea(review).is_some())),
            entry(NextMistake, "Next mistake", "Show the next move that could have been better")
                .when(is_reviewing).enabled(review.faults().next().is_some()),
            entry(CloseReview, "Close the review", "Go back to the plain replay").when(is_reviewing),
            entry(Overlay, format!("{name}: {}", if is_on { "shown" } else { "hidden" }), format!("Mark {marks}")).when(is_overlay),
            entry(Aid, if is_on { "Hide the learner's aid" } else { "Show the learner's aid" }, format!("Mark {marks}")).when(aid.is_some() && !is_overlay),
        ]
    }
}
