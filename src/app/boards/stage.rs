//! What the board shows in this frame, where it stands in the window, and its shake when a move is
//! refused.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui;

use super::OnBoard;
use super::motion::Motion;
use crate::app::play::{MoveRefused, Shown};
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::art::{BoardArt, Extras, Sketch};

pub fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    let area = BoardArea { screen: nowhere, card: nowhere, zoom: 1.0, takes_input: false };
    app.insert_resource(area)
        .insert_resource(Stage { view: BoardTransform { origin: nowhere.min, scale: 1.0 } })
        .init_resource::<LiveSketch>()
        .init_resource::<GuideSketch>()
        .add_systems(Update, set_stage.in_set(Phase::Stage))
        .add_systems(Update, shake_on_refusal.in_set(Phase::Effects));
}

/// The room that the interface gives the board, in points. It is set before [`Phase::Stage`].
#[derive(Resource)]
pub struct BoardArea {
    pub screen: egui::Rect,
    pub card: egui::Rect,
    /// How many of the window's logical pixels make a point.
    pub zoom: f32,
    /// The board takes no input under a dialog, or while another screen is shown.
    pub takes_input: bool,
}

/// Where the board stands in this frame.
#[derive(Resource)]
pub struct Stage {
    pub view: BoardTransform,
}

/// The picture of the board in this frame. It is emptied in [`Phase::Stage`], and drawn afresh.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct LiveSketch(pub Sketch);

/// The previews and aids of this frame, which wait here until the board is composed round them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct GuideSketch {
    #[deref]
    guides: Sketch,
    /// Whether the player wants the letters and numbers of the notation on the board.
    coordinates: bool,
}

impl GuideSketch {
    /// Takes out the guides, as the extra layers of the window's board.
    pub fn take_extras(&mut self) -> Extras {
        Extras { coordinates: self.coordinates, guides: std::mem::take(&mut self.guides) }
    }
}

/// Converts between board units and egui's points on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardTransform {
    pub origin: egui::Pos2,
    pub scale: f32,
}

impl BoardTransform {
    /// Shows `part` of a board as large as it fits, in the middle of `area`.
    pub fn fit(part: Rect, area: egui::Rect) -> Self {
        let scale =
            (area.width() / part.width()).min(area.height() / part.height()).max(f32::EPSILON);
        Self { origin: area.center() - egui::vec2(part.center().x, part.center().y) * scale, scale }
    }

    pub fn to_screen(self, point: Vec2) -> egui::Pos2 {
        self.origin + egui::vec2(point.x, point.y) * self.scale
    }

    pub fn to_board(self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x - self.origin.x, point.y - self.origin.y) / self.scale
    }
}

/// The size of the shown game's board, in board units.
pub(super) fn board_size(shown: &Shown) -> Vec2 {
    BoardArt::new(shown.game().setup(), false).size()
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
    shown: Single<&Shown>,
    shakes: Query<&Motion, With<Shake>>,
    settings: Res<Settings>,
    mut stage: ResMut<Stage>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let whole = Rect::from_corners(Vec2::ZERO, board_size(&shown));
    stage.view = BoardTransform::fit(whole, area.card);
    if let Some(progress) = shakes.iter().map(Motion::progress).reduce(f32::min) {
        stage.view.origin.x += 6.0 * (1.0 - progress) * (progress * 2.5 * TAU).sin();
    }
    *sketch = default();
    guides.coordinates = settings.coordinates;
}
