//! Asks which rules a file or a pasted text is under, where several fit.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use crate::app::library::Imports;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::{DialogFrame, DialogReply};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::{Dialog, Gui, text};
use crate::i18n::tr;
use crate::record::GameType;

pub fn dialog(gui: Res<Gui>, mut imports: ResMut<Imports>, mut dialog: ResMut<Dialog>) {
    let Some(question) = imports.question() else { return };
    if dialog.is_closed() {
        *dialog = Dialog::ImportRules(question.suggested);
    }
    let Dialog::ImportRules(chosen) = &mut *dialog else { return };

    let confirm = button(tr!("files-rules-confirm"));
    let buttons = &[(confirm, Some(())), (button(tr!("button-cancel")), None)];
    let frame = DialogFrame { title: tr!("files-rules-title"), width: 460.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let words = match &question.file_name {
            Some(file) => tr!("files-rules-question-file", file = file),
            None => tr!("files-rules-question-pasted"),
        };
        text::plain(words).show(ui);
        // The suggestion comes first, so that it is in view on a small screen.
        let mut options = vec![question.doubt.taken];
        options.extend(&question.doubt.others);
        options.sort_by_key(|&rules| rules != question.suggested);
        for rules in options {
            if option(ui, rules, rules == *chosen) {
                *chosen = rules;
                gui.request_repaint();
            }
        }
    });
    if !matches!(reply, DialogReply::Waiting) {
        let chosen = *chosen;
        imports.answer(reply.closing(&mut dialog).map(|()| chosen));
        gui.request_repaint();
    }
}

/// Shows one rule set to choose, and says whether it was clicked.
fn option(ui: &mut Ui, rules: GameType, is_chosen: bool) -> bool {
    let row = Row {
        lines: vec![text::strong(rules.phrase()), text::quiet(rules.summary())],
        padding: vec2(14.0, 10.0),
        ..Row::default()
    };
    let area = row.allocate(ui);
    let edge = theme(ui).grid;
    let is_clicked = controls::tile(ui, area, rules.phrase(), is_chosen, edge);
    row.put(ui, area);
    is_clicked
}
