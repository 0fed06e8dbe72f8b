//! The server's clock, which runs only while the server can take moves.
//!
//! Every stored time is a moment of this clock. So no player is charged for a restart, a sleeping
//! computer or a full disk, and a wrong date on the machine deletes nothing.

use std::time::{Duration, Instant, SystemTime};

use crate::referee::Timestamp;

/// A running server reads its clock several times a second, so a longer gap means that it was held.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub struct RunningClock {
    reading: Duration,
    read_at: Instant,
    /// On most systems only the date moves on while the computer sleeps.
    read_on: SystemTime,
    status: ClockStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockStatus {
    pub is_running: bool,
    /// This counts the gaps in which the clock has stood still without being told to.
    gaps: u32,
}

impl RunningClock {
    pub fn starting_at(reading: Duration) -> Self {
        Self {
            reading,
            read_at: Instant::now(),
            read_on: SystemTime::now(),
            status: ClockStatus { is_running: true, gaps: 0 },
        }
    }

    pub fn status(&self) -> ClockStatus {
        self.status
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.now();
        self.status.is_running = is_running;
    }

    pub fn now(&mut self) -> Timestamp {
        self.read(Instant::now(), SystemTime::now())
    }

    #[cfg(test)]
    pub fn pass(&mut self, time: Duration) {
        if self.status.is_running {
            self.reading += time;
        }
    }

    fn read(&mut self, instant: Instant, date: SystemTime) -> Timestamp {
        let gap = instant.saturating_duration_since(self.read_at);
        let gap_by_date = date.duration_since(self.read_on).unwrap_or_default();
        self.read_at = instant;
        self.read_on = date;
        if gap.max(gap_by_date) > LONGEST_GAP {
            self.status.gaps = self.status.gaps.wrapping_add(1);
        } else if self.status.is_running {
            self.reading += gap;
        }
        Timestamp(self.reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_process_a_sleep_and_a_halt_each_leave_the_clock_where_it_was() {
        let seconds = Duration::from_secs;
        let mut clock = RunningClock::starting_at(seconds(100));
        let (start, start_date) = (clock.read_at, clock.read_on);
        let read = |clock: &mut RunningClock, instant, date| {
            clock.read(start + seconds(instant), start_date + seconds(date)).0.as_secs()
        };
        assert_eq!(read(&mut clock, 1, 1), 101);
        let before = clock.status();
        assert_eq!(read(&mut clock, 61, 61), 101, "the process was held");
        assert_eq!(read(&mut clock, 62, 900), 101, "the computer slept");
        assert_ne!(clock.status(), before);
        assert_eq!(read(&mut clock, 63, 0), 102, "the date was set back");
        clock.status.is_running = false;
        assert_eq!(read(&mut clock, 64, 1), 102);
    }
}
