//! Gives a saved game a name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::controls::{self, button};
use super::dialog::{Frame, Reply};
use super::{Dialog, Gui, Layer};
use crate::app::library::Library;
use crate::app::notices::Notices;
use crate::app::play::Session;
use crate::app::theme::TOUCH;
use crate::store::Command;

const LIMIT: usize = 80;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(
    gui: Res<Gui>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    session: Option<ResMut<Session>>,
    mut notices: ResMut<Notices>,
    mut was_open: Local<bool>,
) {
    let is_new = !std::mem::replace(&mut *was_open, matches!(*dialog, Dialog::Rename { .. }));
    let Dialog::Rename { id, name } = &mut *dialog else { return };
    let mut is_entered = false;
    let buttons = &[(button("Save").known_as("Save the name"), Some(())), (button("Cancel"), None)];
    let mut reply = Frame { title: "Name this game", width: 460.0, buttons }.show(&gui, |ui| {
        let area = controls::row(ui, TOUCH);
        let field = controls::field(ui, area, "Name of the game", "Sunday rematch", name, LIMIT);
        if is_new || ui.is_sizing_pass() {
            field.request_focus();
        }
        is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        controls::caption(ui, "Every game is saved as you play. A name makes it easier to find.");
    });
    if is_entered {
        reply = Reply::Chose(());
    }
    if let Reply::Chose(()) = reply {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        match session.filter(|session| session.id == *id) {
            Some(mut session) => session.rename(name),
            None => library.send(Command::Rename(id.clone(), name)),
        }
        notices.tell("It is in Saved games.");
    }
    reply.closing(&mut dialog);
}
