//! The time that each seat has used. The clocks read no time themselves: they are told.

use std::time::Duration;

use super::Record;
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

impl Record {
    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    #[cfg(test)]
    pub fn tick(&mut self, elapsed: Duration) {
        self.set_thinking(self.clocks.thinking() + elapsed);
    }

    /// Sets the time that has gone into the coming move. An ended game's clocks stand still.
    pub fn set_thinking(&mut self, thinking: Duration) {
        if let Some(seat) = self.turn() {
            self.clocks.take_back_lap(seat);
            self.clocks.run(seat, thinking);
        }
    }

    /// Takes in the time that this game's clocks have run in another window.
    pub fn catch_up(&mut self, others: &Clocks) {
        let turn = self.turn();
        for (seat, &theirs) in Seat::all(self.game.seats()).zip(&others.seats) {
            let behind = theirs.saturating_sub(self.clocks.of(seat));
            if turn == Some(seat) {
                self.clocks.run(seat, behind);
            } else {
                self.clocks.seats[seat.index()] += behind;
            }
        }
    }

    /// What each seat spent on the moves of the main line.
    pub(super) fn time_in_moves(&self) -> Vec<Duration> {
        let mut clocks = Clocks::new(self.game.seats());
        for (ply, note) in self.game.line().iter().zip(self.notes()) {
            clocks.run(ply.seat, note.spent);
        }
        clocks.seats
    }
}
