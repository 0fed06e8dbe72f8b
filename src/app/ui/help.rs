//! The rules in plain words with diagrams, and the list of shortcuts.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};

use super::carve::Carve;
use super::controls::{self, button};
use super::frame::Frame;
use super::picture::{Picture, Pictures};
use super::style::theme;
use super::{Dialog, Gui, Layer, text};
use crate::app::boards::board;
use crate::app::guide::{Topic, guide};
use crate::app::play::OpenGame;
use crate::app::theme::{Theme, size};
use crate::app::words;
use crate::rules::Colour;

const SHORTCUTS: [(&str, &str); 14] = [
    ("Arrows", "Move the board's cursor, step through a replay, or scroll"),
    ("Enter, Space", "Click at the cursor. In a replay, play or pause"),
    ("c3, a1-b1, 11-15", "Type a move, then Enter"),
    ("Tab, Shift+Tab", "Go from button to button"),
    ("Esc", "Let go, close, or go back"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("Home, End", "Show the first or the last position"),
    ("T", "Hint"),
    ("P", "Pause"),
    ("V", "Flip the board"),
    ("S, Ctrl+S", "Save under a name"),
    ("Ctrl+V", "On the menu, start a game from a copied position"),
    ("F1, F11", "Help, and full screen"),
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
            show_topic(ui, topic, diagrams.get(kind, index, theme, || diagram(topic, theme)));
        }
    });
    match reply.closing(&mut dialog) {
        Some(Further::Lesson) => _ = openings.write_batch(OpenGame::lesson(kind, 0)),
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

fn show_topic(ui: &mut Ui, topic: &Topic, diagram: &Picture) {
    let side = (ui.available_width() * 0.3).min(136.0);
    ui.horizontal_top(|ui| {
        let (_, area) = ui.allocate_space(egui::vec2(side, side));
        diagram.paint(ui, area);
        ui.add_space(side * 0.06);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            text::bold(&topic.heading, size::NAME).show(ui);
            text::plain(words::unbroken_sums(&topic.text)).size(size::BUTTON).show(ui);
        });
    });
    ui.add_space(4.0);
}

fn show_shortcuts(gui: Res<Gui>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Shortcuts {
        return;
    }
    let frame =
        Frame::<()> { title: "Keyboard", width: 580.0, buttons: &[(button("Close"), None)] };
    let reply = frame.show(&gui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (keys, effect) in SHORTCUTS {
            let mut row = controls::row(ui, 36.0);
            text::strong(keys).put(ui, row.take_left(128.0, 12.0), Align2::LEFT_CENTER);
            text::plain(effect).size(size::SMALL).put(ui, row, Align2::LEFT_CENTER);
        }
    });
    reply.closing(&mut dialog);
}
