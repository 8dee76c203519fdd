//! Checks a pod against the real nodes. The scheduler names only the first obstacle on each; this finds them all, so
//! that one fix does not just uncover the next. It does not evaluate rules between pods.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Arc, Mutex, PoisonError, Weak},
};

use crate::{
    engine::wording::list,
    facts::{Amounts, Fleet, HostPort, Load, Node, NodeSelector, PodSpec, Requirement, Taint, amounts, show_amount},
};

const CLOSEST: usize = 3;
const REMEMBERED: usize = 256;

/// What a pod asks of a node.
pub struct Demands<'a> {
    pub spec: &'a PodSpec,
    pub requests: Amounts,
    /// Each bound claim that ties the pod to some nodes.
    pub volumes: Vec<(String, NodeSelector)>,
}

/// One node, and everything that keeps the pod off it.
#[derive(Clone, Debug, Default)]
pub struct NodeFit {
    pub node: String,
    pub unmet: Vec<Requirement>,
    pub taints: Vec<Taint>,
    pub is_cordoned: bool,
    pub is_control_plane: bool,
    /// As the pods that are there hold them.
    pub ports: Vec<HostPort>,
    /// With what is free.
    pub short_of: Vec<(String, i128)>,
    /// With the most that it takes.
    pub full_at: Option<i64>,
    pub far_claims: Vec<String>,
    pub missing_topology: Vec<String>,
}

/// The most of one resource on the nodes that the pod may use.
#[derive(Clone, Debug, Default)]
pub struct FreeAmount {
    pub node: String,
    pub free: i128,
    pub allocatable: i128,
    /// The largest allocatable amount on any of them.
    pub largest: i128,
}

#[derive(Debug, Default)]
pub struct NodeFits {
    pub nodes: usize,
    pub has_all_pods: bool,
    pub tainted: usize,
    /// How many nodes match the selector and affinity, have no untolerated taint and are not cordoned.
    pub usable: usize,
    pub closest: Vec<NodeFit>,
    pub room: BTreeMap<String, FreeAmount>,
    /// For each label that the pod selects on, some of the values that nodes have.
    pub values: BTreeMap<String, BTreeSet<String>>,
    /// The requirements that every node fails.
    pub met_nowhere: Vec<Requirement>,
}

/// The fits against one fleet, so that a thousand identical replicas cost one.
#[derive(Default)]
pub struct NodeFitsCache(Mutex<Memo>);

#[derive(Default)]
struct Memo {
    fleet: Weak<Fleet>,
    by_demands: HashMap<String, Arc<NodeFits>>,
}

impl NodeFitsCache {
    pub fn of(&self, fleet: &Arc<Fleet>, demands: &Demands) -> Arc<NodeFits> {
        let Demands { spec, requests, volumes } = demands;
        let placement = (&spec.node_selector, required(spec), &spec.tolerations, &spec.topology_spread_constraints);
        let key = format!("{placement:?}{:?}", (requests, volumes, spec.host_ports()));
        let mut memo = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !memo.fleet.ptr_eq(&Arc::downgrade(fleet)) || memo.by_demands.len() >= REMEMBERED {
            *memo = Memo { fleet: Arc::downgrade(fleet), by_demands: HashMap::new() };
        }
        memo.by_demands.entry(key).or_insert_with(|| Arc::new(fits_of(fleet, demands))).clone()
    }
}

fn required(spec: &PodSpec) -> Option<&NodeSelector> {
    spec.affinity.as_ref()?.node_affinity.required.as_ref()
}

/// The one node that a DaemonSet's pod is for.
pub fn pinned_to(spec: &PodSpec) -> Option<&str> {
    let [term] = &required(spec)?.node_selector_terms[..] else { return None };
    let name = term.match_fields.iter().find(|it| it.operator == "In" && it.values.len() == 1)?;
    name.values.first().map(String::as_str)
}

fn selector(spec: &PodSpec) -> impl Iterator<Item = Requirement> + '_ {
    spec.node_selector.iter().map(|(key, value)| Requirement {
        key: key.into(),
        operator: "In".into(),
        values: vec![value.into()],
    })
}

/// Everything that the selector and the affinity ask for.
pub fn requirements(spec: &PodSpec) -> Vec<Requirement> {
    let terms = required(spec).into_iter().flat_map(|it| &it.node_selector_terms);
    selector(spec)
        .chain(terms.flat_map(|term| term.match_expressions.iter().chain(&term.match_fields)).cloned())
        .collect()
}

pub fn is_control_plane(taint_key: &str) -> bool {
    [
        "node-role.kubernetes.io/control-plane",
        "node-role.kubernetes.io/master",
        "node-role.kubernetes.io/etcd",
        "CriticalAddonsOnly",
    ]
    .iter()
    .any(|key| taint_key.starts_with(key))
}

