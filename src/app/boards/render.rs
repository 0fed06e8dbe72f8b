//! Bevy draws the live board's sketch, on its card.

use bevy::prelude::*;
use bevy_vector_shapes::prelude::*;

use super::stage::{BoardArea, LiveSketch, Stage};
use crate::app::play::Shown;
use crate::app::schedule::Phase;
use crate::app::theme::{CARD_RADIUS, Theme, to_bevy};
use crate::art::Shape;

/// How far each shape stands in front of the one before it.
const DEPTH_STEP: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.add_plugins(Shape2dPlugin::default())
        .add_systems(Update, draw.after(Phase::Mark).run_if(any_with_component::<Shown>));
}

fn draw(
    sketch: Res<LiveSketch>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    theme: Res<Theme>,
    mut painter: ShapePainter,
) {
    let view = stage.view;
    let zoom = area.zoom;
    let middle = area.screen.center();
    let from_points =
        |at: bevy_egui::egui::Pos2| Vec2::new(at.x - middle.x, middle.y - at.y) * zoom;
    let place = |at: Vec2| from_points(view.to_screen(at));
    let scale = view.scale * zoom;

    painter.color = to_bevy(theme.board_palette().card);
    painter.corner_radii = Vec4::splat(f32::from(CARD_RADIUS) * zoom);
    painter.set_translation(from_points(area.card.center()).extend(0.0));
    painter.rect(Vec2::new(area.card.width(), area.card.height()) * zoom);

    for (order, (shape, colour)) in (1..).zip(sketch.iter()) {
        let depth = order as f32 * DEPTH_STEP;
        let at = |centre: Vec2| Transform::from_translation(place(centre).extend(depth));
        painter.reset();
        painter.color = to_bevy(*colour);
        match *shape {
            Shape::Rect { centre, size, radius, angle } => {
                painter.transform = at(centre).with_rotation(Quat::from_rotation_z(-angle));
                painter.corner_radii = Vec4::splat(radius * scale);
                painter.rect(size * scale);
            }
            Shape::Disc { centre, radius } => {
                painter.transform = at(centre);
                painter.circle(radius * scale);
            }
            Shape::Ring { centre, radius, width } => {
                painter.transform = at(centre);
                painter.hollow = true;
                painter.thickness = width * scale;
                painter.circle((radius + width / 2.0) * scale);
            }
            Shape::Line { from, to, width } => {
                painter.transform = at(from);
                painter.cap = Cap::Round;
                painter.thickness = (width * scale).max(1.0);
                painter.line(Vec3::ZERO, (place(to) - place(from)).extend(0.0));
            }
            Shape::Polygon { ref points } => {
                let [first, others @ ..] = points.as_slice() else { continue };
                let from_first = |corner: Vec2| place(corner) - place(*first);
                painter.transform = at(*first);
                for side in others.windows(2) {
                    painter.triangle(Vec2::ZERO, from_first(side[0]), from_first(side[1]));
                }
            }
            // egui paints the labels, over all the other shapes.
            Shape::Label { .. } => {}
        }
    }
}
