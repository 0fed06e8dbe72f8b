//! A player at a headless window: a mouse, a finger, a keyboard, and eyes for the screen's words.

use std::time::{Duration, Instant};

use bevy::audio::AudioPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::app::boards::stage::Stage;
use crate::app::library::Library;
use crate::app::play::{Lineup, OpenGame, Session};
use crate::app::probe::Probe;
use crate::app::settings::Settings;
use crate::app::transfer::Transfers;
use crate::record::Controller;
use crate::store::{Memory, Store};

/// The time that passes in each frame.
pub const FRAME: Duration = Duration::from_millis(100);
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Table {
    pub app: App,
    pub rng: Xoshiro256PlusPlus,
    window: Entity,
}

impl Table {
    pub fn new() -> Self {
        Self::with_storage(Memory::default())
    }

    pub fn with_storage(storage: Memory) -> Self {
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins = DefaultPlugins
            .set(no_gpu)
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, crate::app::game))
            .insert_resource(Library::new(Store::start(storage, || {})))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .init_resource::<Probe>();
        app.finish();
        app.cleanup();
        let mut transfers = app.world_mut().resource_mut::<Transfers>();
        transfers.ask_for_files = |_| {};
        transfers.hand_over_file = |_, _, _| {};
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut table = Self { app, window, rng: Xoshiro256PlusPlus::seed_from_u64(7) };
        table.resize(1280, 800);
        table.until("the library", |table| table.get::<Library>().is_listed);
        table.settings().voting.listen = ([127, 0, 0, 1], 0).into();
        table.frames(3);
        table
    }

    /// A table with a game begun, from the words after the engine's `new`.
    pub fn playing(setup: &str, kinds: &[Controller]) -> Self {
        let mut table = Self::new();
        table.begin(setup, kinds);
        table
    }

    pub fn begin(&mut self, setup: &str, kinds: &[Controller]) {
        let mut lineup = Lineup::of(setup.parse().unwrap());
        lineup.fill_seats();
        lineup.players.iter_mut().zip(kinds).for_each(|(player, &kind)| player.controller = kind);
        self.app.world_mut().write_message(OpenGame(Session::new(lineup.begin().unwrap())));
        self.frames(4);
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn moves(&self) -> Vec<&str> {
        self.session().game().played().iter().map(|ply| ply.notation.as_str()).collect()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !is_so(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what}: {:?}", self.words());
            self.app.update();
            std::thread::yield_now();
        }
    }

    pub fn words(&self) -> Vec<&str> {
        self.get::<Probe>().widgets.iter().map(|widget| widget.text.as_str()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    pub fn see(&mut self, text: &str) {
        self.until(text, |table| table.shows(text));
    }

    pub fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution =
            (width, height).into();
        self.send(WindowResized {
            window: self.window,
            width: width as f32,
            height: height as f32,
        });
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.send(bevy::input::mouse::MouseButtonInput {
            window: self.window,
            button: MouseButton::Left,
            state,
        });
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

    pub fn click_at(&mut self, at: Vec2) {
        self.stroke(at, at);
        self.frames(1);
    }

    /// The centres of the buttons with this name, from the top down.
    pub fn find(&self, name: &str) -> Vec<Vec2> {
        let buttons =
            self.get::<Probe>().widgets.iter().filter(|it| it.clickable && it.text == name);
        let mut centres: Vec<_> = buttons
            .map(|it| Rect::new(it.bounds[0], it.bounds[1], it.bounds[2], it.bounds[3]).center())
            .collect();
        centres.sort_by(|one, other| one.y.total_cmp(&other.y));
        centres
    }

    pub fn click(&mut self, name: &str) {
        self.until(name, |table| !table.find(name).is_empty());
        // A dialog takes a few frames to find its size.
        self.frames(4);
        self.click_at(self.find(name)[0]);
        self.frames(4);
    }

    /// A point of the board, in the window.
    pub fn on_board(&self, x: f32, y: f32) -> Vec2 {
        let stage = self.get::<Stage>();
        <[f32; 2]>::from(stage.view.to_screen(Vec2::new(x, y)) * stage.zoom).into()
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
            self.clicks(notation).into_iter().for_each(|at| self.click_at(at));
        }
    }

    /// Plays at random, but captures all it can, so that checkers comes to an end.
    pub fn play_any(&mut self) {
        let mut legal = self.session().game().legal_moves();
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
        text.chars().for_each(|letter| self.tap_key(Key::Character(letter.to_string().into())));
        self.frames(3);
    }
}
