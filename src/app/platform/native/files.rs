//! File dialogs, and files dropped on the window.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::platform::{Arrival, FileDialogs, FileSender};
use crate::record::MAX_BACKUP_BYTES;
use crate::store::{export_file, read_file};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped);
}

fn import_dropped(mut drops: MessageReader<FileDragAndDrop>, dialogs: Res<FileDialogs>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (path, sender) = (path_buf.clone(), dialogs.sender.clone());
            std::thread::spawn(move || import(&path, &sender));
        }
    }
}

pub fn import(path: &Path, sender: &FileSender) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let bytes = read_file(path, MAX_BACKUP_BYTES);
    sender.send(bytes.map_or_else(Arrival::Problem, |bytes| Arrival::file(name, &bytes)));
}

pub fn pick_files(sender: FileSender) {
    let dialog = || {
        AsyncFileDialog::new()
            .add_filter("Saved games, backups and PDN", &["ron", "pdn", "RON", "PDN"])
            .pick_files()
    };
    ask(dialog, sender, |files, sender| files.iter().for_each(|file| import(file.path(), sender)));
}

pub fn offer_file(name: String, bytes: Vec<u8>, sender: FileSender) {
    ask(
        || AsyncFileDialog::new().set_file_name(name).save_file(),
        sender,
        move |file, sender| {
            let written = |()| Arrival::News(format!("Exported to {}.", file.path().display()));
            sender.send(export_file(file.path(), &bytes).map_or_else(Arrival::Problem, written));
        },
    );
}

/// Shows a dialog without holding up the window, and hands on what was chosen.
fn ask<T, F: Future<Output = Option<T>>>(
    dialog: impl FnOnce() -> F + Send + 'static,
    sender: FileSender,
    chosen: impl FnOnce(T, &FileSender) + Send + 'static,
) {
    std::thread::spawn(move || {
        let opened = Instant::now();
        match block_on(dialog()) {
            Some(answer) => chosen(answer, &sender),
            // rfd reports a dialog that never opened as one that was cancelled.
            None if opened.elapsed() < Duration::from_millis(300) => sender.send(Arrival::Problem(
                "No file dialog could be opened. Install zenity or xdg-desktop-portal.".into(),
            )),
            None => {}
        }
    });
}
