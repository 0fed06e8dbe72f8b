//! The computer thinks on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::ai::Job;
use crate::app::platform::search::Reply;

/// Gives a function that stops the search.
pub fn search(
    job: Job,
    answered: impl FnOnce(Reply) + Send + 'static,
) -> Box<dyn Fn() + Send + Sync> {
    let stop = Arc::<AtomicBool>::default();
    let is_stopped = stop.clone();
    std::thread::spawn(move || {
        // A fault in an engine must not leave the game waiting for ever.
        let reply =
            std::panic::catch_unwind(|| job.run(&is_stopped).map_err(|error| error.to_string()));
        answered(reply.unwrap_or_else(|_| Err("It ran into a fault.".into())));
    });
    Box::new(move || stop.store(true, Ordering::Relaxed))
}
