//! A nodeSelector or node affinity that no node matches.

use super::{context::SchedulingContext, node_fits};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding, wording::list},
    evidence::shell_word,
};

pub fn mismatch(scheduling: &SchedulingContext) -> Finding {
    let (context, wanted) = (scheduling.context, node_fits::requirements(scheduling.demands.spec));
    let fits = scheduling.fits_of_every_node();
    let nowhere = fits.map(|it| it.met_nowhere.as_slice()).unwrap_or_default();
    let tainted = fits
        .filter(|it| it.tainted > 0)
        .map(|it| format!(" ({} of {} nodes are also tainted)", it.tainted, it.nodes))
        .unwrap_or_default();
    let summary = match (nowhere, wanted.as_slice()) {
        (_, []) => "No node matches the node affinity that the scheduler's profile adds.".to_owned(),
        ([], [only]) => format!("No node that could take the pod has {only}{tainted}."),
        ([], _) => format!("No one node has all of {}{tainted}.", list(&wanted)),
        _ => format!("No node has {}{tainted}.", list(nowhere)),
    };
    let values = nowhere.iter().filter_map(|it| Some((&it.key, fits?.values.get(&it.key)?))).map(|(key, values)| {
        match values.is_empty() {
            true => format!("No node has the label {key} at all."),
            false => format!("The nodes have {key} set to {}.", list(values)),
        }
    });
    let near = fits.and_then(|it| it.closest.first());
    let label = near
        .map_or(&wanted, |fit| &fit.unmet)
        .iter()
        .filter(|it| it.operator == "In" && !it.key.contains("kubernetes.io/") && it.key != "metadata.name");
    let label: Vec<_> =
        label.filter_map(|it| Some(shell_word(&format!("{}={}", it.key, it.values.first()?)))).collect();
    let node = shell_word(near.map_or("<node>", |fit| &fit.node));
    let finding = Finding::new(Stage::Scheduling, Cause::NodeSelectorMismatch, summary)
        .details(
            (!wanted.is_empty())
                .then(|| format!("The pod's nodeSelector and node affinity ask for {}.", list(&wanted))),
        )
        .details(values)
        .step(context.edit("Correct the nodeSelector or the affinity, or add a node that matches"))
        .steps((!label.is_empty()).then(|| {
            format!("Or, if a node does qualify, label it: `kubectl label node {node} {} --overwrite`", label.join(" "))
        }));
    wanted.iter().fold(finding, |finding, it| finding.at_fault(&it.key))
}

pub const NODE_SELECTOR_MISMATCH: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "No node matches the pod's nodeSelector and node affinity.",
    recognised: "The pod is checked against every Node's labels; without the Nodes, the scheduler's message decides.",
    fix: "Correct the selector, label a node, or add one that matches.",
    fitting_fields: &[Field::NodePlacement],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("1 node(s) didn't match Pod's node affinity/selector")
                .spec(json!({"nodeSelector": {"disk": "nvme"}})),
            "disk=nvme",
        )]
    },
};
