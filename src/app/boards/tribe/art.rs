//! Where cells are, and what pieces and formed squares look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::boards::sketch::{Shape, Sketch};
use crate::app::styles::PlayerStyle;
use crate::app::theme::{Theme, wash};
use crate::rules::Point;
use crate::rules::tribe::Square;

pub const MARGIN: f32 = 0.5;
const PIECE_RADIUS: f32 = 0.25;

/// How strongly a formed square is drawn.
#[derive(Clone, Copy)]
pub enum Emphasis {
    /// Just formed, or pointed at.
    Forward,
    /// From 0 for invisible to 1.
    Faded(f32),
}

/// A board of so many cells a side, each one unit wide.
#[derive(Clone, Copy)]
pub struct Grid(pub u8);

impl Grid {
    pub fn size(self) -> Vec2 {
        Vec2::splat(f32::from(self.0) + 2.0 * MARGIN)
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        Point::all(self.0, self.0)
    }

    pub fn place(self, cell: Point) -> Vec2 {
        Vec2::new(f32::from(cell.column), f32::from(self.0 - 1 - cell.row)) + MARGIN + 0.5
    }

    pub fn cell_at(self, at: Vec2) -> Option<Point> {
        self.cells().find(|&cell| (self.place(cell) - at).abs().max_element() <= 0.5)
    }

    pub fn paper(self, sketch: &mut Sketch, theme: &Theme) {
        let far = MARGIN + f32::from(self.0);
        for along in (0..=self.0).map(|line| MARGIN + f32::from(line)) {
            sketch.line(Vec2::new(MARGIN, along), Vec2::new(far, along), 0.022, theme.grid);
            sketch.line(Vec2::new(along, MARGIN), Vec2::new(along, far), 0.022, theme.grid);
        }
    }

    /// The row's number or the column's letter, beside a cell on the edge.
    pub fn coordinate(self, sketch: &mut Sketch, cell: Point, theme: &Theme) {
        let size = self.size().x * 0.02;
        if cell.column == 0 {
            sketch.label(self.place(cell) - Vec2::X * 0.75, size, cell.row + 1, theme.quiet);
        }
        if cell.row == 0 {
            sketch.label(
                self.place(cell) + Vec2::Y * 0.74,
                size,
                cell.column_letter(),
                theme.quiet,
            );
        }
    }

    pub fn token(
        self,
        sketch: &mut Sketch,
        centre: Vec2,
        scale: f32,
        style: &PlayerStyle,
        colour: Color32,
    ) {
        let radius = PIECE_RADIUS * scale;
        if style.is_lighter {
            sketch.rect(centre, Vec2::splat(radius * 1.84), radius * 0.4, colour);
        } else {
            sketch.disc(centre, radius, colour);
        }
    }

    pub fn piece(self, sketch: &mut Sketch, cell: Point, scale: f32, style: &PlayerStyle) {
        let centre = self.place(cell);
        self.token(
            sketch,
            centre + Vec2::Y * 0.025,
            scale * 1.03,
            style,
            Color32::from_black_alpha(50),
        );
        self.token(sketch, centre, scale, style, style.colour);
    }

    pub fn last_move(self, sketch: &mut Sketch, cell: Point, style: &PlayerStyle, theme: &Theme) {
        sketch.ring(self.place(cell), 0.37, 0.035, theme.tint(style.colour, 0.6));
    }

    /// A square's outline, inside its corners on its `lane`, traced as far as `progress`.
    pub fn outline(
        self,
        sketch: &mut Sketch,
        square: &Square,
        lane: u8,
        progress: f32,
        emphasis: Emphasis,
        style: &PlayerStyle,
        theme: &Theme,
    ) {
        let corners = square.corners.map(|corner| self.place(corner));
        let (centre, edge) = (corners[0].midpoint(corners[2]), corners[1] - corners[0]);
        let inset = (0.065 + 0.06 * f32::from(lane)).min(edge.length() * 0.44);
        let side = edge.length() - 2.0 * inset;
        let corners = corners.map(|corner| centre.lerp(corner, side / edge.length()));
        let (width, colour) = match emphasis {
            Emphasis::Forward => {
                let fill = Shape::Rect {
                    centre,
                    size: Vec2::splat(side),
                    radius: 0.0,
                    angle: edge.to_angle(),
                };
                sketch.add(fill, wash(style.colour).gamma_multiply(0.6 * progress));
                (0.048, style.colour)
            }
            Emphasis::Faded(strength) => {
                (0.016 + 0.02 * strength, theme.tint(style.colour, strength))
            }
        };
        for (index, from) in corners.into_iter().enumerate() {
            let traced = (progress * 4.0 - index as f32).clamp(0.0, 1.0);
            sketch.line(from, from.lerp(corners[(index + 1) % 4], traced), width, colour);
        }
    }
}
