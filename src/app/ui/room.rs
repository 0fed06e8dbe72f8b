//! The host's dialog for a room.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::controls::{self, button};
use super::frame::{DialogFrame, DialogReply};
use super::invite::Invitation;
use super::settings::server_fields;
use super::view::GameView;
use super::{Dialog, Gui, Layer, flow, invite, roster, text};
use crate::app::platform::{Keyring, RoomKey, Waker};
use crate::app::play::PlayAction;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::voting::Room;
use crate::crowd::link::HostConnection;
use crate::i18n::{Phrase, tr};
use crate::record::{Controller, Record};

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
    keyring: Res<Keyring>,
    mut settings: ResMut<Settings>,
    mut room: NonSendMut<Room>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<PlayAction>,
) {
    if *dialog != Dialog::Room {
        return;
    }
    if let Some(trouble) = room.trouble().cloned() {
        let reply = show_trouble(&gui, trouble, room.is_for_friends(), &mut settings);
        match reply.closing(&mut dialog) {
            Some(Remedy::TryAgain) => {
                let ticket = match keyring.of_game(&view.current.id) {
                    Some(RoomKey::Host(ticket)) if room.connection().is_none() => Some(ticket),
                    _ => None,
                };
                room.open(ticket, &settings, &waker);
                *dialog = Dialog::Room;
            }
            Some(Remedy::OneScreen) => {
                room.close(&keyring);
                actions.write_batch(seat_friends_here(view.record()));
            }
            None => {}
        }
        return;
    }

    let has_crowd = !room.is_for_friends();
    let go_on = if !view.game().line().is_empty() {
        tr!("room-back-to-game")
    } else if has_crowd {
        tr!("room-start-game")
    } else {
        tr!("room-go-to-game")
    };
    let title = if has_crowd { tr!("room-title-vote") } else { tr!("room-title-friend") };
    let buttons = &[(button(go_on), None), (button(tr!("room-close")), Some(()))];
    let reply = DialogFrame::<()> { title, width: 620.0, buttons }.show(&gui, |ui| {
        let side = (ui.available_width().min(gui.screen().height()) * 0.45).clamp(120.0, 250.0);
        if has_crowd {
            let invitation = Invitation::new(&room, side, 0.0);
            let area = invitation.row.allocate(ui);
            invitation.put(ui, area);
        } else {
            invite::to_room(ui, &room, side);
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
        if has_crowd || connection.roster().iter().len() > 0 {
            switches(ui, connection, has_crowd.then_some(&mut settings.voting.hide_names));
            roster::show(ui, connection, &view, &styles, has_crowd && settings.voting.hide_names);
        }
    });
    if reply.closing(&mut dialog).is_some() {
        room.close(&keyring);
        actions.write_batch(seat_friends_here(view.record()));
    }
}

/// Says why there is no room, beside the settings that might mend it.
fn show_trouble(
    gui: &Gui,
    trouble: Phrase,
    is_for_friends: bool,
    settings: &mut Settings,
) -> DialogReply<Remedy> {
    let title = if is_for_friends {
        tr!("room-friend-cannot-join")
    } else {
        tr!("room-phones-cannot-join")
    };
    let fallback = if is_for_friends { tr!("room-play-here") } else { tr!("room-vote-here") };
    let buttons = &[
        (button(fallback), Some(Remedy::OneScreen)),
        (button(tr!("room-try-again")), Some(Remedy::TryAgain)),
    ];
    DialogFrame { title, width: 480.0, buttons }.show(gui, |ui| {
        text::plain(trouble).show(ui);
        server_fields(ui, settings);
    })
}

fn switches(ui: &mut Ui, connection: &mut HostConnection, hides_names: Option<&mut bool>) {
    let mut is_locked = connection.is_locked();
    let least = text::plain(tr!("room-lock")).width(ui) + 80.0;
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(flow::across(ui.available_width(), least, 28.0, 2), |columns| {
        controls::switch(&mut columns[0], tr!("room-lock"), &mut is_locked);
        if let Some((column, hides_names)) = columns.last_mut().zip(hides_names) {
            controls::switch(column, tr!("room-hide-names"), hides_names);
        }
    });
    connection.set_locked(is_locked);
}

/// With no room, friends on other devices play at this screen.
fn seat_friends_here(record: &Record) -> impl Iterator<Item = PlayAction> {
    record.seats_of(Controller::Friend).map(|seat| PlayAction::HandOver(seat, Controller::Person))
}
