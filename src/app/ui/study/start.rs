//! The way to the study board from the list of games: with an empty board, or with something pasted.

use bevy::prelude::*;

use crate::app::boards::setup_form;
use crate::app::online::TextPasted;
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::setup::board_options;
use crate::app::ui::{Dialog, Gui};
use crate::i18n::{Phrase, tr};
use crate::record::Record;
use crate::rules::{GameKind, Setup};

/// The field takes more letters than any link has, or any game that is sent as text.
const LIMIT: usize = 100_000;
const EXAMPLE_POSITION: &str = "B:W21,K22:B1-4";

pub struct NewStudyForm {
    setup: Setup,
    /// A position, a game or a link. If there is one, it is opened instead of `setup`.
    text: String,
}

pub fn dialog(
    gui: Res<Gui>,
    settings: Res<Settings>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut pastes: MessageWriter<TextPasted>,
    mut form: Local<Option<NewStudyForm>>,
) {
    if *dialog != Dialog::NewStudy {
        *form = None;
        return;
    }
    // A paste is opened at once, since the field would take its line ends away.
    if let Some(text) = gui.pasted_text() {
        pastes.write(TextPasted(text));
        dialog.close();
        return;
    }
    let usual_setup = |kind| settings.lineup(kind).setup.without_chance();
    let NewStudyForm { setup, text } = form.get_or_insert_with(|| NewStudyForm {
        setup: usual_setup(GameKind::ALL[0]),
        text: String::new(),
    });

    let open = button(tr!("study-new-open")).known_as(tr!("study-new-open-name"));
    let buttons = &[(open, Some(())), (button(tr!("button-cancel")), None)];
    let frame = DialogFrame { title: tr!("study-new-title"), width: 520.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let mut kind = setup.kind();
        controls::choice(ui, "", &mut kind, GameKind::ALL.iter().map(|&it| (it, it.phrase())));
        if kind != setup.kind() {
            *setup = usual_setup(kind);
        }
        board_options(ui, setup, setup_form(setup).choices().main);
        controls::heading(ui, tr!("study-new-paste"));
        let hint = Phrase::verbatim(EXAMPLE_POSITION);
        Field { label: tr!("study-new-field"), hint, limit: LIMIT }.show(ui, text);
    });
    if reply.closing(&mut dialog).is_none() {
        return;
    }
    if !text.trim().is_empty() {
        pastes.write(TextPasted(std::mem::take(text)));
    } else if let Ok(study) = Record::new_study(setup.clone()) {
        openings.write(OpenGame::blank(study));
    }
}
