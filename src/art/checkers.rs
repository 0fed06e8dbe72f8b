//! Checkers: where squares are, and what the board and its pieces look like.

use std::ops::Range;

use glam::Vec2;

use super::{
    Art, Badge, BoardStyle, Extras, Geometry, Palette, PieceStyle, Rgba, Sketch, StillPosition,
    cell_rows, letters_on,
};
use crate::rules::checkers::{Options, Position, RuleSet, Square};
use crate::rules::{Colour, Point, Rules, Seat};
use crate::typed::TypedGame;

type Move = <Position as Rules>::Move;

const CORNER_RADIUS: f32 = 0.16;
const PIECE_RADIUS: f32 = 0.37;
/// The colour of the ring round a piece that must capture.
pub const MUST_CAPTURE: Rgba = Rgba::hex(0xFFC233);
/// The colour of the marks that show where a piece can go.
pub const GUIDE: Rgba = Rgba::hex(0xF4F7F3);
/// The colour that a piece's face and ring are mixed with.
const CREAM: Rgba = Rgba::hex(0xFFE9D6);
/// A piece that is lighter than this needs a dark rim and ring.
const WHITE_LUMINANCE: f32 = 0.8;

/// The board, with Black at the top or, if it is flipped, at the bottom.
#[derive(Clone, Copy)]
pub struct Grid {
    rules: RuleSet,
    flipped: bool,
}

pub struct Contents {
    pub pieces: Vec<(Pose, Seat)>,
    /// The last move, whose squares are marked.
    pub last: Option<Move>,
}

impl Geometry for Grid {
    type Position = Position;

    const CAN_FLIP: bool = true;

    fn new(options: &Options, flipped: bool) -> Self {
        Self { rules: options.rules(), flipped }
    }

    /// The squares fill the board, which has no margin.
    fn size(self) -> Vec2 {
        Vec2::splat(self.side().into())
    }

    fn clicks(self, legal: Move) -> Vec<Vec2> {
        legal.path().into_iter().map(|square| self.place(square)).collect()
    }

    fn spot(self, at: Point) -> Vec2 {
        // A point's rows count from the bottom, and a square's from the top.
        self.cell_centre(at.column, (self.side() - 1).saturating_sub(at.row))
    }

    fn cursor_rows(self) -> Vec<Vec<Vec2>> {
        cell_rows(self.side(), 0.0)
    }
}

impl Art for Grid {
    type Contents = Contents;

    fn at_rest(self, still: StillPosition<Position>) -> Contents {
        let pieces = self.dark_squares().filter_map(|square| self.piece_on(still.position, square));
        Contents { pieces: pieces.collect(), last: still.last.map(|(played, _)| played) }
    }

    fn compose(self, mut contents: Contents, extras: Extras, style: &BoardStyle) -> Sketch {
        let palette = &style.palette;
        let mut sketch = Sketch::default();
        sketch.rect(self.size() / 2.0, self.size(), CORNER_RADIUS, palette.light_square);
        let marked = contents.last.map(|last| last.path()).unwrap_or_default();
        let uses_letters = self.rules.definition().notation.uses_letters;
        for square in self.dark_squares() {
            let is_marked = marked.contains(&square);
            let colour = if is_marked { palette.marked_square } else { palette.dark_square };
            self.draw_square(&mut sketch, square, colour);
            if extras.coordinates && !uses_letters {
                self.draw_number(&mut sketch, square);
            }
        }
        if extras.coordinates && uses_letters {
            self.draw_letters_and_ranks(&mut sketch);
        }
        sketch.append(extras.guides);
        // A lifted piece passes over the other pieces, and over the squares' numbers.
        contents.pieces.sort_by(|(one, _), (other, _)| one.lift.total_cmp(&other.lift));
        for (pose, owner) in contents.pieces {
            if pose.lift > 0.0 {
                sketch.hide_labels_in(pose.centre, Vec2::splat(0.8 * pose.scale));
            }
            pose.draw(&mut sketch, &style[owner]);
        }
        sketch
    }

    fn badge(style: &PieceStyle) -> Badge {
        Badge { fill: style.solid, is_square: false }
    }

