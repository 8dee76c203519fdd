//! What cluster-autoscaler or Karpenter said about a pod that the scheduler refused.

use std::time::Duration;

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Event, Stage},
    engine::{
        changes::field::Field, context::latest, description::Description, finding::Finding,
        subjects::pod::context::PodContext,
    },
    pattern::{capture, mentions, regex},
    time::Time,
};

/// Both autoscalers give up on a node that has not come in this time.
const PROVISIONING: Duration = Duration::from_secs(15 * 60);
/// cluster-autoscaler's longest back-off, after which it tries, and fails, again.
const BACK_OFF: Duration = Duration::from_secs(35 * 60);

fn promise<'s>(context: &'s PodContext) -> Option<&'s Event> {
    latest(context.events_of(&["TriggeredScaleUp", "Nominated"]))
}

fn refusal<'s>(context: &'s PodContext) -> Option<&'s Event> {
    let karpenter =
        context.events_of(&["FailedScheduling"]).filter(|it| it.message.starts_with("Failed to schedule pod"));
    latest(context.events_of(&["NotTriggerScaleUp", "FailedScaleUp"]).chain(karpenter))
}

/// Until when a promised node excuses the wait. It counts from the first promise, since a node that never comes is
/// promised again and again.
pub fn promised_node_deadline(context: &PodContext) -> Option<Time> {
    let promise =
        promise(context).filter(|it| refusal(context).is_none_or(|refusal| refusal.last_seen < it.last_seen))?;
    let first = context.events_of(&["TriggeredScaleUp", "Nominated"]).next().unwrap_or(promise);
    Some(context.plausible_time(Some(first.first_seen)) + PROVISIONING).filter(|until| *until > context.now)
}

pub fn consult(context: &PodContext, finding: Finding) -> Finding {
    let (promise, refusal) = (promise(context), refusal(context));
    if let Some(failure) = out_of_addresses(context) {
        let zones =
            capture(regex!(r"in zones (\S+)"), &failure.message).map_or(String::new(), |zones| format!(" in {zones}"));
        let summary = format!("The autoscaler cannot add a node{zones}: no address block is left for one.");
        return Finding::new(Stage::Scheduling, Cause::NodeAddressesExhausted, summary)
            .detail(format!("{} So a new node is needed.", finding.summary))
            .details(context.said("The autoscaler", &failure.message))
            .details(finding.details)
            .not(Cause::PodAddressesExhausted, "The pod has no node yet; it is the node that cannot get addresses.")
            .cite([failure])
            .step("See how the pod range is used: `kubectl diagnose capacity --pod-range '<range>'`")
            .step(
                "Add another pod range to the cluster, or a node pool with a lower maximum of pods per node, which \
                 takes smaller blocks.",
            );
    }
    if promised_node_deadline(context).is_some() {
        let summary = format!("A new node is on its way. {}", finding.summary);
        return Finding { summary, ..finding }
            .info()
            .details(promise.and_then(|it| context.said("The autoscaler", &it.message)))
            .cite(promise);
    }
    let failure = latest(context.events_of(&["FailedScaleUp"])).filter(|it| Some(*it) != refusal);
    let is_overdue = promise.is_some_and(|it| refusal.is_none_or(|refusal| refusal.last_seen < it.last_seen));
    let is_backing_off = failure.is_none() && refusal.is_some_and(|it| it.message.contains("in backoff"));
    finding
        .details(failure.into_iter().chain(refusal).filter_map(|it| context.said("The autoscaler", &it.message)))
        .details(
            is_overdue
                .then(|| "The autoscaler promised a node more than 15 minutes ago, and none has come.".to_owned()),
        )
        .steps(is_backing_off.then(|| {
            "The autoscaler tells the pod only that it is backing off. Why: `kubectl -n kube-system describe configmap \
             cluster-autoscaler-status`"
                .to_owned()
        }))
        .cite(failure.into_iter().chain(refusal))
}

/// The newest event usually says only "in backoff", so the failure before it decides.
fn out_of_addresses<'s>(context: &'s PodContext) -> Option<&'s Event> {
    let failure = latest(context.events_of(&["FailedScaleUp"]))?;
    let is_overtaken = promise(context).is_some_and(|it| it.last_seen.since(failure.last_seen) > BACK_OFF);
    let phrases = ["ip space exhausted", "ip_space_exhausted", "insufficientfreeaddresses", "subnetisfull"];
    (mentions(&failure.message, &phrases) && !is_overtaken).then_some(failure)
}

pub const NODE_ADDRESSES_EXHAUSTED: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "The autoscaler cannot add a node, because no address block is left for one.",
    recognised: "`FailedScaleUp` with `IP space exhausted`. An autoscaler that says only that it is backing off does not prove it.",
    fix: "Add a pod range, or a pool with fewer pods per node. `kubectl diagnose capacity` shows what is left.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("1 Too many pods").event(
                "FailedScaleUp",
                "Node scale up in zones z-1 associated with this pod failed: IP space exhausted. Pod is at risk \
                     of not being scheduled.",
                300,
            ),
            "z-1",
        )]
    },
};
