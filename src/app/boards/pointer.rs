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
use crate::app::play::{BoardInput, Feedback};
use crate::app::schedule::Phase;
use crate::app::theme::TOUCH;

/// Two places on the board that are fewer points apart than this are the same to a finger.
const SAME_SPOT: f32 = 14.0;
/// A pointer that strays this many board units from its press is swiping. On a board with large
/// cells, a finger's width is enough.
const SWIPE: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().init_resource::<Pointer>().add_systems(
        Update,
        (collect.before(Phase::Pointer).after(Phase::Stage), deliver.in_set(Phase::Pointer)),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Gesture {
    Press(Vec2),
    Release {
        from: Vec2,
        to: Vec2,
        /// Whether the pointer strayed too far to have meant a click or a tap.
        is_swipe: bool,
    },
}

impl Gesture {
    /// Where the board was clicked or tapped, if this gesture ends a click or a tap.
    pub fn click(self) -> Option<Vec2> {
        match self {
            Self::Release { to, is_swipe: false, .. } => Some(to),
            Self::Release { .. } | Self::Press(_) => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the pointer is, while it is over the board.
    pub at: Option<Vec2>,
    /// Where the pointer went down, while it is held.
    pub held_from: Option<Vec2>,
    /// Whether the pointer that is held has strayed too far for a click.
    is_swiping: bool,
    /// The gestures that have yet to be delivered. A frame takes only one click, so that the next
    /// click finds the position after this one's move.
    waiting: VecDeque<WaitingGesture>,
}

struct WaitingGesture {
    gesture: Gesture,
    /// Whether its press came just after the pointer had lifted nearby.
    could_be_bounce: bool,
}

impl Pointer {
    pub fn click(&mut self, at: Vec2) {
        for gesture in [Gesture::Press(at), Gesture::Release { from: at, to: at, is_swipe: false }]
        {
            self.waiting.push_back(WaitingGesture { gesture, could_be_bounce: false });
        }
    }

    /// Where a click or a tap would land now.
    pub fn aim(&self) -> Option<Vec2> {
        self.at.filter(|_| !self.is_swiping)
    }
}

/// What has to be remembered between window events.
#[derive(Default)]
struct Tracking {
    position: Option<egui::Pos2>,
    /// The id of the first finger that went down. Other fingers are ignored.
    finger: Option<u64>,
    pressed_at: Option<egui::Pos2>,
    /// Whether the last press that counted was on the board, and not on something over it.
    was_on_board: bool,
    /// Whether the last press came just after the pointer had lifted nearby.
    could_be_bounce: bool,
}

impl Tracking {
    fn press(&mut self, position: egui::Pos2, pointer: &mut Pointer, taps: &mut Taps) {
        self.pressed_at = Some(position);
        self.could_be_bounce = taps.could_be_bounce(position);
        taps.is_touch = self.finger.is_some();
        // A quick second press may be meant for a neighbouring line. It is never meant for a board
        // that was covered when the first press came.
        let is_repeat =
            taps.slip(position).is_some_and(|slip| slip < SAME_SPOT || !self.was_on_board);
        if is_repeat {
            if pointer.at.is_some() {
                taps.ignore_press();
            }
            return;
        }
        self.was_on_board = pointer.at.is_some();
        pointer.held_from = pointer.at;
        pointer.is_swiping = false;
        if let Some(at) = pointer.at {
            self.queue(Gesture::Press(at), pointer);
        }
    }

    /// How many points the pointer is from where it went down, while it is held.
    fn distance_from_press(&self) -> Option<f32> {
        Some(self.pressed_at?.distance(self.position?))
    }

    fn release(&mut self, pointer: &mut Pointer, taps: &mut Taps, pacing: &mut Pacing) {
        let is_swipe = std::mem::take(&mut pointer.is_swiping);
        if let Some(from) = pointer.held_from.take()
            && let Some(to) = pointer.at
        {
            self.queue(Gesture::Release { from, to, is_swipe }, pointer);
        }
        if let Some(distance) = self.distance_from_press()
            && let Some(position) = self.position
        {
            taps.note_release(position, distance >= SAME_SPOT);
            pacing.keep_drawing();
        }
        self.pressed_at = None;
    }

    fn queue(&self, gesture: Gesture, pointer: &mut Pointer) {
        let could_be_bounce = self.could_be_bounce;
        pointer.waiting.push_back(WaitingGesture { gesture, could_be_bounce });
    }
}

/// Follows the mouse and the first finger, and queues their presses and releases on the board.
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
    let shortest_swipe = (SWIPE * stage.view.scale).clamp(SAME_SPOT, TOUCH);
    if !area.takes_input {
        *pointer = Pointer::default();
    }
    for event in events.read() {
        let mut has_lifted = false;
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
                has_lifted = matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled);
                match touch.phase {
                    TouchPhase::Started => Some(ButtonState::Pressed),
                    TouchPhase::Moved => None,
                    TouchPhase::Ended | TouchPhase::Canceled => Some(ButtonState::Released),
                }
            }
            _ => continue,
        };
        pointer.at = tracking.position.filter(on_board).map(|at| stage.view.to_board(at));
        if pointer.held_from.is_some() && tracking.distance_from_press() > Some(shortest_swipe) {
            pointer.is_swiping = true;
        }
        match (button, tracking.position) {
            (Some(ButtonState::Pressed), Some(position)) => {
                tracking.press(position, &mut pointer, &mut taps);
            }
            (Some(ButtonState::Released), _) => {
                tracking.release(&mut pointer, &mut taps, &mut pacing)
            }
            _ => {}
        }
        if has_lifted {
            tracking.finger = None;
            pointer.at = None;
        }
    }
}

/// Sends on the gestures that are waiting, up to the end of the first click.
pub(super) fn deliver(
    mut pointer: ResMut<Pointer>,
    mut gestures: ResMut<Messages<Gesture>>,
    input: Single<&BoardInput>,
    mut feedback: Single<&mut Feedback>,
    mut pacing: ResMut<Pacing>,
) {
    // The last frame may have had another game, whose gestures this one's board has not read.
    gestures.clear();
    while let Some(WaitingGesture { gesture, could_be_bounce }) = pointer.waiting.pop_front() {
        // The finger that has just made a move must not enter the next one by accident.
        if could_be_bounce && input.takes_premove() {
            continue;
        }
        gestures.write(gesture);
        pacing.keep_drawing();
        match gesture {
            // A new press means that the player is trying again, so the last refusal goes.
            Gesture::Press(_) if matches!(**feedback, Feedback::Refusal(_)) => {
                **feedback = default()
            }
            Gesture::Press(_) => {}
            Gesture::Release { .. } => break,
        }
    }
}
