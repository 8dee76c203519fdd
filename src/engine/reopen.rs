//! Turns a stored status back into one that an examination can build on.

use super::format_1;
use crate::api::Status;

/// In today's format, and with its own summary in place of the note that it has moved on.
pub fn reopened(stored: &Status) -> Status {
    let mut status = format_1::upgraded(stored.clone());
    if let Some(progress) = status.progress.take() {
        status.summary = progress.summary;
    }
    status
}
