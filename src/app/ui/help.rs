//! The rules in plain words with diagrams, and the list of shortcuts.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};

use super::carve::Carve;
use super::controls::{self, button};
use super::dialog::Frame;
use super::style::theme;
use super::{Dialog, Gui, Layer, picture, text, words};
use crate::app::boards::board;
use crate::app::cast::Cast;
use crate::app::guide::{Topic, guide};
use crate::app::play::{OpenGame, Session};
use crate::app::theme::size;
use crate::record::Colour;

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
    ("V", "Flip the checkers board"),
    ("S, Ctrl+S", "Save under a name"),
    ("Ctrl+V", "On the menu, start checkers from a copied FEN"),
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

fn show_rules(gui: Res<Gui>, mut dialog: ResMut<Dialog>, mut openings: MessageWriter<OpenGame>) {
    let Dialog::Help(kind) = *dialog else { return };
    let buttons = &[
        (button("Close"), None),
        (button("Lesson"), Some(Further::Lesson)),
        (button("Keyboard"), Some(Further::Shortcuts)),
    ];
    let frame =
        Frame { title: &format!("How to play {}", guide(kind).title), width: 700.0, buttons };
    let reply = frame.show(&gui, |ui| guide(kind).help.iter().for_each(|it| topic(ui, it)));
    match reply.closing(&mut dialog) {
        Some(Further::Lesson) => _ = openings.write_batch(Session::lesson(kind, 0).map(OpenGame)),
        Some(Further::Shortcuts) => *dialog = Dialog::Shortcuts,
        None => {}
    }
}

fn topic(ui: &mut Ui, topic: &Topic) {
    let game = topic.scene.game();
    let mut sketch = picture::of_game(&game, &Cast::usual(game.kind(), *theme(ui)));
    for notation in &topic.suggest {
        board(game.kind()).suggest(
            &game,
            notation,
            false,
            theme(ui).player(Colour::Blue),
            &mut sketch,
        );
    }
    let crop = |(left, top, side)| Rect::new(left, top, left + side, top + side);
    let side = (ui.available_width() * 0.3).min(136.0);
    ui.horizontal_top(|ui| {
        let (_, area) = ui.allocate_space(egui::vec2(side, side));
        picture::paint(
            ui,
            &sketch,
            topic.crop.map_or_else(|| picture::whole_board(&game), crop),
            area,
        );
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
