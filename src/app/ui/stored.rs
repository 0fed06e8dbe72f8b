//! What can be done with one saved game, or with a file that cannot be opened.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::controls::button;
use super::frame::DialogFrame;
use super::listing::title;
use super::modes::export_label;
use super::{Dialog, Gui, Layer, text};
use crate::app::boards::setup_form;
use crate::app::library::{Library, Purpose};
use crate::app::online::{GameDeleted, Online};
use crate::i18n::{Phrase, tr};
use crate::record::Format;
use crate::store::{Shelf, top_ten};

pub fn plugin(app: &mut App) {
    let dialogs = (confirm_delete, show_choices, show_damaged).chain();
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Layer::Dialog));
}

fn show_choices(gui: Res<Gui>, mut library: ResMut<Library>, mut dialog: ResMut<Dialog>) {
    let Dialog::Stored(id) = dialog.clone() else { return };
    let Some(game) = library.get(&id).cloned() else { return dialog.close() };
    let mut next = None;
    let buttons =
        &[(button(tr!("library-game-open")), Some(())), (button(tr!("button-close")), None)];
    let reply = DialogFrame { title: title(&game), width: 400.0, buttons }.show(&gui, |ui| {
        text::quiet(setup_form(&game.setup).describe()).show(ui);
        if game.shelf == Shelf::Played
            && !game.in_progress
            && button(tr!("library-game-study")).fill(ui)
        {
            library.read(id.clone(), Purpose::Study(0));
        }
        if button(tr!("library-game-rename")).fill(ui) {
            next = Some(Dialog::Rename {
                id: id.clone(),
                name: game.name.clone().unwrap_or_default(),
            });
        }
        for format in [Format::Ron, Format::Pdn].into_iter().filter(|it| it.holds(&game.setup)) {
            if button(export_label(format)).fill(ui) {
                library.read(id.clone(), Purpose::Export(format));
                next = Some(Dialog::Closed);
            }
        }
        if button(tr!("library-game-delete")).fill(ui) {
            next = Some(Dialog::Delete(id.clone()));
        }
    });
    if reply.closing(&mut dialog).is_some() {
        library.read(id, Purpose::Open);
    } else if let Some(next) = next {
        *dialog = next;
    }
}

fn show_damaged(gui: Res<Gui>, library: Res<Library>, mut dialog: ResMut<Dialog>) {
    let Dialog::Damaged(id) = dialog.clone() else { return };
    let Some(file) = library.damaged().get(&id) else { return dialog.close() };
    let mut is_unwanted = false;
    let buttons =
        &[(button(tr!("library-damaged-export")), Some(())), (button(tr!("button-close")), None)];
    let reply = DialogFrame { title: tr!("library-damaged-title"), width: 480.0, buttons }.show(
        &gui,
        |ui| {
            text::plain(&file.problem).show(ui);
            is_unwanted = button(tr!("library-damaged-remove")).fill(ui);
        },
    );
    if reply.closing(&mut dialog).is_some() {
        library.export_file(id);
    } else if is_unwanted {
        *dialog = Dialog::Delete(id);
    }
}

fn confirm_delete(
    gui: Res<Gui>,
    online: NonSend<Online>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut deletions: MessageWriter<GameDeleted>,
) {
    let Dialog::Delete(id) = dialog.clone() else { return };
    let warning = match library.get(&id) {
        Some(game) if game.in_progress && online.is_being_played(&id) => {
            tr!("friend-delete-warning", title = title(game))
        }
        Some(game) if top_ten::rank(library.games(), game).is_some() => {
            tr!("library-delete-ranked-warning", title = title(game))
        }
        Some(game) => tr!("library-delete-warning", title = title(game)),
        None if library.damaged().contains_key(&id) => tr!("library-delete-damaged-warning"),
        None => return dialog.close(),
    };
    if ask_to_delete(&gui, &mut dialog, tr!("library-delete-title"), warning) {
        // Removing a damaged file gives up no game. Its server's state takes the file's place.
        if library.get(&id).is_some() {
            deletions.write(GameDeleted(id.clone()));
        }
        library.delete(id);
    }
}

/// Shows a warning before a deletion, and says whether the player has confirmed it in this frame.
pub fn ask_to_delete(gui: &Gui, dialog: &mut Dialog, title: Phrase, warning: Phrase) -> bool {
    let buttons = &[
        (button(tr!("library-delete-keep")), None),
        (button(tr!("library-delete-confirm")), Some(())),
    ];
    let frame = DialogFrame { title, width: 420.0, buttons };
    frame.show(gui, |ui| text::plain(warning).show(ui)).closing(dialog).is_some()
}
