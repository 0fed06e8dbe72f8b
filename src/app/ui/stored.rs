//! What can be done with one saved game, or with a file that cannot be opened.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::commands::export_label;
use super::controls::button;
use super::frame::Frame;
use super::listing::title;
use super::{Dialog, Gui, Layer, text};
use crate::app::library::{Library, Purpose};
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
    let buttons = &[(button("Open"), Some(())), (button("Close"), None)];
    let reply = Frame { title: title(&game), width: 400.0, buttons }.show(&gui, |ui| {
        if game.shelf == Shelf::Played && !game.in_progress && button("Study").fill(ui) {
            library.read(id.clone(), Purpose::Study(0));
        }
        if button("Rename").fill(ui) {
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
        if button("Delete").fill(ui) {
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
    let buttons = &[(button("Export as it is"), Some(())), (button("Close"), None)];
    let reply =
        Frame { title: "This file cannot be opened", width: 480.0, buttons }.show(&gui, |ui| {
            text::plain(&file.problem).show(ui);
            is_unwanted = button("Remove").fill(ui);
        });
    if reply.closing(&mut dialog).is_some() {
        library.export_file(id);
    } else if is_unwanted {
        *dialog = Dialog::Delete(id);
    }
}

fn confirm_delete(gui: Res<Gui>, mut library: ResMut<Library>, mut dialog: ResMut<Dialog>) {
    let Dialog::Delete(id) = dialog.clone() else { return };
    let warning = match library.get(&id) {
        Some(game) => {
            let is_ranked = top_ten::rank(library.games(), game).is_some();
            let place = if is_ranked { " It also leaves the top ten." } else { "" };
            format!("\"{}\" cannot be brought back.{place}", title(game))
        }
        None if library.damaged().contains_key(&id) => "Its file cannot be brought back.".into(),
        None => return dialog.close(),
    };
    let buttons = &[(button("Keep it"), None), (button("Delete for good"), Some(()))];
    let frame = Frame { title: "Delete this game?", width: 420.0, buttons };
    if frame.show(&gui, |ui| text::plain(warning).show(ui)).closing(&mut dialog).is_some() {
        library.delete(id);
    }
}
