//! Explains each obstacle that has to do with nodes and with other pods.

use super::{
    Case,
    message::Obstacle,
    survey::{self, Fit},
};
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::{Finding, count, list, or},
        scene::Scene,
    },
    evidence::shell_word,
    facts::{PodAffinityTerm, show_amount, thousandths},
};

fn found(cause: Cause, summary: impl Into<String>) -> Finding {
    Finding::new(Stage::Scheduling, cause, summary)
}

fn closest<'c>(case: &'c Case, test: impl Fn(&Fit) -> bool) -> Option<&'c Fit> {
    case.survey.as_ref()?.closest.iter().find(|fit| fit.unmet.is_empty() && test(fit))
}

pub fn no_nodes() -> Finding {
    found(Cause::NoSchedulableNodes, "The cluster has no nodes.")
        .step("Add a node, or scale its node pool up from zero; then: `kubectl get nodes`")
}

pub fn cordoned(case: &Case) -> Finding {
    let Some(fit) = closest(case, |fit| fit.is_cordoned) else {
        return found(Cause::NoSchedulableNodes, "Every node that could take the pod is cordoned.")
            .step("Find them, marked SchedulingDisabled, and uncordon one: `kubectl get nodes`");
    };
    found(Cause::NoSchedulableNodes, format!("Every node that could take the pod is cordoned, such as {}.", fit.node))
        .blame("Node", &fit.node)
        .step(format!("If its maintenance is over: `kubectl uncordon {}`", shell_word(&fit.node)))
}

