//! Waiting for conditions. Deadlines are generous: they only decide how soon a failure is reported.

use std::fmt::Debug;
use std::thread::sleep;
use std::time::{Duration, Instant};

const DEADLINE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(200);

/// Retries until `Ok`. The `Err` says what was seen instead, and the last one is in the panic.
#[track_caller]
pub fn eventually<T, E: Debug>(what: &str, attempt: impl FnMut() -> Result<T, E>) -> T {
    eventually_within(DEADLINE, what, attempt)
}

#[track_caller]
pub fn eventually_within<T, E: Debug>(limit: Duration, what: &str, mut attempt: impl FnMut() -> Result<T, E>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(seen) if start.elapsed() > limit => {
                panic!("waited {limit:?} for {what}; last saw {seen:?}")
            }
            // Long waits poll gently, to leave the processors to the cluster.
            Err(_) => sleep((start.elapsed() / 10).clamp(POLL / 4, POLL * 5)),
        }
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(what, || holds().then_some(()).ok_or(false));
}

/// Runs assertions again and again for a time, to show that something does not happen.
pub fn consistently(span: Duration, mut assertions: impl FnMut()) {
    let start = Instant::now();
    while start.elapsed() < span {
        assertions();
        sleep(POLL);
    }
    assertions();
}
