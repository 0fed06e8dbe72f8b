//! Tribe Squares.

mod diagram;

use std::fmt;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use diagram::{Diagram, MULTIPLIERS, SCORES};

use super::{Colour, NotationError, Outcome, Point, Refusal, Rules, Seat, SetupError, bits};
use crate::i18n::{Phrase, tr};

/// The number of cells that a board can have along a side.
pub const SIZES: RangeInclusive<u8> = 5..=STRIDE;
/// Every board keeps its cells on the bits of the largest.
const STRIDE: u8 = 8;

fn bad_size() -> SetupError {
    SetupError::BadValue(tr!("rules-option-tribe-size"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub size: u8,
    /// Whether rotated squares count.
    pub rotated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Diagram>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 8, rotated: true, position: None }
    }
}

impl Options {
    fn cells(self) -> u64 {
        Point::all(self.size, self.size).map(|cell| 1u64 << bit_index(cell)).sum()
    }
}

impl super::Options for Options {
    fn colours(&self) -> &'static [Colour] {
        &[Colour::Green, Colour::Gold]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        match (key, value) {
            ("size", _) => self.size = value.parse().map_err(|_| bad_size())?,
            ("rotated", "yes" | "no") => self.rotated = value == "yes",
            ("rotated", _) => {
                return Err(SetupError::BadValue(tr!("rules-option-tribe-rotated")));
            }
            ("position", _) => self.position = Some(value.parse()?),
            _ => return Err(SetupError::UnknownOption(key.into())),
        }
        Ok(())
    }

    fn is_set_position(&self) -> bool {
        self.position.is_some()
    }

    fn forget_position(&mut self) {
        self.position = None;
    }

    fn set_mover(&mut self, mover: Seat) {
        let diagram = self.position.unwrap_or_default();
        let pieces = diagram.pieces.map(|own| own & self.cells());
        self.position = Some(Diagram { pieces, mover, ..diagram });
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size={} rotated={}", self.size, if self.rotated { "yes" } else { "no" })?;
        if let Some(position) = self.position {
            write!(f, " position={position}")?;
        }
        Ok(())
    }
}

pub fn bit_index(cell: Point) -> u8 {
    cell.row * STRIDE + cell.column
}

pub fn cell_at(bit_index: u8) -> Point {
    Point::new(bit_index % STRIDE, bit_index / STRIDE)
}

/// Four cells that are the corners of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// The corners go round the square anticlockwise.
    pub corners: [Point; 4],
    pub mask: u64,
    pub value: u32,
    pub rotated: bool,
}

/// The 336 squares of the largest board.
pub static SQUARES: LazyLock<Vec<Square>> = LazyLock::new(|| {
    let mut squares = Vec::new();
    // Each square lies in one upright frame, with its corners slid equally far along the sides.
    for span in 1..STRIDE {
        for Point { column: left, row: bottom } in Point::all(STRIDE - span, STRIDE - span) {
            let (right, top) = (left + span, bottom + span);
            for slide in 0..span {
                let corners = [
                    Point::new(left + slide, bottom),
                    Point::new(right, bottom + slide),
                    Point::new(right - slide, top),
                    Point::new(left, top - slide),
                ];
                let mask = corners.iter().map(|&corner| 1u64 << bit_index(corner)).sum();
                let value = u32::from(span + 1).pow(2);
                squares.push(Square { corners, mask, value, rotated: slide > 0 });
            }
        }
    }
    squares
});

static SQUARES_BY_CORNER: LazyLock<[Vec<Square>; 64]> = LazyLock::new(|| {
    std::array::from_fn(|bit| {
        SQUARES.iter().filter(|square| square.mask >> bit & 1 == 1).copied().collect()
    })
});

/// A player's multiplier after a move that formed so many `squares`.
pub fn next_multiplier(before: u32, squares: u32) -> u32 {
    match (before, squares) {
        (_, 0 | 1) => 1,
        (1, _) => squares,
        _ => before + squares,
    }
}

/// A cell to place a piece on.
#[derive(Clone, Copy, Debug)]
pub struct Attempt(pub Point);

