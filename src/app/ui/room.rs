//! The invitation to a room, and the host's dialog for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2};

use super::controls::{self, Field, button};
use super::frame::Frame;
use super::game::GameView;
use super::row::Row;
use super::{Dialog, Gui, Layer, flow, invite, roster, sharing, text};
use crate::app::platform::{self, Key, Keyring, Waker};
use crate::app::play::Action;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::voting::Room;
use crate::crowd::link::{Link, Status};
use crate::crowd::protocol::DEFAULT_PORT;
use crate::record::{Controller, Record};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialog).run_if(in_state(Screen::Game)),
    );
}

/// The QR code, with the address and the room's code beside it.
pub struct Invitation {
    pub row: Row,
    url: Option<String>,
}

impl Invitation {
    /// `side` is the QR code's.
    pub fn new(room: &Room, side: f32, padding: f32) -> Self {
        let padding = Vec2::splat(padding);
        let Some((code, address)) = room.invitation() else {
            let words = match room.trouble() {
                Some(_) => "Phones cannot join. Choose this to see why.",
                None => "Opening a room…",
            };
            let lines = vec![text::strong(words).centred()];
            return Self { row: Row { lines, padding, ..Row::default() }, url: None };
        };
        let heading = match room.link() {
            Some(link) if matches!(link.status(), Status::Reconnecting(_)) => "Reconnecting…",
            Some(link) if link.is_locked() => "The room is locked",
            _ => "Scan to join",
        };
        let (heading_size, address_size, code_size) = match side > 200.0 {
            true => (size::HEADING, size::TITLE, size::DISPLAY),
            false => (size::NAME, size::SMALL, size::SCORE),
        };
        let lines = vec![
            text::bold(heading, heading_size),
            text::plain(address.join_text()).size(address_size),
            text::bold(code, code_size),
        ];
        let row = Row { lead: Vec2::splat(side), lines, padding, ..Row::default() };
        Self { row, url: Some(address.join_url(code)) }
    }

    pub fn put(&self, ui: &mut Ui, area: Rect) {
        let place = self.row.put(ui, area).lead;
        self.url.iter().for_each(|url| sharing::qr_code(ui, place, url));
    }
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
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Room {
        return;
    }
    let has_crowd = !room.is_for_friends();
    if let Some(trouble) = room.trouble().map(String::from) {
        let fallback = if has_crowd { "Vote at this screen" } else { "Play at this screen" };
        let buttons = &[
            (button(fallback), Some(Remedy::OneScreen)),
            (button("Try again"), Some(Remedy::TryAgain)),
        ];
        let title = if has_crowd { "Phones cannot join" } else { "Your friend cannot join" };
        let reply = Frame { title, width: 480.0, buttons }.show(&gui, |ui| {
            text::plain(trouble).show(ui);
            server_fields(ui, &mut settings);
        });
        match reply.closing(&mut dialog) {
            Some(Remedy::TryAgain) => {
                let ticket = match keyring.of_game(&view.current.id) {
                    Some(Key::Host(ticket)) if room.link().is_none() => Some(ticket),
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

    let go_on = match view.game().line().is_empty() {
        true if has_crowd => "Start the game",
        true => "Go to the game",
        false => "Back to the game",
    };
    let title = if has_crowd { "Join the vote" } else { "Invite your friend" };
    let buttons = &[(button(go_on), None), (button("Close the room"), Some(()))];
    let reply = Frame::<()> { title, width: 620.0, buttons }.show(&gui, |ui| {
        let side = (ui.available_width().min(gui.screen().height()) * 0.45).clamp(120.0, 250.0);
        if has_crowd {
            let invitation = Invitation::new(&room, side, 0.0);
            let area = invitation.row.allocate(ui);
            invitation.put(ui, area);
        } else {
            invite::to_room(ui, &room, side);
        }
        if room.addresses().len() > 1 {
            let names: Vec<_> =
                room.addresses().iter().map(|(name, _)| name.clone()).enumerate().collect();
            controls::choice(ui, "The network that they are on", &mut room.address, names);
        }
        let Some(link) = room.link_mut() else { return };
        if has_crowd || link.roster().iter().len() > 0 {
            switches(ui, link, has_crowd.then_some(&mut settings.voting.hide_names));
            roster::show(ui, link, &view, &styles, has_crowd && settings.voting.hide_names);
        }
    });
    if reply.closing(&mut dialog).is_some() {
        room.close(&keyring);
        actions.write_batch(seat_friends_here(view.record()));
    }
}

fn switches(ui: &mut Ui, link: &mut Link, hides_names: Option<&mut bool>) {
    let mut is_locked = link.is_locked();
    let least = text::plain("Lock the room").width(ui) + 80.0;
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(flow::across(ui.available_width(), least, 28.0, 2), |columns| {
        controls::switch(&mut columns[0], "Lock the room", &mut is_locked);
        if let Some((column, hides_names)) = columns.last_mut().zip(hides_names) {
            controls::switch(column, "Hide names", hides_names);
        }
    });
    link.set_locked(is_locked);
}

/// With no room, friends on other devices play at this screen.
fn seat_friends_here(record: &Record) -> impl Iterator<Item = Action> {
    let is_friend = |&seat: &Seat| record.controller(seat) == Controller::Friend;
    let friends = Seat::all(record.players.len()).filter(is_friend);
    friends.map(|seat| Action::HandOver(seat, Controller::Person))
}

/// Where the room server is.
pub fn server_fields(ui: &mut Ui, settings: &mut Settings) {
    controls::heading(ui, "Room server, for phones and friends");
    let hint = if platform::IS_DESKTOP { "This computer" } else { "wss://example.org" };
    Field { label: "Room server", hint, limit: 200 }.show(ui, &mut settings.voting.server);
    let listen = &mut settings.voting.listen;
    if platform::IS_DESKTOP
        && settings.voting.server.is_empty()
        && button(&format!("Port {} ›", listen.port())).known_as("Next port").fill(ui)
    {
        // It goes round ten ports, from the usual one up.
        listen
            .set_port(DEFAULT_PORT + listen.port().wrapping_sub(DEFAULT_PORT).wrapping_add(1) % 10);
    }
}
