//! A pod that was stopped to make room for another.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field, context::latest, description::Description, finding::Finding,
        subjects::pod::context::PodContext, wording::or,
    },
    evidence::shell_word,
    pattern::{capture, regex},
};

pub fn preempted(context: &PodContext, message: &str) -> Finding {
    let event = latest(context.events_of(&["Preempted"]));
    let by = capture(regex!(r"higher priority pod: (\S+)"), message)
        .or_else(|| capture(regex!(r"Preempted by (?:pod |podgroup )?(\S{2,}) on node"), &event?.message));
    // Recent schedulers give only a UID, so as not to show one tenant the name of another's pod.
    // One in the same namespace is no secret. It may be forgotten once it is well, so the stored name stands.
    let stored =
        || capture(regex!(r"room for pod (\S+), of higher"), &context.stored?.status.summary).map(str::to_owned);
    let name = by.and_then(|pod| match pod.contains('/') {
        true => Some(pod.to_owned()),
        false => stored().or_else(|| context.cluster.pod_name(context.namespace, pod)),
    });
    let uid = by.filter(|_| name.is_none());
    let whom = match name {
        Some(pod) => format!("pod {pod}, of higher priority"),
        None if message.contains("critical pod") => "a critical pod".to_owned(),
        None => "a pod of higher priority".to_owned(),
    };
    let (node, spec) = (context.node_name(), &context.pod.spec);
    let pods = "kubectl get pods -A -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name";
    let class = or(&spec.priority_class_name, "no PriorityClass");
    let finding =
        Finding::new(Stage::Disruption, Cause::Preempted, format!("Preempted on {node} to make room for {whom}."))
            .detail(format!("This pod has priority {} ({class}).", spec.priority))
            .step(match uid {
                Some(uid) => {
                    format!("Find the pod that took its place: `{pods},UID:.metadata.uid | grep {}`", shell_word(uid))
                }
                None => format!("See who took its place: `{pods} --field-selector spec.nodeName={}`", shell_word(node)),
            })
            .step(context.edit("To keep it running, add capacity, or give it a higher priorityClassName"));
    if spec.priority < 0 { finding.info() } else { finding }
}

pub const PREEMPTED: Description = Description {
    stages: &[Stage::Disruption],
    meaning: "The pod was stopped to make room for one of higher priority.",
    recognised: "The `DisruptionTarget` condition, or the `Preempted` event.",
    fix: "Add capacity, or raise the pod's priority.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Disruption, World::disrupted("PreemptionByScheduler"), "higher priority")],
};
