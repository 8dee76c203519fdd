//! A node that has stopped reporting.

use super::context::PodContext;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding},
    evidence::shell_word,
    facts::{Condition, Lookup, Node},
    time::Time,
};

/// The details and steps for a node that has stopped reporting.
pub fn describe_silence(context: &PodContext, finding: Finding) -> Finding {
    let (node, word) = (context.node_name(), shell_word(context.node_name()));
    let silence = context.node().and_then(|node| node.silence());
    let known = match (&context.node, silence.and_then(|it| it.last_transition_time)) {
        (_, Some(since)) => format!("The kubelet on {node} has not reported since about {since}."),
        (Lookup::Missing, _) => format!("The Node {node} no longer exists."),
        _ => format!("The Node {node} could not be read; the pod's own status suggests that it is not reporting."),
    };
    finding
        .likely_if(silence.is_none())
        .blame("Node", &context.pod.spec.node_name)
        .detail(known)
        .detail("The containers' status is the last one that it sent. They may be dead, or running and cut off.")
        .cite(context.events_of(&["NodeNotReady"]))
        .step(format!("Check that the machine is up, and its kubelet and network: `kubectl describe node {word}`"))
        .step(format!(
            "Only once it is really powered off, release its pods and volumes: `kubectl taint node {word} \
             node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`"
        ))
}

pub fn node_lost(context: &PodContext) -> Finding {
    let summary = format!("{} has stopped reporting, so nothing is known of the pod.", context.node_name());
    describe_silence(context, Finding::new(Stage::Disruption, Cause::NodeLost, summary))
}

/// Since when the node has not reported.
pub fn silent_node(context: &PodContext) -> Option<Time> {
    let pod = context.pod;
    if let Some(node) = context.node() {
        return Node::silence(node).map(|ready| context.plausible_time(ready.last_transition_time));
    }
    // Only the node controller marks a pod not Ready behind the back of its containers.
    let overruled = pod.condition("ContainersReady").is_some_and(Condition::is_true)
        && pod.condition("Ready").is_some_and(|ready| !ready.is_true() && ready.reason != "ReadinessGatesNotReady")
        && pod
            .spec
            .readiness_gates
            .iter()
            .all(|gate| pod.condition(&gate.condition_type).is_some_and(Condition::is_true));
    (overruled || pod.status.reason == "NodeLost").then(|| context.plausible_time(context.transition("Ready")))
}

pub const NODE_LOST: Description = Description {
    stages: &[Stage::Disruption, Stage::Termination],
    meaning: "The pod's node has stopped reporting, or has been removed.",
    recognised: "The Node's `Ready` is `Unknown`, whatever the containers last said.",
    fix: "Bring the node back. Once it is surely off, taint it out of service.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(Stage::Disruption, World::disrupted("DeletionByTaintManager").with(lost_node()), "worker"),
            Example::new(Stage::Disruption, World::disrupted("DeletionByPodGC"), "removed from the cluster"),
            Example::new(Stage::Termination, World::ready(900).deleted(100).with(lost_node()), "out-of-service"),
        ]
    },
};
