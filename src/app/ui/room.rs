//! The invitation to a room, and the host's dialog for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Color32, Rect, Ui, Vec2, vec2};
use qrcode::{EcLevel, QrCode};

use super::controls::{self, Field, button};
use super::frame::Frame;
use super::game::GameView;
use super::row::Row;
use super::{Dialog, Gui, Layer, flow, roster, text};
use crate::app::platform::{self, Waker};
use crate::app::play::Action;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::voting::Room;
use crate::crowd::link::Status;
use crate::crowd::protocol::DEFAULT_PORT;
use crate::record::{Controller, Record};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialog).run_if(in_state(Screen::Game)),
    );
}

/// Dark on white in both themes, with its quiet border, and a whole number of pixels to a module.
fn qr_code(ui: &Ui, area: Rect, url: &str) {
    let encode =
        || QrCode::with_error_correction_level(url, EcLevel::L).ok().map(QrCode::into_colors);
    let Some(modules) =
        ui.data_mut(|data| data.get_temp_mut_or_insert_with(egui::Id::new(url), encode).clone())
    else {
        return;
    };
    let (width, pixels) = (modules.len().isqrt(), ui.pixels_per_point());
    let module = (area.size().min_elem() * pixels / (width + 4) as f32).floor() / pixels;
    let origin =
        (area.center() - egui::Vec2::splat(module * width as f32 / 2.0)).round_to_pixels(pixels);
    ui.painter().rect_filled(area, 8, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for (index, _) in modules.iter().enumerate().filter(|(_, it)| **it == qrcode::Color::Dark) {
        let corner = origin + vec2((index % width) as f32, (index / width) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(corner, vec2(module, module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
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
        self.url.iter().for_each(|url| qr_code(ui, place, url));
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
    mut settings: ResMut<Settings>,
    mut room: NonSendMut<Room>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Room {
        return;
    }
    let has_crowd = styles.seats().any(|seat| view.record().controller(seat) == Controller::Crowd);
    if let Some(trouble) = room.trouble().map(String::from) {
        let fallback = if has_crowd { "Vote at this screen" } else { "Play at this screen" };
        let buttons = &[
            (button(fallback), Some(Remedy::OneScreen)),
            (button("Try again"), Some(Remedy::TryAgain)),
        ];
        let reply = Frame { title: "Phones cannot join", width: 480.0, buttons }.show(&gui, |ui| {
            text::plain(trouble).show(ui);
            server_fields(ui, &mut settings);
        });
        match reply.closing(&mut dialog) {
            Some(Remedy::TryAgain) => {
                room.open(&settings, &waker);
                *dialog = Dialog::Room;
            }
            Some(Remedy::OneScreen) => {
                room.close();
                actions.write_batch(seat_friends_here(view.record()));
            }
            None => {}
        }
        return;
    }

    let go_on = if view.game().line().is_empty() { "Start the game" } else { "Back to the game" };
    let title = if has_crowd { "Join the vote" } else { "Invite your friend" };
    let reply = Frame::<()> {
        title,
        width: 620.0,
        buttons: &[(button(go_on), None), (button("Close the room"), Some(()))],
    }
    .show(&gui, |ui| {
        let side = (ui.available_width().min(gui.screen().height()) * 0.45).clamp(120.0, 250.0);
        let invitation = Invitation::new(&room, side, 0.0);
        let area = invitation.row.allocate(ui);
        invitation.put(ui, area);
        if room.addresses().len() > 1 {
            let names: Vec<_> =
                room.addresses().iter().map(|(name, _)| name.clone()).enumerate().collect();
            controls::choice(ui, "The network that the phones are on", &mut room.address, names);
        }
        let Some(link) = room.link_mut() else { return };
        let mut is_locked = link.is_locked();
        let least = text::plain("Lock the room").width(ui) + 80.0;
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(flow::across(ui.available_width(), least, 28.0, 2), |columns| {
            let last = columns.len() - 1;
            controls::switch(&mut columns[0], "Lock the room", &mut is_locked);
            controls::switch(&mut columns[last], "Hide names", &mut settings.voting.hide_names);
        });
        link.set_locked(is_locked);
        roster::show(ui, link, &view, &styles, settings.voting.hide_names);
    });
    if reply.closing(&mut dialog).is_some() {
        room.close();
        actions.write_batch(seat_friends_here(view.record()));
    }
}

/// With no room, friends on other devices play at this screen.
fn seat_friends_here(record: &Record) -> impl Iterator<Item = Action> {
    let is_friend = |&seat: &Seat| record.controller(seat) == Controller::Friend;
    let friends = Seat::all(record.players.len()).filter(is_friend);
    friends.map(|seat| Action::HandOver(seat, Controller::Person))
}

/// Where the room server is.
pub fn server_fields(ui: &mut Ui, settings: &mut Settings) {
    controls::heading(ui, "Room server for phones");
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
