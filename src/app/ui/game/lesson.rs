//! A lesson's words and buttons, in place of the move list.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::{GameView, Slots};
use crate::app::guide::guide;
use crate::app::play::{Lesson, OpenGame};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::size;
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui, text};

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    lesson: Res<Lesson>,
    settings: Res<Settings>,
    mut slots: ResMut<Slots>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut openings: MessageWriter<OpenGame>,
) {
    let (kind, step) = (view.game().kind(), lesson.step());
    let (steps, is_done) = (guide(kind).lesson.len(), lesson.expected(view.game()).is_empty());
    let height = slots.detail.height();
    let area = slots.detail.take_top(height, 0.0);
    let ui = &mut gui.region("lesson", area);
    controls::card(ui, area);
    let is_roomy = area.height() > 220.0;
    let mut page = controls::within(ui, area.shrink(if is_roomy { 20.0 } else { 10.0 }));
    egui::ScrollArea::vertical().min_scrolled_height(0.0).show(&mut page, |ui| {
        if is_roomy {
            controls::caption(ui, &format!("Step {} of {steps}", lesson.number + 1));
        }
        let words = text::plain(if is_done { &step.praise } else { &step.task });
        words.size(if is_roomy { size::NAME } else { size::BUTTON }).show(ui);
    });

    let onward = if lesson.number + 1 == steps {
        "Play a game"
    } else if is_done {
        "Next"
    } else {
        "Skip"
    };
    let buttons = [
        (button("Try it again"), lesson.number),
        (button(onward).primary(is_done), lesson.number + 1),
    ];
    let entered =
        (is_done && dialog.is_closed() && gui.key(Key::Enter)).then_some(lesson.number + 1);
    match controls::button_row(ui, slots.buttons, &buttons)
        .or(entered)
        .map(|number| OpenGame::lesson(kind, number))
    {
        Some(Some(step)) => _ = openings.write(step),
        Some(None) => {
            NextState::set_if_neq(&mut screen, Screen::Menu);
            *dialog = Dialog::Setup(settings.lineup(kind));
        }
        None => {}
    }
}
