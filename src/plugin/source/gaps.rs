//! What stood in the way of a whole answer.

use std::collections::BTreeSet;

use crate::gather::client::Failure;

#[derive(Default)]
pub struct Gaps {
    /// Broken files.
    pub errors: Vec<String>,
    pub notes: BTreeSet<String>,
    /// The first call to the cluster that failed for another reason than permission.
    pub first_failure: Option<Failure>,
    /// Some pods may not have been seen, so that finding nothing proves nothing.
    pub may_hide_pods: bool,
}
