//! The computer thinks on a thread of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::ai::{Job, KeptTable};
use crate::app::platform::search::SearchResult;
use crate::i18n::tr;

/// Starts a search, and gives a function that stops it.
pub fn search(
    job: Job,
    answered: impl Fn(SearchResult) + Send + 'static,
) -> Box<dyn Fn() + Send + Sync> {
    static TABLE: LazyLock<KeptTable> = LazyLock::new(KeptTable::default);
    let stop = Arc::<AtomicBool>::default();
    let is_stopped = stop.clone();
    std::thread::spawn(move || {
        let mut answers = job.start(&TABLE, &is_stopped);
        while answers.has_more() {
            // A fault in an engine must not leave the game waiting for ever.
            answered(match catch_unwind(AssertUnwindSafe(|| answers.think())) {
                Ok(reply) => reply.map_err(|error| error.phrase()),
                Err(_) => Err(tr!("platform-search-fault")),
            });
        }
    });
    Box::new(move || stop.store(true, Ordering::Relaxed))
}
