//! A game's small dialogs: more things to do, pause, and "are you sure?".

use bevy::prelude::*;

use super::bar::naming;
use crate::app::cast::Cast;
use crate::app::play::{Action, Mode, Session};
use crate::app::settings::Settings;
use crate::app::transfer::Transfers;
use crate::app::ui::controls::{self, button};
use crate::app::ui::dialog::Frame;
use crate::app::ui::library::export_formats;
use crate::app::ui::{Dialog, Gui, text};
use crate::record::{Declared, Kind};
use crate::rules::{GameKind, Seat};

pub fn more(
    gui: Res<Gui>,
    session: Res<Session>,
    transfers: Res<Transfers>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::More {
        return;
    }
    let kind = session.game().kind();
    let mut links = Vec::new();
    if let Some(mover) =
        session.record().turn().filter(|_| session.mode == Mode::Play && !session.is_finished())
    {
        let round = (0..session.game().seats())
            .map(|ahead| Seat(((mover.index() + ahead) % session.game().seats()) as u8));
        let is_computer = |seat| matches!(session.kind_of(seat), Kind::Computer(_));
        let declare = |result| Dialog::Confirm(Action::Declare(result));
        links.push(("Pause", Dialog::Paused));
        links.extend(
            round
                .clone()
                .find(|&seat| !is_computer(seat))
                .map(|seat| ("Resign", declare(Declared::Resigned(seat)))),
        );
        links.extend(
            (!round.clone().any(is_computer))
                .then(|| ("Offer a draw", declare(Declared::AgreedDraw))),
        );
    }
    links.extend([("Save under a name", naming(&session)), ("Settings", Dialog::Settings)]);

    let mut next = None;
    let reply =
        Frame::<()> { title: "This game", width: 380.0, buttons: &[(button("Close"), None)] }.show(
            &gui,
            |ui| {
                if kind == GameKind::Tribe {
                    controls::switch(
                        ui,
                        "Show squares that need one more piece",
                        &mut settings.tribe_aid,
                    );
                }
                if kind == GameKind::Checkers && button("Flip the board").fill(ui) {
                    actions.write(Action::Flip);
                    next = Some(Dialog::Closed);
                }
                for (label, link) in links {
                    if button(label).fill(ui) {
                        next = Some(link);
                    }
                }
                for (label, format) in export_formats(kind) {
                    if button(label).fill(ui) {
                        transfers.export_game(session.record(), format);
                        next = Some(Dialog::Closed);
                    }
                }
            },
        );
    reply.closing(&mut dialog);
    if let Some(next) = next {
        *dialog = next;
    }
}

pub fn paused(gui: Res<Gui>, mut dialog: ResMut<Dialog>) {
    if *dialog == Dialog::Paused {
        let frame =
            Frame::<()> { title: "Paused", width: 360.0, buttons: &[(button("Resume"), None)] };
        frame
            .show(&gui, |ui| {
                text::plain("The clock is stopped, and the board is covered.").show(ui)
            })
            .closing(&mut dialog);
    }
}

pub fn confirm(
    gui: Res<Gui>,
    cast: Res<Cast>,
    session: Res<Session>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    let Dialog::Confirm(action) = *dialog else { return };
    let (title, detail, yes) = match action {
        Action::Declare(Declared::Resigned(seat)) => {
            ("Resign?", format!("{} gives up the game.", cast[seat].name), "Resign")
        }
        Action::Declare(_) => {
            ("A draw?", format!("The game ends if {} agree.", cast.list()), "We agree")
        }
        _ if session.record().name.is_some() => {
            ("Start again?", "This game stays in Saved games.".into(), "Start again")
        }
        _ => ("Start again?", "The moves so far will be lost.".into(), "Start again"),
    };
    let buttons = &[(button(yes), Some(action)), (button("Keep playing"), None)];
    let reply =
        Frame { title, width: 420.0, buttons }.show(&gui, |ui| text::plain(detail).show(ui));
    actions.write_batch(reply.closing(&mut dialog));
}
