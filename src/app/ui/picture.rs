//! egui paints still sketches, and the letters of the live one.

use std::collections::HashMap;

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{self, Color32, Painter, Stroke, Ui};

use super::lettering;
use super::text::{Weight, font};
use crate::app::boards::board;
use crate::app::boards::sketch::{Shape, Sketch, View};
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::rules::{Game, GameKind, Setup};
use crate::store::{Summary, Thumbnail};

/// Smaller letters are enlarged towards this size, and a thumbnail leaves out those under half of it.
const EASY_LETTER: f32 = 12.0;

/// A part of a still sketch.
pub struct Picture {
    pub sketch: Sketch,
    pub part: Rect,
}

impl Picture {
    /// The position at a game's cursor, in the usual colours.
    pub fn of(game: &Game, theme: &Theme) -> Self {
        let styles = PlayerStyles::usual(game.kind(), *theme);
        let sketch =
            board(game.kind()).picture(&Thumbnail::of(game), game.played().last(), false, &styles);
        Self::whole(sketch, game.setup())
    }

    pub fn thumbnail(game: &Summary, theme: &Theme) -> Self {
        let styles = PlayerStyles::new(&game.players, *theme);
        Self::whole(
            board(game.setup.kind()).picture(&game.thumbnail, None, false, &styles),
            &game.setup,
        )
    }

    pub fn whole(sketch: Sketch, setup: &Setup) -> Self {
        Self { sketch, part: Rect::from_corners(Vec2::ZERO, board(setup.kind()).size(setup)) }
    }

    /// Paints it as large as fits in `area`.
    pub fn paint(&self, ui: &Ui, area: egui::Rect) {
        paint(ui, &self.sketch, self.part, area);
    }
}

/// A guide's pictures, kept so that their scenes are not played through in every frame.
#[derive(Default)]
pub struct Pictures(HashMap<(GameKind, usize, bool), Picture>);

impl Pictures {
    pub fn get(
        &mut self,
        kind: GameKind,
        index: usize,
        theme: &Theme,
        make: impl FnOnce() -> Picture,
    ) -> &Picture {
        self.0.entry((kind, index, theme.dark)).or_insert_with(make)
    }
}

fn paint(ui: &Ui, sketch: &Sketch, part: Rect, area: egui::Rect) {
    if !ui.is_rect_visible(area) {
        return;
    }
    let view = View::fit(part, area);
    let painter =
        ui.painter_at(egui::Rect::from_min_max(view.to_screen(part.min), view.to_screen(part.max)));
    let (place, scale) = (|at| view.to_screen(at), view.scale);
    for &(ref shape, colour) in &sketch.0 {
        match *shape {
            Shape::Rect { centre, size, radius, angle } => {
                let rect =
                    egui::Rect::from_center_size(place(centre), egui::vec2(size.x, size.y) * scale);
                painter.add(RectShape::filled(rect, radius * scale, colour).with_angle(angle));
            }
            Shape::Disc { centre, radius } => {
                _ = painter.circle_filled(place(centre), radius * scale, colour);
            }
            Shape::Ring { centre, radius, width } => {
                painter.circle_stroke(
                    place(centre),
                    (radius - width / 2.0) * scale,
                    Stroke::new(width * scale, colour),
                );
            }
            Shape::Line { from, to, width } => {
                painter.line_segment(
                    [place(from), place(to)],
                    Stroke::new((width * scale).max(0.9), colour),
                );
                for end in [from, to].into_iter().filter(|_| width * scale > 2.0) {
                    painter.circle_filled(place(end), width * scale / 2.0, colour);
                }
            }
            Shape::Triangle(corners) => {
                painter.add(egui::Shape::convex_polygon(
                    corners.map(place).into(),
                    colour,
                    Stroke::NONE,
                ));
            }
            Shape::Label { size, .. } if size * scale < EASY_LETTER / 2.0 => {}
            Shape::Label { .. } => letters(&painter, shape, colour, view),
        }
    }
}

/// Paints a shape if it is a label.
pub fn letters(painter: &Painter, shape: &Shape, colour: Color32, view: View) {
    if let Shape::Label { centre, size, bold, text } = shape {
        // Whole sizes keep the font atlas small.
        let size =
            (size * view.scale).max((size * view.scale * 1.45).min(EASY_LETTER)).round().min(160.0);
        let weight = if *bold { Weight::Bold } else { Weight::Regular };
        lettering::paint_centred(
            painter,
            view.to_screen(*centre),
            text.clone(),
            font(weight, size),
            colour,
        );
    }
}
