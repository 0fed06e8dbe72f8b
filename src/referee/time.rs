//! How a match charges time to its seats.

use std::ops::Add;
use std::time::Duration;

use super::{Match, MatchEvent};
use crate::record::Declared;
use crate::rules::Seat;

/// A moment, as the time since any fixed start. A window counts from when it opened, and a server
/// counts the time for which it has run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub Duration);

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, wait: Duration) -> Self {
        Self(self.0 + wait)
    }
}

impl Match {
    pub fn is_paused(&self) -> bool {
        self.charged_until.is_none()
    }

    /// When something will next happen by itself: the moment at which the mover's time runs out.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.running_seat()?;
        Some(self.charged_until? + self.record.time_to_move()?)
    }

    /// Charges the time up to `now` to the mover, and ends the game if that was all they had left.
    pub fn advance(&mut self, now: Timestamp) -> Option<MatchEvent> {
        let since = self.charged_until?;
        let deadline = self.next_deadline().filter(|&deadline| deadline <= now);
        let seat = self.running_seat();
        self.skip_to(now);

        // However late the referee looks, a clock stops when it reaches zero.
        let spent = deadline.unwrap_or(now).0.saturating_sub(since.0);
        let seat = seat?;
        self.record.set_thinking(self.record.clocks().thinking() + spent);
        match deadline {
            Some(_) => self.declare(Declared::OutOfTime(seat)).ok()?.pop(),
            None => None,
        }
    }

    /// Charges the time up to `now` to nobody, as when the device has slept.
    pub fn skip_to(&mut self, now: Timestamp) {
        if let Some(charged_until) = &mut self.charged_until {
            // A clock that was set back must not have the same time charged twice.
            *charged_until = now.max(*charged_until);
        }
    }

    pub(super) fn pause(&mut self) -> Vec<MatchEvent> {
        match self.charged_until.take() {
            Some(_) => vec![MatchEvent::Paused],
            None => Vec::new(),
        }
    }

    pub(super) fn resume(&mut self, now: Timestamp) -> Vec<MatchEvent> {
        if !self.is_paused() {
            return Vec::new();
        }
        self.charged_until = Some(now);
        vec![MatchEvent::Resumed]
    }

    /// The seat whose clock runs, unless the match is paused.
    fn running_seat(&self) -> Option<Seat> {
        self.record.turn().filter(|_| self.record.has_clock_started())
    }
}
