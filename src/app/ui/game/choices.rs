//! A game's small dialogs: more things to do, pause, and "are you sure?".

use bevy::prelude::*;

use super::bar::naming;
use crate::app::cast::Cast;
use crate::app::play::{Action, Analysis, Mode, Session};
use crate::app::settings::Settings;
use crate::app::theme::TOUCH;
use crate::app::transfer::Transfers;
use crate::app::ui::controls::{self, button};
use crate::app::ui::dialog::Frame;
use crate::app::ui::library::export_formats;
use crate::app::ui::{Dialog, Gui, text};
use crate::app::voting::Room;
use crate::record::{Controller, Declared, Format};
use crate::rules::{GameKind, Seat};

enum Link {
    Open(Dialog),
    Act(Action),
    Export(Format),
}

fn links(session: &Session, analysis: &Analysis, room: &Room) -> Vec<(&'static str, Link)> {
    let (game, mut links) = (session.game(), Vec::new());
    let mut offer = |is_apt: bool, label, link| links.extend(is_apt.then_some((label, link)));
    let is_live = session.mode == Mode::Play && !session.is_finished();
    let is_computer = |seat| matches!(session.controller(seat), Controller::Computer(_));
    let from_mover =
        || Seat::all(game.seats()).cycle().skip(game.position().mover().index()).take(game.seats());
    let resigner = from_mover()
        .find(|&seat| matches!(session.controller(seat), Controller::Person | Controller::Crowd));
    let confirm = |action| Link::Open(Dialog::Confirm(action));

    offer(room.is_wanted() && session.mode == Mode::Play, "The room", Link::Open(Dialog::Room));
    offer(is_live, "Pause", Link::Open(Dialog::Paused));
    offer(game.kind() == GameKind::Checkers, "Flip the board", Link::Act(Action::Flip));
    offer(is_live, "Restart", confirm(Action::Restart));
    if let Some(seat) = resigner.filter(|_| is_live && !session.is_browsing) {
        offer(true, "Resign", confirm(Action::Declare(Declared::Resigned(seat))));
    }
    offer(
        is_live && !session.is_browsing && !from_mover().any(is_computer),
        "Offer a draw",
        confirm(Action::Declare(Declared::AgreedDraw)),
    );
    offer(analysis.is_open, "Close the review", Link::Act(Action::Review(false)));
    offer(
        session.can_review() && session.has_ballots(),
        "Crowd report",
        Link::Open(Dialog::Report),
    );
    if !matches!(session.mode, Mode::Lesson(_)) {
        offer(session.is_finished(), "Rematch", Link::Act(Action::Rematch));
        offer(true, "Save under a name", Link::Open(naming(session)));
        export_formats(game.kind())
            .for_each(|(label, format)| offer(true, label, Link::Export(format)));
    }
    offer(true, "How to play", Link::Open(Dialog::Help(game.kind())));
    offer(true, "Settings", Link::Open(Dialog::Settings));
    links
}

pub fn more(
    gui: Res<Gui>,
    session: Res<Session>,
    analysis: Res<Analysis>,
    room: NonSend<Room>,
    transfers: Res<Transfers>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::More {
        return;
    }
    let (links, mut followed) = (links(&session, &analysis, &room), None);
    let reply =
        Frame::<()> { title: "This game", width: 440.0, buttons: &[(button("Close"), None)] }.show(
            &gui,
            |ui| {
                for pair in links.chunks(2) {
                    let area = controls::row(ui, TOUCH);
                    let buttons: Vec<_> =
                        pair.iter().map(|(label, link)| (button(label), link)).collect();
                    followed = controls::button_row(ui, area, &buttons).or(followed);
                }
                if session.game().kind() == GameKind::Tribe {
                    controls::switch(
                        ui,
                        "Show squares that need one more piece",
                        &mut settings.tribe_aid,
                    );
                }
            },
        );
    reply.closing(&mut dialog);
    let Some(link) = followed else { return };
    dialog.close();
    match link {
        Link::Open(next) => *dialog = next.clone(),
        Link::Act(action) => _ = actions.write(*action),
        Link::Export(format) => transfers.export_game(session.record(), *format),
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
            ("Resign?", format!("{} gives up the game.", cast[seat].name), "Yes, resign")
        }
        Action::Declare(_) => {
            ("A draw?", format!("The game ends if {} agree.", cast.list()), "We agree")
        }
        _ if session.record().name.is_some() => {
            ("Start again?", "This game stays in Saved games.".into(), "Start again")
        }
        _ => ("Start again?", "The moves so far will be lost.".into(), "Start again"),
    };
    let buttons = &[(button("Keep playing"), None), (button(yes), Some(action))];
    let reply =
        Frame { title, width: 420.0, buttons }.show(&gui, |ui| text::plain(detail).show(ui));
    actions.write_batch(reply.closing(&mut dialog));
}
