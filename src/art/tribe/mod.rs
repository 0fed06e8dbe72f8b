//! Tribe Squares: where cells are, and what pieces and formed squares look like.

mod lanes;

use std::ops::Range;

use glam::Vec2;

use super::{
    Art, Badge, BoardStyle, Extras, Geometry, Palette, PieceStyle, Rgba, Shape, Sketch,
    StillPosition, cell_rows, ground,
};
use crate::rules::tribe::{Effects, Options, Position, Square, cell_at};
use crate::rules::{Point, Seat, bits};
use crate::typed::TypedGame;
use lanes::{LANES, assign_lanes};

const MARGIN: f32 = 0.12;
const PIECE_RADIUS: f32 = 0.27;

/// How far inside its corners a square is drawn, on each lane. All stay well within a piece.
const INSETS: [f32; LANES] = [0.0, 0.065, 0.125];

/// A still picture with more squares than this shows only those of the last move.
const FEW_SQUARES: usize = 8;

/// A square board whose cells are each one unit wide.
#[derive(Clone, Copy)]
pub struct Grid {
    cells_across: u8,
}

pub struct Contents {
    pub outlines: Vec<Outline>,
    pub pieces: Vec<DrawnPiece>,
    /// The cell of the last move, and who played it.
    pub last: Option<(Point, Seat)>,
}

pub struct DrawnPiece {
    pub cell: Point,
    pub owner: Seat,
    /// The size of the piece, which is 1 at rest.
    pub scale: f32,
}

/// A formed square, as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Outline {
    pub square: Square,
    pub seat: Seat,
    /// How strongly the square shows, from 0 for not at all to 1 for one that is new or pointed at.
    pub strength: f32,
    /// How much of the way round it has been drawn, from 0 to 1.
    pub traced: f32,
}

impl Geometry for Grid {
    type Position = Position;

    fn new(options: &Options, _flipped: bool) -> Self {
        Self { cells_across: options.size }
    }

    fn size(self) -> Vec2 {
        Vec2::splat(f32::from(self.cells_across) + 2.0 * MARGIN)
    }

    fn clicks(self, cell: Point) -> Vec<Vec2> {
        vec![self.place(cell)]
    }

    fn spot(self, cell: Point) -> Vec2 {
        self.place(cell)
    }

    fn cursor_rows(self) -> Vec<Vec<Vec2>> {
        cell_rows(self.cells_across, MARGIN)
    }
}

impl Art for Grid {
    type Contents = Contents;

    fn at_rest(self, still: StillPosition<Position>) -> Contents {
        let StillPosition { position, last, .. } = still;
        let is_new = |square: &Square| last.is_some_and(|(cell, _)| square.corners.contains(&cell));
        let mut outlines = Vec::from_iter(position.squares().map(|(square, seat)| {
            let strength = if is_new(&square) { 1.0 } else { 0.5 };
            Outline { square, seat, strength, traced: 1.0 }
        }));
        if outlines.len() > FEW_SQUARES {
            outlines.retain(|outline| is_new(&outline.square));
        }
        let mut pieces = Vec::new();
        for owner in Seat::all(2) {
            for cell in bits(position.pieces(owner)).map(cell_at) {
                pieces.push(DrawnPiece { cell, owner, scale: 1.0 });
            }
        }
        Contents { outlines, pieces, last }
    }

    fn compose(self, contents: Contents, extras: Extras, style: &BoardStyle) -> Sketch {
        let mut sketch = ground(self.size(), &style.palette);
        self.draw_paper(&mut sketch, &style.palette);
        self.draw_outlines(&mut sketch, contents.outlines, style);
        sketch.append(extras.guides);
        if let Some((cell, seat)) = contents.last {
            self.draw_last_move(&mut sketch, cell, seat, style);
        }
        for DrawnPiece { cell, owner, scale } in contents.pieces {
            self.draw_piece(&mut sketch, cell, scale, &style[owner]);
        }
        if extras.coordinates {
            self.draw_coordinates(&mut sketch, &style.palette);
        }
        sketch
    }

    fn badge(style: &PieceStyle) -> Badge {
        Badge { fill: style.colour, is_square: style.is_lighter }
    }

