//! Puzzles of Tribe Squares: close endings.

use super::{PuzzleGenerator, least_turn};
use crate::rules::tribe::cell_at;
use crate::rules::{Point, Position, bits};

pub struct Generator;

impl PuzzleGenerator for Generator {
    fn setups(&self) -> &'static [&'static str] {
        &["tribe size=6", "tribe size=5", "tribe size=7", "tribe size=6", "tribe size=8"]
    }

    fn most_answers(&self) -> usize {
        2
    }

    fn is_provable(&self, position: &Position) -> bool {
        (5..=13).contains(&position.legal_moves().len())
    }

    fn shape(&self, position: &Position) -> Vec<(u8, Point)> {
        let Some(own) = position.tribe() else { return Vec::new() };
        let mover = position.mover();
        let pieces = |(mark, seat)| bits(own.pieces(seat)).map(move |it| (mark, cell_at(it)));
        least_turn(
            own.options().size,
            &Vec::from_iter((0..).zip([mover, mover.opponent()]).flat_map(pieces)),
        )
    }
}
