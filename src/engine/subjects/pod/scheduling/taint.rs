//! Nodes whose taints keep the pod off.

use super::context::{SchedulingContext, closest_node};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding, wording::list},
    evidence::shell_word,
};

pub fn untolerated(scheduling: &SchedulingContext, named: &str) -> Finding {
    let context = scheduling.context;
    let Some(fit) = closest_node(scheduling, |fit| !fit.taints.is_empty()) else {
        let taint = if named.is_empty() { "a taint".to_owned() } else { format!("the taint {named}") };
        return Finding::new(
            Stage::Scheduling,
            Cause::UntoleratedTaint,
            format!("The nodes that could take the pod have {taint} that it does not tolerate."),
        )
        .step("See each node's taints: `kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints`")
        .step(context.edit("If the pod belongs there, add a toleration"));
    };
    let (node, taints) = (&fit.node, list(&fit.taints));
    let finding = Finding::new(
        Stage::Scheduling,
        Cause::UntoleratedTaint,
        format!("The closest node, {node}, has the taint {taints}, which the pod does not tolerate."),
    );
    // Kubernetes and the autoscalers set these to describe a node's state. Tolerating them is no cure.
    let states = ["node.kubernetes.io/", "node.cloudprovider.", "ToBeDeleted", "karpenter.sh/", "node.cilium.io/"];
    if fit.taints.iter().any(|taint| states.iter().any(|prefix| taint.key.starts_with(prefix))) {
        return finding
            .blame("Node", node)
            .detail("That taint reports the node's state, so mend the node rather than tolerate it.")
            .step(format!("See what is wrong with it: `kubectl describe node {}`", shell_word(node)));
    }
    let tolerations =
        fit.taints.iter().map(|it| format!("{{key: {}, operator: Exists, effect: {}}}", it.key, it.effect));
    finding.step(context.edit(format!("If the pod belongs there, add the toleration {}", list(tolerations))))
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
