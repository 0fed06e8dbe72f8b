//! Where the board stands in the window, and its shake when a move is refused.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui;

use super::motion::Motion;
use super::sketch::{Sketch, View};
use super::{OnBoard, board};
use crate::app::play::{MoveRefused, Shown};
use crate::app::schedule::Phase;

pub fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    app.insert_resource(BoardArea {
        screen: nowhere,
        card: nowhere,
        zoom: 1.0,
        takes_input: false,
    })
    .insert_resource(Stage { view: View { origin: nowhere.min, scale: 1.0 } })
    .init_resource::<Sketch>()
    .add_systems(Update, (set_stage.in_set(Phase::Stage), shake_on_refusal.in_set(Phase::Effects)));
}

/// The room that the interface gives the board, in points. It is set before [`Phase::Stage`].
#[derive(Resource)]
pub struct BoardArea {
    pub screen: egui::Rect,
    pub card: egui::Rect,
    /// The window's logical pixels to a point.
    pub zoom: f32,
    /// Not under a dialog, nor on another screen.
    pub takes_input: bool,
}

#[derive(Resource)]
pub struct Stage {
    pub view: View,
}

#[derive(Component)]
struct Shake;

fn shake_on_refusal(mut refusals: MessageReader<MoveRefused>, mut commands: Commands) {
    if refusals.read().count() > 0 {
        commands.spawn((OnBoard, Shake, Motion::lasting(0.3).then_gone()));
    }
}

fn set_stage(
    area: Res<BoardArea>,
    shown: Res<Shown>,
    shakes: Query<&Motion, With<Shake>>,
    mut stage: ResMut<Stage>,
    mut sketch: ResMut<Sketch>,
) {
    let setup = shown.game().setup();
    let whole = Rect::from_corners(Vec2::ZERO, board(setup.kind()).size(setup));
    stage.view = View::fit(whole, area.card);
    if let Some(progress) = shakes.iter().map(Motion::progress).reduce(f32::min) {
        stage.view.origin.x += 6.0 * (1.0 - progress) * (progress * 2.5 * TAU).sin();
    }
    sketch.0.clear();
}
