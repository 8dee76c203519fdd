//! One line on a terminal's standard error that says what a slow run is doing, and is gone when it ends.

use std::{
    cell::Cell,
    io::{IsTerminal, Write, stderr},
    time::{Duration, Instant},
};

const QUIET_START: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);
const ERASE: &str = "\r\x1b[K";

pub struct Progress {
    /// `None` where nobody is watching.
    next: Cell<Option<Instant>>,
    is_shown: Cell<bool>,
}

impl Progress {
    pub fn new() -> Self {
        let is_watched = stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|it| it != "dumb");
        Self { next: Cell::new(is_watched.then(|| Instant::now() + QUIET_START)), is_shown: Cell::new(false) }
    }

    pub fn show(&self, text: impl FnOnce() -> String) {
        if self.next.get().is_some_and(|next| Instant::now() >= next) {
            self.next.set(Some(Instant::now() + INTERVAL));
            self.is_shown.set(true);
            let _ = write!(stderr(), "{ERASE}{}…", text());
        }
    }

    pub fn clear(&self) {
        if self.is_shown.take() {
            let _ = write!(stderr(), "{ERASE}");
        }
    }
}
