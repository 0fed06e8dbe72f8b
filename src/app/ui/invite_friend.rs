//! The invitation to a game on a server, or why there is none.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::frame::DialogFrame;
use super::row::Row;
use super::settings::server_fields;
use super::view::GameView;
use super::{Dialog, Gui, Layer, sharing, text};
use crate::app::online::{Links, Online, Reach, Session, SessionAction};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::i18n::{Phrase, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialog).run_if(in_state(Screen::Game)),
    );
}

fn show(
    gui: Res<Gui>,
    view: GameView,
    online: NonSend<Online>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<SessionAction>,
    mut network: Local<usize>,
) {
    if *dialog != Dialog::Invite {
        return;
    }
    let friends = *view.friends;
    let chosen = match (&friends.session, &friends.trouble) {
        (Session::None, _) => return dialog.close(),
        (Session::Stranded(why), _) => show_trouble(&gui, &[why], &mut settings, &mut dialog),
        (Session::Open { .. }, Some(why)) if !friends.is_on_server() => {
            let words = [why, &tr!("invite-leaving-resigns")];
            show_trouble(&gui, &words, &mut settings, &mut dialog)
        }
        (Session::Starting(_) | Session::Open { .. }, _) => {
            let mut buttons = vec![(button(tr!("invite-go-to-game")), None)];
            if friends.can_cancel {
                buttons.push((button(tr!("invite-cancel")), Some(SessionAction::CancelInvitation)));
            }
            let frame = DialogFrame { title: tr!("invite-title"), width: 620.0, buttons: &buttons };
            let reply = frame.show(&gui, |ui| {
                let Some(links) = online.invitation(friends) else {
                    return text::strong(tr!("friend-connecting")).centred().show(ui);
                };
                let has_free_seat = friends.has_free_seat();
                let who =
                    if has_free_seat { tr!("invite-first-plays") } else { tr!("invite-watches") };
                show_links(&gui, ui, &links, &mut network, [tr!("invite-send-link"), who]);
            });
            reply.closing(&mut dialog)
        }
    };
    if let Some(action) = chosen {
        actions.write(action);
        if action == SessionAction::InviteAgain {
            *dialog = Dialog::Invite;
        }
    }
}

/// Says why the game is on no server, beside the settings that might mend it.
fn show_trouble(
    gui: &Gui,
    sentences: &[&Phrase],
    settings: &mut Settings,
    dialog: &mut Dialog,
) -> Option<SessionAction> {
    // Enter only closes the dialog, since either remedy may give up a game.
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let mut chosen = None;
    let frame = DialogFrame { title: tr!("invite-trouble-title"), width: 480.0, buttons };
    let reply = frame.show(gui, |ui| {
        for &sentence in sentences {
            text::plain(sentence).show(ui);
        }
        if button(tr!("invite-again")).fill(ui) {
            chosen = Some(SessionAction::InviteAgain);
        }
        if button(tr!("invite-play-here")).fill(ui) {
            chosen = Some(SessionAction::PlayHere);
        }
        server_fields(ui, settings);
    });
    reply.closing(dialog);
    if chosen.is_some() {
        dialog.close();
    }
    chosen
}

/// Shows a link to a server as buttons and a QR code, with two sentences beside the code.
pub fn show_links(
    gui: &Gui,
    ui: &mut Ui,
    links: &Links,
    network: &mut usize,
    [first, second]: [Phrase; 2],
) {
    if *network >= links.by_network.len() {
        *network = 0;
    }
    let (_, url) = &links.by_network[*network];
    sharing::buttons(ui, url);
    let side = (ui.available_width().min(gui.screen().height()) * 0.45).clamp(120.0, 250.0);
    let lines = vec![text::plain(first), text::quiet(second)];
    let place = Row { lead: Vec2::splat(side), lines, ..Row::default() }.show(ui).lead;
    sharing::qr_code(ui, place, url);
    match links.reach {
        Reach::Anywhere => {}
        Reach::OwnNetwork => controls::caption(ui, tr!("invite-own-network")),
        Reach::ThisComputer => controls::warning(ui, tr!("invite-this-computer")),
    }
    if links.by_network.len() > 1 {
        let names = links.by_network.iter().map(|(name, _)| Phrase::verbatim(name));
        controls::choice(ui, tr!("room-network"), network, Vec::from_iter(names.enumerate()));
    }
}
