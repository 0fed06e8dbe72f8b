//! A position to start from. As text, `1:a1,b2:c3:9,0:2,1` is the seat to move, each seat's
//! pieces, the scores, and the multipliers. Fields at the end may be left out.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{STRIDE, bit_index, cell_at};
use crate::rules::diagram::{read_list, read_seat, write_list};
use crate::rules::{Point, Seat, SetupError, bits};

/// Above what any game reaches.
pub const SCORES: RangeInclusive<u32> = 0..=999_999;
/// A streak gains one for each square, and the largest board has so many.
pub const MULTIPLIERS: RangeInclusive<u32> = 1..=336;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Diagram {
    pub(super) pieces: [u64; 2],
    pub scores: [u32; 2],
    pub multipliers: [u32; 2],
    pub(super) mover: Seat,
}

impl Default for Diagram {
    fn default() -> Self {
        Self { pieces: [0; 2], scores: [0; 2], multipliers: [1; 2], mover: Seat(0) }
    }
}

impl Diagram {
    /// Puts a piece of `seat`'s on a cell, or takes away the one that is there.
    pub fn toggle_piece(&mut self, cell: Point, seat: Seat) {
        self.pieces[seat.index()] ^= 1 << bit_index(cell);
        self.pieces[seat.opponent().index()] &= !(1 << bit_index(cell));
    }
}

/// A number for each seat. Without any, both get the least.
fn read_pair(
    field: Option<&str>,
    name: &str,
    range: RangeInclusive<u32>,
) -> Result<[u32; 2], SetupError> {
    let what = format!("a {name} from {} to {}", range.start(), range.end());
    match read_list(field, &what, |text| text.parse().ok().filter(|it| range.contains(it)))?[..] {
        [] => Ok([*range.start(); 2]),
        [first, second] => Ok([first, second]),
        _ => Err(SetupError::BadDiagram(format!("each of the two players needs a {name}"))),
    }
}

impl FromStr for Diagram {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut fields = text.split(':');
        let (mover, mut pieces) = (read_seat(fields.next(), 2)?, [0u64; 2]);
        let cell = |text: &str| Point::read(text).filter(|at| at.column.max(at.row) < STRIDE);
        for own in &mut pieces {
            for cell in read_list(fields.next(), "a cell, like c4", cell)? {
                *own |= 1 << bit_index(cell);
            }
        }
        if let Some(shared) = bits(pieces[0] & pieces[1]).map(cell_at).next() {
            return Err(SetupError::BadDiagram(format!("both players have a piece on {shared}")));
        }
        let scores = read_pair(fields.next(), "score", SCORES)?;
        let multipliers = read_pair(fields.next(), "multiplier", MULTIPLIERS)?;
        match fields.next() {
            Some(_) => Err(SetupError::BadDiagram("it goes on after the multipliers".into())),
            None => Ok(Self { pieces, scores, multipliers, mover }),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.pieces.map(|own| write_list(bits(own).map(cell_at)));
        let [scores, multipliers] = [self.scores, self.multipliers].map(write_list);
        write!(f, "{}:{first}:{second}:{scores}:{multipliers}", self.mover.0)
    }
}

crate::rules::diagram::stored_as_text!(Diagram);
