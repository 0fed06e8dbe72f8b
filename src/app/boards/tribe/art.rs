//! Where cells are, and what pieces and formed squares look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::lanes::{LANES, assign_lanes};
use crate::app::boards::sketch::{Shape, Sketch};
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::{Theme, wash};
use crate::rules::tribe::Square;
use crate::rules::{Point, Seat};

pub const MARGIN: f32 = 0.5;
const PIECE_RADIUS: f32 = 0.27;

/// How far inside its corners a square is drawn, on each lane. All stay well within a piece.
const INSETS: [f32; LANES] = [0.0, 0.065, 0.125];

/// A formed square, as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Outline {
    pub square: Square,
    pub seat: Seat,
    /// From 0 for invisible to 1 for one that is new, or pointed at.
    pub strength: f32,
    /// How much of the way round it has been drawn.
    pub traced: f32,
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
        sketch.ring(self.place(cell), 0.39, 0.035, theme.tint(style.colour, 0.6));
    }

    /// Words on a capsule over a piece, or under one in the top row.
    pub fn call_out(self, sketch: &mut Sketch, cell: Point, size: f32, words: &str, fill: Color32) {
        let way = if cell.row + 1 == self.0 { Vec2::Y } else { Vec2::NEG_Y };
        // A small board is seen larger.
        let size = size * self.size().x / 9.0;
        sketch.pill(self.place(cell) + way * (0.46 + size), size, words, fill, self.size().x);
    }

    /// The strongest get the lanes nearest the pieces' centres, and are drawn on top.
    pub fn outlines(self, sketch: &mut Sketch, mut outlines: Vec<Outline>, styles: &PlayerStyles) {
        outlines.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        let lanes = assign_lanes(outlines.iter().map(|outline| outline.square));
        for (outline, lane) in outlines.into_iter().zip(lanes).rev() {
            self.outline(sketch, outline, INSETS[lane], styles);
        }
    }

    fn outline(self, sketch: &mut Sketch, outline: Outline, inset: f32, styles: &PlayerStyles) {
        let Outline { square, seat, strength, traced } = outline;
        let corners = square.corners.map(|corner| self.place(corner));
        let (centre, edge) = (corners[0].midpoint(corners[2]), corners[1] - corners[0]);
        let side = edge.length() - 2.0 * inset;
        let corners = corners.map(|corner| centre.lerp(corner, side / edge.length()));
        if strength == 1.0 {
            let (size, angle) = (Vec2::splat(side), edge.to_angle());
            let fill = wash(styles[seat].colour).gamma_multiply(0.4 * traced);
            sketch.add(Shape::Rect { centre, size, radius: 0.0, angle }, fill);
        }
        let (width, colour) =
            (0.016 + 0.034 * strength, styles.theme.tint(styles[seat].colour, strength));
        for (index, from) in corners.into_iter().enumerate() {
            let along = (traced * 4.0 - index as f32).clamp(0.0, 1.0);
            sketch.line(from, from.lerp(corners[(index + 1) % 4], along), width, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;
    use crate::rules::tribe::SQUARES;

    #[test]
    fn every_outline_runs_through_its_pieces_even_with_all_squares_on_the_board() {
        let (grid, mut sketch) = (Grid(8), Sketch::default());
        let outline = |&square| Outline { square, seat: Seat(0), strength: 0.5, traced: 1.0 };
        let styles = PlayerStyles::usual(GameKind::Tribe, Theme::LIGHT);
        grid.outlines(&mut sketch, SQUARES.iter().map(outline).collect(), &styles);
        assert_eq!(sketch.0.len(), 4 * SQUARES.len());
        for (sides, square) in sketch.0.chunks(4).zip(SQUARES.iter().rev()) {
            for ((side, _), corner) in sides.iter().zip(square.corners) {
                let Shape::Line { from, width, .. } = side else { panic!("{side:?} is no line") };
                assert!(from.distance(grid.place(corner)) + width < 0.9 * PIECE_RADIUS);
            }
        }
    }
}
