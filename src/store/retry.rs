//! Waits out another program's hold on a file. On Windows, a virus scanner or an indexer opens each
//! new file for a moment, and until it lets go the file cannot be replaced, removed or even read.

use std::time::Duration;
use std::{io, thread};

/// Windows reports a held file as ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION or
/// ERROR_LOCK_VIOLATION.
const HELD: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
/// The waits between attempts come to two and a half seconds.
const WAITS_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

pub fn retry_while_held<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(HELD, |ms| thread::sleep(Duration::from_millis(ms)), attempt)
}

fn retry<T>(
    held: &[i32],
    mut wait: impl FnMut(u64),
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for ms in WAITS_MS {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| held.contains(&code)) => wait(ms),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that is left after these, and the milliseconds waited.
    fn after(errors: &[i32]) -> (Option<i32>, u64) {
        let mut errors = errors.iter().copied().map(io::Error::from_raw_os_error);
        let mut waited = 0;
        let result = retry(&[32], |ms| waited += ms, || errors.next().map_or(Ok(()), Err));
        (result.err().and_then(|error| error.raw_os_error()), waited)
    }

    #[test]
    fn a_held_file_is_tried_again_for_a_while_and_any_other_error_is_not() {
        assert_eq!(after(&[32, 32]), (None, 30));
        assert_eq!(after(&[32, 2]), (Some(2), 10));
        assert_eq!(after(&[32; 20]), (Some(32), 2550));
    }
}
