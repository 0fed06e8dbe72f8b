//! The computer thinks on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use crate::ai::{Answer, Job};
use crate::app::pacing::Waker;

#[derive(Default)]
struct Shared {
    stop: AtomicBool,
    reply: OnceLock<Result<Answer, String>>,
}

/// A job under way. Dropping it stops the work.
pub struct Thought(Arc<Shared>);

impl Thought {
    pub fn start(job: Job, waker: Waker) -> Self {
        let shared = Arc::<Shared>::default();
        let thought = Self(shared.clone());
        std::thread::spawn(move || {
            // A fault in an engine must not leave the game waiting for ever.
            let reply = std::panic::catch_unwind(|| {
                job.run(&shared.stop).map_err(|error| error.to_string())
            });
            shared
                .reply
                .get_or_init(|| reply.unwrap_or_else(|_| Err("It ran into a fault.".into())));
            waker.wake();
        });
        thought
    }

    pub fn poll(&mut self) -> Option<Result<Answer, String>> {
        self.0.reply.get().cloned()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }
}
