//! The host's dialog for a room.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::controls::{self, button};
use super::frame::{DialogFrame, DialogReply};
use super::invite::Invitation;
use super::settings::server_fields;
use super::view::GameView;
use super::{Dialog, Gui, Layer, flow, roster, text};
use crate::app::platform::{OwnServer, Waker};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::voting::Room;
use crate::crowd::link::HostConnection;
use crate::i18n::{Phrase, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialog).run_if(in_state(Screen::Game)),
    );
}

#[derive(Clone, Copy)]
enum Remedy {
    TryAgain,
    OneScreen,
}

fn show(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    waker: Res<Waker>,
    mut own_server: ResMut<OwnServer>,
    mut settings: ResMut<Settings>,
    mut room: NonSendMut<Room>,
    mut dialog: ResMut<Dialog>,
) {
    if *dialog != Dialog::Room {
        return;
    }
    if let Some(trouble) = room.trouble().cloned() {
        let reply = show_trouble(&gui, trouble, &mut settings);
        match reply.closing(&mut dialog) {
            Some(Remedy::TryAgain) => {
                room.open(&settings, &mut own_server, &waker);
                *dialog = Dialog::Room;
            }
            Some(Remedy::OneScreen) => room.close(),
            None => {}
        }
        return;
    }

    let has_begun = !view.game().line().is_empty();
    let go_on = if has_begun { tr!("room-back-to-game") } else { tr!("room-start-game") };
    let title = tr!("room-title-vote");
    let buttons = &[(button(go_on), None), (button(tr!("room-close")), Some(()))];
    let reply = DialogFrame::<()> { title, width: 620.0, buttons }.show(&gui, |ui| {
        let side = (ui.available_width().min(gui.screen().height()) * 0.45).clamp(120.0, 250.0);
        let invitation = Invitation::new(&room, side, 0.0);
        let area = invitation.row.allocate(ui);
        invitation.put(ui, area);
        if room.code().is_some() && room.addresses().is_empty() {
            text::plain(tr!("room-out-of-reach-remedy")).show(ui);
        }
        if room.addresses().len() > 1 {
            let names: Vec<_> = room
                .addresses()
                .iter()
                .map(|(name, _)| Phrase::verbatim(name))
                .enumerate()
                .collect();
            controls::choice(ui, tr!("room-network"), &mut room.address, names);
        }
        let Some(connection) = room.connection_mut() else { return };
        switches(ui, connection, &mut settings.voting.hide_names);
        roster::show(ui, connection, &view, &styles, settings.voting.hide_names);
    });
    if reply.closing(&mut dialog).is_some() {
        room.close();
    }
}

/// Says why there is no room, beside the settings that might mend it.
fn show_trouble(gui: &Gui, trouble: Phrase, settings: &mut Settings) -> DialogReply<Remedy> {
    let title = tr!("room-phones-cannot-join");
    let buttons = &[
        (button(tr!("room-vote-here")), Some(Remedy::OneScreen)),
        (button(tr!("room-try-again")), Some(Remedy::TryAgain)),
    ];
    DialogFrame { title, width: 480.0, buttons }.show(gui, |ui| {
        text::plain(trouble).show(ui);
        server_fields(ui, settings);
    })
}

fn switches(ui: &mut Ui, connection: &mut HostConnection, hides_names: &mut bool) {
    let mut is_locked = connection.is_locked();
    let least = text::plain(tr!("room-lock")).width(ui) + 80.0;
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(flow::across(ui.available_width(), least, 28.0, 2), |columns| {
        controls::switch(&mut columns[0], tr!("room-lock"), &mut is_locked);
        if let Some(column) = columns.last_mut() {
            controls::switch(column, tr!("room-hide-names"), hides_names);
        }
    });
    connection.set_locked(is_locked);
}
