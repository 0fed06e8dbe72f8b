//! The letter-and-number coordinates that the games share.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A dot, box or cell, counted from 0 at the bottom left. It displays as `a1`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Every point of a grid, row by row from the bottom.
    pub fn all(columns: u8, rows: u8) -> impl Iterator<Item = Self> + Clone {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Self { column, row }))
    }

    pub fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// Reads `c4` or `C4`. Row 0 and huge rows read as a row that is off every board.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (letter, digits) = text.trim().split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some(Self {
            column: letter.to_ascii_lowercase() - b'a',
            row: read_number(digits)?.wrapping_sub(1),
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

/// Reads digits. A number too large saturates, so that it is off the board and not bad notation.
pub(super) fn read_number(digits: &str) -> Option<u8> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}
