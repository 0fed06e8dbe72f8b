//! The way to the study board from the menu: with an empty board, or with something pasted.

use bevy::prelude::*;

use crate::app::boards::board;
use crate::app::online::TextPasted;
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::setup::board_options;
use crate::app::ui::{Dialog, Gui};
use crate::record::Record;
use crate::rules::{GameKind, Setup};

/// More than any link, or any game that is sent as text.
const LIMIT: usize = 100_000;

pub fn dialog(
    gui: Res<Gui>,
    settings: Res<Settings>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut pastes: MessageWriter<TextPasted>,
    mut form: Local<Option<(Setup, String)>>,
) {
    if *dialog != Dialog::NewStudy {
        return *form = None;
    }
    // At once, since the field would take its line ends away.
    if let Some(text) = gui.pasted_text() {
        pastes.write(TextPasted(text));
        return dialog.close();
    }
    let usual = |kind| settings.lineup(kind).setup.without_chance();
    let (setup, text) = form.get_or_insert_with(|| (usual(GameKind::ALL[0]), String::new()));
    let buttons =
        &[(button("Open").known_as("Open the study board"), Some(())), (button("Cancel"), None)];
    let reply = Frame { title: "Study board", width: 520.0, buttons }.show(&gui, |ui| {
        let mut kind = setup.kind();
        controls::choice(ui, "", &mut kind, GameKind::ALL.iter().map(|&it| (it, it.title())));
        if kind != setup.kind() {
            *setup = usual(kind);
        }
        board_options(ui, setup, board(kind).options(setup).main);
        controls::heading(ui, "Or paste a position, a game or a link");
        Field {
            label: "Position, game or link".into(),
            hint: "B:W21,K22:B1-4".into(),
            limit: LIMIT,
        }
        .show(ui, text);
    });
    match reply.closing(&mut dialog) {
        Some(()) if text.trim().is_empty() => {
            _ = openings.write_batch(Record::new_study(setup.clone()).map(OpenGame::blank))
        }
        Some(()) => _ = pastes.write(TextPasted(std::mem::take(text))),
        None => {}
    }
}
