//! A countdown for each seat. It is worked out from the time used, so it has no state of its own.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// What each seat starts with.
    pub seconds: u16,
    /// The seconds that a seat gains with each of its turns.
    #[serde(default)]
    pub increment: u16,
}

impl TimeControl {
    pub const fn new(minutes: u16, increment: u16) -> Self {
        Self { seconds: 60 * minutes, increment }
    }

    /// From here down, a clock warns.
    pub fn low(self) -> Duration {
        Duration::from_secs((self.seconds / 8).clamp(10, 30).into())
    }
}

/// "3 + 2", or "10 min".
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.seconds / 60, self.seconds % 60, self.increment) {
            (minutes, 0, 0) => write!(f, "{minutes} min"),
            (minutes, 0, increment) => write!(f, "{minutes} + {increment}"),
            (minutes, seconds, increment) => write!(f, "{minutes}:{seconds:02} + {increment}"),
        }
    }
}

impl Record {
    /// All that a seat may have used by now.
    fn time_allowed(&self, seat: Seat) -> Option<Duration> {
        let TimeControl { seconds, increment } = self.time_control?;
        let earned = u64::from(increment) * self.game.turns_of(seat) as u64;
        Some(Duration::from_secs(u64::from(seconds) + earned))
    }

    /// `None` in a game with no time control.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        Some(self.time_allowed(seat)?.saturating_sub(self.clocks.of(seat)))
    }

    /// For how long a seat has been out of time, if it is.
    pub fn overtime(&self, seat: Seat) -> Option<Duration> {
        self.clocks.of(seat).checked_sub(self.time_allowed(seat)?)
    }

    /// A countdown against a friend waits until everyone has moved, and so is there.
    pub fn has_clock_started(&self) -> bool {
        self.time_control.is_none()
            || !self.has_friend()
            || Seat::all(self.game.seats()).all(|seat| self.game.has_moved(seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::samples::played;

    fn seconds_left(setup: &str, moves: &str) -> [u64; 2] {
        let mut record = played(setup, moves);
        record.time_control = Some(TimeControl::new(1, 10));
        [0, 1].map(|seat| record.time_left(Seat(seat)).unwrap().as_secs())
    }

    #[test]
    fn the_increment_comes_once_a_turn() {
        assert_eq!(seconds_left("tribe", "a1 b1 c1"), [78, 69]);
        // The second seat takes a box and is still to move, and then ends its turn.
        assert_eq!(seconds_left("dots", "a1-b1 a2-b2 a1-a2 b1-b2"), [78, 68]);
        assert_eq!(seconds_left("dots", "a1-b1 a2-b2 a1-a2 b1-b2 c1-d1"), [78, 77]);
        // A move after the other side was skipped is a turn of its own.
        assert_eq!(seconds_left("checkers fen=B:W5:B1,4", "4-8 8-12"), [78, 60]);
    }
}
