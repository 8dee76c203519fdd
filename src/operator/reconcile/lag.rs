//! Another operator can be ahead of our watch of pods. What it wrote is not undone on the word of an older pod.

use super::{Reconcile, ReconcileError, Stored, Subject};
use crate::{
    api::{PodDiagnosis, State},
    facts::Pod,
    operator::state::Headline,
};

impl Reconcile<'_> {
    /// If the predecessor's pod is still there, it is ours that is the earlier one.
    pub(super) async fn confirm_deletion(&self, predecessor: &Stored) -> Result<(), ReconcileError> {
        let is_in_doubt = !predecessor.is_in(State::Gone) && predecessor.diagnosis.spec.subject.kind == "Pod";
        if is_in_doubt && self.read_pod().await?.is_some_and(|pod| pod.metadata.uid == predecessor.uid()) {
            return Err(ReconcileError::Outdated);
        }
        Ok(())
    }

    /// Holds a new verdict back until the watch has brought the pod as far as the stored one's writer can have seen it.
    /// That costs one read for each version of a diagnosis that we did not write.
    pub(super) async fn confirm_change(
        &self,
        subject: &Subject,
        stored: &Stored,
        next: &PodDiagnosis,
    ) -> Result<(), ReconcileError> {
        let (Subject::Pod(pod, Some(_)), record) = (subject, &stored.record) else { return Ok(()) };
        if Headline::of(next).series == record.headline.series {
            return Ok(());
        }
        let basis = match record.basis {
            Some(basis) => basis,
            // The pod that we hold is most likely current, so a failed read must not delay its verdict.
            None => match self.read_pod().await {
                Ok(live) => live.as_ref().map_or(u64::MAX, version),
                Err(_) => return Ok(()),
            },
        };
        self.operator.state().diagnoses.note_basis(&record.key, record.version, basis);
        if version(pod) < basis { Err(ReconcileError::Outdated) } else { Ok(()) }
    }
}

fn version(pod: &Pod) -> u64 {
    pod.metadata.resource_version.parse().unwrap_or_default()
}
