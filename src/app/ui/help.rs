//! The rules in plain words with diagrams, and the list of shortcuts.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::commands::CommandList;
use super::controls::button;
use super::flow::greatest;
use super::frame::Frame;
use super::picture::{Picture, Pictures};
use super::row::Row;
use super::style::theme;
use super::{Dialog, Gui, Layer, text};
use crate::app::boards::board;
use crate::app::boards::taps::Taps;
use crate::app::guide::{Topic, guide};
use crate::app::play::{Entrance, OpenGame, Source};
use crate::app::theme::{Theme, size};
use crate::app::words;
use crate::rules::Colour;

/// The keys that are no command's.
const OTHER_KEYS: [(&str, &str); 4] = [
    ("Arrows", "Move the board's cursor, or scroll"),
    ("Enter, Space", "Click at the cursor"),
    ("c3, a1-b1, 11-15", "Type a move, then Enter"),
    ("Tab, Shift+Tab", "Go from button to button"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_shortcuts, show_rules).chain().in_set(Layer::Dialog),
    );
}

#[derive(Clone, Copy)]
enum Further {
    Lesson,
    Shortcuts,
}

fn show_rules(
    gui: Res<Gui>,
    taps: Res<Taps>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut diagrams: Local<Pictures>,
) {
    let Dialog::Help(kind) = *dialog else { return };
    let buttons = &[
        (button("Close"), None),
        (button("Lesson"), Some(Further::Lesson)),
        (button("Keyboard"), Some(Further::Shortcuts)),
    ];
    let frame = Frame { title: &format!("How to play {}", kind.title()), width: 700.0, buttons };
    let reply = frame.show(&gui, |ui| {
        for (index, topic) in guide(kind).help.iter().enumerate() {
            let theme = theme(ui);
            let picture = diagrams.get(kind, index, theme, || diagram(topic, theme));
            show_topic(ui, topic, picture, taps.is_touch);
        }
    });
    match reply.closing(&mut dialog) {
        Some(Further::Lesson) => {
            _ = openings.write_batch(OpenGame::exercise(kind, Source::lesson(0, Entrance::SetUp)))
        }
        Some(Further::Shortcuts) => *dialog = Dialog::Shortcuts,
        None => {}
    }
}

fn diagram(topic: &Topic, theme: &Theme) -> Picture {
    let game = topic.scene.game();
    let mut picture = Picture::of(&game, theme);
    for legal in topic.suggest.iter().filter_map(|text| game.read_move(text).ok()) {
        let colour = theme.player(Colour::Blue);
        board(game.kind()).suggest(game.setup(), legal, false, colour, &mut picture.sketch);
    }
    if let Some((left, top, side)) = topic.crop {
        picture.part = Rect::new(left, top, left + side, top + side);
    }
    picture
}

fn show_topic(ui: &mut Ui, topic: &Topic, diagram: &Picture, is_touch: bool) {
    let words = words::for_pointer(&words::unbroken_sums(&topic.text), is_touch);
    let row = Row {
        lead: Vec2::splat((ui.available_width() * 0.3).clamp(96.0, 136.0)),
        lines: vec![text::bold(&topic.heading, size::NAME), text::plain(words).size(size::BUTTON)],
        padding: vec2(0.0, 2.0),
        ..Row::default()
    };
    let place = row.show(ui).lead;
    diagram.paint(ui, place);
}

fn show_shortcuts(gui: Res<Gui>, list: Res<CommandList>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Shortcuts {
        return;
    }
    let commands = list.entries().iter().filter(|entry| !entry.shortcuts.is_empty()).map(|entry| {
        let keys = Vec::from_iter(entry.shortcuts.iter().take(2).map(ToString::to_string));
        (text::strong(keys.join(", ")), &*entry.tooltip)
    });
    let others = OTHER_KEYS.into_iter().map(|(keys, effect)| (text::strong(keys), effect));
    let table = Vec::from_iter(others.chain(commands));
    let frame =
        Frame::<()> { title: "Keyboard", width: 580.0, buttons: &[(button("Close"), None)] };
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
