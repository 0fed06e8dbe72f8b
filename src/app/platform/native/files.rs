//! File dialogs, and files dropped on the window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::platform::{Arrival, FileDialogs, FileSender};
use crate::i18n::tr;
use crate::record::MAX_BACKUP_BYTES;
use crate::store::{read_named_file, write_named_file};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped);
}

fn import_dropped(mut drops: MessageReader<FileDragAndDrop>, dialogs: Res<FileDialogs>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            let sender = dialogs.sender.clone();
            std::thread::spawn(move || import(&path, &sender));
        }
    }
}

pub fn import(path: &Path, sender: &FileSender) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    sender.send(match read_named_file(path, MAX_BACKUP_BYTES) {
        Ok(bytes) => Arrival::file(name, &bytes),
        Err(why) => Arrival::Problem(why.phrase()),
    });
}

pub fn pick_files(sender: FileSender) {
    let dialog = || {
        AsyncFileDialog::new()
            .add_filter(tr!("platform-file-filter").to_string(), &["ron", "pdn", "RON", "PDN"])
            .pick_files()
    };
    ask(dialog, sender, |files, sender| {
        for file in files {
            import(file.path(), sender);
        }
    });
}

pub fn offer_file(name: String, bytes: Vec<u8>, sender: FileSender) {
    let extension = name.rsplit('.').next().unwrap_or_default().to_owned();
    // With a filter, Windows and macOS keep the extension on whatever name is typed.
    let dialog = AsyncFileDialog::new()
        .set_file_name(name)
        .add_filter(extension.to_uppercase(), &[&extension]);
    ask(
        || dialog.save_file(),
        sender,
        move |file, sender| {
            let file = ending_in(&extension, file.path());
            let path = file.display().to_string();
            sender.send(match write_named_file(&file, &bytes) {
                Ok(()) => Arrival::News(tr!("platform-exported", path = path)),
                Err(why) => Arrival::Problem(why.phrase()),
            });
        },
    );
}

/// Puts back an extension that the player has typed over, since Import lists files by theirs.
///
/// The dialog has asked before replacing the chosen file, and no other. So the name stays as it is
/// if that file exists, or if the longer name is taken.
fn ending_in(extension: &str, chosen: &Path) -> PathBuf {
    let has_it = chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let longer = chosen.with_added_extension(extension);
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if has_it || is_taken(chosen) || is_taken(&longer) { chosen.into() } else { longer }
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
            None if opened.elapsed() < Duration::from_millis(300) => {
                sender.send(Arrival::Problem(tr!("platform-no-file-dialog")))
            }
            None => {}
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renamed_export_keeps_its_extension_and_replaces_no_file_unasked() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["taken.ron", "chosen"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        for (typed, written) in [
            ("Final", "Final.ron"),
            ("Ann v. Bo", "Ann v. Bo.ron"),
            ("Final.RON", "Final.RON"),
            ("taken", "taken"),
            ("chosen", "chosen"),
        ] {
            assert_eq!(ending_in("ron", &folder.path().join(typed)), folder.path().join(written));
        }
    }
}
