//! A board's size, and where its dark squares lie on a bitboard.
//!
//! An unused bit follows every second row. That makes each diagonal step one shift on every row, and
//! a step off the side lands on no square.

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The number of rows, which is also that of columns.
    pub side: u8,
    /// The number of dark squares in a row.
    pub per_row: u8,
    /// The bits that are squares.
    pub squares: u64,
    /// The diagonal that joins two corners.
    pub long_diagonal: u64,
    far_ends: [u64; 2],
}

impl Layout {
    pub const EIGHT: Self = Self::new(8);
    pub const TEN: Self = Self::new(10);

    const fn new(side: u8) -> Self {
        let mut layout =
            Self { side, per_row: side / 2, squares: 0, long_diagonal: 0, far_ends: [0; 2] };
        let mut row = 0;
        while row < side {
            layout.squares |= layout.row(row);
            layout.long_diagonal |= 1 << layout.bit(row * layout.per_row + (side - 1 - row) / 2);
            row += 1;
        }
        layout.far_ends = [layout.row(side - 1), layout.row(0)];
        layout
    }

    /// The number of dark squares.
    #[inline(always)]
    pub const fn count(&self) -> u8 {
        self.side * self.per_row
    }

    /// Gives the bit of the square that has this many before it in reading order.
    #[inline(always)]
    pub const fn bit(&self, index: u8) -> u8 {
        index + index / self.side
    }

    /// Counts the squares before this bit in reading order.
    #[inline(always)]
    pub const fn index(&self, bit: u8) -> u8 {
        bit - bit / (self.side + 1)
    }

    /// The squares of a row, counted from Black's end.
    pub const fn row(&self, row: u8) -> u64 {
        ((1 << self.per_row) - 1) << self.bit(row * self.per_row)
    }

    /// The end on which `seat`'s men are crowned.
    #[inline(always)]
    pub fn far_end(&self, seat: Seat) -> u64 {
        self.far_ends[seat.index() % 2]
    }

    /// The squares on which `seat`'s men start. They leave two empty rows between the sides.
    pub fn home(&self, seat: Seat) -> u64 {
        let black = (0..self.per_row - 1).fold(0, |home, row| home | self.row(row));
        if seat == super::BLACK { black } else { self.turned(black) }
    }

    /// The same squares, seen from the other end.
    #[inline(always)]
    pub fn turned(&self, set: u64) -> u64 {
        set.reverse_bits() >> self.squares.leading_zeros()
    }

    /// Moves every square of a bitboard one step. Steps off the board land on bits that are no
    /// square, so the caller masks with the squares that it wants.
    #[inline(always)]
    pub fn step(&self, direction: Direction, set: u64) -> u64 {
        match direction {
            Direction::DownLeft => set << self.per_row,
            Direction::DownRight => set << self.per_row << 1,
            Direction::UpLeft => set >> self.per_row >> 1,
            Direction::UpRight => set >> self.per_row,
        }
    }

    /// Goes from one square along a diagonal for as long as the squares are `free`. It gives each as
    /// a bitboard, the nearest first.
    #[inline(always)]
    pub fn slide(&self, direction: Direction, from: u64, free: u64) -> impl Iterator<Item = u64> {
        let mut at = from;
        std::iter::from_fn(move || {
            at = self.step(direction, at) & free;
            (at != 0).then_some(at)
        })
    }
}

/// A diagonal, as seen with Black at the top and a dark square at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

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
