//! Where the board stands in the window, and its shake when a move is refused.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, egui};

use super::motion::Motion;
use super::sketch::{Sketch, View};
use super::{OnBoard, board};
use crate::app::Phase;
use crate::app::play::{MoveRefused, Session};
use crate::app::ui::Layout;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<Sketch>().add_systems(
        Update,
        (set_stage.in_set(Phase::Stage), shake_on_refusal.in_set(Phase::Effects)),
    );
}

#[derive(Resource)]
pub struct Stage {
    pub layout: Layout,
    pub view: View,
    /// The window's logical pixels to a point.
    pub zoom: f32,
}

impl Default for Stage {
    fn default() -> Self {
        let layout = Layout::new(egui::vec2(1280.0, 800.0));
        Self { view: View { origin: layout.board.min, scale: 1.0 }, layout, zoom: 1.0 }
    }
}

#[derive(Component)]
struct Shake;

fn shake_on_refusal(mut refusals: MessageReader<MoveRefused>, mut commands: Commands) {
    if refusals.read().count() > 0 {
        commands.spawn((OnBoard, Shake, Motion::lasting(0.3).then_gone()));
    }
}

fn set_stage(
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext>,
    session: Res<Session>,
    shakes: Query<&Motion, With<Shake>>,
    mut stage: ResMut<Stage>,
    mut sketch: ResMut<Sketch>,
) {
    let zoom = context.get_mut().zoom_factor();
    let layout = Layout::new(egui::vec2(window.width(), window.height()) / zoom);
    let setup = session.game().setup();
    let mut view =
        View::fit(Rect::from_corners(Vec2::ZERO, board(setup.kind()).size(setup)), layout.board);
    if let Some(progress) = shakes.iter().map(Motion::progress).reduce(f32::min) {
        view.origin.x += 6.0 * (1.0 - progress) * (progress * 2.5 * TAU).sin();
    }
    *stage = Stage { layout, view, zoom };
    sketch.0.clear();
}
