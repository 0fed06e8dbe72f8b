//! A position to start from. As text, `1:a1-b1,c2-c3:b2:` is the seat to move, the lines, and then
//! each seat's boxes. A box is named by its bottom left dot, and brings its sides.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Attempt, Line, MAX_PLAYERS, MAX_SIDE, Options};
use crate::i18n::tr;
use crate::rules::diagram::{read_list, read_seat, write_list};
use crate::rules::{Point, Seat, SetupError, bits};

/// The lines across, and then the upright ones. Each row is a word, with a bit for each column.
pub(super) type Lines = [[u16; MAX_SIDE]; 2];
/// Each seat's boxes. Each row is a word, with a bit for each column.
pub(super) type Boxes = [[u16; MAX_SIDE - 1]; MAX_PLAYERS];

const LARGEST: Options = Options::sized(MAX_SIDE as u8, MAX_SIDE as u8, MAX_PLAYERS as u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Diagram {
    pub(super) lines: Lines,
    pub(super) boxes: Boxes,
    pub(super) mover: Seat,
}

pub(super) fn points(rows: &[u16]) -> impl Iterator<Item = Point> {
    let in_row = |(row, &set): (u8, &u16)| bits(set.into()).map(move |it| Point::new(it, row));
    (0..).zip(rows).flat_map(in_row)
}

impl Diagram {
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        points(&self.lines[0]).map(Line::across).chain(points(&self.lines[1]).map(Line::upright))
    }

    pub fn boxes(&self) -> impl Iterator<Item = (Point, Seat)> {
        let own = |seat: Seat| points(&self.boxes[seat.index()]).map(move |at| (at, seat));
        Seat::all(MAX_PLAYERS).flat_map(own)
    }

    /// Draws a line, or rubs it out along with the claims to the boxes beside it.
    pub fn toggle_line(&mut self, line: Line) {
        *self.row_of(line) ^= 1 << line.from.column;
        for corner in LARGEST.boxes_beside(line) {
            self.disown(corner);
        }
    }

    /// Closes a box for `seat`, or takes it from them if it is theirs.
    pub fn toggle_box(&mut self, corner: Point, seat: Seat) {
        let is_theirs = self.boxes().any(|claim| claim == (corner, seat));
        self.disown(corner);
        if !is_theirs {
            self.claim(corner, seat);
        }
    }

    /// The diagram without whatever is off this board, or belongs to a seat that the game lacks.
    pub(super) fn within(&self, options: Options) -> Self {
        let mut kept =
            Self { mover: Seat(self.mover.0.min(options.players - 1)), ..Self::default() };
        for line in self.lines().filter(|line| options.has(line.to())) {
            kept.draw(line);
        }
        for (corner, seat) in self.boxes().filter(|&(_, seat)| seat.0 < options.players) {
            if Line::around(corner).iter().all(|side| options.has(side.to())) {
                kept.claim(corner, seat);
            }
        }
        kept
    }

    fn row_of(&mut self, line: Line) -> &mut u16 {
        &mut self.lines[usize::from(line.upright)][usize::from(line.from.row)]
    }

    pub(super) fn draw(&mut self, line: Line) {
        *self.row_of(line) |= 1 << line.from.column;
    }

    fn claim(&mut self, corner: Point, seat: Seat) {
        for side in Line::around(corner) {
            self.draw(side);
        }
        self.boxes[seat.index()][usize::from(corner.row)] |= 1 << corner.column;
    }

    fn disown(&mut self, corner: Point) {
        for own in &mut self.boxes {
            own[usize::from(corner.row)] &= !(1 << corner.column);
        }
    }
}

impl FromStr for Diagram {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut fields = text.split(':');
        let mut diagram = Self { mover: read_seat(fields.next(), MAX_PLAYERS)?, ..Self::default() };
        let read_line = |text: &str| LARGEST.line(&text.parse::<Attempt>().ok()?).ok();
        let refuse_line = |item| tr!("rules-diagram-bad-line", item = item);
        for line in read_list(fields.next(), read_line, refuse_line)? {
            diagram.draw(line);
        }
        let is_box = |at: &Point| usize::from(at.column.max(at.row)) < MAX_SIDE - 1;
        let read_box = |text: &str| Point::read(text).filter(is_box);
        let refuse_box = |item| tr!("rules-diagram-bad-box", item = item);
        for seat in Seat::all(MAX_PLAYERS) {
            for corner in read_list(fields.next(), read_box, refuse_box)? {
                if diagram.boxes().any(|(at, owner)| at == corner && owner != seat) {
                    let why = tr!("rules-diagram-shared-box", corner = corner.to_string());
                    return Err(SetupError::BadPosition(why));
                }
                diagram.claim(corner, seat);
            }
        }
        if fields.next().is_some() {
            return Err(SetupError::BadPosition(tr!("rules-diagram-too-many-players")));
        }
        Ok(diagram)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = Vec::from_iter(self.boxes().flat_map(|(corner, _)| Line::around(corner)));
        let lines = write_list(self.lines().filter(|line| !sides.contains(line)));
        let boxes = self.boxes.map(|own| write_list(points(&own))).join(":");
        write!(f, "{}", format!("{}:{lines}:{boxes}", self.mover.0).trim_end_matches(':'))
    }
}

crate::rules::diagram::stored_as_text!(Diagram);
