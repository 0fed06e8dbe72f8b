//! Dots and Boxes: where dots, lines and boxes are, and what they look like.

use std::ops::Range;

use glam::Vec2;

use super::{
    Art, Badge, BoardStyle, Extras, Geometry, Palette, PieceStyle, Rgba, Sketch, StillPosition,
    ground, letters_on,
};
use crate::rules::dots::{Line, Options, Position};
use crate::rules::{Colour, Point, Seat};
use crate::typed::TypedGame;

/// A board with its dots one unit apart. A box is named by its bottom left dot.
#[derive(Clone, Copy)]
pub struct Grid {
    options: Options,
}

pub struct Contents {
    pub boxes: Vec<DrawnBox>,
    pub lines: Vec<DrawnLine>,
    /// The last line, and who drew it.
    pub last: Option<(Line, Seat)>,
}

pub struct DrawnBox {
    pub corner: Point,
    pub owner: Seat,
    /// The size of the box, which is 1 at rest.
    pub scale: f32,
}

pub struct DrawnLine {
    pub line: Line,
    /// Nobody owns the lines of a set position.
    pub owner: Option<Seat>,
    /// How much of the line has been drawn, from 0 to 1.
    pub progress: f32,
}

impl Geometry for Grid {
    type Position = Position;

    fn new(options: &Options, _flipped: bool) -> Self {
        Self { options: *options }
    }

    fn size(self) -> Vec2 {
        let Options { columns, rows, .. } = self.options;
        Vec2::new(f32::from(columns - 1), f32::from(rows - 1)) + 2.0 * self.margin()
    }

    fn clicks(self, line: Line) -> Vec<Vec2> {
        vec![self.middle(line)]
    }

    fn spot(self, corner: Point) -> Vec2 {
        self.box_centre(corner)
    }

    /// A row zigzags through the horizontal lines at one height, and the upright lines below them.
    fn cursor_rows(self) -> Vec<Vec<Vec2>> {
        let row = |height: u8| {
            let mut lines =
                Vec::from_iter(self.options.lines().filter(|line| line.to().row == height));
            lines.sort_by_key(|line| (line.from.column, !line.upright));
            lines.into_iter().map(|line| self.middle(line)).collect()
        };
        (0..self.options.rows).rev().map(row).collect()
    }
}

impl Art for Grid {
    type Contents = Contents;

    fn at_rest(self, still: StillPosition<Position>) -> Contents {
        let diagram = still.position.diagram();
        let boxes = diagram.boxes().map(|(corner, owner)| DrawnBox { corner, owner, scale: 1.0 });
        let lines = diagram.lines().map(|line| {
            let mover = still.movers.iter().find(|&&(played, _)| played == line);
            DrawnLine { line, owner: mover.map(|&(_, seat)| seat), progress: 1.0 }
        });
        Contents { boxes: boxes.collect(), lines: lines.collect(), last: still.last }
    }

    fn compose(self, contents: Contents, extras: Extras, style: &BoardStyle) -> Sketch {
        let palette = &style.palette;
        let mut sketch = ground(self.size(), palette);
        self.draw_paper(&mut sketch, palette);
        for claimed in contents.boxes {
            self.draw_box(&mut sketch, claimed, style);
        }
        if let Some((line, seat)) = contents.last {
            self.draw_halo(&mut sketch, line, palette.tint(style[seat].colour, 0.3));
        }
        for DrawnLine { line, owner, progress } in contents.lines {
            let colour = owner.map_or(palette.quiet, |seat| style[seat].colour);
            self.draw_line(&mut sketch, line, progress, colour);
        }
        sketch.append(extras.guides);
        for dot in self.dots() {
            self.draw_dot(&mut sketch, dot, palette);
        }
        if extras.coordinates {
            self.draw_coordinates(&mut sketch, palette);
        }
        sketch
    }

    fn badge(style: &PieceStyle) -> Badge {
        Badge { fill: style.colour, is_square: false }
    }

    fn suggest(self, line: Line, colour: Rgba, sketch: &mut Sketch) {
        self.draw_halo(sketch, line, colour.wash());
        let from = self.place(line.from);
        let to = self.place(line.to());
        sketch.dashes(from.lerp(to, 0.06), to.lerp(from, 0.06), self.stroke() * 0.8, colour);
    }

    /// The boxes that the moves claimed stand out, with their sides and dots.
    fn spotlight(
        self,
        game: TypedGame<Position>,
        moves: Range<usize>,
        style: &BoardStyle,
    ) -> Sketch {
        let mut sketch = Sketch::default();
        let mut boxes = Vec::new();
        for ply in moves.map(|index| game.ply(index)) {
            for corner in ply.effects.claimed() {
                self.draw_box(&mut sketch, DrawnBox { corner, owner: ply.seat, scale: 1.0 }, style);
                boxes.push(corner);
            }
        }
        let is_side = |line| self.options.boxes_beside(line).any(|corner| boxes.contains(&corner));
        let sides = Vec::from_iter(game.played().filter(|ply| is_side(ply.played)));
        for side in &sides {
            self.draw_line(&mut sketch, side.played, 1.0, style[side.seat].colour);
        }
        for side in &sides {
            self.draw_dot(&mut sketch, side.played.from, &style.palette);
            self.draw_dot(&mut sketch, side.played.to(), &style.palette);
        }
        sketch
    }
}

