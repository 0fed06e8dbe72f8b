//! Puzzles of Dots and Boxes: the last safe lines, and the chains.

use super::{PuzzleGenerator, least_turn};
use crate::ai::coach::Idea;
use crate::rules::{Point, Position};

pub struct Generator;

impl PuzzleGenerator for Generator {
    fn setups(&self) -> &'static [&'static str] {
        &["dots size=5x5", "dots size=6x6", "dots size=4x4", "dots size=6x6"]
    }

    /// A chain can be opened on any of its lines.
    fn most_answers(&self) -> usize {
        5
    }

    fn is_provable(&self, position: &Position) -> bool {
        (6..=28).contains(&position.legal_moves().len())
    }

    fn is_dull(&self, theme: Idea) -> bool {
        matches!(theme, Idea::FreeBox | Idea::ThirdSide)
    }

    /// The shape is made of the middles of the open lines.
    fn shape(&self, position: &Position) -> Vec<(u8, Point)> {
        let side = position.dots().map_or(1, |it| 2 * it.options().columns - 1);
        let lines = position.legal_moves().into_iter().filter_map(|it| it.dots());
        let middles = lines.map(|it| {
            (side, Point::new(it.from.column + it.to().column, it.from.row + it.to().row))
        });
        least_turn(side, &Vec::from_iter(middles))
    }
}
