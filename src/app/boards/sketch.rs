//! A picture as a list of shapes in board units, with y pointing down.
//!
//! Each game's art is written once, into a sketch. Bevy draws the live one, egui draws menu cards,
//! diagrams and thumbnails, and phones are sent one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use crate::app::theme::letters_on;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Turned clockwise by `angle`.
    Rect {
        centre: Vec2,
        size: Vec2,
        radius: f32,
        angle: f32,
    },
    Disc {
        centre: Vec2,
        radius: f32,
    },
    Ring {
        centre: Vec2,
        radius: f32,
        width: f32,
    },
    /// With round ends.
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    Triangle([Vec2; 3]),
    Label {
        centre: Vec2,
        size: f32,
        bold: bool,
        text: String,
    },
}

/// Shapes in the order that they are painted. As a resource, it is this frame's board.
#[derive(Resource, Clone, Debug, Default)]
pub struct Sketch(pub Vec<(Shape, Color32)>);

impl Sketch {
    pub fn add(&mut self, shape: Shape, colour: Color32) {
        self.0.push((shape, colour));
    }

    pub fn rect(&mut self, centre: Vec2, size: Vec2, radius: f32, colour: Color32) {
        self.add(Shape::Rect { centre, size, radius, angle: 0.0 }, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.add(Shape::Disc { centre, radius }, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color32) {
        self.add(Shape::Ring { centre, radius, width }, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color32) {
        if from != to {
            self.add(Shape::Line { from, to, width }, colour);
        }
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color32) {
        let count = (from.distance(to) / (width * 3.5)).round().max(1.0);
        for dash in 0..count as u32 {
            let at = |part: f32| from.lerp(to, (dash as f32 + part) / count);
            self.line(at(0.35), at(0.65), width, colour);
        }
    }

    /// Its parts do not overlap, so its colour may be see-through.
    pub fn arrow(&mut self, from: Vec2, tip: Vec2, width: f32, colour: Color32) {
        let (way, neck) = ((tip - from).normalize_or_zero(), tip.move_towards(from, 3.0 * width));
        let (centre, size) = (from.midpoint(neck), Vec2::new(from.distance(neck), width));
        self.add(Shape::Rect { centre, size, radius: 0.0, angle: way.to_angle() }, colour);
        let barb = way.perp() * 1.7 * width;
        self.add(Shape::Triangle([tip, neck + barb, neck - barb]), colour);
    }

    pub fn label(&mut self, centre: Vec2, size: f32, text: impl ToString, colour: Color32) {
        self.add(Shape::Label { centre, size, bold: false, text: text.to_string() }, colour);
    }

    pub fn bold(&mut self, centre: Vec2, size: f32, text: impl ToString, colour: Color32) {
        self.add(Shape::Label { centre, size, bold: true, text: text.to_string() }, colour);
    }

    /// Bold text on a capsule, kept between 0 and `board_width`.
    pub fn pill(&mut self, centre: Vec2, size: f32, text: &str, fill: Color32, board_width: f32) {
        let capsule = Vec2::new(size * (0.58 * text.chars().count() as f32 + 1.6), size * 2.0);
        let centre =
            centre.with_x(centre.x.min(board_width - capsule.x / 2.0).max(capsule.x / 2.0));
        self.hide_labels_in(Rect::from_center_size(centre, capsule + size));
        let ink = letters_on(fill.to_opaque()).gamma_multiply_u8(fill.a());
        // The edge parts it from pieces of its own colour.
        self.rect(centre, capsule + size * 0.24, capsule.y / 2.0 + size * 0.12, ink);
        self.rect(centre, capsule, capsule.y / 2.0, fill);
        self.bold(centre, size, text, ink);
    }

    /// Fades all that has been drawn towards the `ground`.
    pub fn dim(&mut self, ground: Color32, amount: f32) {
        for (_, colour) in &mut self.0 {
            *colour = colour.lerp_to_gamma(ground.gamma_multiply_u8(colour.a()), amount);
        }
    }

    /// Lays another sketch over this one. Letters under its rectangles go.
    pub fn cover_with(&mut self, other: Self, opacity: f32) {
        for (shape, colour) in other.0 {
            if let Shape::Rect { centre, size, angle: 0.0, .. } = shape
                && colour.is_opaque()
            {
                self.hide_labels_in(Rect::from_center_size(centre, size));
            }
            self.add(shape, colour.gamma_multiply(opacity));
        }
    }

    /// The live board's letters are painted over all of its shapes, so a shape that should cover
    /// some takes them away.
    pub fn hide_labels_in(&mut self, area: Rect) {
        self.0.retain(
            |(shape, _)| !matches!(shape, Shape::Label { centre, .. } if area.contains(*centre)),
        );
    }
}

/// Where board units fall on the screen, in egui's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub origin: egui::Pos2,
    pub scale: f32,
}

impl View {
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
