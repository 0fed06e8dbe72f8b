//! Where dots, lines and boxes are, and what they look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::boards::sketch::Sketch;
use crate::app::styles::PlayerStyle;
use crate::app::theme::Theme;
use crate::rules::Point;
use crate::rules::dots::{Line, Options};

/// A board with its dots one unit apart.
#[derive(Clone, Copy)]
pub struct Grid(pub Options);

impl Grid {
    fn longest_side(self) -> f32 {
        f32::from(self.0.columns.max(self.0.rows) - 1)
    }

    fn margin(self) -> f32 {
        0.3 + 0.05 * self.longest_side()
    }

    /// Strokes on a crowded board are thicker for their squares, so that they stay visible.
    pub fn stroke(self) -> f32 {
        0.075 * ((self.longest_side() + 1.0) / 6.0).sqrt()
    }

    pub fn size(self) -> Vec2 {
        Vec2::new(f32::from(self.0.columns - 1), f32::from(self.0.rows - 1)) + 2.0 * self.margin()
    }

    pub fn dots(self) -> impl Iterator<Item = Point> {
        Point::all(self.0.columns, self.0.rows)
    }

    pub fn place(self, dot: Point) -> Vec2 {
        Vec2::new(f32::from(dot.column), f32::from(self.0.rows - 1 - dot.row)) + self.margin()
    }

    pub fn box_centre(self, corner: Point) -> Vec2 {
        self.place(corner) + Vec2::new(0.5, -0.5)
    }

    pub fn middle(self, line: Line) -> Vec2 {
        self.place(line.from).midpoint(self.place(line.to()))
    }

    pub fn nearest_dot(self, at: Vec2) -> Point {
        let index = (at - self.margin()).round();
        let (column, from_top) = (index.x as u8, index.y as u8);
        Point::new(column.min(self.0.columns - 1), (self.0.rows - 1).saturating_sub(from_top))
    }

    /// By its bottom left dot. On a line, it is the box to the right or below.
    pub fn nearest_box(self, at: Vec2) -> Point {
        let corner = self.nearest_dot(at + Vec2::new(-0.49, 0.51));
        Point::new(corner.column.min(self.0.columns - 2), corner.row.min(self.0.rows - 2))
    }

    pub fn nearest_line(self, at: Vec2) -> Line {
        let distance = |line: &Line| self.middle(*line).distance_squared(at);
        let nearest = self.0.lines().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.expect("the smallest board has four lines")
    }

    pub fn paper(self, sketch: &mut Sketch, theme: &Theme) {
        let (right, top) = (self.0.columns - 1, self.0.rows - 1);
        let rows = (0..=top).map(|row| (Point::new(0, row), Point::new(right, row)));
        let columns = (0..=right).map(|column| (Point::new(column, 0), Point::new(column, top)));
        for (from, to) in rows.chain(columns) {
            sketch.line(self.place(from), self.place(to), self.stroke() * 0.2, theme.grid);
        }
    }

    pub fn coordinates(self, sketch: &mut Sketch, theme: &Theme) {
        let (size, gap) = (self.size().max_element() * 0.02, self.margin() * 0.6);
        for dot in self.dots() {
            if dot.column == 0 {
                sketch.label(self.place(dot) - Vec2::X * gap, size, dot.row + 1, theme.quiet);
            }
            if dot.row == 0 {
                sketch.label(
                    self.place(dot) + Vec2::Y * gap,
                    size,
                    dot.column_letter(),
                    theme.quiet,
                );
            }
        }
    }

    pub fn dot(self, sketch: &mut Sketch, dot: Point, theme: &Theme) {
        sketch.disc(self.place(dot), self.stroke() * 1.05, theme.ink);
    }

    /// A line drawn in as far as `progress`.
    pub fn line(self, sketch: &mut Sketch, line: Line, progress: f32, colour: Color32) {
        let from = self.place(line.from);
        sketch.line(from, from.lerp(self.place(line.to()), progress), self.stroke(), colour);
    }

    /// The glow behind the last line.
    pub fn halo(self, sketch: &mut Sketch, line: Line, style: &PlayerStyle, theme: &Theme) {
        let colour = theme.tint(style.colour, 0.3);
        sketch.line(self.place(line.from), self.place(line.to()), self.stroke() * 2.9, colour);
    }

    pub fn claimed_box(
        self,
        sketch: &mut Sketch,
        corner: Point,
        grown: f32,
        style: &PlayerStyle,
        theme: &Theme,
    ) {
        let centre = self.box_centre(corner);
        let side = (0.95 - 2.0 * self.stroke()) * grown;
        // A box lands in full colour, and pales to let its letter through.
        let flash = (1.0 - grown).abs().min(0.25) * 2.0;
        sketch.rect(centre, Vec2::splat(side), side * 0.12, theme.tint(style.colour, 0.17 + flash));
        sketch.bold(
            centre,
            0.4,
            &style.mark,
            style.text.gamma_multiply(grown.clamp(0.0, 1.0).powi(4)),
        );
    }
}
