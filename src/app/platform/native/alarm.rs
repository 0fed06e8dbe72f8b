//! A timer that wakes the window.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::app::platform::Waker;

pub struct Alarm(mpsc::Sender<Duration>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (sender, settings) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match settings.recv_timeout(wait) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Wakes the window after `wait`, in place of any earlier alarm.
    pub fn set(&mut self, wait: Duration) {
        // The thread listens for as long as the sender lives.
        let _ = self.0.send(wait);
    }
}
