//! What a player adds to the worth of a position. Analysis adds nothing.

use super::evaluate::MAN;
use crate::ai::Table;
use crate::ai::noise::Noise;
use crate::rules::checkers::Position;
use crate::rules::{Rules, Seat};

/// What each piece on the board is worth to a player with contempt.
const CONTEMPT: i32 = MAN / 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bias {
    pub noise: Noise,
    /// The seat that expects to outplay the other. Good play draws, so it shuns even trades and
    /// repetitions, which leave the opponent fewer ways to go wrong.
    pub contempt: Option<Seat>,
}

impl Bias {
    /// For the mover.
    #[inline(always)]
    pub fn at(self, position: &Position, key: u64) -> i32 {
        let noise = if self.noise.amplitude == 0 { 0 } else { self.noise.at(key) };
        let [black, white] = position.board().pieces;
        let sign = self.contempt.map_or(0, |seat| if seat == position.mover() { 1 } else { -1 });
        noise + sign * CONTEMPT * (black | white).count_ones() as i32
    }

    /// Keeps biased values apart in a table that lasts. A noisy player's table does not last.
    pub fn salt(self) -> u64 {
        self.contempt.map_or(0, |seat| Table::mix(1 + u64::from(seat.0)))
    }
}
