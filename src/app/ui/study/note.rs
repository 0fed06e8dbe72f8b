//! A comment and a mark for the move on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::app::play::StudyAction;
use crate::app::ui::commands::{CommandList, Group, UiCommand};
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::{Dialog, Gui, text};
use crate::app::words;
use crate::record::{Mark, Note};

/// A file may bring a longer one, which stays whole.
const LIMIT: usize = 4000;

fn note<'a>(view: &'a GameView) -> &'a Note {
    &view.record().tree()[view.node()]
}

fn subject(view: &GameView) -> String {
    view.game().moves().last().map_or("the start".into(), words::notation)
}

/// The text with no control characters but plain line breaks, which is all that a field can show.
fn as_paragraphs(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|it: char| it.is_control() && it != '\n', " ")
}

/// It grows with the comment, up to a few lines.
pub fn field_height(ui: &Ui, view: &GameView, width: f32) -> f32 {
    let lines = |words: &str| text::plain(words).height(ui, width - 16.0);
    let more = lines(&crate::excerpt::clip(&note(view).comment, 400)) - lines("");
    Field::line_height(ui) + 2.0 + more.min(3.0 * lines(""))
}

pub fn field(ui: &mut Ui, view: &GameView, actions: &mut MessageWriter<StudyAction>) -> Response {
    let shown = as_paragraphs(&note(view).comment);
    let (mut typed, hint) = (shown.clone(), format!("Write a note on {}…", subject(view)));
    let limit = LIMIT.max(shown.chars().count());
    let response =
        Field { label: "Comment".into(), hint: hint.into(), limit }.show_paragraphs(ui, &mut typed);
    let typed = as_paragraphs(&typed);
    actions.write_batch((typed != shown).then_some(StudyAction::Comment(typed)));
    response
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<StudyAction>,
    mut was_open: Local<bool>,
) {
    let is_new = !std::mem::replace(&mut *was_open, *dialog == Dialog::Note);
    if *dialog != Dialog::Note {
        return;
    }
    let title = format!("A note on {}", subject(&view));
    let frame = Frame::<()> { title: &title, width: 480.0, buttons: &[(button("Done"), None)] };
    let reply = frame.show(&gui, |ui| {
        let field = field(ui, &view, &mut actions);
        Field::focus_at_first(ui, &field, is_new);
        if view.game().cursor() > 0 {
            use Mark::*;
            let mut mark = note(&view).mark;
            let marks = [Brilliant, Good, Interesting, Dubious, Mistake, Blunder]
                .map(|it| (Some(it), it.sign()));
            controls::choice(ui, "Mark", &mut mark, [(None, "None")].into_iter().chain(marks));
            actions.write_batch((mark != note(&view).mark).then_some(StudyAction::Mark(mark)));
            list.show(ui, &Group::of([UiCommand::Promote, UiCommand::DeleteLine]));
        }
    });
    reply.closing(&mut dialog);
}
