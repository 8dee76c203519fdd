//! A pod that was stopped to make room for another.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        context::latest,
        description::Description,
        finding::Finding,
        steps::step::Step,
        subjects::pod::{common_steps::pods_on_node, context::PodContext},
        wording::or,
    },
    pattern::{capture, regex},
};

pub fn preempted(context: &PodContext, message: &str) -> Finding {
    let event = latest(context.events_of(&["Preempted"]));
    let by = capture(regex!(r"higher priority pod: (\S+)"), message)
        .or_else(|| capture(regex!(r"Preempted by (?:pod |podgroup )?(\S{2,}) on node"), &event?.message));
    // Recent schedulers give only a UID, so as not to show one tenant the name of another's pod.
    // One in the same namespace is no secret. It may be forgotten once it is well, so the stored name stands.
    let stored = || Some(context.earlier.evidence.preemptor.clone()).filter(|name| !name.is_empty());
    let name = by.and_then(|pod| match pod.contains('/') {
        true => Some(pod.to_owned()),
        false => stored().or_else(|| context.cluster.pod_name(context.namespace, pod)),
    });
    let uid = by.filter(|_| name.is_none());
    let whom = match &name {
        Some(pod) => format!("pod {pod}, of higher priority"),
        None if message.contains("critical pod") => "a critical pod".to_owned(),
        None => "a pod of higher priority".to_owned(),
    };
    let (node, spec) = (context.node_name(), &context.pod.spec);
    let columns = "-o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,UID:.metadata.uid";
    let find =
        uid.map_or("See who took its place".to_owned(), |uid| format!("The pod with the UID {uid} took its place"));
    let class = or(&spec.priority_class_name, "no PriorityClass");
    let finding =
        Finding::new(Stage::Disruption, Cause::Preempted, format!("Preempted on {node} to make room for {whom}."))
            .detail(format!("This pod has priority {} ({class}).", spec.priority))
            .step(Step::read(find, pods_on_node(&spec.node_name).words(columns)))
            .step(context.edit("To keep it running, add capacity, or give it a higher priorityClassName"));
    let finding = Finding { preemptor: name.unwrap_or_default(), ..finding };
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
