//! What a client knows of the server's clock.

use web_time::Instant;

use crate::friend::protocol::ServerTime;
use crate::referee::Timestamp;

/// The message that travelled fastest says most about the server's time, so that one is kept.
pub struct ServerClock {
    sent: ServerTime,
    arrived: Instant,
    pub is_running: bool,
}

impl ServerClock {
    pub fn new(sent: ServerTime, arrived: Instant, is_running: bool) -> Self {
        Self { sent, arrived, is_running }
    }

    pub fn observe(&mut self, sent: ServerTime, arrived: Instant) {
        if sent > self.at(arrived) {
            self.sent = sent;
            self.arrived = arrived;
        }
    }

    /// Estimates the server's time at a moment of this device's.
    pub fn at(&self, moment: Instant) -> ServerTime {
        if !self.is_running {
            return self.sent;
        }
        (Timestamp::from(self.sent) + moment.saturating_duration_since(self.arrived)).into()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_fastest_message_sets_the_clock_and_a_stopped_clock_stands_still() {
        let start = Instant::now();
        let after = |ms| start + Duration::from_millis(ms);
        let mut clock = ServerClock::new(ServerTime(5000), after(300), true);
        clock.observe(ServerTime(6000), after(1020));
        clock.observe(ServerTime(7000), after(2900));
        assert_eq!(clock.at(after(4020)), ServerTime(9000));

        let stopped = ServerClock::new(ServerTime(5000), start, false);
        assert_eq!(stopped.at(after(60_000)), ServerTime(5000));
    }
}
