//! Notices that the device has slept, after which no connection can be trusted.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use web_time::{Instant, SystemTime};

/// The wall clock must gain this much on the monotonic one, which stops in sleep.
const LEAST_SLEEP: Duration = Duration::from_millis(500);

/// This counts the calls of `doubt_connections`.
static DOUBTS: AtomicU32 = AtomicU32::new(0);

/// Has every socket test its connection, as when the page has become visible or online again.
#[cfg(target_family = "wasm")]
pub fn doubt_connections() {
    DOUBTS.fetch_add(1, Ordering::Relaxed);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Interruption {
    Sleep,
    /// The clocks have run on, but the network may have changed.
    Doubt,
}

/// The two clocks and the count of doubts, as they stood at the last check.
pub(super) struct SleepWatch {
    monotonic: Instant,
    wall: SystemTime,
    doubts: u32,
}

impl SleepWatch {
    pub fn new() -> Self {
        let doubts = DOUBTS.load(Ordering::Relaxed);
        Self { monotonic: Instant::now(), wall: SystemTime::now(), doubts }
    }

    /// Says what has happened since the last check.
    pub fn check(&mut self) -> Option<Interruption> {
        let before = std::mem::replace(self, Self::new());
        let by_wall = self.wall.duration_since(before.wall).unwrap_or_default();
        // This reading is later than the wall clock's, so a stalled thread is not taken for sleep.
        let awake = before.monotonic.elapsed();
        if by_wall > awake + LEAST_SLEEP {
            Some(Interruption::Sleep)
        } else if self.doubts != before.doubts {
            Some(Interruption::Doubt)
        } else {
            None
        }
    }

    #[cfg(test)]
    pub fn pretend_sleep(&mut self) {
        self.wall -= Duration::from_hours(1);
    }
}
