//! The time that each seat has used. The clocks read no time themselves: they are told.

use std::time::Duration;

use crate::rules::Seat;

/// All the time that the game has taken, with that of undone moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub(super) seats: Vec<Duration>,
    /// The part of those times that has gone into the coming move.
    pub(super) thinking: Duration,
}

impl Clocks {
    pub(super) fn new(seats: usize) -> Self {
        Self { seats: vec![Duration::ZERO; seats], thinking: Duration::ZERO }
    }

    pub fn of(&self, seat: Seat) -> Duration {
        self.seats[seat.index()]
    }

    /// The time that the whole game has taken.
    pub fn total(&self) -> Duration {
        self.seats.iter().sum()
    }

    /// What has gone into the coming move.
    pub fn thinking(&self) -> Duration {
        self.thinking
    }

    pub(super) fn run(&mut self, seat: Seat, elapsed: Duration) {
        self.seats[seat.index()] += elapsed;
        self.thinking += elapsed;
    }

    /// Gives the time since the position arose, and starts that count again.
    pub(super) fn lap(&mut self) -> Duration {
        std::mem::take(&mut self.thinking)
    }

    pub(super) fn take_back_lap(&mut self, seat: Seat) {
        self.seats[seat.index()] = self.of(seat).saturating_sub(self.lap());
    }
}
