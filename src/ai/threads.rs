//! The threads that searches run on.

use std::thread;

/// Unoptimised code gives every inlined vector its own place on the stack. A move of the Tribe
/// Squares solver then takes up to 225 KB, and ten of them overflow an ordinary thread's.
pub const NEEDS_OWN_THREAD: bool = cfg!(all(debug_assertions, not(target_family = "wasm")));
/// This stack is over twice what the longest such search takes.
const AMPLE: usize = 16 << 20;

/// Runs `search` to its end: on this thread, unless it [needs its own](NEEDS_OWN_THREAD).
pub fn with_ample_stack<T: Send>(search: impl FnOnce() -> T + Send) -> T {
    if !NEEDS_OWN_THREAD {
        return search();
    }
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(AMPLE).spawn_scoped(scope, search);
        result_of(thread.expect("a developer's machine has a thread to spare"))
    })
}

/// Waits for a thread, and passes its panic on.
pub fn result_of<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