    fn suggest(self, legal: Move, colour: Rgba, sketch: &mut Sketch) {
        // The arrows have an edge, so that they show on all squares and pieces.
        let edge = letters_on(colour.opaque()).faded_like(colour);
        for hop in self.clicks(legal).windows(2) {
            let tail = hop[0].move_towards(hop[1], 0.25);
            sketch.edged_arrow(tail, hop[1], 0.13, colour, edge);
        }
    }

    /// The move's pieces have gone since, so they are drawn as they stood before it.
    fn spotlight(
        self,
        game: TypedGame<Position>,
        moves: Range<usize>,
        style: &BoardStyle,
    ) -> Sketch {
        let ply = game.ply(moves.start);
        let before = game.position_at(moves.start);
        let mut squares = ply.played.path();
        squares.extend(ply.played.victims());

        let mut sketch = Sketch::default();
        for &square in &squares {
            self.draw_square(&mut sketch, square, style.palette.dark_square);
        }
        for (pose, owner) in squares.iter().filter_map(|&square| self.piece_on(before, square)) {
            pose.draw(&mut sketch, &style[owner]);
        }
        self.suggest(ply.played, style[ply.seat].solid, &mut sketch);
        sketch
    }
}

impl Grid {
    fn side(self) -> u8 {
        self.rules.layout().side
    }

    fn dark_squares(self) -> impl Iterator<Item = Square> {
        self.rules.squares(self.rules.layout().squares)
    }

    fn turned(self, at: Vec2) -> Vec2 {
        if self.flipped { self.size() - at } else { at }
    }

    fn cell_centre(self, column: u8, row: u8) -> Vec2 {
        self.turned(Vec2::new(f32::from(column), f32::from(row)) + 0.5)
    }

    pub fn place(self, square: Square) -> Vec2 {
        self.cell_centre(square.column(), square.row())
    }

    /// Whether a point is on the squares.
    pub fn contains(self, at: Vec2) -> bool {
        at.min_element() >= 0.0 && at.max_element() < self.size().x
    }

    /// The dark square under a point.
    pub fn square_at(self, at: Vec2) -> Option<Square> {
        if !self.contains(at) {
            return None;
        }
        let index = self.turned(at);
        Square::at(self.rules, index.x as u8, index.y as u8)
    }

    fn piece_on(self, position: &Position, square: Square) -> Option<(Pose, Seat)> {
        let board = position.board();
        let owner = board.owner(square)?;
        Some((Pose::resting(self.place(square), board.is_king(square)), owner))
    }

    fn draw_square(self, sketch: &mut Sketch, square: Square, colour: Rgba) {
        let centre = self.place(square);
        let is_board_corner =
            (centre - self.size() / 2.0).abs().min_element() > self.size().x / 2.0 - 1.0;
        if !is_board_corner {
            return sketch.rect(centre, Vec2::ONE, 0.0, colour);
        }
        // Only the outer corner is round, so two halves of the square fill in the other three.
        sketch.rect(centre, Vec2::ONE, CORNER_RADIUS, colour);
        let inward = (self.size() / 2.0 - centre).signum() / 4.0;
        sketch.rect(centre + inward.with_y(0.0), Vec2::new(0.5, 1.0), 0.0, colour);
        sketch.rect(centre + inward.with_x(0.0), Vec2::new(1.0, 0.5), 0.0, colour);
    }

    fn draw_number(self, sketch: &mut Sketch, square: Square) {
        let from_centre = Vec2::new(if square.number() < 10 { -0.41 } else { -0.365 }, -0.385);
        sketch.label(self.place(square) + from_centre, 0.145, square, Palette::LIGHT.ink);
    }

    /// Names the columns in the bottom squares and the rows in the left ones, whichever way round
    /// the board is.
    fn draw_letters_and_ranks(self, sketch: &mut Sketch) {
        const SIZE: f32 = 0.19;
        const INSET: Vec2 = Vec2::new(0.11, 0.14);
        for index in 0..self.side() {
            let centre = self.spot(Point::new(index, index));
            let letter_at = Vec2::new(centre.x + 0.5, self.size().y) - INSET;
            let rank_at = Vec2::new(0.0, centre.y - 0.5) + INSET;
            sketch.label(letter_at, SIZE, char::from(b'a' + index), Palette::LIGHT.ink);
            sketch.label(rank_at, SIZE, index + 1, Palette::LIGHT.ink);
        }
    }

