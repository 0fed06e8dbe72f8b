//! Play by rule of thumb: take what is there, give nothing away, and never think of control.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::offer::{Harvest, captures, safe_lines};
use crate::ai::Random;
use crate::rules::Rules;
use crate::rules::dots::{Line, Position};

/// A player who sees some of the board.
#[derive(Clone, Copy, Debug)]
pub struct Novice {
    /// This is the chance of missing a lone box that could be taken.
    overlooks_box: f64,
    /// This is the chance of checking a line against only one of the two boxes beside it.
    checks_one_side: f64,
    /// When every line gives something away, the novice compares this many.
    gifts_compared: usize,
}

impl Novice {
    pub const CARELESS: Self =
        Self { overlooks_box: 0.3, checks_one_side: 0.55, gifts_compared: 1 };
    pub const HASTY: Self = Self { overlooks_box: 0.17, checks_one_side: 0.26, gifts_compared: 2 };
    pub const CAREFUL: Self =
        Self { overlooks_box: 0.0, checks_one_side: 0.0, gifts_compared: usize::MAX };

    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Line> {
        self.capture(position, random)
            .or_else(|| self.seemingly_safe(position, random))
            .or_else(|| self.small_gift(position, random))
    }

    fn capture(self, position: &Position, random: &mut Random) -> Option<Line> {
        let capture = captures(position).next()?;
        // Nobody misses a whole chain, or a box when there is nothing else to look at.
        let is_easily_missed =
            Harvest::of(position).offer.coins == 1 && !safe_lines(position).is_empty();
        (!is_easily_missed || !random.random_bool(self.overlooks_box)).then_some(capture)
    }

    fn seemingly_safe(self, position: &Position, random: &mut Random) -> Option<Line> {
        let mut lines = safe_lines(position);
        if random.random_bool(self.checks_one_side) {
            lines = position.legal_moves();
            lines.retain(|&line| {
                position.options().boxes_beside(line).any(|at| position.open_sides(at) > 2)
            });
        }
        lines.choose(random).copied()
    }

    fn small_gift(self, position: &Position, random: &mut Random) -> Option<Line> {
        let mut lines = position.legal_moves();
        lines.shuffle(random);
        lines.truncate(self.gifts_compared);
        lines.into_iter().min_by_key(|&line| Harvest::of(&position.after(line)).offer.coins)
    }
}
