//! File dialogs, and files dropped on the window.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::transfer::{Arrival, Courier, Transfers};
use crate::store::{export_file, import_file};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped);
}

fn import_dropped(mut drops: MessageReader<FileDragAndDrop>, transfers: Res<Transfers>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (path, courier) = (path_buf.clone(), transfers.courier.clone());
            std::thread::spawn(move || import(&path, &courier));
        }
    }
}

pub fn import(path: &Path, courier: &Courier) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    courier.deliver(
        import_file(path).map_or_else(Arrival::Problem, |import| Arrival::File { name, import }),
    );
}

pub fn pick_files(courier: Courier) {
    let dialog = || {
        AsyncFileDialog::new()
            .add_filter("Saved games and PDN", &["ron", "pdn", "RON", "PDN"])
            .pick_files()
    };
    ask(dialog, courier, |files, courier| {
        files.iter().for_each(|file| import(file.path(), courier))
    });
}

pub fn offer_file(name: String, text: String, courier: Courier) {
    ask(
        || AsyncFileDialog::new().set_file_name(name).save_file(),
        courier,
        move |file, courier| {
            let written = |()| Arrival::News(format!("Exported to {}.", file.path().display()));
            courier.deliver(export_file(file.path(), &text).map_or_else(Arrival::Problem, written));
        },
    );
}

/// Shows a dialog without holding up the window, and hands on what was chosen.
fn ask<T, F: Future<Output = Option<T>>>(
    dialog: impl FnOnce() -> F + Send + 'static,
    courier: Courier,
    chosen: impl FnOnce(T, &Courier) + Send + 'static,
) {
    std::thread::spawn(move || {
        let opened = Instant::now();
        match block_on(dialog()) {
            Some(answer) => chosen(answer, &courier),
            // rfd reports a dialog that never opened as one that was cancelled.
            None if opened.elapsed() < Duration::from_millis(300) => {
                courier.deliver(Arrival::Problem(
                    "No file dialog could be opened. Install zenity or xdg-desktop-portal.".into(),
                ))
            }
            None => {}
        }
    });
}
