//! The desktop has all the puzzles in the program.

use crate::games::with_games;
use crate::learn::{Puzzle, per_game, per_variant};
use crate::rules::Variant;

with_games!(per_game, plain_puzzles, "puzzles", Vec<Puzzle>);
per_variant!(own_puzzles, "puzzles", Vec<Puzzle>);

pub fn have_puzzles_arrived() -> bool {
    true
}

pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    own_puzzles(variant).unwrap_or_else(|| plain_puzzles(variant.kind))
}