    fn suggest(self, cell: Point, colour: Rgba, sketch: &mut Sketch) {
        sketch.rect(self.place(cell), Vec2::splat(0.9), 0.12, colour.wash());
        sketch.ring(self.place(cell), 0.25, 0.06, colour);
    }

    /// The squares that the move formed stand out, with what they scored.
    fn spotlight(
        self,
        game: TypedGame<Position>,
        moves: Range<usize>,
        style: &BoardStyle,
    ) -> Sketch {
        let ply = game.ply(moves.start);
        let squares = &ply.effects.squares;
        let outline = |&square| Outline { square, seat: ply.seat, strength: 1.0, traced: 1.0 };

        let mut sketch = Sketch::default();
        self.draw_outlines(&mut sketch, squares.iter().map(outline).collect(), style);
        self.draw_last_move(&mut sketch, ply.played, ply.seat, style);
        for corner in squares.iter().flat_map(|square| square.corners) {
            self.draw_piece(&mut sketch, corner, 1.0, &style[ply.seat]);
        }
        let sum = sum_in_figures(ply.effects);
        self.draw_call_out(&mut sketch, ply.played, 0.27, sum, style.palette.ink);
        sketch
    }
}

/// What a move scored, as "18 × 2 = +36", or as "+9" with no multiplier.
pub fn sum_in_figures(effects: &Effects) -> String {
    match effects.multiplier {
        1 => format!("+{}", effects.points()),
        multiplier => format!("{} × {multiplier} = +{}", effects.sum(), effects.points()),
    }
}

/// Draws the shape of a player's piece. The lighter side's is square, and the other's is round.
fn draw_token(sketch: &mut Sketch, centre: Vec2, scale: f32, style: &PieceStyle, colour: Rgba) {
    let radius = PIECE_RADIUS * scale;
    if style.is_lighter {
        sketch.rect(centre, Vec2::splat(radius * 1.84), radius * 0.4, colour);
    } else {
        sketch.disc(centre, radius, colour);
    }
}

impl Grid {
    fn cells(self) -> impl Iterator<Item = Point> {
        Point::all(self.cells_across, self.cells_across)
    }

    pub fn place(self, cell: Point) -> Vec2 {
        let from_top = self.cells_across - 1 - cell.row;
        Vec2::new(f32::from(cell.column), f32::from(from_top)) + MARGIN + 0.5
    }

    pub fn cell_at(self, at: Vec2) -> Option<Point> {
        self.cells().find(|&cell| (self.place(cell) - at).abs().max_element() <= 0.5)
    }

    fn draw_paper(self, sketch: &mut Sketch, palette: &Palette) {
        let far = MARGIN + f32::from(self.cells_across);
        for along in (0..=self.cells_across).map(|line| MARGIN + f32::from(line)) {
            sketch.line(Vec2::new(MARGIN, along), Vec2::new(far, along), 0.022, palette.grid);
            sketch.line(Vec2::new(along, MARGIN), Vec2::new(along, far), 0.022, palette.grid);
        }
    }

    /// The coordinates stand in the corners of the outer cells, which no piece covers.
    fn draw_coordinates(self, sketch: &mut Sketch, palette: &Palette) {
        let size = self.size().x * 0.02;
        for cell in self.cells() {
            let place = self.place(cell);
            if cell.column == 0 {
                sketch.label(place + Vec2::new(-0.37, -0.34), size, cell.row + 1, palette.quiet);
            }
            if cell.row == 0 {
                sketch.label(
                    place + Vec2::new(0.37, 0.33),
                    size,
                    cell.column_letter(),
                    palette.quiet,
                );
            }
        }
    }

    fn draw_piece(self, sketch: &mut Sketch, cell: Point, scale: f32, style: &PieceStyle) {
        let centre = self.place(cell);
        draw_token(sketch, centre + Vec2::Y * 0.025, scale * 1.03, style, Rgba::shadow(50));
        draw_token(sketch, centre, scale, style, style.colour);
    }

    /// Draws a pale piece where a player is about to play.
    pub fn draw_preview(self, sketch: &mut Sketch, cell: Point, seat: Seat, style: &BoardStyle) {
        let colour = style.palette.tint(style[seat].colour, 0.4);
        draw_token(sketch, self.place(cell), 1.0, &style[seat], colour);
    }

