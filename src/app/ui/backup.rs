//! Makes a backup of everything, and restores one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::controls::{self, button};
use super::frame::Frame;
use super::{Dialog, Gui, Layer, text};
use crate::app::library::Library;
use crate::app::platform::FileDialogs;
use crate::app::settings::Settings;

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
        (button("Back up"), Some(Choice::BackUp)),
        (button("Restore"), Some(Choice::Restore)),
        (button("Close"), None),
    ];
    let reply = Frame { title: "Backup", width: 460.0, buttons }.show(&gui, |ui| {
        let purpose = "One file holds your games, settings and progress. Keep it safe, or take it to \
                       another browser or computer.";
        text::plain(purpose).show(ui);
        controls::caption(ui, "Restoring adds to what is here, and loses none of it.");
    });
    match reply.closing(&mut dialog) {
        Some(Choice::BackUp) => library.back_up(&settings),
        Some(Choice::Restore) => files.import(),
        None => {}
    }
}
