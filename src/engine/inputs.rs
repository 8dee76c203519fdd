//! What the engine is given besides the subject.

use std::time::Duration;

use crate::{api::PodDiagnosis, facts::Cluster, time::Time};

/// The choices that users have.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long something may be refused and retried before it is a fault.
    pub grace: Duration,
    /// How long a container must stay up before its last death is history.
    pub settle: Duration,
    /// How long nothing may move, with no complaint, before it is a fault.
    pub patience: Duration,
    /// Whether the program's output may be read and kept. When false, stored excerpts are dropped too.
    pub logs: bool,
    pub anonymize: bool,
}

impl Default for Policy {
    fn default() -> Self {
        let minutes = |count: u64| Duration::from_secs(count * 60);
        Self { grace: Duration::from_secs(30), settle: minutes(10), patience: minutes(5), logs: true, anonymize: false }
    }
}

/// Everything that the engine reads besides the subject.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub cluster: &'a dyn Cluster,
    /// The diagnosis so far. One of another UID is ignored.
    pub stored: Option<&'a PodDiagnosis>,
    pub policy: Policy,
    pub now: Time,
}