fn fits_of(fleet: &Fleet, demands: &Demands) -> NodeFits {
    let spec = demands.spec;
    let pinned = pinned_to(spec).and_then(|name| fleet.node(name));
    let nodes = pinned.map_or(&fleet.nodes[..], std::slice::from_ref);
    let (wanted, ports) = (requirements(spec), spec.host_ports());
    let mut fits = NodeFits {
        nodes: fleet.nodes.len(),
        has_all_pods: fleet.has_all_pods,
        met_nowhere: wanted.clone(),
        ..NodeFits::default()
    };
    let mut closest = Vec::new();
    for (node, load) in nodes {
        let allocatable = amounts(&node.status.allocatable);
        let fit = fit(node, load, &allocatable, demands, &ports);
        let value = |it: &Requirement| {
            if it.key == "metadata.name" { Some(&*node.metadata.name) } else { node.metadata.label(&it.key) }
        };
        fits.met_nowhere.retain(|it| !it.accepts(value(it)));
        for requirement in &wanted {
            let values = fits.values.entry(requirement.key.clone()).or_default();
            values.extend(value(requirement).filter(|_| values.len() < 5).map(str::to_owned));
        }
        fits.tainted += usize::from(!fit.taints.is_empty());
        fits.usable += usize::from(fit.is_usable());
        for resource in demands.requests.keys().filter(|_| fit.is_usable() && fit.far_claims.is_empty()) {
            let all = allocatable.get(resource).copied().unwrap_or(0);
            let free = (all - load.requests.get(resource).unwrap_or(&0)).max(0);
            let room = fits.room.entry(resource.clone()).or_default();
            if room.node.is_empty() || free > room.free {
                *room = FreeAmount { node: fit.node.clone(), free, allocatable: all, largest: room.largest };
            }
            room.largest = room.largest.max(all);
        }
        closest.push(fit);
    }
    closest.sort_by_cached_key(NodeFit::distance);
    closest.truncate(CLOSEST);
    closest.shrink_to_fit();
    NodeFits { closest, ..fits }
}

fn fit(node: &Node, load: &Load, allocatable: &Amounts, demands: &Demands, ports: &[HostPort]) -> NodeFit {
    let spec = demands.spec;
    let by_selector = selector(spec).filter(|it| !it.accepts(node.metadata.label(&it.key)));
    let by_affinity = required(spec).map(|it| it.unmet_by(node)).unwrap_or_default();
    let cordon =
        Taint { key: "node.kubernetes.io/unschedulable".into(), value: String::new(), effect: "NoSchedule".into() };
    let repels =
        |taint: &&Taint| taint.effect != "PreferNoSchedule" && taint.key != cordon.key && !spec.tolerates(taint);
    let free = |resource: &String| {
        (allocatable.get(resource).unwrap_or(&0) - load.requests.get(resource).unwrap_or(&0)).max(0)
    };
    // A node that reports nothing is unknown, not empty.
    let short = demands.requests.iter().filter(|(resource, asked)| !allocatable.is_empty() && **asked > free(resource));
    let spread = spec.topology_spread_constraints.iter().filter(|it| it.when_unsatisfiable != "ScheduleAnyway");
    NodeFit {
        node: node.metadata.name.clone(),
        unmet: by_selector.chain(by_affinity.into_iter().cloned()).collect(),
        taints: node.spec.taints.iter().filter(repels).cloned().collect(),
        is_control_plane: node.metadata.labels.iter().any(|(key, _)| is_control_plane(key)),
        is_cordoned: node.spec.unschedulable && !spec.tolerates(&cordon),
        ports: ports
            .iter()
            .filter_map(|it| load.host_ports.iter().find(|held| held.collides_with(it)).cloned())
            .collect(),
        short_of: short.map(|(resource, _)| (resource.clone(), free(resource))).collect(),
        full_at: allocatable.get("pods").map(|most| (most / 1000) as i64).filter(|most| load.pods >= *most),
        far_claims: demands
            .volumes
            .iter()
            .filter(|(_, it)| !it.unmet_by(node).is_empty())
            .map(|(claim, _)| claim.clone())
            .collect(),
        missing_topology: spread
            .map(|it| it.topology_key.clone())
            .filter(|key| node.metadata.label(key).is_none())
            .collect(),
    }
}

impl NodeFit {
    pub fn is_usable(&self) -> bool {
        self.unmet.is_empty() && self.taints.is_empty() && !self.is_cordoned
    }

    fn shortages(&self) -> usize {
        self.ports.len() + self.short_of.len() + self.missing_topology.len() + usize::from(self.full_at.is_some())
    }

    pub fn has_more_than_labels(&self) -> bool {
        self.is_cordoned || self.taints.len() + self.far_claims.len() + self.shortages() > 0
    }

    /// Selector first, then taints, as docs/causes.md says. A volume ties a pod down as firmly as a selector does.
    fn distance(&self) -> impl Ord + use<> {
        let is_reserved = self.taints.iter().any(|taint| is_control_plane(&taint.key));

        (
            self.unmet.len(),
            is_reserved,
            !self.taints.is_empty(),
            self.is_cordoned,
            self.far_claims.len(),
            self.taints.len() + self.shortages(),
            self.is_control_plane,
        )
    }

    /// `batch-1 matches pool=batch but has the taint dedicated=batch:NoSchedule.`
    pub fn describe(&self, demands: &Demands) -> Option<String> {
        let some = |items: String, lead: &str| (!items.is_empty()).then(|| format!("{lead} {items}"));
        let short = self.short_of.iter().map(|(resource, free)| {
            let asked = demands.requests.get(resource).copied().unwrap_or(0);
            format!(
                "has {} {resource} free of the {} asked",
                show_amount(resource, *free),
                show_amount(resource, asked)
            )
        });
        let obstacles = [
            some(list(&self.unmet), "does not match"),
            self.is_cordoned.then(|| "is cordoned".to_owned()),
            some(list(&self.taints), "has the taint"),
            some(list(self.ports.iter().map(|it| it.port)), "has a pod on host port"),
            self.full_at.map(|most| format!("is at its limit of {most} pods")),
            some(list(&self.far_claims), "cannot reach the volume of claim"),
            some(list(&self.missing_topology), "lacks the topology label"),
        ];
        let obstacles: Vec<_> = obstacles.into_iter().flatten().chain(short).collect();
        let matched = Some(list(selector(demands.spec))).filter(|it| self.unmet.is_empty() && !it.is_empty());
        let matched = matched.map_or(String::new(), |selector| format!("matches {selector} but "));
        (!obstacles.is_empty()).then(|| format!("{} {matched}{}.", self.node, obstacles.join("; ")))
    }
}