pub fn taint(case: &Case, named: &str) -> Finding {
    let scene = case.scene;
    let Some(fit) = closest(case, |fit| !fit.taints.is_empty()) else {
        let taint = if named.is_empty() { "a taint".to_owned() } else { format!("the taint {named}") };
        return found(
            Cause::UntoleratedTaint,
            format!("The nodes that could take the pod have {taint} that it does not tolerate."),
        )
        .step("See each node's taints: `kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints`")
        .step(scene.edit("If the pod belongs there, add a toleration"));
    };
    let (node, taints) = (&fit.node, list(&fit.taints));
    let finding = found(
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
    finding.step(scene.edit(format!("If the pod belongs there, add the toleration {}", list(tolerations))))
}

pub fn selector(case: &Case) -> Finding {
    let (scene, wanted) = (case.scene, survey::requirements(case.demands.spec));
    let survey = case.whole_survey();
    let nowhere = survey.map(|it| it.met_nowhere.as_slice()).unwrap_or_default();
    let tainted = survey
        .filter(|it| it.tainted > 0)
        .map(|it| format!(" ({} of {} nodes are also tainted)", it.tainted, it.nodes))
        .unwrap_or_default();
    let summary = match (nowhere, wanted.as_slice()) {
        (_, []) => "No node matches the node affinity that the scheduler's profile adds.".to_owned(),
        ([], [only]) => format!("No node that could take the pod has {only}{tainted}."),
        ([], _) => format!("No one node has all of {}{tainted}.", list(&wanted)),
        _ => format!("No node has {}{tainted}.", list(nowhere)),
    };
    let values =
        nowhere.iter().filter_map(|it| Some((&it.key, survey?.values.get(&it.key)?))).map(|(key, values)| match values
            .is_empty()
        {
            true => format!("No node has the label {key} at all."),
            false => format!("The nodes have {key} set to {}.", list(values)),
        });
    let near = survey.and_then(|it| it.closest.first());
    let label = near
        .map_or(&wanted, |fit| &fit.unmet)
        .iter()
        .filter(|it| it.operator == "In" && !it.key.contains("kubernetes.io/") && it.key != "metadata.name");
    let label: Vec<_> =
        label.filter_map(|it| Some(shell_word(&format!("{}={}", it.key, it.values.first()?)))).collect();
    let node = shell_word(near.map_or("<node>", |fit| &fit.node));
    let finding = found(Cause::NodeSelectorMismatch, summary)
        .details(
            (!wanted.is_empty())
                .then(|| format!("The pod's nodeSelector and node affinity ask for {}.", list(&wanted))),
        )
        .details(values)
        .step(scene.edit("Correct the nodeSelector or the affinity, or add a node that matches"))
        .steps((!label.is_empty()).then(|| {
            format!("Or, if a node does qualify, label it: `kubectl label node {node} {} --overwrite`", label.join(" "))
        }));
    wanted.iter().fold(finding, |finding, it| finding.at_fault(&it.key))
}

pub fn host_port(case: &Case) -> Finding {
    let taken = closest(case, |fit| !fit.ports.is_empty());
    let held = taken.map_or_else(|| case.demands.spec.host_ports(), |fit| fit.ports.clone());
    let ports = list(held.iter().map(|it| it.port));
    // Whoever reads this may have no right to see another namespace.
    let holder =
        taken.zip(held.first().and_then(|it| it.holder.as_deref())).map(
            |(fit, [namespace, kind, name])| match namespace == case.scene.namespace {
                true => format!("On {}, {kind} {name} holds it.", fit.node),
                false => format!("On {}, a pod of another namespace holds it.", fit.node),
            },
        );
    let columns = "custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort";
    found(Cause::HostPortConflict, format!("Host port {ports} is taken on every node that could take the pod."))
        .summary_too(holder.as_deref().unwrap_or_default())
        .details(holder)
        .details(
            case.demands.spec.host_network.then(|| "With hostNetwork, every containerPort is a host port.".to_owned()),
        )
        .step(format!(
            "Find the pod that holds it: `kubectl get pods -A -o {} | grep -w {}`",
            shell_word(columns),
            shell_word(ports.split([',', ' ']).next().unwrap_or_default())
        ))
        .step(case.scene.edit("Use a Service in place of hostPort, or run fewer replicas than nodes"))
}

pub fn insufficient(case: &Case, resource: &str) -> Finding {
    let scene = case.scene;
    let show = |amount| show_amount(resource, amount);
    let asked = case.demands.requests.get(resource).copied();
    let asks =
        asked.map_or(format!("It asks for more {resource}"), |asked| format!("It asks for {} {resource}", show(asked)));
    let survey = case.whole_survey();
    // Where only some pods are known, a node can look emptier than the scheduler knows it to be.
    let room = survey.and_then(|it| it.room.get(resource)).filter(|room| Some(room.free) < asked);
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
    let others = case.refusal.reasons.iter().filter_map(|(nodes, obstacle)| match obstacle {
        Obstacle::Insufficient(other) if other != resource => {
            Some(format!("Too little {other} is free as well, on {}.", count(nodes, "node")))
        }
        _ => None,
    });
    let containers = scene.pod.spec.all_containers().map(|(_, it)| it);
    let largest =
        containers.max_by_key(|it| it.resources.requests.get(resource).and_then(|amount| thousandths(&amount.0)));
    let arguments = format!(
        "-c {} {}",
        shell_word(largest.map_or("", |it| &it.name)),
        shell_word(&format!("--requests={resource}=<amount>"))
    );
    let is_device = resource.contains('/');
    found(Cause::InsufficientResources, summary)
        .detail(
            "The scheduler counts what pods request, not what they use; init containers, sidecars and overhead are \
             included.",
        )
        .details(others)
        .details(super::storage::confinement(case))
        .details(
            survey
                .filter(|it| room.is_some() && !it.has_all_pods && !is_hopeless)
                .map(|_| "Not every pod could be counted, so less may be free.".to_owned()),
        )
        .steps((!is_device).then(|| scene.change(format!("Ask for less {resource}"), "set resources", arguments)))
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

pub fn too_many_pods(case: &Case) -> Finding {
    let full = closest(case, |fit| fit.full_at.is_some()).or(closest(case, Fit::is_usable));
    let nodes = case.count(&Obstacle::TooManyPods);
    let limit = full.and_then(|fit| fit.full_at).map_or(String::new(), |most| format!(" of {most}"));
    let summary = match full {
        Some(fit) if nodes == 1 => {
            format!("The one node that could take the pod, {}, is at its pod limit{limit}.", fit.node)
        }
        _ => format!("The {} that could take the pod are at their pod limit{limit}.", count(nodes, "node")),
    };
    let node = shell_word(full.map_or("<node>", |fit| &fit.node));
    found(Cause::TooManyPods, summary)
        .detail("The limit is the kubelet's maxPods, and holds however little the pods use.")
        .step(format!("Add a node, or move a pod off one: `kubectl get pods -A --field-selector spec.nodeName={node}`"))
}

pub fn spread(case: &Case) -> Finding {
    let scene = case.scene;
    let rules: Vec<_> = scene
        .pod
        .spec
        .topology_spread_constraints
        .iter()
        .filter(|it| it.when_unsatisfiable != "ScheduleAnyway")
        .collect();
    let keys = list(rules.iter().map(|it| &it.topology_key));
    let lacking = closest(case, Fit::is_usable).map(|fit| list(&fit.missing_topology)).filter(|it| !it.is_empty());
    if lacking.is_some() || (case.survey.is_none() && case.message.contains("missing required label")) {
        let key = lacking.unwrap_or_else(|| or(&keys, "the topology").to_owned());
        return found(
            Cause::TopologySpreadUnsatisfied,
            format!("It must be spread over {key}, and the nodes that could take it lack that label."),
        )
        .step(format!("Label the nodes: `kubectl label node '<node>' {}`", shell_word(&format!("{key}=<value>"))))
        .step(scene.edit("Or correct the topologyKey"));
    }
    let counts_tainted = case.survey.as_ref().is_some_and(|it| it.tainted > 0)
        && rules.iter().any(|it| it.node_taints_policy != "Honor");
    found(
        Cause::TopologySpreadUnsatisfied,
        format!(
            "Any node that could take it would break its spread over {} (maxSkew {}).",
            or(&keys, "the topology"),
            list(rules.iter().map(|it| it.max_skew))
        ),
    )
    .details(counts_tainted.then(|| {
        "Tainted nodes count as empty domains although the pod cannot use them, unless nodeTaintsPolicy is Honor."
            .to_owned()
    }))
    .step(scene.edit(if counts_tainted {
        "Set nodeTaintsPolicy to Honor, or whenUnsatisfiable to ScheduleAnyway"
    } else {
        "Add room in the emptiest domain, or set whenUnsatisfiable to ScheduleAnyway"
    }))
}

pub fn affinity(case: &Case, obstacle: &Obstacle) -> Finding {
    let scene = case.scene;
    let rules = scene.pod.spec.affinity.as_deref().cloned().unwrap_or_default();
    // Old schedulers have one phrase for both kinds of rule.
    let shuns_its_kind =
        rules.pod_anti_affinity.required.iter().any(|it| it.label_selector.matches(&scene.pod.metadata.labels));
    let repels = match obstacle {
        Obstacle::AntiAffinity => !rules.pod_anti_affinity.required.is_empty(),
        // Its own replicas carry the same rule.
        Obstacle::OthersAntiAffinity => shuns_its_kind,
        _ => false,
    };
    let terms: &[PodAffinityTerm] =
        if repels { &rules.pod_anti_affinity.required } else { &rules.pod_affinity.required };
    let Some(term) = terms.first().filter(|_| repels || *obstacle != Obstacle::OthersAntiAffinity) else {
        return found(
            Cause::PodAffinityUnsatisfied,
            "Pods already on the nodes that could take it have anti-affinity against it.",
        )
        .detail(format!(
            "Their rules select on this pod's labels: {}.",
            list(scene.pod.metadata.labels.iter().map(|(key, value)| format!("{key}={value}")))
        ))
        .step(format!(
            "Find those rules, then relax one or add a node: {}",
            scene.kubectl("get pods -o custom-columns=NAME:.metadata.name,RULES:.spec.affinity.podAntiAffinity")
        ));
    };
    let (selector, key) = (term.label_selector.to_string(), &term.topology_key);
    let place = if key == "kubernetes.io/hostname" { "node" } else { key };
    let summary = match repels {
        true => {
            format!("It may not share a {place} with a pod labelled {selector}, and each that it could use has one.")
        }
        false => format!("It must share a {place} with a pod labelled {selector}, and none that it could use has one."),
    };
    let surges = repels
        && shuns_its_kind
        && scene.owners.last().is_some_and(|it| it.kind == "Deployment" && it.spec.strategy.r#type != "Recreate");
    found(Cause::PodAffinityUnsatisfied, summary)
        .details((place != key).then(|| format!("The rule's topologyKey is {key}.")))
        .details(surges.then(|| {
            format!(
                "Each replica needs a {place} of its own, and so does the extra pod of a rolling update, unless \
                 maxSurge is 0."
            )
        }))
        .details(terms.iter().skip(1).take(3).map(|it| {
            format!("It has another such rule, on {} by {}, which may be the one.", it.label_selector, it.topology_key)
        }))
        .step(format!(
            "See where those pods are: {}",
            scene.kubectl(format!("get pods -o wide -l {}", shell_word(&selector)))
        ))
        .step(scene.edit(if repels {
            "Add a node, or make the rule preferred instead of required"
        } else {
            "Start those pods, or make the rule preferred instead of required"
        }))
}

pub fn resource_claim(scene: &Scene) -> Finding {
    let names = list(scene.pod.spec.resource_claims.iter().map(|claim| {
        match (claim.resource_claim_name.as_str(), claim.resource_claim_template_name.as_str()) {
            ("", "") => claim.name.clone(),
            ("", template) => format!("{} (from the template {template})", claim.name),
            (object, _) => format!("{} (ResourceClaim {object})", claim.name),
        }
    }));
    found(
        Cause::ResourceClaimUnallocated,
        format!("No device has been allocated for its resource claim {}.", or(&names, "(unnamed)")),
    )
    .step(format!("Check that the claim exists, and what it asks for: {}", scene.kubectl("describe resourceclaims")))
    .step("Compare with what the drivers offer: `kubectl get deviceclasses,resourceslices`")
}
