//! The cells worth trying before the ending, likeliest first.

use super::node::{Node, SquareLayout};
use crate::rules::bits;

/// A square's part in a multiplier is worth this much, beside its own value.
pub const SQUARE_BONUS: i32 = 25;
/// These weigh the building, and the blocking, of a square with one, two and three pieces.
pub const WEIGHTS: [[i32; 3]; 2] = [[1, 2, 2], [5, 7, 10]];
/// These weigh each point that a multiplier adds, for the mover and for the opponent.
pub const STREAK_WEIGHTS: [i32; 2] = [8, 4];

pub struct Cells {
    /// Each number has the rank in its high bits, and the cell in its low six.
    ranked: [i32; 64],
    left: usize,
}

impl Cells {
    #[inline(always)]
    pub fn new<const N: usize>(layout: &SquareLayout<N>, node: &Node<N>) -> Self {
        let mut ranks = [0; 64];
        for (side, weights) in WEIGHTS.into_iter().enumerate() {
            let sets = node.by_pieces(side);
            for (set, weight) in sets.into_iter().zip(weights) {
                layout.for_each_square(set, |shape| {
                    for corner in shape.corners {
                        ranks[usize::from(corner % 64)] += weight * (shape.value + SQUARE_BONUS);
                    }
                });
            }
            for cell in bits(layout.doubles(sets[2], node.empty)) {
                let squares = layout.sum(sets[2] & layout.through(cell));
                let gain = squares.value * (squares.multiplier(node.multipliers[side]) - 1);
                ranks[usize::from(cell)] += STREAK_WEIGHTS[side] * gain;
            }
        }
        let mut cells = Self { ranked: [0; 64], left: 0 };
        for cell in bits(node.worth_trying(layout.useful_cells(node))) {
            cells.ranked[cells.left] = ranks[usize::from(cell)] << 6 | i32::from(cell);
            cells.left += 1;
        }
        cells
    }

    /// Puts a cell first.
    #[inline(always)]
    pub fn favour(&mut self, cell: u8) {
        for rank in
            self.ranked[..self.left].iter_mut().filter(|rank| **rank & 63 == i32::from(cell))
        {
            *rank |= i32::MAX - 63;
        }
    }
}

impl Iterator for Cells {
    type Item = u8;

    /// Picks each cell only when it is needed, since most nodes stop after one or two.
    #[inline]
    fn next(&mut self) -> Option<u8> {
        let rest = &mut self.ranked[..self.left];
        let (index, &highest) = rest.iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
        self.left -= 1;
        rest[index] = rest[self.left];
        Some((highest & 63) as u8)
    }
}
