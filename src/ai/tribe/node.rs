//! A position as the search sees it: the squares that can still be formed, and how full each is.
//!
//! The squares and the empty cells are numbered afresh for each search, so that late in a game a set
//! of squares fits in a word or two, and the cells in one vector. `N` is the number of words.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::ai::mix_bits;
use crate::rules::tribe::{Options, Position, SQUARES, Square, next_multiplier};
use crate::rules::{Rules, bits};

/// This stands for a corner that is taken. No layout that has one has this many cells.
const NO_CELL: u8 = 63;
/// A square's value can have these bits. No square number has the second bit.
const VALUE_BITS: [u32; 6] = [0, 2, 3, 4, 5, 6];

/// A set of a [`SquareLayout`]'s squares.
#[derive(Clone, Copy)]
pub struct Set<const N: usize>(pub [u64; N]);

macro_rules! word_by_word {
    ($($Trait:ident $method:ident),+) => {$(
        impl<const N: usize> $Trait for Set<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..N {
                    self.0[at] = self.0[at].$method(other.0[at]);
                }
                self
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const N: usize> Not for Set<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; N])
    }
}

impl<const N: usize> Set<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = 0;
        for at in 0..N {
            any |= self.0[at];
        }
        any == 0
    }

    #[inline(always)]
    fn count(self) -> i32 {
        let mut count = 0;
        for at in 0..N {
            count += self.0[at].count_ones() as i32;
        }
        count
    }

    fn insert_if(&mut self, condition: bool, index: usize) {
        self.0[index / 64] |= u64::from(condition) << (index % 64);
    }
}

#[derive(Clone, Copy, Default)]
pub struct SquareShape {
    /// The mask has the corners that were empty at the start.
    pub mask: u64,
    /// These are the same cells, with [`NO_CELL`] for the other corners.
    pub corners: [u8; 4],
    pub value: i32,
}

/// A count of squares, and the sum of their values.
#[derive(Clone, Copy, Default)]
pub struct SquareSum {
    pub count: i32,
    pub value: i32,
}

impl SquareSum {
    /// Returns the multiplier after a move that forms these squares.
    #[inline(always)]
    pub fn multiplier(self, before: i32) -> i32 {
        next_multiplier(before as u32, self.count as u32) as i32
    }

    /// Returns what a move that forms these squares scores.
    #[inline(always)]
    pub fn points(self, multiplier_before: i32) -> i32 {
        self.value * self.multiplier(multiplier_before)
    }
}

/// Lists the squares that either player can still form.
pub fn open_squares(position: &Position) -> Vec<Square> {
    let free = |seat| position.pieces(seat) | position.empty();
    let frees = [position.mover(), position.mover().opponent()].map(free);
    let is_open = |square: &&Square| {
        (position.options().rotated || !square.rotated)
            && square.mask & position.empty() != 0
            && frees.iter().any(|free| square.mask & !free == 0)
    };
    SQUARES.iter().filter(is_open).copied().collect()
}

/// What stays the same throughout a search.
pub struct SquareLayout<const N: usize> {
    pub shapes: [[SquareShape; 64]; N],
    /// For each of the [`VALUE_BITS`], these are the squares whose value has it.
    by_value: [Set<N>; VALUE_BITS.len()],
    /// This gives each cell's index on the board.
    places: [u8; 64],
    /// This key stands for the options and the pieces at the root.
    pub pieces_key: u64,
    /// Whether the first seat moves when the number of empty cells is odd.
    is_first_on_odd: bool,
    /// For each cell, these are the squares that it is a corner of.
    through: [Set<N>; 64],
    pub root: Node<N>,
}

/// The mover is side 0, and the opponent side 1.
#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    /// A side's open squares are the unfinished ones on which the other side has no piece.
    pub open: [Set<N>; 2],
    /// `odd` and `half` are the two bits of each square's count of pieces.
    pub odd: Set<N>,
    pub half: Set<N>,
    pub empty: u64,
    pub empties: u8,
    pub multipliers: [i32; 2],
}

impl<const N: usize> Node<N> {
    /// Gives the open squares on which a side has one, two and three pieces.
    #[inline(always)]
    pub fn by_pieces(&self, side: usize) -> [Set<N>; 3] {
        let open = self.open[side];
        let odd = self.odd;
        let half = self.half;
        [open & odd & !half, open & !odd & half, open & odd & half]
    }

    /// Counts the pieces on the square at a bit of a set.
    #[inline(always)]
    pub fn pieces_on(&self, word: usize, bit: u8) -> usize {
        (self.odd.0[word] >> bit & 1 | (self.half.0[word] >> bit & 1) << 1) as usize
    }

    /// Returns the node after a move at a cell with these squares `through` it, and the points for
    /// those that it has `formed`.
    #[inline(always)]
    pub fn after(&self, cell: u8, through: Set<N>, formed: SquareSum) -> (Self, i32) {
        let multiplier = formed.multiplier(self.multipliers[0]);
        let next = Self {
            open: [self.open[1] & !through, self.open[0] ^ self.by_pieces(0)[2] & through],
            odd: self.odd ^ through,
            half: self.half ^ (self.odd & through),
            empty: self.empty ^ 1 << cell,
            empties: self.empties - 1,
            multipliers: [self.multipliers[1], multiplier],
        };
        (next, formed.value * multiplier)
    }

    /// Returns the same game, without the squares that a side has too few moves left for.
    #[inline(always)]
    pub fn without_the_unreachable(mut self) -> Self {
        for side in 0..2 {
            let reachable = match (self.empties + 1 - side as u8) / 2 {
                0 => Set::EMPTY,
                1 => self.odd & self.half,
                2 => self.half,
                3 => self.odd | self.half,
                _ => !Set::EMPTY,
            };
            self.open[side] = self.open[side] & reachable;
        }
        self
    }

