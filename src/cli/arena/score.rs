//! A match's result, and how sure it is.

use std::fmt;

use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, Default)]
pub struct MatchScore {
    wins: u32,
    draws: u32,
    losses: u32,
}

/// How a game went for one seat.
#[derive(Clone, Copy)]
pub enum SeatResult {
    Lost,
    Drew,
    Won,
}

impl SeatResult {
    pub fn half_points(self) -> usize {
        self as usize
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Drew => "drew",
            Self::Won => "won",
        }
    }
}

impl MatchScore {
    /// Counts a finished game for `seat`, and says how it went.
    pub fn add(&mut self, game: &Game, seat: Seat) -> SeatResult {
        let (count, result) = match game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == seat => (&mut self.wins, SeatResult::Won),
            Some(_) => (&mut self.losses, SeatResult::Lost),
            None => (&mut self.draws, SeatResult::Drew),
        };
        *count += 1;
        result
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses).max(1.0)
    }

    fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Gives Wilson's 95% interval, which holds near 0 and 1. Draws make it wider than it need be.
    fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let games = self.games();
        let share = self.share();
        let centre = share + Z * Z / (2.0 * games);
        let reach = Z * (share * (1.0 - share) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let share = 100.0 * self.share();
        let [low, high] = self.interval().map(|end| 100.0 * end);
        write!(f, "+{wins} ={draws} -{losses}, {share:.1}% (95% interval {low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let shown = |wins, draws, losses| MatchScore { wins, draws, losses }.to_string();
        assert_eq!(shown(40, 20, 40), "+40 =20 -40, 50.0% (95% interval 40.4 to 59.6)");
        assert_eq!(shown(10, 0, 0), "+10 =0 -0, 100.0% (95% interval 72.2 to 100.0)");
    }
}
