//! A game's small dialogs: more things to do, pause, and "are you sure?".

use bevy::prelude::*;

use super::GameView;
use super::bar::naming;
use crate::app::boards::board;
use crate::app::library::{Library, export_game};
use crate::app::notices::Notices;
use crate::app::platform::FileDialogs;
use crate::app::play::Action;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::stored::export_formats;
use crate::app::ui::{Dialog, Gui, text};
use crate::app::voting::Room;
use crate::record::{Controller, Declared, Format};
use crate::rules::Seat;

enum Link {
    Open(Dialog),
    Act(Action),
    Export(Format),
}

fn links(view: &GameView, room: &Room) -> Vec<(&'static str, Link)> {
    let (game, mut links) = (view.game(), Vec::new());
    let mut offer = |is_apt: bool, label, link| links.extend(is_apt.then_some((label, link)));
    let is_in_play = view.is_in_play();
    let is_looking_back = !view.shown.is_live(&view.current);
    let is_computer = |seat| matches!(view.record().controller(seat), Controller::Computer(_));
    let from_mover =
        || Seat::all(game.seats()).cycle().skip(game.position().mover().index()).take(game.seats());
    let resigner = from_mover().find(|&seat| {
        matches!(view.record().controller(seat), Controller::Person | Controller::Crowd)
    });
    let confirm = |action| Link::Open(Dialog::Confirm(action));

    offer(room.is_wanted() && view.activity().is_live(), "The room", Link::Open(Dialog::Room));
    offer(is_in_play, "Pause", Link::Open(Dialog::Paused));
    offer(board(game.kind()).flips(), "Flip the board", Link::Act(Action::Flip));
    offer(is_in_play, "Restart", confirm(Action::Restart));
    if let Some(seat) = resigner.filter(|_| is_in_play && !is_looking_back) {
        offer(true, "Resign", confirm(Action::Declare(Declared::Resigned(seat))));
    }
    offer(
        is_in_play && !is_looking_back && !from_mover().any(is_computer),
        "Offer a draw",
        confirm(Action::Declare(Declared::AgreedDraw)),
    );
    offer(view.is_reviewing(), "Close the review", Link::Act(Action::Replay));
    offer(view.can_review() && view.has_ballots(), "Crowd report", Link::Open(Dialog::Report));
    if !view.is_lesson() {
        offer(view.current.is_finished(), "Rematch", Link::Act(Action::Rematch));
        offer(true, "Save under a name", Link::Open(naming(view)));
        export_formats(game.setup())
            .for_each(|(label, format)| offer(true, label, Link::Export(format)));
    }
    offer(true, "How to play", Link::Open(Dialog::Help(game.kind())));
    offer(true, "Settings", Link::Open(Dialog::Settings));
    links
}

pub fn more(
    gui: Res<Gui>,
    view: GameView,
    mut notices: ResMut<Notices>,
    room: NonSend<Room>,
    files: Res<FileDialogs>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::More {
        return;
    }
    let (links, mut followed) = (links(&view, &room), None);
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
                if let Some(aid) = board(view.game().kind()).aid() {
                    controls::switch(ui, &format!("Show {aid}"), &mut settings.aid);
                }
            },
        );
    reply.closing(&mut dialog);
    let Some(link) = followed else { return };
    dialog.close();
    match link {
        Link::Open(next) => *dialog = next.clone(),
        Link::Act(action) => _ = actions.write(*action),
        Link::Export(format) => export_game(view.record(), *format, &files, &mut notices),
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
    styles: Res<PlayerStyles>,
    library: Res<Library>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    let Dialog::Confirm(action) = *dialog else { return };
    let (title, detail, yes) = match action {
        Action::Declare(Declared::Resigned(seat)) => {
            ("Resign?", format!("{} gives up the game.", styles[seat].name), "Yes, resign")
        }
        Action::Declare(_) => {
            ("A draw?", format!("The game ends if {} agree.", styles.list()), "We agree")
        }
        _ if !view.current.is_lost_by_restart() && !library.is_unstored(&view.current.id) => {
            ("Start again?", "This game stays in Saved games.".into(), "Start again")
        }
        _ => ("Start again?", "The moves so far will be lost.".into(), "Start again"),
    };
    let buttons = &[(button("Keep playing"), None), (button(yes), Some(action))];
    let reply =
        Frame { title, width: 420.0, buttons }.show(&gui, |ui| text::plain(detail).show(ui));
    actions.write_batch(reply.closing(&mut dialog));
}
