//! Nodes that are too small or too full for the pod.

use super::{
    context::{SchedulingContext, closest_node},
    message::Obstacle,
    node_fits::NodeFit,
    volume_placement,
};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding, wording::count},
    evidence::shell_word,
    facts::{show_amount, thousandths},
};

pub fn insufficient(scheduling: &SchedulingContext, resource: &str) -> Finding {
    let context = scheduling.context;
    let show = |amount| show_amount(resource, amount);
    let asked = scheduling.demands.requests.get(resource).copied();
    let asks =
        asked.map_or(format!("It asks for more {resource}"), |asked| format!("It asks for {} {resource}", show(asked)));
    let fits = scheduling.fits_of_every_node();
    // Where only some pods are known, a node can look emptier than the scheduler knows it to be.
    let room = fits.and_then(|it| it.room.get(resource)).filter(|room| Some(room.free) < asked);
    let is_hopeless = room.is_some_and(|room| Some(room.largest) < asked);
    let summary = match room {
        Some(room) if room.largest == 0 => format!("{asks}, and no node that it may use offers any."),
        Some(room) if is_hopeless => format!(
            "{asks}; the largest node that it may use has {}, so no node could ever fit it.",
            show(room.largest)
        ),
        Some(room) => format!(
            "{asks}; the most free on any node is {} of {} on {}.",
            show(room.free),
            show(room.allocatable),
            room.node
        ),
        None if asked.is_some() => format!("{asks}, and no node that it may use has that much free."),
        None => format!("{asks} than any node that it may use has free."),
    };
    let others = scheduling.refusal.reasons.iter().filter_map(|(nodes, obstacle)| match obstacle {
        Obstacle::Insufficient(other) if other != resource => {
            Some(format!("Too little {other} is free as well, on {}.", count(nodes, "node")))
        }
        _ => None,
    });
    let containers = context.pod.spec.all_containers().map(|(_, it)| it);
    let largest =
        containers.max_by_key(|it| it.resources.requests.get(resource).and_then(|amount| thousandths(&amount.0)));
    let arguments = format!(
        "-c {} {}",
        shell_word(largest.map_or("", |it| &it.name)),
        shell_word(&format!("--requests={resource}=<amount>"))
    );
    let is_device = resource.contains('/');
    Finding::new(Stage::Scheduling, Cause::InsufficientResources, summary)
        .detail(
            "The scheduler counts what pods request, not what they use; init containers, sidecars and overhead are \
             included.",
        )
        .details(others)
        .details(volume_placement::confinement(scheduling))
        .details(
            fits.filter(|it| room.is_some() && !it.has_all_pods && !is_hopeless)
                .map(|_| "Not every pod could be counted, so less may be free.".to_owned()),
        )
        .steps((!is_device).then(|| context.change(format!("Ask for less {resource}"), "set resources", arguments)))
        .step(match (is_device, is_hopeless) {
            (true, true) => format!(
                "Add a node with {resource}, or check that its device plugin is running: `kubectl get daemonsets -A`"
            ),
            (_, true) => "Or add a larger node; more of the same size will not help.".to_owned(),
            _ => {
                let node = room.map_or("nodes".to_owned(), |it| format!("node {}", shell_word(&it.node)));
                format!("Add a node, or free some on one. What holds it now: `kubectl describe {node}`")
            }
        })
}

pub fn too_many_pods(scheduling: &SchedulingContext) -> Finding {
    let full = closest_node(scheduling, |fit| fit.full_at.is_some()).or(closest_node(scheduling, NodeFit::is_usable));
    let nodes = scheduling.count(&Obstacle::TooManyPods);
    let limit = full.and_then(|fit| fit.full_at).map_or(String::new(), |most| format!(" of {most}"));
    let summary = match full {
        Some(fit) if nodes == 1 => {
            format!("The one node that could take the pod, {}, is at its pod limit{limit}.", fit.node)
        }
        _ => format!("The {} that could take the pod are at their pod limit{limit}.", count(nodes, "node")),
    };
    let node = shell_word(full.map_or("<node>", |fit| &fit.node));
    Finding::new(Stage::Scheduling, Cause::TooManyPods, summary)
        .detail("The limit is the kubelet's maxPods, and holds however little the pods use.")
        .step(format!("Add a node, or move a pod off one: `kubectl get pods -A --field-selector spec.nodeName={node}`"))
}

pub const INSUFFICIENT_RESOURCES: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "No usable node has enough of a resource left unrequested.",
    recognised: "The scheduler's `Insufficient`, checked against each node's allocatable amount less its pods' requests.",
    fix: "Ask for less, free some, or add a node. If no node could ever fit the pod, only a larger one helps.",
    fitting_fields: &[Field::Resources],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("1 Insufficient cpu")
                .container(json!({"resources": {"requests": {"cpu": "100"}}}))
                .with(node("a", json!({}))),
            "no node could ever fit it",
        )]
    },
};

pub const TOO_MANY_PODS: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "Every usable node runs as many pods as it may.",
    recognised: "The scheduler's `Too many pods`.",
    fix: "Add a node, move pods off one, or raise `maxPods`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Scheduling, World::no_node_fits("1 Too many pods"), "pod limit")],
};