    fn draw_last_move(self, sketch: &mut Sketch, cell: Point, seat: Seat, style: &BoardStyle) {
        sketch.ring(self.place(cell), 0.39, 0.035, style.palette.tint(style[seat].colour, 0.6));
    }

    /// Draws words on a capsule over a piece, or under a piece in the top row.
    pub fn draw_call_out(
        self,
        sketch: &mut Sketch,
        cell: Point,
        size: f32,
        words: impl ToString,
        fill: Rgba,
    ) {
        let direction = if cell.row + 1 == self.cells_across { Vec2::Y } else { Vec2::NEG_Y };
        // A small board is shown larger, so its words take fewer units.
        let size = size * self.size().x / 9.0;
        sketch.pill(self.place(cell) + direction * (0.46 + size), size, words, fill, self.size().x);
    }

    /// Draws the dashed outline of a square that is not yet formed.
    pub fn draw_near_square(self, sketch: &mut Sketch, square: &Square, colour: Rgba) {
        let corners = square.corners.map(|corner| self.place(corner));
        for side in 0..4 {
            sketch.dashes(corners[side], corners[(side + 1) % 4], 0.03, colour);
        }
    }

    /// Draws a tag with what a seat would score on a cell. Each seat has its own half of the cell.
    pub fn draw_points_tag(
        self,
        sketch: &mut Sketch,
        cell: Point,
        points: u32,
        seat: Seat,
        style: &BoardStyle,
    ) {
        let player = &style[seat];
        let digits = points.to_string();
        let centre = self.place(cell) + Vec2::Y * if seat == Seat(0) { -0.23 } else { 0.23 };
        let size = Vec2::new((0.24 + 0.15 * digits.len() as f32).max(0.42), 0.42);
        // The tag is round or square, as the player's pieces are.
        let radius = if player.is_lighter { 0.08 } else { 0.21 };
        sketch.rect(centre, size, radius, player.colour);
        sketch.rect(centre, size - 0.05, radius - 0.025, style.palette.tint(player.colour, 0.12));
        sketch.bold(centre, 0.22, digits, player.text);
    }

    /// The strongest outlines get the lanes nearest the pieces' centres, and are drawn on top.
    fn draw_outlines(self, sketch: &mut Sketch, mut outlines: Vec<Outline>, style: &BoardStyle) {
        outlines.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        let lanes = assign_lanes(outlines.iter().map(|outline| outline.square));
        for (outline, lane) in outlines.into_iter().zip(lanes).rev() {
            self.draw_outline(sketch, outline, INSETS[lane], style);
        }
    }

    fn draw_outline(self, sketch: &mut Sketch, outline: Outline, inset: f32, style: &BoardStyle) {
        let Outline { square, seat, strength, traced } = outline;
        let corners = square.corners.map(|corner| self.place(corner));
        let centre = corners[0].midpoint(corners[2]);
        let edge = corners[1] - corners[0];
        let side = edge.length() - 2.0 * inset;
        let corners = corners.map(|corner| centre.lerp(corner, side / edge.length()));
        if strength == 1.0 {
            let inside = Shape::Rect {
                centre,
                size: Vec2::splat(side),
                radius: 0.0,
                angle: edge.to_angle(),
            };
            sketch.add(inside, style[seat].colour.wash().faded(0.4 * traced));
        }
        let width = 0.016 + 0.034 * strength;
        let colour = style.palette.tint(style[seat].colour, strength);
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
        let grid = Grid { cells_across: 8 };
        let names = ["Ann", "Bo"].map(String::from);
        let style =
            BoardStyle::new(Palette::LIGHT, &names, GameKind::Tribe.default_setup().colours());
        let outline = |&square| Outline { square, seat: Seat(0), strength: 0.5, traced: 1.0 };
        let mut sketch = Sketch::default();
        grid.draw_outlines(&mut sketch, SQUARES.iter().map(outline).collect(), &style);

        let shapes = sketch.iter().as_slice();
        assert_eq!(shapes.len(), 4 * SQUARES.len());
        for (sides, square) in shapes.chunks(4).zip(SQUARES.iter().rev()) {
            for ((side, _), corner) in sides.iter().zip(square.corners) {
                let Shape::Line { from, width, .. } = side else { panic!("{side:?} is no line") };
                assert!(from.distance(grid.place(corner)) + width < 0.9 * PIECE_RADIUS);
            }
        }
    }
}
