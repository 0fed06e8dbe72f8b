//! The invitation to a room, and the host's dialog for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};
use qrcode::{EcLevel, QrCode};

use super::carve::{Carve, columns};
use super::controls::{self, button};
use super::frame::Frame;
use super::game::GameView;
use super::style::theme;
use super::{Dialog, Gui, Layer, players, text};
use crate::app::platform::{self, Waker};
use crate::app::play::Action;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, size};
use crate::app::voting::Room;
use crate::app::words::count;
use crate::crowd::link::{Link, Status};
use crate::crowd::protocol::{DEFAULT_PORT, SideId};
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
pub fn invitation(ui: &mut Ui, mut area: Rect, room: &Room) {
    let Some((code, address)) = room.invitation() else {
        let words = if room.trouble().is_some() {
            "Phones cannot join. Choose this to see why."
        } else {
            "Opening a room…"
        };
        text::strong(words).put(ui, area, Align2::CENTER_CENTER);
        return;
    };
    let side = area.height().min(area.width() * 0.48);
    qr_code(
        ui,
        Rect::from_center_size(area.take_left(side, 14.0).center(), vec2(side, side)),
        &address.join_url(code),
    );
    let scale = (side / 130.0).clamp(0.7, 1.5);
    let mut words = Rect::from_center_size(area.center(), vec2(area.width(), 88.0 * scale));
    let heading = match room.link() {
        Some(link) if matches!(link.status(), Status::Reconnecting(_)) => "Reconnecting…",
        Some(link) if link.is_locked() => "The room is locked",
        _ => "Scan to join",
    };
    text::bold(heading, size::NAME * scale).shrinking_to(12.0).put(
        ui,
        words.take_top(24.0 * scale, 0.0),
        Align2::LEFT_CENTER,
    );
    text::plain(address.join_text()).size(size::SMALL * scale).shrinking_to(9.0).put(
        ui,
        words.take_top(22.0 * scale, 0.0),
        Align2::LEFT_CENTER,
    );
    text::bold(code, 32.0 * scale).shrinking_to(16.0).put(ui, words, Align2::LEFT_CENTER);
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
        let area = controls::row(
            ui,
            (ui.available_width() * 0.45).min(gui.screen().height() * 0.4).min(250.0),
        );
        invitation(ui, area, &room);
        if room.addresses().len() > 1 {
            let names: Vec<_> =
                room.addresses().iter().map(|(name, _)| name.clone()).enumerate().collect();
            controls::choice(ui, "The network that the phones are on", &mut room.address, names);
        }
        let Some(link) = room.link_mut() else { return };
        let mut is_locked = link.is_locked();
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns_const(|[left, right]| {
            controls::switch(left, "Lock the room", &mut is_locked);
            controls::switch(right, "Hide names", &mut settings.voting.hide_names);
        });
        link.set_locked(is_locked);
        roster(ui, link, &view, &styles, settings.voting.hide_names);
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
    text::strong("Room server for phones").show(ui);
    let mut row = controls::row(ui, TOUCH);
    if platform::IS_DESKTOP && settings.voting.server.is_empty() {
        let port = settings.voting.listen.port();
        if button(&format!("Port {port} ›"))
            .known_as("Next port")
            .put(ui, row.take_right(116.0, 8.0))
        {
            // It goes round ten ports, from the usual one up.
            settings
                .voting
                .listen
                .set_port(DEFAULT_PORT + port.wrapping_sub(DEFAULT_PORT).wrapping_add(1) % 10);
        }
    }
    let hint = if platform::IS_DESKTOP { "This computer" } else { "wss://example.org" };
    controls::field(ui, row, "Room server", hint, &mut settings.voting.server, 200);
}

fn roster(ui: &mut Ui, link: &mut Link, view: &GameView, styles: &PlayerStyles, hides_names: bool) {
    let everyone = link.roster().iter().len();
    text::strong(if everyone == 0 {
        "Nobody has joined yet".into()
    } else {
        format!("{} in the room", count(link.roster().connected(), "phone", "phones"))
    })
    .show(ui);
    let joinable: Vec<_> = styles
        .seats()
        .filter(|&seat| {
            matches!(view.record().controller(seat), Controller::Crowd | Controller::Friend)
        })
        .collect();
    if joinable.len() > 1 {
        let heads = |seat| link.roster().connected_on(SideId(view.record().series.team(seat).0));
        let sides: Vec<_> = joinable
            .into_iter()
            .map(|seat| format!("{}: {}", styles[seat].name, heads(seat)))
            .collect();
        controls::caption(ui, &sides.join(" · "));
    }
    let across = if ui.available_width() > 480.0 { 2 } else { 1 };
    let pitch = TOUCH + 4.0;
    let area = controls::row(ui, everyone.div_ceil(across) as f32 * pitch);
    // Only the rows in view are laid out, since a room can hold thousands.
    let in_view = ui.clip_rect().expand(pitch);
    let first = ((in_view.top() - area.top()) / pitch) as usize * across;
    let mut removed = None;
    for (index, voter) in link
        .roster()
        .iter()
        .enumerate()
        .skip(first)
        .take((in_view.height() / pitch + 2.0) as usize * across)
    {
        let row = Rect::from_min_size(
            area.min + vec2(0.0, (index / across) as f32 * pitch),
            vec2(area.width(), TOUCH),
        );
        let Some(mut place) = columns(row, across, 20.0).nth(index % across) else {
            continue;
        };
        let name = if hides_names { format!("Voter {}", voter.id.0) } else { voter.name.clone() };
        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(voter.id).max_rect(place));
        if button("Remove")
            .known_as(&format!("Remove {name}"))
            .put(&mut ui, place.take_right(84.0, 6.0))
        {
            removed = Some(voter.id);
        }
        let badge = place.take_left(26.0, 8.0);
        if let Some(seat) = styles
            .seats()
            .find(|&seat| Some(SideId(view.record().series.team(seat).0)) == voter.side)
        {
            players::badge(&ui, badge, &styles[seat], view.game().kind());
        }
        let words = if voter.connected {
            text::plain(name)
        } else {
            text::plain(format!("{name} (away)")).colour(theme(&ui).quiet)
        };
        words.put(&mut ui, place.shrink2(vec2(0.0, 11.0)), Align2::LEFT_CENTER);
    }
    removed.into_iter().for_each(|voter| link.remove(voter));
}
