//! Carries out the commands of the review, of exercises, and of the board's aid.

use bevy::prelude::*;

use super::{CommandList, UiCommand};
use crate::app::boards::aid::AidSwitch;
use crate::app::library::{Library, Purpose};
use crate::app::play::{
    Action, Entrance, ExerciseAction, GameReview, Learner, OpenGame, Sequel, Source,
};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::ui::game::GameView;
use crate::app::ui::navigation::Navigation;
use crate::app::ui::{Dialog, Gui};
use crate::learn::lesson_on;

/// It leaves the others pressed.
pub(super) fn run(
    gui: Res<Gui>,
    view: GameView,
    switch: AidSwitch,
    learner: Res<Learner>,
    mut list: ResMut<CommandList>,
    mut navigation: Navigation,
    mut review: ResMut<GameReview>,
    mut settings: ResMut<Settings>,
    mut library: ResMut<Library>,
    mut actions: MessageWriter<Action>,
    mut teaching: MessageWriter<ExerciseAction>,
    mut openings: MessageWriter<OpenGame>,
) {
    let (kind, exercise) = (view.game().kind(), view.exercise.as_deref());
    list.pressed.retain(|&command| {
        let mut sequel = None;
        match command {
            UiCommand::Nudge => _ = teaching.write(ExerciseAction::Nudge),
            UiCommand::Reveal => _ = teaching.write(ExerciseAction::Reveal),
            UiCommand::Explain => _ = teaching.write(ExerciseAction::Explain),
            UiCommand::Retry => _ = teaching.write(ExerciseAction::Retry),
            UiCommand::NextExercise => sequel = exercise.and_then(|it| it.sequel(&learner)),
            UiCommand::NextLesson => {
                sequel = exercise.and_then(|it| it.next_lesson()).map(Sequel::Exercise)
            }
            UiCommand::LearnIdea => {
                let entrance = if view.is_reviewing() {
                    Entrance::Review(view.current.id.clone())
                } else {
                    Entrance::Course
                };
                let lesson = exercise.and_then(|it| lesson_on(kind, it.idea(&review)?));
                sequel = lesson.map(|(index, _)| Sequel::Exercise(Source::lesson(index, entrance)));
            }
            UiCommand::NextTurningPoint => {
                let next = review.next_after(view.turning_point());
                review.open(next);
            }
            UiCommand::NextMistake => {
                let marked = || review.faults().map(|(index, _)| index);
                let next = marked().find(|&index| index > view.place()).or(marked().next());
                actions.write_batch(next.map(Action::Show));
            }
            UiCommand::Aid | UiCommand::Overlay => switch.toggle(&mut settings),
            _ => return true,
        }
        navigation.dialog.close();
        match sequel {
            Some(Sequel::Exercise(source)) => {
                _ = openings.write_batch(OpenGame::exercise(kind, source))
            }
            Some(Sequel::Review(game)) => library.read(game, Purpose::Review),
            Some(Sequel::Learn) => navigation.go_to(Screen::Learn),
            Some(Sequel::SetUp) => {
                *navigation.dialog = Dialog::Setup(kind);
                navigation.go_to(Screen::Menu);
            }
            None => {}
        }
        gui.request_repaint();
        false
    });
}
