//! The rules in plain words with diagrams, and the list of shortcuts.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::commands::CommandList;
use super::controls::button;
use super::flow::greatest;
use super::frame::DialogFrame;
use super::picture::{Picture, Pictures};
use super::row::Row;
use super::style::theme;
use super::variant_choice::VariantChoice;
use super::{Dialog, Gui, Layer, text};
use crate::app::boards::taps::Taps;
use crate::app::guide::{Topic, help};
use crate::app::platform::Locales;
use crate::app::play::{Entrance, OpenExercise, Source};
use crate::app::schedule::Screen;
use crate::app::theme::{Theme, size};
use crate::app::words;
use crate::art::BoardArt;
use crate::i18n::{Phrase, tr};
use crate::rules::{Colour, Variant};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_shortcuts, show_rules).chain().in_set(Layer::Dialog),
    );
}

/// Where a button of the rules leads.
#[derive(Clone, Copy)]
enum Destination {
    Lesson,
    Shortcuts,
}

fn show_rules(
    gui: Res<Gui>,
    taps: Res<Taps>,
    locales: Res<Locales>,
    screen: Res<State<Screen>>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenExercise>,
    mut diagrams: Local<HashMap<Variant, Pictures>>,
    mut choice: Local<VariantChoice>,
) {
    let Dialog::Help(variant) = *dialog else { return };
    let kind = variant.kind;
    let diagrams = diagrams.entry(variant).or_default();
    let buttons = &[
        (button(tr!("button-close")), None),
        (button(tr!("guide-lesson")), Some(Destination::Lesson)),
        (button(tr!("guide-keyboard")), Some(Destination::Shortcuts)),
    ];
    let frame =
        DialogFrame { title: tr!("guide-title", game = variant.phrase()), width: 700.0, buttons };
    let reply = frame.show(&gui, |ui| {
        if let Some(other) = choice.show(ui, variant, &locales) {
            *dialog = Dialog::Help(other);
        }
        for (index, topic) in help(variant).iter().enumerate() {
            let theme = theme(ui);
            let picture = diagrams.get(kind, index, theme, || diagram(topic, theme));
            show_topic(ui, topic, picture, &taps);
        }
    });
    match reply.closing(&mut dialog) {
        Some(Destination::Lesson) => {
            let entrance =
                if **screen == Screen::Learn { Entrance::Course } else { Entrance::SetUp };
            openings.write(OpenExercise(Source::lesson(variant, 0, entrance)));
        }
        Some(Destination::Shortcuts) => *dialog = Dialog::Shortcuts,
        None => {}
    }
}

fn diagram(topic: &Topic, theme: &Theme) -> Picture {
    let game = topic.scene.game();
    let mut picture = if topic.coordinates {
        Picture::with_coordinates(&game, theme)
    } else {
        Picture::of(&game, theme)
    };
    for legal in topic.suggest.iter().filter_map(|text| game.read_move(text).ok()) {
        let colour = theme.palette.player(Colour::Blue);
        BoardArt::new(game.setup(), false).suggest(legal, colour, &mut picture.sketch);
    }
    if let Some((left, top, side)) = topic.crop {
        picture.part = Rect::new(left, top, left + side, top + side);
    }
    picture
}

fn show_topic(ui: &mut Ui, topic: &Topic, diagram: &Picture, taps: &Taps) {
    let words = topic.text.phrase().with("pointer", taps.pointer_kind());
    let row = Row {
        lead: Vec2::splat((ui.available_width() * 0.3).clamp(96.0, 136.0)),
        lines: vec![
            text::bold(topic.heading.phrase(), size::NAME),
            text::plain(words).size(size::BUTTON),
        ],
        padding: vec2(0.0, 2.0),
        ..Row::default()
    };
    let place = row.show(ui).lead;
    diagram.paint(ui, place);
}

/// The keys that belong to no command, and what they do.
fn other_keys() -> [(Phrase, Phrase); 4] {
    [
        (tr!("guide-keys-arrows"), tr!("guide-keys-arrows-effect")),
        (tr!("guide-keys-enter"), tr!("guide-keys-enter-effect")),
        (Phrase::verbatim("c3, a1-b1, 11-15"), tr!("guide-keys-notation-effect")),
        (tr!("guide-keys-tab"), tr!("guide-keys-tab-effect")),
    ]
}

fn show_shortcuts(gui: Res<Gui>, list: Res<CommandList>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Shortcuts {
        return;
    }
    let mut table = Vec::new();
    for (keys, effect) in other_keys() {
        table.push((text::strong(keys), effect.to_string()));
    }
    for entry in list.with_shortcuts() {
        let keys = words::list(entry.shortcuts().iter().take(2).map(|shortcut| shortcut.phrase()));
        table.push((text::strong(keys), entry.tooltip().to_string()));
    }
    let buttons = &[(button(tr!("button-close")), None)];
    let frame = DialogFrame::<()> { title: tr!("guide-keyboard"), width: 580.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let column = greatest(table.iter().map(|(keys, _)| keys.width(ui)));
        for (keys, effect) in &table {
            let lines = vec![text::plain(effect).size(size::SMALL)];
            let row = Row { lead: vec2(column, keys.extent(ui).y), lines, ..Row::default() };
            let place = row.show(ui).lead;
            keys.put(ui, place);
        }
    });
    reply.closing(&mut dialog);
}
