//! A position to start from. As text, `1:a1,b2:c3:9,0:2,1` is the seat to move, each seat's
//! pieces, the scores, and the multipliers. Fields at the end may be left out.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{STRIDE, bit_index, cell_at};
use crate::i18n::{Phrase, tr};
use crate::rules::diagram::{read_list, read_seat, write_list};
use crate::rules::{Point, Seat, SetupError, bits};

/// The top of this range is above any score that a game reaches.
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

/// Reads a number for each seat. An empty field gives both seats the least of the range.
fn read_pair(
    field: Option<&str>,
    range: RangeInclusive<u32>,
    refuse_number: impl Fn(String, u32, u32) -> Phrase,
    refuse_count: Phrase,
) -> Result<[u32; 2], SetupError> {
    let read = |text: &str| text.parse().ok().filter(|number| range.contains(number));
    let refuse = |item| refuse_number(item, *range.start(), *range.end());
    match read_list(field, read, refuse)?[..] {
        [] => Ok([*range.start(); 2]),
        [first, second] => Ok([first, second]),
        _ => Err(SetupError::BadPosition(refuse_count)),
    }
}

fn read_scores(field: Option<&str>) -> Result<[u32; 2], SetupError> {
    let refuse =
        |item, least, most| tr!("rules-diagram-bad-score", item = item, least = least, most = most);
    read_pair(field, SCORES, refuse, tr!("rules-diagram-two-scores"))
}

fn read_multipliers(field: Option<&str>) -> Result<[u32; 2], SetupError> {
    let refuse = |item, least, most| {
        tr!("rules-diagram-bad-multiplier", item = item, least = least, most = most)
    };
    read_pair(field, MULTIPLIERS, refuse, tr!("rules-diagram-two-multipliers"))
}

/// Reads one seat's pieces, as a bitboard.
fn read_pieces(field: Option<&str>) -> Result<u64, SetupError> {
    let read = |text: &str| Point::read(text).filter(|at| at.column.max(at.row) < STRIDE);
    let cells = read_list(field, read, |item| tr!("rules-diagram-bad-cell", item = item))?;
    Ok(cells.into_iter().fold(0, |pieces, cell| pieces | 1 << bit_index(cell)))
}

impl FromStr for Diagram {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut fields = text.split(':');
        let mover = read_seat(fields.next(), 2)?;
        let pieces = [read_pieces(fields.next())?, read_pieces(fields.next())?];
        if let Some(shared) = bits(pieces[0] & pieces[1]).map(cell_at).next() {
            let why = tr!("rules-diagram-shared-cell", cell = shared.to_string());
            return Err(SetupError::BadPosition(why));
        }
        let scores = read_scores(fields.next())?;
        let multipliers = read_multipliers(fields.next())?;
        if fields.next().is_some() {
            return Err(SetupError::BadPosition(tr!("rules-diagram-too-long")));
        }
        Ok(Self { pieces, scores, multipliers, mover })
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
