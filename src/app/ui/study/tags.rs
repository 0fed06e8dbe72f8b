//! Shows and changes a game's tags: its event, players, site, date and any others.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::play::{Description, StudyAction};
use crate::app::styles::PlayerStyles;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::{Dialog, Gui};
use crate::app::words;
use crate::record::is_free_tag;

const USUAL: [&str; 3] = ["Site", "Date", "Round"];

pub struct Form {
    description: Description,
    new_tag: String,
}

impl Form {
    fn has(&self, name: &str) -> bool {
        self.description.tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, name: &str) {
        if !self.has(name) {
            self.description.tags.push((name.into(), String::new()));
        }
    }
}

fn entry(ui: &mut Ui, label: &str, hint: &str, value: &mut String) {
    controls::heading(ui, label);
    Field { label: label.into(), hint: hint.into(), limit: value.chars().count().max(200) }
        .show(ui, value);
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<StudyAction>,
    mut form: Local<Option<Form>>,
) {
    if *dialog != Dialog::Tags {
        return *form = None;
    }
    let form = form.get_or_insert_with(|| {
        let mut form = Form { description: Description::of(view.record()), new_tag: String::new() };
        USUAL.into_iter().for_each(|name| form.add(name));
        form
    });
    let buttons = &[(button("Save").known_as("Save the tags"), Some(())), (button("Cancel"), None)];
    let reply = Frame { title: "Tags", width: 480.0, buttons }.show(&gui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let result = view.record().final_result().map(|it| words::headline(it, &styles));
        controls::caption(
            ui,
            format!("{}. An empty tag is left out.", result.as_deref().unwrap_or("No result")),
        );
        entry(ui, "Event", "", &mut form.description.name);
        for (name, seat) in form.description.players.iter_mut().zip(styles.seats()) {
            entry(ui, &format!("{:?}", styles[seat].hue), "", name);
        }
        for (index, (name, value)) in form.description.tags.iter_mut().enumerate() {
            ui.push_id(index, |ui| {
                entry(ui, name, if name == "Date" { "1999.12.31" } else { "" }, value)
            });
        }
        entry(ui, "Another tag's name", "Annotator", &mut form.new_tag);
        let name = form.new_tag.trim().to_owned();
        if !name.is_empty() && !is_free_tag(&name) {
            controls::warning(
                ui,
                "A name is one word of A to Z, digits and _, and not one that the game fills in.",
            );
        }
        if button("Add the tag").enabled(is_free_tag(&name) && !form.has(&name)).fill(ui) {
            form.add(&name);
            form.new_tag.clear();
        }
    });
    if reply.closing(&mut dialog).is_some() {
        form.description.tags.retain(|(_, value)| !value.trim().is_empty());
        actions.write(StudyAction::Describe(form.description.clone()));
    }
}