impl FromStr for Attempt {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Point::read(text).map(Self).ok_or(NotationError::Unlike("c4"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects {
    pub cell: Point,
    pub squares: Vec<Square>,
    /// The mover's multiplier, as the move left it.
    pub multiplier: u32,
}

impl Effects {
    /// What the squares are worth before the multiplier.
    pub fn sum(&self) -> u32 {
        self.squares.iter().map(|square| square.value).sum()
    }

    pub fn points(&self) -> u32 {
        self.sum() * self.multiplier
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: u8,
    counts_rotated: bool,
    empty: u64,
    pieces: [u64; 2],
    scores: [u32; 2],
    multipliers: [u32; 2],
    mover: Seat,
}

impl Position {
    /// The options that would give this board with nothing on it.
    pub fn options(&self) -> Options {
        Options { size: self.size, rotated: self.counts_rotated, position: None }
    }

    pub fn empty(&self) -> u64 {
        self.empty
    }

    pub fn pieces(&self, seat: Seat) -> u64 {
        self.pieces[seat.index()]
    }

    pub fn multipliers(&self) -> [u32; 2] {
        self.multipliers
    }

    /// Every square that stands on the board, with its owner.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Seat)> {
        let counted = SQUARES.iter().filter(|square| self.counts_rotated || !square.rotated);
        counted.filter_map(|&square| {
            Some((square, Seat::all(2).find(|&seat| square.mask & !self.pieces(seat) == 0)?))
        })
    }

    /// The squares that a piece of `seat`'s on `cell` would be the last corner of.
    pub fn squares_formed(&self, seat: Seat, cell: Point) -> impl Iterator<Item = Square> + use<> {
        let pieces = self.pieces(seat) | 1 << bit_index(cell);
        let rotated_count = self.counts_rotated;
        SQUARES_BY_CORNER[usize::from(bit_index(cell))]
            .iter()
            .filter(move |square| square.mask & !pieces == 0 && (rotated_count || !square.rotated))
            .copied()
    }
}

impl Rules for Position {
    type Options = Options;
    type Attempt = Attempt;
    type Move = Point;
    type Effects = Effects;

    fn title() -> Phrase {
        tr!("rules-title-tribe")
    }

    fn start(&options: &Options) -> Result<Self, SetupError> {
        if !SIZES.contains(&options.size) {
            return Err(bad_size());
        }
        let Diagram { pieces, scores, multipliers, mover } = options.position.unwrap_or_default();
        let cells = options.cells();
        let taken = pieces[0] | pieces[1];
        if let Some(stray) = bits(taken & !cells).map(cell_at).next() {
            let why = tr!("rules-diagram-off-board", cell = stray.to_string());
            return Err(SetupError::BadPosition(why));
        }
        Ok(Self {
            size: options.size,
            counts_rotated: options.rotated,
            empty: cells & !taken,
            pieces,
            scores,
            multipliers,
            mover,
        })
    }

    fn scores(&self) -> &[u32] {
        &self.scores
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.empty == 0).then(|| Outcome::by_scores(&self.scores))
    }

    fn for_each_move(&self, visit: impl FnMut(Point)) {
        bits(self.empty).map(cell_at).for_each(visit);
    }

    fn read_attempt(&self, text: &str) -> Result<Attempt, NotationError> {
        text.parse()
    }

    fn check(&self, &Attempt(cell): &Attempt) -> Result<Point, Refusal> {
        if cell.column.max(cell.row) >= self.size {
            return Err(Refusal::OffBoard);
        }
        (self.empty >> bit_index(cell) & 1 == 1).then_some(cell).ok_or(Refusal::Occupied)
    }

    fn play(&mut self, cell: Point) -> Effects {
        let seat = self.mover.index();
        let squares: Vec<_> = self.squares_formed(self.mover, cell).collect();
        let multiplier = next_multiplier(self.multipliers[seat], squares.len() as u32);
        let effects = Effects { cell, squares, multiplier };
        self.empty ^= 1 << bit_index(cell);
        self.pieces[seat] |= 1 << bit_index(cell);
        self.multipliers[seat] = multiplier;
        self.scores[seat] += effects.points();
        self.mover = self.mover.opponent();
        effects
    }

    fn as_start(&self) -> Options {
        let Self { pieces, scores, multipliers, mover, .. } = *self;
        Options { position: Some(Diagram { pieces, scores, multipliers, mover }), ..self.options() }
    }

    fn identity(&self) -> impl Hash {
        (self.size, self.counts_rotated, self.pieces, self.scores, self.multipliers, self.mover)
    }

    fn why_unplayable(&self) -> Option<Phrase> {
        for seat in Seat::all(2) {
            let times = self.multipliers[seat.index()];
            let squares = self.squares().filter(|&(_, owner)| owner == seat).count() as u32;
            if times > squares.max(1) {
                return Some(tr!("rules-unplayable-multiplier", times = times, squares = squares));
            }
        }
        self.outcome().map(|_| tr!("rules-unplayable-board-full"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_board_has_336_distinct_squares_of_which_140_are_upright() {
        let masks: HashSet<_> = SQUARES.iter().map(|square| square.mask).collect();
        assert_eq!((SQUARES.len(), masks.len()), (336, 336));
        assert_eq!(SQUARES.iter().filter(|square| !square.rotated).count(), 140);
    }

    #[test]
    fn a_square_is_worth_the_upright_square_around_it() {
        for Square { corners: [one, next, ..], value, .. } in SQUARES.iter() {
            let (across, down) = (one.column.abs_diff(next.column), one.row.abs_diff(next.row));
            assert_eq!(*value, u32::from(across + down + 1).pow(2));
        }
    }
}
