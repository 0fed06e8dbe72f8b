//! Dots and Boxes.

mod chains;
mod diagram;

use std::fmt;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use chains::Chain;
pub use diagram::Diagram;

use super::{Colour, NotationError, Outcome, Point, Refusal, Rules, Seat, SetupError, bits};
use crate::i18n::{Phrase, tr};
use diagram::{Boxes, Lines};

/// The number of dots that a board can have along a side.
pub const SIDES: RangeInclusive<u8> = 2..=MAX_SIDE as u8;
pub const PLAYERS: RangeInclusive<u8> = 2..=MAX_PLAYERS as u8;
const MAX_SIDE: usize = 13;
const MAX_PLAYERS: usize = 4;

fn bad_size() -> SetupError {
    SetupError::BadValue(tr!("rules-option-dots-size"))
}

fn bad_players() -> SetupError {
    SetupError::BadValue(tr!("rules-option-dots-players"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub columns: u8,
    pub rows: u8,
    pub players: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Diagram>,
}

impl Default for Options {
    fn default() -> Self {
        Self::sized(6, 6, 2)
    }
}

impl Options {
    #[inline]
    pub const fn sized(columns: u8, rows: u8, players: u8) -> Self {
        Self { columns, rows, players, position: None }
    }

    fn has(self, dot: Point) -> bool {
        dot.column < self.columns && dot.row < self.rows
    }

    fn line(self, &Attempt(one, other): &Attempt) -> Result<Line, Refusal> {
        if !self.has(one) || !self.has(other) {
            return Err(Refusal::OffBoard);
        }
        let (from, to) = (one.min(other), one.max(other));
        let line = Line { from, upright: from.column == to.column };
        (line.to() == to).then_some(line).ok_or(Refusal::NotAdjacent)
    }

    /// Every line of the board, drawn or not.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let across = Point::all(self.columns - 1, self.rows).map(Line::across);
        across.chain(Point::all(self.columns, self.rows - 1).map(Line::upright))
    }

    /// The one or two boxes that a line is a side of, each named by its bottom left dot.
    #[inline]
    pub fn boxes_beside(self, line: Line) -> impl Iterator<Item = Point> {
        let Point { column, row } = line.from;
        let behind = if line.upright {
            Point::new(column.wrapping_sub(1), row)
        } else {
            Point::new(column, row.wrapping_sub(1))
        };
        let (across, down) = (self.columns - 1, self.rows - 1);
        let exists = move |at: &Point| at.column < across && at.row < down;
        [behind, line.from].into_iter().filter(exists)
    }
}

impl super::Options for Options {
    fn colours(&self) -> &'static [Colour] {
        &[Colour::Blue, Colour::Red, Colour::Green, Colour::Gold]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        match key {
            "size" => {
                let (columns, rows) = value.split_once('x').ok_or_else(bad_size)?;
                self.columns = columns.parse().map_err(|_| bad_size())?;
                self.rows = rows.parse().map_err(|_| bad_size())?;
            }
            "players" => self.players = value.parse().map_err(|_| bad_players())?,
            "position" => self.position = Some(value.parse()?),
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
        self.position = Some(Diagram { mover, ..self.position.unwrap_or_default() }.within(*self));
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size={}x{} players={}", self.columns, self.rows, self.players)?;
        if let Some(position) = self.position {
            write!(f, " position={position}")?;
        }
        Ok(())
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
            .ok_or(NotationError::Unlike("a1-b1"))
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
    /// The numbers of columns, rows and players.
    size: (u8, u8, u8),
    /// The lines not yet drawn.
    open: Lines,
    boxes: Boxes,
    scores: [u32; MAX_PLAYERS],
    mover: Seat,
}

impl Position {
    /// The options that would give this board with nothing on it.
    #[inline]
    pub fn options(&self) -> Options {
        Options::sized(self.size.0, self.size.1, self.size.2)
    }

    pub fn diagram(&self) -> Diagram {
        let mut diagram = Diagram { boxes: self.boxes, mover: self.mover, ..Diagram::default() };
        for line in self.options().lines().filter(|&line| !self.is_open(line)) {
            diagram.draw(line);
        }
        diagram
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

    const HAS_LONG_TURNS: bool = true;
    const SHOWS_MOVERS: bool = true;

    fn title() -> Phrase {
        tr!("rules-title-dots")
    }

    fn start(&options: &Options) -> Result<Self, SetupError> {
        if !SIDES.contains(&options.columns) || !SIDES.contains(&options.rows) {
            return Err(bad_size());
        }
        if !PLAYERS.contains(&options.players) {
            return Err(bad_players());
        }
        let diagram = options.position.unwrap_or_default();
        if diagram != diagram.within(options) {
            return Err(SetupError::BadPosition(tr!("rules-diagram-does-not-fit")));
        }
        let mut position = Self {
            size: (options.columns, options.rows, options.players),
            open: Lines::default(),
            boxes: diagram.boxes,
            scores: diagram.boxes.map(|own| own.iter().map(|row| row.count_ones()).sum()),
            mover: diagram.mover,
        };
        // Toggling opens every line of the board, and then closes again those that the diagram has.
        for line in options.lines().chain(diagram.lines()) {
            position.toggle(line);
        }
        Ok(position)
    }

    fn scores(&self) -> &[u32] {
        &self.scores[..usize::from(self.options().players)]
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

    fn read_attempt(&self, text: &str) -> Result<Attempt, NotationError> {
        text.parse()
    }

    fn check(&self, attempt: &Attempt) -> Result<Line, Refusal> {
        let line = self.options().line(attempt)?;
        self.is_open(line).then_some(line).ok_or(Refusal::LineTaken)
    }

    fn play(&mut self, line: Line) -> Effects {
        self.toggle(line);
        let mut closed = self.options().boxes_beside(line).filter(|&at| self.open_sides(at) == 0);
        let effects = Effects { line, claimed: [closed.next(), closed.next()] };
        drop(closed);
        for corner in effects.claimed() {
            self.boxes[self.mover.index()][usize::from(corner.row)] |= 1 << corner.column;
            self.scores[self.mover.index()] += 1;
        }
        if effects.claimed().next().is_none() {
            self.mover = self.mover.next(self.scores().len());
        }
        effects
    }

    fn as_start(&self) -> Options {
        Options { position: Some(self.diagram()), ..self.options() }
    }

    fn identity(&self) -> impl Hash {
        (self.size, self.open, self.scores, self.mover)
    }

    fn why_unplayable(&self) -> Option<Phrase> {
        let diagram = self.diagram();
        let Options { columns, rows, .. } = self.options();
        for corner in Point::all(columns - 1, rows - 1) {
            let is_closed = self.open_sides(corner) == 0;
            if is_closed && diagram.boxes().all(|(owned, _)| owned != corner) {
                return Some(tr!("rules-unplayable-unowned-box", corner = corner.to_string()));
            }
        }
        self.outcome().map(|_| tr!("rules-unplayable-no-lines"))
    }
}
