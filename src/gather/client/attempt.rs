//! What a call is for, to be told if it fails.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Attempt {
    /// As in `list`, or `get the log of`.
    pub(super) action: &'static str,
    /// The plural of the kind, where the call has one.
    pub(super) resource: &'static str,
    /// As in `pods/web in shop`.
    object: String,
}

impl Attempt {
    /// One that concerns no object, such as `log in`.
    pub fn to(action: &'static str) -> Self {
        Self::on(action, "", String::new())
    }

    pub fn on(action: &'static str, resource: &'static str, object: String) -> Self {
        Self { action, resource, object }
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.object.is_empty() { "" } else { " " };
        write!(out, "{}{space}{}", self.action, self.object)
    }
}
