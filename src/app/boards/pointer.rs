//! Turns mouse and touch events into gestures on the board, in board units.

use std::collections::VecDeque;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, egui};

use super::stage::{BoardArea, Stage};
use super::taps::Taps;
use crate::app::pacing::Pacing;
use crate::app::play::Feedback;
use crate::app::schedule::Phase;

/// Two places on the board that are fewer points apart than this are the same to a finger.
const SAME_SPOT: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().init_resource::<Pointer>().add_systems(
        Update,
        (collect.before(Phase::Pointer).after(Phase::Stage), deliver.in_set(Phase::Pointer)),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Gesture {
    Press(Vec2),
    Release { from: Vec2, to: Vec2 },
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where it is, while it is over the board.
    pub at: Option<Vec2>,
    /// Where it went down, while it is held.
    pub held_from: Option<Vec2>,
    /// A frame takes one click, so that each meets the position that the one before it left.
    waiting: VecDeque<Gesture>,
}

impl Pointer {
    pub fn click(&mut self, at: Vec2) {
        self.waiting.extend([Gesture::Press(at), Gesture::Release { from: at, to: at }]);
    }
}

/// What has to be remembered between window events.
#[derive(Default)]
struct Tracking {
    position: Option<egui::Pos2>,
    /// Only the first finger down plays.
    finger: Option<u64>,
    pressed_at: Option<egui::Pos2>,
    /// The last press that counted was on the board, and not on something over it.
    was_on_board: bool,
}

fn collect(
    mut events: MessageReader<WindowEvent>,
    mut context: Single<&mut EguiContext>,
    stage: Res<Stage>,
    area: Res<BoardArea>,
    mut taps: ResMut<Taps>,
    mut pointer: ResMut<Pointer>,
    mut pacing: ResMut<Pacing>,
    mut tracking: Local<Tracking>,
) {
    let context = context.get_mut();
    let on_board = |at: &egui::Pos2| {
        let is_covered =
            context.layer_id_at(*at).is_some_and(|layer| layer.order != egui::Order::Background);
        area.takes_input && area.card.contains(*at) && !is_covered
    };
    let to_points = |at: Vec2| Some(egui::pos2(at.x, at.y) / context.zoom_factor());
    if !area.takes_input {
        *pointer = Pointer::default();
    }
    for event in events.read() {
        let mut lifted = false;
        let button = match event {
            WindowEvent::CursorMoved(moved) => {
                tracking.position = to_points(moved.position);
                None
            }
            WindowEvent::CursorLeft(_) if tracking.finger.is_none() => {
                tracking.position = None;
                None
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                Some(input.state)
            }
            WindowEvent::TouchInput(touch)
                if *tracking.finger.get_or_insert(touch.id) == touch.id =>
            {
                tracking.position =
                    to_points(touch.position).filter(|_| touch.phase != TouchPhase::Canceled);
                lifted = matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled);
                match touch.phase {
                    TouchPhase::Started => Some(ButtonState::Pressed),
                    TouchPhase::Moved => None,
                    TouchPhase::Ended | TouchPhase::Canceled => Some(ButtonState::Released),
                }
            }
            _ => continue,
        };
        pointer.at = tracking.position.filter(on_board).map(|at| stage.view.to_board(at));
        match (button, tracking.position) {
            (Some(ButtonState::Pressed), Some(position)) => {
                (tracking.pressed_at, taps.is_touch) = (Some(position), tracking.finger.is_some());
                // A quick player may mean a neighbouring line, but not a board that was covered.
                let is_repeat = |slip| slip < SAME_SPOT || !tracking.was_on_board;
                if !taps.slip(position).is_some_and(is_repeat) {
                    (pointer.held_from, tracking.was_on_board) = (pointer.at, pointer.at.is_some());
                    let press = pointer.at.map(Gesture::Press);
                    pointer.waiting.extend(press);
                }
            }
            (Some(ButtonState::Released), position) => {
                let release = pointer.held_from.take().zip(pointer.at);
                pointer.waiting.extend(release.map(|(from, to)| Gesture::Release { from, to }));
                if let Some((from, to)) = tracking.pressed_at.take().zip(position)
                    && from.distance(to) < SAME_SPOT
                {
                    taps.note(to);
                    pacing.keep_drawing();
                }
            }
            _ => {}
        }
        if lifted {
            (tracking.finger, pointer.at) = (None, None);
        }
    }
}

pub(super) fn deliver(
    mut pointer: ResMut<Pointer>,
    mut gestures: ResMut<Messages<Gesture>>,
    mut feedback: ResMut<Feedback>,
    mut pacing: ResMut<Pacing>,
) {
    // The last frame may have had another game, whose gestures this one's board has not read.
    gestures.clear();
    while let Some(gesture) = pointer.waiting.pop_front() {
        gestures.write(gesture);
        pacing.keep_drawing();
        match gesture {
            // The player is trying again.
            Gesture::Press(_) if matches!(*feedback, Feedback::Refusal(_)) => *feedback = default(),
            Gesture::Press(_) => {}
            Gesture::Release { .. } => break,
        }
    }
}
