//! The score of a run of rematches.

use crate::record::GameResult;
use crate::rules::Seat;

/// Wins belong to sides, because a rematch may move the players round the seats.
#[derive(Clone, Debug)]
pub struct Series {
    /// For each seat, the side that holds it now, and that side's wins.
    seats: Vec<(u8, u32)>,
    pub draws: u32,
}

impl Series {
    pub fn new(seats: usize) -> Self {
        Self { seats: Seat::all(seats).map(|seat| (seat.0, 0)).collect(), draws: 0 }
    }

    pub fn side(&self, seat: Seat) -> u8 {
        self.seats[seat.index()].0
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.seats[seat.index()].1
    }

    pub fn games(&self) -> u32 {
        self.seats.iter().map(|(_, wins)| wins).sum::<u32>() + self.draws
    }

    /// The series with one more result, if there is one.
    pub fn with(&self, verdict: Option<GameResult>) -> Self {
        let mut series = self.clone();
        match verdict.map(|verdict| verdict.winner) {
            Some(Some(winner)) => series.seats[winner.index()].1 += 1,
            Some(None) => series.draws += 1,
            None => {}
        }
        series
    }

    /// Follows the players as each moves up one seat.
    pub fn rotate(&mut self) {
        self.seats.rotate_left(1);
    }
}
