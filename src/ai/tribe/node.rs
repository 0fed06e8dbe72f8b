//! A position as the search sees it: the squares that can still be formed, and how full each is.
//!
//! The squares are numbered afresh for each search, so that late in a game a set of them fits in
//! one word. `N` is the number of words.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::ai::Table;
use crate::rules::tribe::{Position, SQUARES, Square, bit_index, next_multiplier};
use crate::rules::{Rules, bits};

/// A set of a [`Layout`]'s squares.
#[derive(Clone, Copy)]
pub struct Set<const N: usize>([u64; N]);

macro_rules! word_by_word {
    ($($Trait:ident $method:ident),+) => {$(
        impl<const N: usize> $Trait for Set<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.0.iter_mut().zip(other.0).for_each(|(own, word)| *own = own.$method(word));
                self
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const N: usize> Not for Set<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; N])
    }
}

impl<const N: usize> Set<N> {
    const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn insert_if(&mut self, condition: bool, index: usize) {
        self.0[index / 64] |= u64::from(condition) << (index % 64);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub corners: [u8; 4],
    pub mask: u64,
    pub value: i32,
}

/// So many squares, and their values in all.
#[derive(Clone, Copy, Default)]
pub struct SquareSum {
    pub count: i32,
    pub value: i32,
}

impl SquareSum {
    /// The multiplier after a move that forms these squares.
    #[inline]
    pub fn multiplier(self, before: i32) -> i32 {
        next_multiplier(before as u32, self.count as u32) as i32
    }
}

/// The squares that either player can still form.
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
pub struct Layout<const N: usize> {
    shapes: [[Shape; 64]; N],
    /// The squares that each cell is a corner of.
    through: [Set<N>; 64],
    pub root: Node<N>,
}

/// The mover is side 0, and the opponent side 1.
#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    /// The unfinished squares on which the other side has no piece.
    pub open: [Set<N>; 2],
    /// The two bits of each square's count of pieces.
    odd: Set<N>,
    half: Set<N>,
    pub empty: u64,
    pub empties: u8,
    pub multipliers: [i32; 2],
}

impl<const N: usize> Node<N> {
    /// The open squares on which a side has one, two and three pieces.
    #[inline]
    pub fn by_pieces(&self, side: usize) -> [Set<N>; 3] {
        let (open, odd, half) = (self.open[side], self.odd, self.half);
        [open & odd & !half, open & !odd & half, open & odd & half]
    }
}

impl<const N: usize> Layout<N> {
    /// A layout of some of the position's [`open_squares`].
    pub fn new(position: &Position, squares: &[Square]) -> Self {
        let seats = [position.mover(), position.mover().opponent()];
        let mut root = Node {
            open: [Set::EMPTY; 2],
            odd: Set::EMPTY,
            half: Set::EMPTY,
            empty: position.empty(),
            empties: position.empty().count_ones() as u8,
            multipliers: seats.map(|seat| position.multipliers()[seat.index()] as i32),
        };
        let (mut shapes, mut through) = ([[Shape::default(); 64]; N], [Set::EMPTY; 64]);
        for (index, square) in squares.iter().enumerate() {
            let shape = Shape {
                corners: square.corners.map(bit_index),
                mask: square.mask,
                value: square.value as i32,
            };
            shapes.as_flattened_mut()[index] = shape;
            bits(square.mask).for_each(|cell| through[usize::from(cell)].insert_if(true, index));
            for (open, seat) in root.open.iter_mut().zip(seats) {
                open.insert_if(square.mask & position.pieces(seat.opponent()) == 0, index);
            }
            let pieces = (square.mask & !position.empty()).count_ones();
            root.odd.insert_if(pieces & 1 != 0, index);
            root.half.insert_if(pieces & 2 != 0, index);
        }
        Self { shapes, through, root }
    }

    #[inline]
    pub fn through(&self, cell: u8) -> Set<N> {
        self.through[usize::from(cell % 64)]
    }

    #[inline]
    pub fn for_each(&self, set: Set<N>, mut visit: impl FnMut(Shape)) {
        for (shapes, word) in self.shapes.iter().zip(set.0) {
            bits(word).for_each(|bit| visit(shapes[usize::from(bit % 64)]));
        }
    }

    #[inline]
    pub fn sum(&self, set: Set<N>) -> SquareSum {
        let mut squares = SquareSum::default();
        self.for_each(set, |shape| {
            squares = SquareSum { count: squares.count + 1, value: squares.value + shape.value };
        });
        squares
    }

    /// The `empty` cells that are a corner of two or more of the squares.
    #[inline]
    pub fn doubles(&self, set: Set<N>, empty: u64) -> u64 {
        let (mut once, mut twice) = (0, 0);
        self.for_each(set, |shape| {
            twice |= once & shape.mask;
            once |= shape.mask;
        });
        twice & empty
    }

    /// The node after a move, and the points that the move scores.
    #[inline]
    pub fn play(&self, node: &Node<N>, cell: u8) -> (Node<N>, i32) {
        let through = self.through(cell);
        let formed = node.by_pieces(0)[2] & through;
        let squares = self.sum(formed);
        let multiplier = squares.multiplier(node.multipliers[0]);
        let next = Node {
            open: [node.open[1] & !through, node.open[0] ^ formed],
            odd: node.odd ^ through,
            half: node.half ^ (node.odd & through),
            empty: node.empty ^ 1 << cell,
            empties: node.empties - 1,
            multipliers: [node.multipliers[1], multiplier],
        };
        (next, squares.value * multiplier)
    }

    /// The empty cells that are a corner of some open square. The rest are all alike.
    #[inline]
    pub fn useful_cells(&self, node: &Node<N>) -> u64 {
        let open = node.open[0] | node.open[1];
        let bit = |cell| u64::from(!(self.through(cell) & open).is_empty()) << cell;
        bits(node.empty).map(bit).sum()
    }
}

/// A key of all that decides the points still to come. It ignores the score, and whose pieces
/// stand where they no longer matter.
#[inline]
pub fn key<const N: usize>(node: &Node<N>, useful_cells: u64) -> u64 {
    let [own, other] = node.multipliers.map(|multiplier| multiplier as u64);
    let counts = u64::from(node.empties) << 32 | own << 16 | other;
    let words = node.open.iter().flat_map(|set| set.0).chain([useful_cells]);
    words.fold(Table::mix(counts), |key, word| Table::mix(key ^ word))
}
