//! One row of the event table.

use std::time::Duration;

use crate::pattern::{groups, regex};

pub struct Row {
    pub is_warning: bool,
    pub reason: String,
    /// Zero if kubectl did not know it.
    pub first_age: Duration,
    pub last_age: Duration,
    pub has_age: bool,
    pub count: i32,
    pub reporter: String,
    pub host: String,
    pub message: String,
}

impl Row {
    pub fn parse(line: &str) -> Option<Self> {
        let row = regex!(r"^\s*(Normal|Warning)\s+(\S+)\s+(<\w+>|(?:\d+[smhdy])+)(?: \(x(\d+) over (\S+)\))?(.*)$");
        let [r#type, reason, last_age, count, first_age, rest] = groups(row, line)?;
        // The column can be empty. Before 1.19 it named the host too.
        let from = regex!(r"^\s+([\w./-]+)(?:, ([\w.-]+))?(?:\s{2}|\t|$)(.*)$");
        let [reporter, host, message] = groups(from, rest).unwrap_or(["", "", rest]);
        let last_age = age(last_age);
        Some(Self {
            is_warning: r#type == "Warning",
            reason: reason.into(),
            first_age: age(first_age).max(last_age).unwrap_or_default(),
            last_age: last_age.unwrap_or_default(),
            has_age: last_age.is_some(),
            count: count.parse().unwrap_or(1),
            reporter: reporter.into(),
            host: host.into(),
            message: message.trim().into(),
        })
    }

    pub fn continue_with(&mut self, line: &str) {
        self.message.extend(["\n", line]);
    }
}

/// An age as kubectl prints it. `<unknown>` and `<invalid>` are none.
pub fn age(text: &str) -> Option<Duration> {
    // More digits than any age has could overflow a sum.
    humantime::parse_duration(text).ok().filter(|_| text.len() <= 8)
}

/// How much older than its printed age something can be, since kubectl rounds down to one or two units.
pub fn rounding(age: Duration) -> Duration {
    const HOUR: u64 = 3600;
    Duration::from_secs(match age.as_secs() {
        seconds if seconds < 600 => 1,
        seconds if seconds < 8 * HOUR => 60,
        seconds if seconds < 8 * 24 * HOUR => HOUR,
        _ => 24 * HOUR,
    })
}
