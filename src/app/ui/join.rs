//! Join: takes a friend's code or link, and the name to play under.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::controls::{self, Field, button};
use super::frame::{DialogFrame, DialogReply};
use super::{Dialog, Gui, Layer, text};
use crate::app::online::{Invited, OpenLink};
use crate::friend::ShareLink;
use crate::i18n::{Phrase, tr};
use crate::net::NAME_LETTERS;

/// The field takes more than a link may hold, so that a link that is too long is refused in words,
/// and not cut.
const LIMIT: usize = 10_000;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

#[derive(Default)]
struct Form {
    link: String,
    /// The link was followed, so there is nothing to type but a name.
    is_invited: bool,
    fault: Option<Phrase>,
}

fn show(
    gui: Res<Gui>,
    mut invitations: MessageReader<Invited>,
    mut dialog: ResMut<Dialog>,
    mut links: OpenLink,
    mut form: Local<Option<Form>>,
) {
    let is_new = form.is_none();
    if let Some(Invited(link)) = invitations.read().last() {
        let fault = ShareLink::read(link).err().map(|why| why.phrase());
        *form = Some(Form { link: link.clone(), is_invited: true, fault });
        *dialog = Dialog::Join;
    }
    if *dialog != Dialog::Join {
        *form = None;
        return;
    }
    let form = form.get_or_insert_default();
    let is_joining = false;
    let label = if is_joining { tr!("join-button-busy") } else { tr!("join-button") };
    let join = button(label).known_as(tr!("join-button-name")).enabled(!is_joining);
    let buttons = &[(join, Some(())), (button(tr!("button-cancel")), None)];
    let mut is_entered = false;
    let reply = DialogFrame { title: tr!("join-title"), width: 460.0, buttons }.show(&gui, |ui| {
        let mut fields = Vec::new();
        if form.is_invited
            && let Ok(ShareLink::Room { server: Some(server), code }) = ShareLink::read(&form.link)
        {
            text::plain(tr!("join-invited", code = code.to_string())).show(ui);
            controls::caption(ui, tr!("join-server", server = server.to_string()));
        } else {
            controls::heading(ui, tr!("join-link-heading"));
            let field = Field {
                label: tr!("join-link-field"),
                hint: Phrase::verbatim("KTRW"),
                limit: LIMIT,
            };
            fields.push(field.show(ui, &mut form.link));
        }
        controls::heading(ui, tr!("join-name-heading"));
        let field = Field {
            label: tr!("join-name-field"),
            hint: tr!("join-name-hint"),
            limit: NAME_LETTERS,
        };
        fields.push(field.show(ui, &mut links.settings.name));
        Field::focus_at_first(ui, &fields[0], is_new);
        let has_enter = ui.input(|input| input.key_pressed(Key::Enter));
        is_entered = has_enter && fields.iter().any(|field| field.lost_focus());
        if let Some(fault) = &form.fault {
            controls::warning(ui, fault);
        }
    });
    if matches!(reply, DialogReply::Chose(())) || (is_entered && !is_joining) {
        let link = ShareLink::read(&form.link).map_err(|why| why.phrase());
        form.fault = link.and_then(|link| links.open(link)).err();
    } else {
        reply.closing(&mut dialog);
    }
}
