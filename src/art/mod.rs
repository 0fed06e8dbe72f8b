//! Where things are on each game's board, and what they look like.
//!
//! A picture is a [`Sketch`], which is a list of coloured shapes. Nothing here needs a window, so a
//! server can draw a board too. Each game implements [`Geometry`] and [`Art`] on its own types, and
//! shared code reaches them through [`BoardArt`].

pub mod checkers;
pub mod dots;
pub mod tribe;

mod any;
mod look;
mod palette;
mod rgba;
mod shape;
mod sketch;
mod style;

use std::ops::Range;

use glam::Vec2;

pub use any::{BoardArt, badge, can_flip};
pub use look::BoardLook;
pub use palette::{Palette, letters_on};
pub use rgba::Rgba;
pub use shape::Shape;
pub use sketch::Sketch;
pub use style::{BoardStyle, PieceStyle, visual_key};

use crate::rules::{Point, Rules, Seat};
use crate::typed::{GameTypes, TypedGame};

type OptionsOf<G> = <<G as Geometry>::Position as Rules>::Options;
type MoveOf<G> = <<G as Geometry>::Position as Rules>::Move;

/// Where things are on one game's board, in board units. The origin is at the top left, y points
/// down, and neighbouring cells are one unit apart.
pub trait Geometry: Copy {
    /// The game's position, whose [`Rules`] name its options and its move.
    type Position: GameTypes;

    /// Whether each player has a side of the board, so that it can be turned round.
    const CAN_FLIP: bool = false;

    /// A board that cannot be turned round ignores `flipped`.
    fn new(options: &OptionsOf<Self>, flipped: bool) -> Self;

    /// The size of the board with its margins.
    fn size(self) -> Vec2;

    /// Where one clicks to make a move, in order.
    fn clicks(self, legal: MoveOf<Self>) -> Vec<Vec2>;

    /// The middle of a box, cell or square that the coach speaks of.
    fn spot(self, at: Point) -> Vec2;

    /// The places that the keyboard's cursor visits, in rows from the top.
    fn cursor_rows(self) -> Vec<Vec<Vec2>>;
}

/// What one game's board looks like.
pub trait Art: Geometry {
    /// What stands on the board at one moment. The window makes it from its entities, which may be
    /// in motion, and a still picture makes it with [`Art::at_rest`].
    type Contents;

    fn at_rest(self, still: StillPosition<Self::Position>) -> Self::Contents;

    /// Draws the whole board. This is the only place that knows the order of its layers.
    fn compose(self, contents: Self::Contents, extras: Extras, style: &BoardStyle) -> Sketch;

    /// The colour and shape of a player's pieces.
    fn badge(style: &PieceStyle) -> Badge;

    /// Draws a move that has not been played, such as a hint, a vote or a better move.
    fn suggest(self, legal: MoveOf<Self>, colour: Rgba, sketch: &mut Sketch);

    /// Draws what these moves of the game's line did, to lie over a board that has been dimmed.
    fn spotlight(
        self,
        game: TypedGame<Self::Position>,
        moves: Range<usize>,
        style: &BoardStyle,
    ) -> Sketch;
}

/// What a still picture is drawn from.
pub struct StillPosition<'a, R: Rules> {
    pub position: &'a R,
    /// Who made each move, for a game whose position forgets that.
    pub movers: Vec<(R::Move, Seat)>,
    /// The move to mark as the last one, and who made it.
    pub last: Option<(R::Move, Seat)>,
}

/// The layers that only some pictures of a board have.
#[derive(Default)]
pub struct Extras {
    /// Whether to draw the letters and numbers of the notation.
    pub coordinates: bool,
    /// Previews and aids for the player at the screen. They lie under the pieces.
    pub guides: Sketch,
}

/// How a player's pieces look, for the badge beside their name.
pub struct Badge {
    pub fill: Rgba,
    pub is_square: bool,
}

/// The centres of a square board's cells, in rows from the top.
fn cell_rows(cells: u8, margin: f32) -> Vec<Vec<Vec2>> {
    let centre = |column, row| Vec2::new(f32::from(column), f32::from(row)) + margin + 0.5;
    (0..cells).map(|row| (0..cells).map(|column| centre(column, row)).collect()).collect()
}

/// A sketch of the bare ground of a board that has no squares of its own.
fn ground(size: Vec2, palette: &Palette) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.rect(size / 2.0, size, 0.04 * size.min_element(), palette.card);
    sketch
}