    /// Gives the `useful` cells, and one of the others, which serves as a pass.
    #[inline(always)]
    pub fn worth_trying(&self, useful: u64) -> u64 {
        let idle = self.empty & !useful;
        useful | idle & idle.wrapping_neg()
    }
}

impl<const N: usize> SquareLayout<N> {
    /// Lays out some of the position's [`open_squares`].
    pub fn new(position: &Position, squares: &[Square]) -> Self {
        let seats = [position.mover(), position.mover().opponent()];
        let mut root = Node {
            open: [Set::EMPTY; 2],
            odd: Set::EMPTY,
            half: Set::EMPTY,
            empty: (0..position.empty().count_ones()).map(|cell| 1 << cell).sum(),
            empties: position.empty().count_ones() as u8,
            multipliers: seats.map(|seat| position.multipliers()[seat.index()] as i32),
        };
        let mut shapes = [[SquareShape::default(); 64]; N];
        let mut through = [Set::EMPTY; 64];
        let mut by_value = [Set::EMPTY; VALUE_BITS.len()];
        let mut places = [0; 64];
        for (place, own) in places.iter_mut().zip(bits(position.empty())) {
            *place = own;
        }
        for (index, square) in squares.iter().enumerate() {
            let cell = |place: u8| 1u64 << (position.empty() & !(u64::MAX << place)).count_ones();
            let mask = bits(square.mask & position.empty()).map(cell).sum();
            let mut cells = bits(mask);
            let corners = [(); 4].map(|()| cells.next().unwrap_or(NO_CELL));
            shapes.as_flattened_mut()[index] =
                SquareShape { mask, corners, value: square.value as i32 };
            for cell in bits(mask) {
                through[usize::from(cell)].insert_if(true, index);
            }
            for (set, bit) in by_value.iter_mut().zip(VALUE_BITS) {
                set.insert_if(square.value >> bit & 1 == 1, index);
            }
            for (open, seat) in root.open.iter_mut().zip(seats) {
                open.insert_if(square.mask & position.pieces(seat.opponent()) == 0, index);
            }
            let pieces = (square.mask & !position.empty()).count_ones();
            root.odd.insert_if(pieces & 1 != 0, index);
            root.half.insert_if(pieces & 2 != 0, index);
        }
        let Options { size, rotated, .. } = position.options();
        let mut pieces_key = mix_bits(u64::from(size) << 16 | u64::from(rotated) << 8);
        for seat in seats {
            for at in bits(position.pieces(seat)) {
                pieces_key ^= piece_key(seat.0 == 0, at);
            }
        }
        let is_first_on_odd = (seats[0].0 == 0) == (root.empties % 2 == 1);
        // In a game the pieces say whose turn it is. A set position may give it to the other seat.
        if is_first_on_odd != (size % 2 == 1) {
            pieces_key = !pieces_key;
        }
        Self { shapes, by_value, places, pieces_key, is_first_on_odd, through, root }
    }

    /// Returns a cell's index on the board.
    #[inline(always)]
    pub fn place(&self, cell: u8) -> u8 {
        self.places[usize::from(cell % 64)]
    }

    /// Returns the cell at an index of the board, which must have been empty at the root.
    pub fn cell(&self, place: u8) -> u8 {
        self.places[..self.root.empties.into()].partition_point(|&other| other < place) as u8
    }

    /// Returns what a move changes in a key of the pieces.
    #[inline(always)]
    pub fn piece_key(&self, node: &Node<N>, cell: u8) -> u64 {
        piece_key(self.is_first_on_odd == (node.empties % 2 == 1), self.place(cell))
    }

    #[inline(always)]
    pub fn through(&self, cell: u8) -> Set<N> {
        self.through[usize::from(cell % 64)]
    }

    #[inline(always)]
    pub fn for_each_square(&self, set: Set<N>, mut visit: impl FnMut(SquareShape)) {
        for word in 0..N {
            for bit in bits(set.0[word]) {
                visit(self.shapes[word][usize::from(bit % 64)]);
            }
        }
    }

    #[inline(always)]
    pub fn sum(&self, set: Set<N>) -> SquareSum {
        // Counts of bits take no branch, and a loop over the squares would take many.
        let mut value = 0;
        for (at, bit) in VALUE_BITS.iter().enumerate() {
            value += (set & self.by_value[at]).count() << bit;
        }
        SquareSum { count: set.count(), value }
    }

    /// Finds the `empty` cells that are a corner of two or more of the squares.
    #[inline(always)]
    pub fn doubles(&self, set: Set<N>, empty: u64) -> u64 {
        let mut once = 0;
        let mut twice = 0;
        self.for_each_square(set, |shape| {
            twice |= once & shape.mask;
            once |= shape.mask;
        });
        twice & empty
    }

    /// Returns the node after a move, and the points that the move scores.
    #[inline(always)]
    pub fn play(&self, node: &Node<N>, cell: u8) -> (Node<N>, i32) {
        let through = self.through(cell);
        node.after(cell, through, self.sum(node.by_pieces(0)[2] & through))
    }

    /// Finds the empty cells that are a corner of some open square. The rest are all alike.
    #[inline(always)]
    pub fn useful_cells(&self, node: &Node<N>) -> u64 {
        let open = node.open[0] | node.open[1];
        let mut useful = 0;
        for cell in bits(node.empty) {
            useful |= u64::from(!(self.through(cell) & open).is_empty()) << cell;
        }
        useful
    }
}

#[inline(always)]
fn piece_key(is_first_seats: bool, place: u8) -> u64 {
    mix_bits(1 << 40 | u64::from(is_first_seats) << 8 | u64::from(place))
}
