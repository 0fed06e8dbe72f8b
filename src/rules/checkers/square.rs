//! The 32 dark squares, and their places on a bitboard.
//!
//! An unused bit follows every second row. That makes each diagonal step one shift (by 4 or 5)
//! on every row, and a step off the side lands on no square.

use std::fmt;

use crate::rules::{Seat, bits};

/// The bits that are squares.
pub const ALL_SQUARES: u64 = 0xff | 0xff << 9 | 0xff << 18 | 0xff << 27;

/// The end on which `seat`'s men are crowned.
pub const fn far_end(seat: Seat) -> u64 {
    if seat.0 == 0 { 0xf << 31 } else { 0xf }
}

/// The same squares, seen from the other end.
#[inline]
pub fn turned(set: u64) -> u64 {
    set.reverse_bits() >> ALL_SQUARES.leading_zeros()
}

/// A dark square. It displays as its number, 1 to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub fn numbered(number: u8) -> Option<Self> {
        let index = number.checked_sub(1).filter(|&index| index < 32)?;
        Some(Self(index + index / 8))
    }

    /// The square in a column and row counted from the top left, if that is a dark one.
    pub fn at(column: u8, row: u8) -> Option<Self> {
        let is_dark = column < 8 && row < 8 && (column + row) % 2 == 1;
        is_dark.then(|| Self::numbered(row * 4 + column / 2 + 1))?
    }

    /// The squares of a bitboard, lowest number first.
    pub fn each(set: u64) -> impl Iterator<Item = Self> {
        bits(set).map(Self)
    }

    pub(super) fn lowest(set: u64) -> Self {
        Self(set.trailing_zeros() as u8)
    }

    pub fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    /// The same square, with the board turned round.
    pub fn turned(self) -> Self {
        Self::lowest(turned(self.mask()))
    }

    pub fn row(self) -> u8 {
        (self.number() - 1) / 4
    }

    pub fn column(self) -> u8 {
        (self.number() - 1) % 4 * 2 + (self.row() + 1) % 2
    }

    pub fn mask(self) -> u64 {
        1 << self.0
    }

    /// The square that a jump from here to `landing` passes over.
    pub fn between(self, landing: Self) -> Self {
        Self(self.0.midpoint(landing.0))
    }

    /// The direction of a jump from here to `landing`.
    #[inline]
    pub(super) fn jump_direction(self, landing: Self) -> Direction {
        // A match on the distance would be branches that a search cannot predict.
        let distance = landing.0.wrapping_sub(self.0) as i8;
        let is_right = (distance == 10) | (distance == -8);
        Direction::ALL[2 * usize::from(distance < 0) + usize::from(is_right)]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A diagonal, as seen with square 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// Moves every square of a bitboard one step. Steps off the board land on bits that are no
    /// square, so the caller masks with the squares that it wants.
    #[inline(always)]
    pub fn step(self, set: u64) -> u64 {
        match self {
            Self::DownLeft => set << 4,
            Self::DownRight => set << 5,
            Self::UpLeft => set >> 5,
            Self::UpRight => set >> 4,
        }
    }

    #[inline(always)]
    pub fn forward(seat: Seat) -> [Self; 2] {
        if seat.0 == 0 { [Self::DownLeft, Self::DownRight] } else { [Self::UpLeft, Self::UpRight] }
    }

    #[inline(always)]
    pub fn reverse(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    #[inline(always)]
    pub fn is_forward_for(self, seat: Seat) -> bool {
        matches!(self, Self::DownLeft | Self::DownRight) == (seat.0 == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_agree_with_rows_and_columns() {
        for square in Square::each(ALL_SQUARES) {
            for (direction, (right, down)) in
                Direction::ALL.into_iter().zip([(-1, 1), (1, 1), (-1, -1), (1, -1)])
            {
                let by_shift = Square::each(direction.step(square.mask()) & ALL_SQUARES).next();
                let (column, row) = (square.column(), square.row());
                assert_eq!(
                    by_shift,
                    Square::at(column.wrapping_add_signed(right), row.wrapping_add_signed(down))
                );
            }
        }
    }
}
