//! The limits on time: a countdown for each seat, or days for each move. A countdown is worked out
//! from the moves that stand, so it has no state of its own, and Undo sets it back to where it was
//! in that position.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::i18n::{Phrase, tr};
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

    /// The time left at which a clock begins to warn.
    pub fn low(self) -> Duration {
        Duration::from_secs((self.seconds / 8).clamp(10, 30).into())
    }

    /// The control as players write it: "3 + 2", or "10 min".
    pub fn phrase(self) -> Phrase {
        match (self.seconds / 60, self.seconds % 60, self.increment) {
            (minutes, 0, 0) => tr!("files-clock-minutes", minutes = minutes),
            (minutes, 0, increment) => {
                tr!("files-clock-increment", minutes = minutes, increment = increment)
            }
            (minutes, seconds, increment) => {
                let time = format!("{minutes}:{seconds:02}");
                tr!("files-clock-exact", time = time, increment = increment)
            }
        }
    }

    /// All the time that a seat has been given once it has finished so many turns.
    fn allowance(self, turns: usize) -> Duration {
        let earned = u64::from(self.increment) * turns as u64;
        Duration::from_secs(u64::from(self.seconds) + earned)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

/// The time that each move of a slow game may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SlowPace {
    OneDay,
    ThreeDays,
    SevenDays,
    NoLimit,
}

impl SlowPace {
    pub fn days(self) -> Option<u32> {
        match self {
            Self::OneDay => Some(1),
            Self::ThreeDays => Some(3),
            Self::SevenDays => Some(7),
            Self::NoLimit => None,
        }
    }

    fn limit(self) -> Option<Duration> {
        Some(Duration::from_hours(24) * self.days()?)
    }
}

impl Record {
    /// Whether a seat can lose on time, by a countdown or by a slow game's limit.
    pub fn has_time_limit(&self) -> bool {
        self.time_control.is_some() || self.slow.and_then(SlowPace::limit).is_some()
    }

    /// How much longer the mover may take, under either kind of limit.
    pub fn time_to_move(&self) -> Option<Duration> {
        let mover = self.turn()?;
        match self.slow {
            Some(pace) => Some(pace.limit()?.saturating_sub(self.clocks.thinking())),
            None => self.time_left(mover),
        }
    }

    /// All the time that a seat may have used by now.
    fn time_allowed(&self, seat: Seat) -> Option<Duration> {
        Some(self.time_control?.allowance(self.game.turns_of(seat)))
    }

    /// What a seat has spent on the moves up to the live node, and on the coming move if that is
    /// its own.
    pub fn time_used(&self, seat: Seat) -> Duration {
        let moves = self.game.played().iter().zip(self.notes());
        let spent: Duration = moves.filter(|(ply, _)| ply.seat == seat).map(|it| it.1.spent).sum();
        let is_to_move = self.game.position().mover() == seat;
        if is_to_move { spent + self.clocks.thinking() } else { spent }
    }

    /// What a seat's clock shows, in a game that has a time control.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        Some(self.time_allowed(seat)?.saturating_sub(self.time_used(seat)))
    }

    /// After how many moves a seat last began a move with `least` on its clock. If it never did,
    /// that is the start.
    pub fn last_moment_with(&self, seat: Seat, least: Duration) -> usize {
        let Some(control) = self.time_control else { return 0 };
        let mut used = Duration::ZERO;
        let mut turns = 0;
        let mut moment = 0;
        for (index, (ply, note)) in self.game.played().iter().zip(self.notes()).enumerate() {
            if ply.seat == seat {
                used += note.spent;
                turns += usize::from(self.game.ends_turn(ply));
            }
            let left = control.allowance(turns).saturating_sub(used);
            if ply.after.mover() == seat && left >= least {
                moment = index + 1;
            }
        }
        moment
    }

    /// A time limit against a friend waits until everyone has moved, which shows that they are
    /// there.
    pub fn has_clock_started(&self) -> bool {
        !self.has_time_limit()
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
    fn going_back_sets_the_clocks_as_they_were_in_that_position() {
        let mut record = played("tribe", "a1 b1");
        record.time_control = Some(TimeControl::new(1, 5));
        record.tick(Duration::from_secs(60));
        let left = |record: &Record| [0, 1].map(|it| record.time_left(Seat(it)).unwrap().as_secs());
        assert_eq!(left(&record), [4, 64]);
        record.go_to(0);
        assert_eq!(left(&record), [60, 60]);
        record.go_to(2);
        assert_eq!(left(&record), [64, 64]);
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
