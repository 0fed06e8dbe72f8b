//! Lists the collections, and renames, exports or deletes the one that is open.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, Vec2};

use crate::app::library::{Browsing, Library};
use crate::app::settings::Settings;
use crate::app::theme::size;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::row::Row;
use crate::app::ui::{Dialog, Gui, flow, text};
use crate::app::words::count;
use crate::record::Collection;
use crate::store::Shelf;

/// Gives the one that was clicked.
pub fn list(
    ui: &mut Ui,
    shelves: &[(Shelf, usize)],
    settings: &Settings,
) -> Option<Option<Arc<Collection>>> {
    let mut collections = Vec::from_iter(shelves.iter().filter_map(|(shelf, games)| match shelf {
        Shelf::Imported(it) => Some((settings.name_of(it.as_deref()), it, *games)),
        Shelf::Played | Shelf::Studies => None,
    }));
    collections.sort_by_cached_key(|(name, ..)| name.to_lowercase());
    let mut chosen = None;
    flow::long_list(ui, collections.len(), |ui, index| {
        let (name, collection, games) = collections[index];
        let lines = vec![text::bold(name, size::NAME), text::quiet(count(games, "game", "games"))];
        let row = Row { lines, padding: Vec2::new(18.0, 12.0), ..Row::default() };
        let area = row.allocate(ui);
        if controls::card_button(ui, area, format!("Open {name}")) {
            chosen = Some(collection.clone());
        }
        row.put(ui, area);
    });
    chosen
}

pub fn dialogs(
    gui: Res<Gui>,
    browsing: Res<Browsing>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
) {
    let (collection, shelf) =
        (browsing.collection.as_deref(), Shelf::Imported(browsing.collection.clone()));
    match &mut *dialog {
        Dialog::Collection { name } => {
            let (mut is_exported, mut is_unwanted) = (false, false);
            let frame = Frame::<()> {
                title: "This collection",
                width: 420.0,
                buttons: &[(button("Done"), None)],
            };
            let reply = frame.show(&gui, |ui| {
                if let Some(Collection { id, .. }) = collection {
                    controls::heading(ui, "Name");
                    Field {
                        label: "Name of the collection".into(),
                        hint: "".into(),
                        limit: 80.max(name.chars().count()),
                    }
                    .show(ui, name);
                    if ![settings.name_of(collection), ""].contains(&name.trim()) {
                        settings.collection_names.insert(id.clone(), name.trim().into());
                    }
                }
                is_exported = button("Export as one file").fill(ui);
                is_unwanted = button("Delete all its games").fill(ui);
            });
            reply.closing(&mut dialog);
            if is_exported {
                library.export_shelf(&shelf, &settings);
                dialog.close();
            } else if is_unwanted {
                *dialog = Dialog::DeleteCollection;
            }
        }
        Dialog::DeleteCollection => {
            let games =
                count(library.games().filter(|game| game.shelf == shelf).count(), "game", "games");
            let warning = format!(
                "\"{}\" has {games}, with any notes of yours. They cannot be brought back.",
                settings.name_of(collection)
            );
            let buttons = &[(button("Keep it"), None), (button("Delete for good"), Some(()))];
            let frame = Frame { title: "Delete this collection?", width: 420.0, buttons };
            if frame.show(&gui, |ui| text::plain(warning).show(ui)).closing(&mut dialog).is_some() {
                library.delete_shelf(&shelf);
                *dialog = Dialog::DeletingCollection;
            }
        }
        Dialog::DeletingCollection if library.is_deleting() => {
            let buttons = &[(button("Deleting…").enabled(false), None)];
            let frame = Frame::<()> { title: "Deleting this collection", width: 420.0, buttons };
            frame.show(&gui, |ui| text::plain("Its games all go together.").show(ui));
        }
        Dialog::DeletingCollection => {
            dialog.close();
            gui.request_repaint();
        }
        _ => {}
    }
}
