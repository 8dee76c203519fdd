//! Nodes whose taints keep the pod off.

use super::context::{SchedulingContext, closest_node};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        steps::{command::Command, step::Step},
        subjects::pod::{common_steps::describe_node, context::PodContext},
        wording::list,
    },
    pattern::mentions,
};

/// Kubernetes, autoscalers and node agents set such a taint while a node is not fit for pods, and remove it when it
/// is. Tolerating it is no cure.
fn reports_node_state(taint: &str) -> bool {
    let prefixes = ["node.kubernetes.io/", "node.cloudprovider.", "ToBeDeleted", "karpenter.sh/", "node.cilium.io/"];
    prefixes.iter().any(|prefix| taint.starts_with(prefix))
        || mentions(taint, &["not-ready", "notready", "startup", "uninitialized", "readiness.k8s.io/"])
}

pub fn untolerated(scheduling: &SchedulingContext, named: &str) -> Finding {
    let context = scheduling.context;
    let Some(fit) = closest_node(scheduling, |fit| !fit.taints.is_empty()) else {
        return on_unknown_nodes(context, named);
    };
    let (node, taints) = (&fit.node, list(&fit.taints));
    let summary = format!("The closest node, {node}, has the taint {taints}, which the pod does not tolerate.");
    let finding = Finding::new(Stage::Scheduling, Cause::UntoleratedTaint, summary);
    if fit.taints.iter().any(|taint| reports_node_state(&taint.key)) {
        return finding
            .blame("Node", node)
            .detail("That taint reports the node's state, so mend the node rather than tolerate it.")
            .step(Step::read("See what is wrong with it", describe_node(node)));
    }
    let tolerations =
        fit.taints.iter().map(|it| format!("{{key: {}, operator: Exists, effect: {}}}", it.key, it.effect));
    finding.step(context.edit(format!("If the pod belongs there, add the toleration {}", list(tolerations))))
}

/// From the scheduler's message alone, which may name the taint.
fn on_unknown_nodes(context: &PodContext, named: &str) -> Finding {
    let taint = if named.is_empty() { "a taint".to_owned() } else { format!("the taint {named}") };
    let summary = format!("The nodes that could take the pod have {taint} that it does not tolerate.");
    let taints = Command::new("kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints");
    let tolerate = context.edit("If the taint reserves nodes for such pods, add a toleration");
    Finding::new(Stage::Scheduling, Cause::UntoleratedTaint, summary)
        .step(Step::read("See each node's taints", taints))
        .steps((!reports_node_state(named)).then_some(tolerate))
}

pub const UNTOLERATED_TAINT: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "The nodes that match the pod have a taint that it does not tolerate.",
    recognised: "The taints are read from the closest Node, since recent schedulers do not name them.",
    fix: "Add a toleration. If the taint reports the node's state, mend the node instead.",
    fitting_fields: &[Field::NodePlacement],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("1 node(s) had untolerated taint {gpu: true}"),
            "gpu=true",
        )]
    },
};
