//! How a player's view of positions departs from the evaluation's.

use crate::ai::mix_bits;
use crate::ai::noise::Noise;
use crate::rules::checkers::Position;
use crate::rules::{Rules, Seat};

/// An ambitious player adds this for each man on the board, and takes it off for each king,
/// whoever's it is. Exchanges and crownings lead to endings that any opponent can hold.
const LIVELINESS: i32 = 3;
/// An ambitious player gives up this much to play on, rather than draw.
const CONTEMPT: i32 = 6;

/// The default is no bias, which gives the values that analysis reports.
#[derive(Clone, Copy, Default)]
pub struct Bias {
    pub noise: Noise,
    /// This seat would rather keep the game alive, and leave its opponent room to go wrong.
    pub ambitious: Option<Seat>,
}

impl Bias {
    /// Returns what the bias adds to a position's value for the mover.
    #[inline(always)]
    pub fn at(self, position: &Position, key: u64) -> i32 {
        let noise = if self.noise.amplitude == 0 { 0 } else { self.noise.at(key) };
        noise + self.ambition(position, 0)
    }

    /// Returns what a drawn position is worth to the mover.
    #[inline(always)]
    pub fn draw(self, position: &Position) -> i32 {
        self.ambition(position, CONTEMPT)
    }

    /// Keeps an ambitious player's values apart from others in a kept table.
    pub fn salt(self) -> u64 {
        self.ambitious.map_or(0, |seat| mix_bits(1 + u64::from(seat.0)))
    }

    #[inline(always)]
    fn ambition(self, position: &Position, contempt: i32) -> i32 {
        let Some(seat) = self.ambitious else { return 0 };
        let kings = position.board().kings.count_ones() as i32;
        let men = position.board().count() as i32 - kings;
        let liking = LIVELINESS * (men - kings) - contempt;
        if position.mover() == seat { liking } else { -liking }
    }
}
