//! The engine: a pure function from facts and a time to a diagnosis. It returns no error and never panics.

use std::{sync::Arc, time::Duration};

use crate::{
    api::{Cause, PodDiagnosis, Stage, WorkloadRef},
    facts::{Cluster, Meta, Pod, Workload},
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
pub struct Engine {}

impl Engine {
    pub fn examine_pod(&self, _pod: &Pod, _inputs: Inputs) -> Outcome {
        Outcome { verdict: Verdict::Healthy, diagnosis: None, recheck_at: None }
    }

    /// Whether pods are being refused at admission. `workload` is what `admission_subject` gave.
    pub fn examine_workload(&self, _workload: &Workload, _inputs: Inputs) -> Outcome {
        Outcome { verdict: Verdict::Healthy, diagnosis: None, recheck_at: None }
    }
}

/// Whether a pod could need a diagnosis, now or by the passing of time alone. It reads only the pod and is cheap.
/// The pods of a lost node are suspects too, since the node controller marks them not Ready.
pub fn is_suspect(pod: &Pod, _policy: &Policy, _now: Time) -> bool {
    !pod.is_ready()
}

/// The highest readable owner of a workload, which may be itself.
pub fn admission_subject(workload: Arc<Workload>, _cluster: &dyn Cluster) -> Arc<Workload> {
    workload
}

/// The top of an object's owner chain as far as its own metadata tells. It asks nothing of the cluster.
pub fn apparent_workload(_object: &Meta) -> Option<WorkloadRef> {
    None
}

/// The diagnosis of a subject that has been deleted.
pub fn gone(stored: &PodDiagnosis, _now: Time) -> PodDiagnosis {
    stored.clone()
}

/// From when `next` is worth writing over `stored`; `None` if nothing changed. A new state, cause or label is due at
/// once, a new kind of evidence soon, and new counts, times or logs after five minutes, slowing to hourly.
pub fn write_due(_stored: &PodDiagnosis, _next: &PodDiagnosis) -> Option<Time> {
    None
}

/// The stage, and the causes that it can have.
pub fn causes_of(_stage: Stage) -> Vec<Cause> {
    Vec::new()
}
