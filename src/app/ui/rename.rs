//! Gives a saved game a name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::controls::{self, Field, button};
use super::frame::{Frame, Reply};
use super::{Dialog, Gui, Layer};
use crate::app::library::Library;
use crate::app::play::CurrentGame;

const LIMIT: usize = 80;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(
    gui: Res<Gui>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut current: Option<ResMut<CurrentGame>>,
    mut was_open: Local<bool>,
) {
    let is_new = !std::mem::replace(&mut *was_open, matches!(*dialog, Dialog::Rename { .. }));
    let Dialog::Rename { id, name } = &mut *dialog else { return };
    let mut is_entered = false;
    let buttons = &[(button("Save").known_as("Save the name"), Some(())), (button("Cancel"), None)];
    let mut reply = Frame { title: "Name this game", width: 460.0, buttons }.show(&gui, |ui| {
        let field =
            Field { label: "Name of the game".into(), hint: "Sunday rematch".into(), limit: LIMIT };
        let field = field.show(ui, name);
        Field::focus_at_first(ui, &field, is_new);
        is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        controls::caption(
            ui,
            if library.is_unstored(id) {
                "This game could not be saved. To keep it, export it."
            } else {
                "Every game is saved as you play. A name makes it easier to find."
            },
        );
    });
    if is_entered {
        reply = Reply::Chose(());
    }
    if let Reply::Chose(()) = reply {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        library.rename(id.clone(), name, current.as_deref_mut());
    }
    reply.closing(&mut dialog);
}
