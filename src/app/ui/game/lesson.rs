//! A lesson's words and buttons, in place of the move list.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::Slots;
use crate::app::Screen;
use crate::app::guide::guide;
use crate::app::play::{Mode, OpenGame, Session};
use crate::app::settings::Settings;
use crate::app::theme::size;
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui, text};

pub fn show(
    gui: Res<Gui>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut slots: ResMut<Slots>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut openings: MessageWriter<OpenGame>,
) {
    let Mode::Lesson(lesson) = session.mode else { return };
    let (kind, step) = (session.game().kind(), lesson.step());
    let (steps, is_done) = (guide(kind).lesson.len(), lesson.expected(&session).is_empty());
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
        .map(|number| Session::lesson(kind, number))
    {
        Some(Some(step)) => _ = openings.write(OpenGame(step)),
        Some(None) => {
            NextState::set_if_neq(&mut screen, Screen::Menu);
            *dialog = Dialog::Setup { lineup: settings.lineup(kind), fen: None };
        }
        None => {}
    }
}
