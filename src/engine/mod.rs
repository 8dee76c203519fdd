//! The engine: a pure function from facts and a time to a diagnosis. It returns no error and never panics.
//!
//! `triage` decides from status and time whether a pod is in trouble, and at which stage. That stage's module names
//! the cause. `record` merges the answer with what was stored. Only the engine reads the cluster's messages.

mod admission;
mod catalog;
mod changes;
mod disruption;
mod finding;
mod hook;
mod image;
mod inquiry;
mod kubelet_cache;
mod nested;
mod owners;
mod probes;
mod readiness;
mod record;
mod run;
mod sandbox;
mod scene;
pub mod scheduling;
mod setup;
mod start;
mod termination;
#[cfg(test)]
mod tests;
mod triage;
mod volumes;

use std::time::Duration;

#[cfg(test)]
pub use self::catalog::manual;
pub use self::{
    catalog::causes_of,
    owners::{admission_subject, apparent_workload},
    record::{forget_logs, gone, write_due},
    triage::is_suspect,
};
use self::{scene::Scene, scheduling::Surveys};
use crate::{
    api::{Cause, PodDiagnosis, Stage},
    facts::{Cluster, Pod, Workload},
    time::Time,
};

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

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Ready and settled; or a workload whose pods are being created.
    Healthy,
    Succeeded,
    /// Being deleted in an orderly way.
    Leaving,
    /// On its way, and not a fault until `until`.
    Starting {
        stage: Stage,
        /// `StartupPending` inside a declared budget; else the cause that it would be given, or `Unknown`.
        cause: Cause,
        /// One redacted sentence.
        note: String,
        until: Time,
    },
    /// The diagnosis is `Active` or `Ended`.
    Failing,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// What should be stored: new evidence merged into `stored`, redacted and within the size limit. It is `None` if
    /// the subject is not failing and nothing is stored. The metadata has the name, namespace, labels and the subject
    /// as only owner. `status.updatedAt` is `now` if the spec or status differs from `stored`.
    pub diagnosis: Option<PodDiagnosis>,
    /// When the answer may change although nothing in the cluster has.
    pub recheck_at: Option<Time>,
}

/// Holds only a memo of work that identical replicas share. Keep one for the life of the program.
#[derive(Default)]
pub struct Engine {
    surveys: Surveys,
}

impl Engine {
    pub fn examine_pod(&self, pod: &Pod, inputs: Inputs) -> Outcome {
        Scene::new(pod, inputs, &self.surveys).examine()
    }

    /// Whether pods are being refused at admission. `workload` is what `admission_subject` gave.
    pub fn examine_workload(&self, workload: &Workload, inputs: Inputs) -> Outcome {
        admission::examine(workload, inputs)
    }
}
