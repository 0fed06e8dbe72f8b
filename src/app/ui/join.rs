//! Join: takes a friend's code or link, and the name to play under.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::controls::{self, Field, button};
use super::frame::{Frame, Reply};
use super::{Dialog, Gui, Layer, text};
use crate::app::online::{Invited, OpenLink};
use crate::crowd::protocol::NAME_LETTERS;
use crate::friend::ShareLink;

/// More than a link may hold, so that one that is too long is refused in words, and not cut.
const LIMIT: usize = 10_000;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

#[derive(Default)]
struct Form {
    link: String,
    /// The link was followed, so there is nothing to type but a name.
    is_invited: bool,
    fault: Option<String>,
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
        let fault = ShareLink::read(link).err().map(|why| why.to_string());
        *form = Some(Form { link: link.clone(), is_invited: true, fault });
        *dialog = Dialog::Join;
    }
    // A visit that fails before its game has come says why here, or else as a notice.
    let trouble = links.visit.trouble().filter(|_| links.visit.is_joining());
    if trouble.is_some() || (*dialog != Dialog::Join && form.is_some() && links.visit.is_joining())
    {
        links.visit.end();
    }
    if *dialog != Dialog::Join {
        trouble.into_iter().for_each(|trouble| links.notices.problem(trouble));
        return *form = None;
    }
    let form = form.get_or_insert_default();
    form.fault = trouble.or(form.fault.take());
    let is_joining = links.visit.is_joining();
    let join = button(if is_joining { "Joining…" } else { "Join" }).known_as("Join the game");
    let buttons = &[(join.enabled(!is_joining), Some(())), (button("Cancel"), None)];
    let mut is_entered = false;
    let reply = Frame { title: "Join a friend", width: 460.0, buttons }.show(&gui, |ui| {
        let mut fields = Vec::new();
        if let (true, Ok(ShareLink::Room { server: Some(server), code })) =
            (form.is_invited, ShareLink::read(&form.link))
        {
            text::plain(format!("You are invited to room {code}.")).show(ui);
            controls::caption(ui, format!("It is at {server}."));
        } else {
            controls::heading(ui, "Their code or link");
            let field = Field { label: "Code or link".into(), hint: "KTRW".into(), limit: LIMIT };
            fields.push(field.show(ui, &mut form.link));
        }
        controls::heading(ui, "Your name");
        let field = Field {
            label: "Name to play under".into(),
            hint: "Friend".into(),
            limit: NAME_LETTERS,
        };
        fields.push(field.show(ui, &mut links.settings.name));
        Field::focus_at_first(ui, &fields[0], is_new);
        let has_enter = ui.input(|input| input.key_pressed(Key::Enter));
        is_entered = has_enter && fields.iter().any(|field| field.lost_focus());
        form.fault.iter().for_each(|fault| controls::warning(ui, fault));
    });
    if matches!(reply, Reply::Chose(())) || (is_entered && !is_joining) {
        let link = ShareLink::read(&form.link).map_err(|why| why.to_string());
        form.fault = link.and_then(|link| links.open(link)).err();
    } else {
        reply.closing(&mut dialog);
    }
}