    /// Draws a glow behind the piece on a square.
    pub fn draw_halo(self, sketch: &mut Sketch, square: Square, colour: Rgba) {
        // A disc would look like a white piece once the piece on it has been dragged away.
        sketch.ring(self.place(square), PIECE_RADIUS + 0.02, 0.08, colour);
    }

    /// Draws a gold ring round the piece on a square. Its dark rim shows where gold does not.
    pub fn draw_must_capture(self, sketch: &mut Sketch, square: Square) {
        sketch.disc(self.place(square), 0.5, Palette::LIGHT.ink);
        sketch.disc(self.place(square), 0.485, MUST_CAPTURE);
    }

    /// Marks the square that a piece would land on. The mark is wide, so that it shows round a finger.
    pub fn draw_target(self, sketch: &mut Sketch, square: Square) {
        sketch.disc(self.place(square), 0.5, GUIDE.faded(0.35));
        sketch.ring(self.place(square), 0.5, 0.05, GUIDE);
    }

    /// Draws what is left of a route after so many hops. A capture has a dotted trail, and its end
    /// has a larger spot than the landings on the way.
    pub fn draw_route(self, sketch: &mut Sketch, route: Move, hops_made: usize, colour: Rgba) {
        let places = self.clicks(route);
        let mut hops = places.windows(2).skip(hops_made).peekable();
        while let Some(&[from, landing]) = hops.next() {
            let is_last = hops.peek().is_none();
            if route.is_capture() {
                sketch.dashes(from, landing, 0.05, colour);
            }
            sketch.disc(landing, if route.is_capture() && is_last { 0.2 } else { 0.13 }, colour);
        }
    }
}

/// How one piece is drawn at one moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    pub scale: f32,
    /// How far the piece is off the board, from 0 to 1.
    pub lift: f32,
    /// The size of its crown: 0 for a man, 1 for a king.
    pub crown: f32,
    pub opacity: f32,
}

impl Pose {
    pub fn resting(centre: Vec2, is_king: bool) -> Self {
        Self { centre, scale: 1.0, lift: 0.0, crown: f32::from(is_king), opacity: 1.0 }
    }

    fn draw(self, sketch: &mut Sketch, style: &PieceStyle) {
        let radius = PIECE_RADIUS * self.scale * (1.0 + 0.16 * self.lift);
        let centre = self.centre - Vec2::Y * 0.12 * self.lift;
        for (spread, alpha) in [(1.07, 26), (1.01, 52)] {
            let shadow = Rgba::shadow(alpha).faded(self.opacity);
            sketch.disc(self.centre + Vec2::Y * 0.035, radius * spread, shadow);
        }
        sketch.disc(centre, radius, style.solid.faded(self.opacity));
        // The lighter side has a pale face and a bright ring, so that the sides differ in greyscale too.
        let paler = |amount| style.solid.mix(CREAM, amount).faded(self.opacity);
        if style.solid.luminance() > WHITE_LUMINANCE {
            let shade = Palette::LIGHT.player(Colour::White);
            let darker = |amount| style.solid.mix(shade, amount).faded(self.opacity);
            sketch.ring(centre, radius, radius * 0.07, darker(0.9));
            sketch.ring(centre, radius * 0.72, radius * 0.07, darker(0.4));
        } else if style.is_lighter {
            sketch.disc(centre, radius * 0.72, paler(0.12));
            sketch.ring(centre, radius * 0.72, radius * 0.1, paler(0.62));
        } else {
            sketch.ring(centre, radius * 0.72, radius * 0.07, paler(0.26));
        }
        if self.crown > 0.0 {
            let is_pale = style.solid.contrast(Palette::CROWN) < 3.0;
            let colour = if is_pale { Palette::LIGHT.ink } else { Palette::CROWN };
            draw_crown(sketch, centre, radius * self.crown, colour.faded(self.opacity));
        }
    }
}

fn draw_crown(sketch: &mut Sketch, centre: Vec2, size: f32, colour: Rgba) {
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
    for tip in [at(-0.5, -0.28), at(0.0, -0.44), at(0.5, -0.28)] {
        sketch.triangle([tip, at(-0.4, 0.3), at(0.4, 0.3)], colour);
    }
}
