//! Dots and Boxes.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Colour, NotationError, Outcome, Point, Refusal, Rules, Seat, SetupError, bits};

/// Dots along a side.
pub const SIDES: RangeInclusive<u8> = 2..=MAX_SIDE as u8;
pub const PLAYERS: RangeInclusive<u8> = 2..=MAX_PLAYERS as u8;
const MAX_SIDE: usize = 13;
const MAX_PLAYERS: usize = 4;

const BAD_SIZE: SetupError =
    SetupError::BadValue { option: "size", expected: "2 to 13 dots a side, like 6x6" };
const BAD_PLAYERS: SetupError = SetupError::BadValue { option: "players", expected: "2, 3 or 4" };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub columns: u8,
    pub rows: u8,
    pub players: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { columns: 6, rows: 6, players: 2 }
    }
}

impl Options {
    /// Every line of the board, drawn or not.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let across = Point::all(self.columns - 1, self.rows).map(Line::across);
        across.chain(Point::all(self.columns, self.rows - 1).map(Line::upright))
    }

    /// The one or two boxes that a line is a side of, each named by its bottom left dot.
    pub fn boxes_beside(self, line: Line) -> impl Iterator<Item = Point> {
        let Point { column, row } = line.from;
        let behind = if line.upright {
            Point::new(column.wrapping_sub(1), row)
        } else {
            Point::new(column, row.wrapping_sub(1))
        };
        let exists = move |at: &Point| at.column < self.columns - 1 && at.row < self.rows - 1;
        [behind, line.from].into_iter().filter(exists)
    }
}

impl super::Options for Options {
    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        match key {
            "size" => {
                let (columns, rows) = value.split_once('x').ok_or(BAD_SIZE)?;
                self.columns = columns.parse().or(Err(BAD_SIZE))?;
                self.rows = rows.parse().or(Err(BAD_SIZE))?;
            }
            "players" => self.players = value.parse().or(Err(BAD_PLAYERS))?,
            _ => return Err(SetupError::UnknownOption(key.into())),
        }
        Ok(())
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size={}x{} players={}", self.columns, self.rows, self.players)
    }
}

/// The line from a dot to its neighbour on the right, or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub from: Point,
    pub upright: bool,
}

impl Line {
    pub fn across(from: Point) -> Self {
        Self { from, upright: false }
    }

    pub fn upright(from: Point) -> Self {
        Self { from, upright: true }
    }

    pub fn to(self) -> Point {
        let (right, up) = (u8::from(!self.upright), u8::from(self.upright));
        Point::new(self.from.column + right, self.from.row + up)
    }

    /// The four sides of the box whose bottom left dot is `corner`.
    pub fn around(corner: Point) -> [Self; 4] {
        let (bottom, left) = (Self::across(corner), Self::upright(corner));
        [bottom, left, Self::across(left.to()), Self::upright(bottom.to())]
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to())
    }
}

/// Two dots to join, in either order.
#[derive(Clone, Copy, Debug)]
pub struct Attempt(pub Point, pub Point);

impl FromStr for Attempt {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.split_once('-')
            .and_then(|(one, other)| Some(Self(Point::read(one)?, Point::read(other)?)))
            .ok_or(NotationError { example: "a1-b1" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub line: Line,
    claimed: [Option<Point>; 2],
}

impl Effects {
    /// The boxes that the line closed, each named by its bottom left dot.
    pub fn claimed(&self) -> impl Iterator<Item = Point> + use<> {
        self.claimed.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    options: Options,
    /// The lines not yet drawn: across, then upright; a word for each row, a bit for each column.
    open: [[u16; MAX_SIDE]; 2],
    scores: [u32; MAX_PLAYERS],
    mover: Seat,
}

impl Position {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn is_open(&self, line: Line) -> bool {
        self.open[usize::from(line.upright)][usize::from(line.from.row)] >> line.from.column & 1
            == 1
    }

    /// How many sides the box at `corner` still lacks.
    pub fn open_sides(&self, corner: Point) -> usize {
        Line::around(corner).into_iter().filter(|&side| self.is_open(side)).count()
    }

    fn toggle(&mut self, line: Line) {
        self.open[usize::from(line.upright)][usize::from(line.from.row)] ^= 1 << line.from.column;
    }
}

impl Rules for Position {
    type Options = Options;
    type Attempt = Attempt;
    type Move = Line;
    type Effects = Effects;

    const COLOURS: &[Colour] = &[Colour::Blue, Colour::Red, Colour::Green, Colour::Gold];
    const HAS_LONG_TURNS: bool = true;
    const SHOWS_MOVERS: bool = true;

    fn start(&options: &Options) -> Result<Self, SetupError> {
        if !SIDES.contains(&options.columns) || !SIDES.contains(&options.rows) {
            return Err(BAD_SIZE);
        }
        if !PLAYERS.contains(&options.players) {
            return Err(BAD_PLAYERS);
        }
        let mut position =
            Self { options, open: Default::default(), scores: Default::default(), mover: Seat(0) };
        options.lines().for_each(|line| position.toggle(line));
        Ok(position)
    }

    fn scores(&self) -> &[u32] {
        &self.scores[..usize::from(self.options.players)]
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.count_moves() == 0).then(|| Outcome::by_scores(self.scores()))
    }

    fn for_each_move(&self, mut visit: impl FnMut(Line)) {
        for (upright, rows) in [false, true].into_iter().zip(&self.open) {
            for (row, &open) in (0..).zip(rows) {
                for column in bits(open.into()) {
                    visit(Line { from: Point::new(column, row), upright });
                }
            }
        }
    }

    fn count_moves(&self) -> u64 {
        self.open.as_flattened().iter().map(|row| u64::from(row.count_ones())).sum()
    }

    fn check(&self, &Attempt(one, other): &Attempt) -> Result<Line, Refusal> {
        let exists = |dot: Point| dot.column < self.options.columns && dot.row < self.options.rows;
        if !exists(one) || !exists(other) {
            return Err(Refusal::OffBoard);
        }
        let (from, to) = (one.min(other), one.max(other));
        let line = Line { from, upright: from.column == to.column };
        if line.to() != to {
            return Err(Refusal::NotAdjacent);
        }
        self.is_open(line).then_some(line).ok_or(Refusal::LineTaken)
    }

    fn play(&mut self, line: Line) -> Effects {
        self.toggle(line);
        let mut closed = self.options.boxes_beside(line).filter(|&at| self.open_sides(at) == 0);
        let effects = Effects { line, claimed: [closed.next(), closed.next()] };
        drop(closed);
        match effects.claimed().count() {
            0 => self.mover = self.mover.next(self.options.players.into()),
            boxes => self.scores[self.mover.index()] += boxes as u32,
        }
        effects
    }
}
