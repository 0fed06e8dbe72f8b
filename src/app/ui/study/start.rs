//! The way to the study board from the list of games: with an empty board, or with something pasted.

use bevy::prelude::*;

use crate::app::boards::setup_form;
use crate::app::online::TextPasted;
use crate::app::platform::Locales;
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::setup::{board_options, choose_rules};
use crate::app::ui::{Dialog, Gui};
use crate::i18n::{Phrase, tr};
use crate::record::Record;
use crate::rules::{GameKind, Setup};

/// The field takes more letters than any link has, or any game that is sent as text.
const LIMIT: usize = 100_000;
const EXAMPLE_POSITION: &str = "B:W21,K22:B9-12";

pub struct NewStudyForm {
    setup: Setup,
    /// A position, a game or a link. If there is one, it is opened instead of `setup`.
    text: String,
}

pub fn dialog(
    gui: Res<Gui>,
    settings: Res<Settings>,
    locales: Res<Locales>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut pastes: MessageWriter<TextPasted>,
    mut form: Local<Option<NewStudyForm>>,
) {
    if *dialog != Dialog::NewStudy {
        *form = None;
        return;
    }
    let usual_setup = |kind| settings.lineup(kind).setup.without_chance();
    let NewStudyForm { setup, text } = form.get_or_insert_with(|| NewStudyForm {
        setup: usual_setup(GameKind::ALL[0]),
        text: String::new(),
    });

    // A paste is opened at once, since the field would take its line ends away.
    if let Some(pasted) = gui.pasted_text() {
        open_study(setup, pasted, &mut openings, &mut pastes);
        dialog.close();
        return;
    }

    let open = button(tr!("study-new-open")).known_as(tr!("study-new-open-name"));
    let buttons = &[(open, Some(())), (button(tr!("button-cancel")), None)];
    let frame = DialogFrame { title: tr!("study-new-title"), width: 520.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let mut kind = setup.kind();
        controls::choice(ui, "", &mut kind, GameKind::ALL.iter().map(|&it| (it, it.phrase())));
        if kind != setup.kind() {
            *setup = usual_setup(kind);
        }
        if let Some(chosen) = choose_rules(ui, setup, &locales) {
            *setup = chosen;
        }
        board_options(ui, setup, setup_form(setup).choices().main);
        controls::heading(ui, tr!("study-new-paste"));
        let notation = setup_form(setup).position_text();
        let hint = Phrase::verbatim(notation.map_or(EXAMPLE_POSITION, |it| it.example));
        Field { label: tr!("study-new-field"), hint, limit: LIMIT }.show(ui, text);
    });
    if reply.closing(&mut dialog).is_some() {
        open_study(setup, std::mem::take(text), &mut openings, &mut pastes);
    }
}

fn open_study(
    setup: &Setup,
    text: String,
    openings: &mut MessageWriter<OpenGame>,
    pastes: &mut MessageWriter<TextPasted>,
) {
    if text.trim().is_empty() {
        openings.write_batch(Record::new_study(setup.clone()).map(OpenGame::blank));
    } else if let Some(position) = position_in_variant(setup, &text) {
        openings.write_batch(Record::new_study(position).map(OpenGame::new));
    } else {
        pastes.write(TextPasted(text));
    }
}

/// A bare position does not say which rules it is for, so it is read in the variant that was chosen.
fn position_in_variant(setup: &Setup, text: &str) -> Option<Setup> {
    // Text with quotation marks has tags, and may have moves after them.
    if setup.variant().rules.is_none() || text.contains('"') {
        return None;
    }
    let mut position = setup.clone();
    (setup_form(setup).position_text()?.read)(text, &mut position).ok()?;
    Some(position)
}
