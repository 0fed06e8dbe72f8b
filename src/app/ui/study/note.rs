//! A comment and a mark for the move on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::app::play::StudyAction;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::modes::StudyCommand;
use crate::app::ui::view::GameView;
use crate::app::ui::{Dialog, Gui, text};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::{Mark, Note};

/// The most letters that can be typed. A longer comment that came from a file stays whole.
const LIMIT: usize = 4000;

fn note<'a>(view: &'a GameView) -> &'a Note {
    &view.record().tree()[view.node()]
}

/// The move that the note is on, or `None` for a note on the start.
fn last_move(view: &GameView) -> Option<String> {
    view.game().moves().last().map(words::notation)
}

/// The text with no control characters but plain line breaks, which is all that a field can show.
fn as_paragraphs(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|it: char| it.is_control() && it != '\n', " ")
}

/// The field's height grows with the comment, by up to three lines.
pub fn field_height(ui: &Ui, view: &GameView, width: f32) -> f32 {
    let height_of = |words: &str| text::plain(words).height(ui, width - 16.0);
    let one_line = height_of("");
    let more_lines = height_of(&crate::excerpt::clip(&note(view).comment, 400)) - one_line;
    Field::line_height(ui) + 2.0 + more_lines.min(3.0 * one_line)
}

pub fn field(ui: &mut Ui, view: &GameView, actions: &mut MessageWriter<StudyAction>) -> Response {
    let shown = as_paragraphs(&note(view).comment);
    let hint = match last_move(view) {
        Some(played) => tr!("study-note-hint", played = played),
        None => tr!("study-note-hint-at-start"),
    };
    let field =
        Field { label: tr!("study-comment"), hint, limit: LIMIT.max(shown.chars().count()) };
    let mut typed = shown.clone();
    let response = field.show_paragraphs(ui, &mut typed);
    let typed = as_paragraphs(&typed);
    if typed != shown {
        actions.write(StudyAction::Comment(typed));
    }
    response
}

fn choose_mark(ui: &mut Ui, view: &GameView, actions: &mut MessageWriter<StudyAction>) {
    use Mark::*;
    let mut options = vec![(None, tr!("study-no-mark"))];
    for mark in [Brilliant, Good, Interesting, Dubious, Mistake, Blunder] {
        options.push((Some(mark), Phrase::verbatim(mark.sign())));
    }
    let mut mark = note(view).mark;
    controls::choice(ui, tr!("study-mark"), &mut mark, options);
    if mark != note(view).mark {
        actions.write(StudyAction::Mark(mark));
    }
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<StudyAction>,
    mut was_open: Local<bool>,
) {
    let is_open = *dialog == Dialog::Note;
    let is_new = is_open && !*was_open;
    *was_open = is_open;
    if !is_open {
        return;
    }
    let title = match last_move(&view) {
        Some(played) => tr!("study-note-title", played = played),
        None => tr!("study-note-title-at-start"),
    };
    let buttons = &[(button(tr!("button-done")), None::<()>)];
    let reply = DialogFrame { title, width: 480.0, buttons }.show(&gui, |ui| {
        let field = field(ui, &view, &mut actions);
        Field::focus_at_first(ui, &field, is_new);
        if view.game().cursor() > 0 {
            choose_mark(ui, &view, &mut actions);
            list.show(ui, &Group::of([StudyCommand::Promote, StudyCommand::DeleteLine]));
        }
    });
    reply.closing(&mut dialog);
}
