//! What cluster-autoscaler or Karpenter said about a pod that the scheduler refused.

use std::time::Duration;

use crate::{
    api::{Cause, Event, Stage},
    engine::{finding::Finding, inquiry::latest, scene::Scene},
    pattern::{capture, mentions, regex},
    time::Time,
};

/// Both autoscalers give up on a node that has not come in this time.
const PROVISIONING: Duration = Duration::from_secs(15 * 60);
/// cluster-autoscaler's longest back-off, after which it tries, and fails, again.
const BACK_OFF: Duration = Duration::from_secs(35 * 60);

fn promise<'s>(scene: &'s Scene) -> Option<&'s Event> {
    latest(scene.events_of(&["TriggeredScaleUp", "Nominated"]))
}

fn refusal<'s>(scene: &'s Scene) -> Option<&'s Event> {
    let karpenter =
        scene.events_of(&["FailedScheduling"]).filter(|it| it.message.starts_with("Failed to schedule pod"));
    latest(scene.events_of(&["NotTriggerScaleUp", "FailedScaleUp"]).chain(karpenter))
}

/// Until when a promised node excuses the wait. It counts from the first promise, since a node that never comes is
/// promised again and again.
pub fn patience_with_autoscaler(scene: &Scene) -> Option<Time> {
    let promise = promise(scene).filter(|it| refusal(scene).is_none_or(|refusal| refusal.last_seen < it.last_seen))?;
    let first = scene.events_of(&["TriggeredScaleUp", "Nominated"]).next().unwrap_or(promise);
    Some(scene.sane(Some(first.first_seen)) + PROVISIONING).filter(|until| *until > scene.now)
}

pub fn consult(scene: &Scene, finding: Finding) -> Finding {
    let (promise, refusal) = (promise(scene), refusal(scene));
    if let Some(failure) = out_of_addresses(scene) {
        let zones =
            capture(regex!(r"in zones (\S+)"), &failure.message).map_or(String::new(), |zones| format!(" in {zones}"));
        let summary = format!("The autoscaler cannot add a node{zones}: no address block is left for one.");
        return Finding::new(Stage::Scheduling, Cause::NodeAddressesExhausted, summary)
            .detail(format!("{} So a new node is needed.", finding.summary))
            .details(scene.said("The autoscaler", &failure.message))
            .details(finding.details)
            .not(Cause::PodAddressesExhausted, "The pod has no node yet; it is the node that cannot get addresses.")
            .resting_on([failure])
            .step("See how the pod range is used: `kubectl diagnose capacity --pod-range '<range>'`")
            .step(
                "Add another pod range to the cluster, or a node pool with a lower maximum of pods per node, which \
                 takes smaller blocks.",
            );
    }
    if patience_with_autoscaler(scene).is_some() {
        let summary = format!("A new node is on its way. {}", finding.summary);
        return Finding { summary, ..finding }
            .info()
            .details(promise.and_then(|it| scene.said("The autoscaler", &it.message)))
            .resting_on(promise);
    }
    let failure = latest(scene.events_of(&["FailedScaleUp"])).filter(|it| Some(*it) != refusal);
    let is_overdue = promise.is_some_and(|it| refusal.is_none_or(|refusal| refusal.last_seen < it.last_seen));
    let is_backing_off = failure.is_none() && refusal.is_some_and(|it| it.message.contains("in backoff"));
    finding
        .details(failure.into_iter().chain(refusal).filter_map(|it| scene.said("The autoscaler", &it.message)))
        .details(
            is_overdue
                .then(|| "The autoscaler promised a node more than 15 minutes ago, and none has come.".to_owned()),
        )
        .steps(is_backing_off.then(|| {
            "The autoscaler tells the pod only that it is backing off. Why: `kubectl -n kube-system describe configmap \
             cluster-autoscaler-status`"
                .to_owned()
        }))
        .resting_on(failure.into_iter().chain(refusal))
}

/// The newest event usually says only "in backoff", so the failure before it decides.
fn out_of_addresses<'s>(scene: &'s Scene) -> Option<&'s Event> {
    let failure = latest(scene.events_of(&["FailedScaleUp"]))?;
    let is_overtaken = promise(scene).is_some_and(|it| it.last_seen.since(failure.last_seen) > BACK_OFF);
    let phrases = ["ip space exhausted", "ip_space_exhausted", "insufficientfreeaddresses", "subnetisfull"];
    (mentions(&failure.message, &phrases) && !is_overtaken).then_some(failure)
}
