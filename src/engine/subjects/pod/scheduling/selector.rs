//! A nodeSelector or node affinity that no node matches.

use std::collections::BTreeSet;

use super::{
    context::SchedulingContext,
    node_fits::{self, NodeFits},
};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        steps::{command::Command, step::Step},
        wording::list,
    },
    facts::Requirement,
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
    let finding = Finding::new(Stage::Scheduling, Cause::NodeSelectorMismatch, summary)
        .details(
            (!wanted.is_empty())
                .then(|| format!("The pod's nodeSelector and node affinity ask for {}.", list(&wanted))),
        )
        .details(values)
        .step(context.edit("Correct the nodeSelector or the affinity, or add a node that matches"))
        .steps(fits.and_then(label_closest_node));
    wanted.iter().fold(finding, |finding, it| finding.at_fault(&it.key))
}

/// Offered only for labels that no node has at all. A label that is in use is what other pods rely on.
fn label_closest_node(fits: &NodeFits) -> Option<Step> {
    let closest = fits.closest.first().filter(|fit| !fit.unmet.is_empty() && !fit.is_control_plane)?;
    let label = |it: &Requirement| {
        let is_unused = fits.values.get(&it.key).is_some_and(BTreeSet::is_empty);
        let is_free_to_set = it.operator == "In" && !it.key.contains("kubernetes.io/");
        Some(format!("{}={}", it.key, it.values.first().filter(|_| is_unused && is_free_to_set)?))
    };
    let labels: Vec<_> = closest.unmet.iter().map(label).collect::<Option<_>>()?;
    let command = labels.iter().fold(Command::new("kubectl label node").value(&closest.node), Command::value);
    Some(Step::change(format!("Or, if {} does qualify, label it", closest.node), command))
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