impl Grid {
    fn longest_side(self) -> f32 {
        f32::from(self.options.columns.max(self.options.rows) - 1)
    }

    fn margin(self) -> f32 {
        0.06 + 0.07 * self.longest_side()
    }

    /// The width of a line. It takes more of a box on a large board, so that it stays visible.
    pub fn stroke(self) -> f32 {
        0.075 * ((self.longest_side() + 1.0) / 6.0).sqrt()
    }

    fn dots(self) -> impl Iterator<Item = Point> {
        Point::all(self.options.columns, self.options.rows)
    }

    pub fn place(self, dot: Point) -> Vec2 {
        Vec2::new(f32::from(dot.column), f32::from(self.options.rows - 1 - dot.row)) + self.margin()
    }

    fn box_centre(self, corner: Point) -> Vec2 {
        self.place(corner) + Vec2::new(0.5, -0.5)
    }

    fn middle(self, line: Line) -> Vec2 {
        self.place(line.from).midpoint(self.place(line.to()))
    }

    pub fn nearest_dot(self, at: Vec2) -> Point {
        let index = (at - self.margin()).round();
        let column = (index.x as u8).min(self.options.columns - 1);
        let row = (self.options.rows - 1).saturating_sub(index.y as u8);
        Point::new(column, row)
    }

    /// A point on a line belongs to the box to its right or below it.
    pub fn nearest_box(self, at: Vec2) -> Point {
        let corner = self.nearest_dot(at + Vec2::new(-0.49, 0.51));
        Point::new(
            corner.column.min(self.options.columns - 2),
            corner.row.min(self.options.rows - 2),
        )
    }

    pub fn nearest_line(self, at: Vec2) -> Line {
        let distance = |line: &Line| self.middle(*line).distance_squared(at);
        let nearest =
            self.options.lines().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.expect("the smallest board has four lines")
    }

    fn draw_paper(self, sketch: &mut Sketch, palette: &Palette) {
        let right = self.options.columns - 1;
        let top = self.options.rows - 1;
        let rows = (0..=top).map(|row| (Point::new(0, row), Point::new(right, row)));
        let columns = (0..=right).map(|column| (Point::new(column, 0), Point::new(column, top)));
        for (from, to) in rows.chain(columns) {
            sketch.line(self.place(from), self.place(to), self.stroke() * 0.2, palette.grid);
        }
    }

    fn draw_coordinates(self, sketch: &mut Sketch, palette: &Palette) {
        let size = self.size().max_element() * 0.02;
        let gap = self.margin() * 0.6;
        for dot in self.dots() {
            let place = self.place(dot);
            if dot.column == 0 {
                sketch.label(place - Vec2::X * gap, size, dot.row + 1, palette.quiet);
            }
            if dot.row == 0 {
                sketch.label(place + Vec2::Y * gap, size, dot.column_letter(), palette.quiet);
            }
        }
    }

    fn draw_dot(self, sketch: &mut Sketch, dot: Point, palette: &Palette) {
        sketch.disc(self.place(dot), self.stroke() * 1.05, palette.ink);
    }

    /// Draws a line from its first dot, as far as `progress`.
    pub fn draw_line(self, sketch: &mut Sketch, line: Line, progress: f32, colour: Rgba) {
        let from = self.place(line.from);
        sketch.line(from, from.lerp(self.place(line.to()), progress), self.stroke(), colour);
    }

    /// Draws a glow behind a line.
    fn draw_halo(self, sketch: &mut Sketch, line: Line, colour: Rgba) {
        sketch.line(self.place(line.from), self.place(line.to()), self.stroke() * 2.9, colour);
    }

    fn draw_box(self, sketch: &mut Sketch, claimed: DrawnBox, style: &BoardStyle) {
        let DrawnBox { corner, owner, scale } = claimed;
        let centre = self.box_centre(corner);
        let side = (0.95 - 2.0 * self.stroke()) * scale;
        // A box lands in a strong colour, and pales to let its letter through.
        let flash = (1.0 - scale).abs().min(0.25) * 2.0;
        let fill = style.palette.tint(style[owner].colour, 0.17 + flash);
        sketch.rect(centre, Vec2::splat(side), side * 0.12, fill);
        let ink = style[owner].text.faded(scale.clamp(0.0, 1.0).powi(4));
        sketch.bold(centre, 0.4, &style[owner].mark, ink);
    }

    /// Draws the learner's aid: each chain and loop, with its length.
    pub fn draw_chains(self, sketch: &mut Sketch, position: &Position, palette: &Palette) {
        // The lengths take more of a box on a large board, whose boxes are small on the screen.
        let radius = (0.08 + 0.8 * self.stroke()).max(0.03 * self.size().max_element()).min(0.36);
        for chain in position.chains() {
            let colour = if chain.is_loop {
                palette.player(Colour::Green)
            } else if chain.is_long() {
                palette.player(Colour::Purple)
            } else {
                palette.quiet
            };
            let mut centres =
                Vec::from_iter(chain.boxes.iter().map(|&corner| self.box_centre(corner)));
            let middle = centres[(centres.len() - 1) / 2];
            if chain.is_loop {
                centres.push(centres[0]);
            }
            for pair in centres.windows(2) {
                sketch.line(pair[0], pair[1], 0.46, palette.tint(colour, 0.16));
            }
            sketch.disc(middle, radius, colour);
            sketch.bold(middle, 1.15 * radius, chain.boxes.len(), letters_on(colour));
        }
    }
}
