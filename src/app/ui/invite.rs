//! Invitations: to a room, for voters or a friend, or with the game inside.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2};

use super::controls::{self, button};
use super::frame::Frame;
use super::game::GameView;
use super::row::Row;
use super::{Dialog, Gui, Layer, sharing, text};
use crate::app::online::{link_to_game, link_to_room};
use crate::app::platform;
use crate::app::play::Revision;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::size;
use crate::app::voting::Room;
use crate::crowd::link::Status;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        send_game.in_set(Layer::Dialog).run_if(in_state(Screen::Game)),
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

/// `side` is the QR code's.
pub fn to_room(ui: &mut Ui, room: &Room, side: f32) {
    let (Some(url), Some((code, _))) = (link_to_room(room), room.invitation()) else {
        return text::strong("Opening a room…").centred().show(ui);
    };
    sharing::buttons(ui, &url);
    let lines = vec![
        text::plain("Send them the link, or let them scan it."),
        text::quiet("In Quadrille, Join takes the link or this code."),
        text::bold(code, size::SCORE),
    ];
    let place = Row { lead: Vec2::splat(side), lines, ..Row::default() }.show(ui).lead;
    sharing::qr_code(ui, place, &url);
    let reach = match room.is_local() {
        true => {
            " It works on this network only. For another town, name a room server in Settings, or play by link."
        }
        false => "",
    };
    controls::caption(ui, format!("The first to open it plays, and any others watch.{reach}"));
}

fn send_game(
    gui: Res<Gui>,
    view: GameView,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut made: Local<Option<(Revision, Result<String, String>)>>,
) {
    made.take_if(|(revision, _)| {
        *dialog != Dialog::SendGame || *revision != view.current.revision()
    });
    if *dialog != Dialog::SendGame {
        return;
    }
    let make = || link_to_game(view.record(), &settings).map_err(|why| why.to_string());
    let (_, link) = made.get_or_insert_with(|| (view.current.revision(), make()));
    let mut has_chosen_site = false;
    let frame =
        Frame::<()> { title: "Send the game", width: 460.0, buttons: &[(button("Done"), None)] };
    let reply = frame.show(&gui, |ui| {
        let url = match link {
            Ok(url) => url,
            Err(why) => return controls::warning(ui, why),
        };
        let how = if url.contains("://") { "opens it" } else { "gives it to Join on their menu" };
        let next = if view.is_in_play() { ", moves, and sends a new one back" } else { "" };
        text::plain(format!("The link holds the whole game. Your friend {how}{next}.")).show(ui);
        sharing::buttons(ui, url);
        let site = &settings.last_seen_site;
        if platform::IS_DESKTOP && settings.link_site.is_empty() && !site.is_empty() {
            let offer = format!("A link that you opened came from {site}. If you trust that site, your links can lead there too.");
            controls::caption(ui, &offer);
            has_chosen_site = button("Use that site").fill(ui);
        }
        let side = ui.available_width().min(280.0);
        if sharing::qr_code_fits(ui, side, url) {
            let line = super::flow::strip(ui, side);
            sharing::qr_code(ui, line.shrink2(Vec2::X * (line.width() - side) / 2.0), url);
        }
    });
    reply.closing(&mut dialog);
    if has_chosen_site {
        settings.link_site = settings.last_seen_site.clone();
        *made = None;
    }
}
