//! Asks who has opened a link, on a device that has no copy of the link's game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::frame::DialogFrame;
use super::row::Row;
use super::style::theme;
use super::{Dialog, Gui, Layer, players, text};
use crate::app::online::UnknownGameArrived;
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::i18n::tr;
use crate::record::{self, Controller, Player, Record};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.in_set(Layer::Dialog));
}

fn ask(
    gui: Res<Gui>,
    settings: Res<Settings>,
    mut arrivals: ResMut<Messages<UnknownGameArrived>>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
) {
    if let Some(UnknownGameArrived(record)) = arrivals.drain().last() {
        *dialog = Dialog::LinkSeat(record);
    }
    let Dialog::LinkSeat(record) = &*dialog else { return };
    let mut chosen = None;
    let mut is_cancelled = false;
    let frame = DialogFrame::<()> { title: tr!("link-who-title"), width: 420.0, buttons: &[] };
    let reply = frame.show(&gui, |ui| {
        // The link's receiver is the likelier one, and comes first.
        for seat in record.seats_of(Controller::Person).chain(record.seats_of(Controller::Friend)) {
            if answer(ui, record, seat) {
                chosen = Some(record.seen_from(Some(seat)));
            }
        }
        is_cancelled = button(tr!("button-cancel")).fill(ui);
    });
    reply.closing(&mut dialog);
    if let Some(mut seated) = chosen {
        settings.name_owner_in(&mut seated.players);
        seated.last_played = Some(record::now());
        openings.write(OpenGame::new(seated));
        gui.request_repaint();
    } else if is_cancelled {
        dialog.close();
    }
}

/// Shows one player as an answer, and says whether it was chosen.
fn answer(ui: &mut Ui, record: &Record, seat: Seat) -> bool {
    // A nameless player goes by their colour here, since either of them could be "Friend".
    let as_person = |player: &Player| Player { controller: Controller::Person, ..player.clone() };
    let people = Vec::from_iter(record.players.iter().map(as_person));
    let style = &PlayerStyles::new(&people, *theme(ui))[seat];
    let (label, note) = if record.controller(seat) == Controller::Person {
        let label = tr!("link-who-receiver", name = &style.name);
        (label, tr!("link-who-receiver-note"))
    } else {
        let label = tr!("link-who-sender", name = &style.name);
        (label, tr!("link-who-sender-note"))
    };
    let row = Row {
        lead: Vec2::splat(44.0),
        lines: vec![text::bold(&label, size::NAME), text::quiet(&note)],
        padding: Vec2::splat(12.0),
        ..Row::default()
    };
    let area = row.allocate(ui);
    let is_chosen = controls::outlined_button(ui, area, label);
    let badge = row.put(ui, area).lead;
    players::badge(ui, badge, style, record.game().kind());
    is_chosen
}
