//! What the running process knows of itself: the time, and its name.

use std::time::SystemTime;

use crate::time::Time;

pub fn now() -> Time {
    SystemTime::now().into()
}

/// The name of this replica.
pub fn identity() -> &'static str {
    static NAME: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        let given = std::env::var("POD_NAME").ok().filter(|name| !name.is_empty());
        given.unwrap_or_else(|| format!("poddiagnosis-{:08x}", fastrand::u32(..)))
    });
    &NAME
}
