//! A lesson's task, or its praise once the step is done.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::boards::taps::Taps;
use crate::app::guide::guide;
use crate::app::play::{Lesson, Shown};
use crate::app::theme::size;
use crate::app::ui::{controls, text};
use crate::app::words;

#[derive(SystemParam)]
pub struct LessonCard<'w> {
    lesson: Option<Res<'w, Lesson>>,
    shown: Res<'w, Shown>,
    taps: Res<'w, Taps>,
}

impl LessonCard<'_> {
    pub fn show(&self, ui: &mut Ui, is_roomy: bool) {
        let Some(lesson) = &self.lesson else { return };
        let (game, step) = (self.shown.game(), lesson.step());
        let words = if lesson.expected(game).is_empty() { &step.praise } else { &step.task };
        let words = text::plain(words::for_pointer(words, self.taps.is_touch));
        if !is_roomy {
            return words.size(size::BUTTON).show(ui);
        }
        controls::card(ui, |ui| {
            let steps = guide(game.kind()).lesson.len();
            controls::caption(ui, &format!("Step {} of {steps}", lesson.number + 1));
            words.size(size::NAME).show(ui);
        });
    }
}
