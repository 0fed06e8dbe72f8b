//! Makes a backup of everything, and restores one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::controls::{self, button};
use super::frame::DialogFrame;
use super::{Dialog, Gui, Layer, text};
use crate::app::library::Library;
use crate::app::platform::FileDialogs;
use crate::app::settings::Settings;
use crate::i18n::tr;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

#[derive(Clone, Copy)]
enum Choice {
    BackUp,
    Restore,
}

fn show(
    gui: Res<Gui>,
    library: Res<Library>,
    settings: Res<Settings>,
    files: Res<FileDialogs>,
    mut dialog: ResMut<Dialog>,
) {
    if *dialog != Dialog::Backup {
        return;
    }
    let buttons = &[
        (button(tr!("library-backup-make")), Some(Choice::BackUp)),
        (button(tr!("library-backup-restore")), Some(Choice::Restore)),
        (button(tr!("button-close")), None),
    ];
    let reply = DialogFrame { title: tr!("library-backup-title"), width: 460.0, buttons }.show(
        &gui,
        |ui| {
            text::plain(tr!("library-backup-purpose")).show(ui);
            controls::caption(ui, tr!("library-backup-restore-note"));
        },
    );
    match reply.closing(&mut dialog) {
        Some(Choice::BackUp) => library.back_up(&settings),
        Some(Choice::Restore) => files.import(),
        None => {}
    }
}
