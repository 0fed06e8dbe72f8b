//! The tester's mouse, finger and keyboard. They send what a window would.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui;
use rand::seq::IndexedRandom;

use super::Tester;
use crate::app::boards::stage::{BoardArea, Stage};
use crate::app::boards::taps::Taps;
use crate::app::play::Flipped;
use crate::app::probe::{Probe, Widget};
use crate::app::ui::Gui;
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::rules::checkers::{Options, Square};

impl Tester {
    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { window: self.window, button: MouseButton::Left, state });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { window: self.window, id, phase, position, force: None });
    }

    /// Sends a drag, or a click if both points are the same, without letting a frame pass.
    pub fn stroke(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.mouse(ButtonState::Pressed);
        self.point(to);
        self.mouse(ButtonState::Released);
    }

    /// A click that is meant, and no part of a double click. It lets one frame pass.
    pub fn click_at(&mut self, at: Vec2) {
        self.app.insert_resource(Taps::default());
        self.stroke(at, at);
        self.frames(1);
    }

    pub fn tap_at(&mut self, at: Vec2) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.touch(0, phase, at);
            self.frames(1);
        }
    }

    /// Turns the wheel, to go about so many points down a list.
    pub fn scroll(&mut self, at: Vec2, down: f32) {
        // egui takes steps as small as a touchpad's at once, and spreads larger ones over time.
        const STEP: f32 = 7.0;
        self.point(at);
        self.frames(1);
        let (window, unit, phase) = (self.window, MouseScrollUnit::Pixel, TouchPhase::Moved);
        for _ in 0..(down.abs() / STEP).ceil() as u32 {
            self.send(MouseWheel { window, unit, phase, x: 0.0, y: -STEP * down.signum() });
        }
        self.frames(2);
    }

    /// The buttons with this name, from the top down. A name is a control's id, or its words where
    /// several controls share an id, as the rows of a list do.
    fn buttons(&self, name: &str) -> Vec<&Widget> {
        let is_named = |widget: &Widget| widget.id.as_deref() == Some(name) || widget.text == name;
        let widgets = self.get::<Probe>().widgets.iter();
        let mut buttons = Vec::from_iter(widgets.filter(|it| it.clickable && is_named(it)));
        buttons.sort_by(|one, other| one.bounds[1].total_cmp(&other.bounds[1]));
        buttons
    }

    /// The centres of the buttons with this name, from the top down.
    pub fn find(&self, name: &str) -> Vec<Vec2> {
        let centre =
            |[left, top, right, bottom]: [f32; 4]| Rect::new(left, top, right, bottom).center();
        self.buttons(name).iter().map(|button| centre(button.bounds)).collect()
    }

    /// Waits for a button, scrolls it into view, and gives its centre.
    pub fn reach(&mut self, name: &str) -> Vec2 {
        self.until(name, |tester| !tester.find(name).is_empty());
        // A dialog takes a few frames to find its size.
        self.frames(4);
        let (centre, [_, top, _, bottom]) = (self.find(name)[0], self.buttons(name)[0].visible);
        if centre.y > bottom {
            self.scroll(centre.with_y(bottom - 10.0), centre.y - bottom + 30.0);
        } else if centre.y < top {
            self.scroll(centre.with_y(top + 10.0), centre.y - top - 30.0);
        }
        self.find(name)[0]
    }

    pub fn click(&mut self, name: &str) {
        let at = self.reach(name);
        self.click_at(at);
        self.frames(4);
    }

    /// Clicks a command's button, on the screen or else under More.
    pub fn ask_for(&mut self, name: &str) {
        if self.find(name).is_empty() {
            self.click("command-more");
        }
        self.click(name);
    }

    /// Clicks a button, and gives the text that it sends to the clipboard.
    pub fn copy_by(&mut self, name: &str) -> String {
        let (sender, copies) = std::sync::mpsc::channel();
        let note = move |ui: &mut egui::Ui| {
            let commands = ui.output(|output| output.commands.clone());
            for command in commands {
                sender.send(command).ok();
            }
        };
        self.get::<Gui>().on_end_pass("copies", std::sync::Arc::new(note));
        self.click(name);
        match copies.try_recv() {
            Ok(egui::OutputCommand::CopyText(text)) => text,
            other => panic!("{name} gave {other:?}"),
        }
    }

    pub fn click_all<const N: usize>(&mut self, names: [&str; N]) {
        for name in names {
            self.click(name);
        }
    }

    /// A point of the board, in the window.
    pub fn on_board(&self, x: f32, y: f32) -> Vec2 {
        let at = self.get::<Stage>().view.to_screen(Vec2::new(x, y));
        <[f32; 2]>::from(at * self.get::<BoardArea>().zoom).into()
    }

    /// The middle of a checkers square, in the window.
    pub fn on_square(&self, number: u8) -> Vec2 {
        let at = self.square_centre(number);
        self.on_board(at.x, at.y)
    }

    pub fn click_squares(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.click_at(self.on_square(number));
        }
    }

    /// The middle of a checkers square, in board units.
    pub fn square_centre(&self, number: u8) -> Vec2 {
        let rules = self.game().setup().rule_set().unwrap();
        let grid = Grid::new(&Options::under(rules), self.get::<Flipped>().0);
        grid.place(Square::numbered(rules, number).unwrap())
    }

    /// Moves a finger from one place to another in ten frames, and lifts it.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.touch(0, TouchPhase::Started, from);
        for step in 1..=10 {
            self.frames(1);
            self.touch(0, TouchPhase::Moved, from.lerp(to, step as f32 / 10.0));
        }
        self.frames(1);
        self.touch(0, TouchPhase::Ended, to);
        self.frames(10);
    }

    /// The clicks that make a legal move, with one more to stop a chain early.
    pub fn clicks(&self, notation: &str) -> Vec<Vec2> {
        let legal = &self.get::<Probe>().legal;
        let (_, clicks) = legal
            .iter()
            .find(|(it, _)| it == notation)
            .unwrap_or_else(|| panic!("{notation} is not legal"));
        let stop = clicks
            .last()
            .filter(|_| legal.iter().any(|(it, _)| it.starts_with(&format!("{notation}x"))));
        clicks.iter().chain(stop).map(|&at| at.into()).collect()
    }

    pub fn play(&mut self, moves: &str) {
        for notation in moves.split_whitespace() {
            for at in self.clicks(notation) {
                self.click_at(at);
            }
        }
    }

    /// Plays at random, but captures all it can, so that checkers comes to an end.
    pub fn play_any(&mut self) {
        let mut legal = Vec::from_iter(self.game().legal_moves().iter().map(ToString::to_string));
        let most = legal.iter().map(|it| it.matches('x').count()).max();
        legal.retain(|it| Some(it.matches('x').count()) == most);
        let notation = legal.choose(&mut self.rng).unwrap();
        self.play(notation);
    }

    /// Sends a key's press and release, without letting a frame pass.
    pub fn tap_key(&mut self, logical_key: Key) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let key_code = KeyCode::Unidentified(bevy::input::keyboard::NativeKeyCode::Unidentified);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (logical_key.clone(), text.clone());
            self.send(KeyboardInput {
                window: self.window,
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
            });
        }
    }

    pub fn press(&mut self, key: Key) {
        self.tap_key(key);
        self.frames(4);
    }

    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap_key(Key::Character(letter.to_string().into()));
        }
        self.frames(3);
    }
}
