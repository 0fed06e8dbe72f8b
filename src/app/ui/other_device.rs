//! "Use on another device": shows the link that gives a second device the same seats.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::controls::{self, button};
use super::frame::DialogFrame;
use super::invite_friend::show_links;
use super::{Dialog, Gui, Layer, text};
use crate::app::online::{Friends, Online};
use crate::app::pacing::Pacing;
use crate::app::platform::Keyring;
use crate::app::settings::Settings;
use crate::i18n::{Phrase, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

#[derive(Default)]
struct Form {
    /// This is the index of the network whose link is shown.
    network: usize,
    fault: Option<Phrase>,
}

fn show(
    gui: Res<Gui>,
    friends: Option<Single<&Friends>>,
    settings: Res<Settings>,
    keyring: Res<Keyring>,
    mut online: NonSendMut<Online>,
    mut dialog: ResMut<Dialog>,
    mut pacing: ResMut<Pacing>,
    mut form: Local<Form>,
) {
    if *dialog != Dialog::OtherDevice {
        online.stop_sharing();
        form.fault = None;
        return;
    }
    let session = friends.map(|friends| &friends.into_inner().session);
    let mut is_asked = false;
    let buttons = &[(button(tr!("button-done")), None::<()>)];
    let reply =
        DialogFrame { title: tr!("device-title"), width: 620.0, buttons }.show(&gui, |ui| {
            controls::warning(ui, tr!("device-secret"));
            match online.device_links(session) {
                Ok(Some(links)) => {
                    let words = [tr!("device-open-link"), tr!("device-same-seats")];
                    show_links(&gui, ui, &links, &mut form.network, words);
                }
                Ok(None) if online.is_sharing() => text::strong(tr!("friend-connecting")).show(ui),
                Ok(None) => {
                    text::plain(tr!("device-same-seats")).show(ui);
                    is_asked = button(tr!("device-show-link")).fill(ui);
                }
                Err(why) => controls::warning(ui, why),
            }
            if let Some(fault) = &form.fault {
                controls::warning(ui, fault);
            }
        });
    reply.closing(&mut dialog);
    if is_asked {
        let server = match session.and_then(|session| session.credential()) {
            Some(credential) => Ok(credential.server.clone()),
            None => Online::usual_server(&settings),
        };
        form.fault = server.and_then(|server| online.start_sharing(&keyring, server)).err();
        pacing.keep_drawing();
    }
}
