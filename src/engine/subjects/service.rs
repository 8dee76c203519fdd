//! Whether a Service can take traffic, and if not, whether that is its selector, its pods or its ports. It answers both
//! someone who asks about the Service and the rule for a pod that cannot reach it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    api,
    engine::{
        steps::{command::Command, manager::edit_object, step::Step},
        wording::{count, list, or},
    },
    facts::{Cluster, EndpointSlice, Labels, Lookup, PodGroup, Service, ServicePort},
};

/// A label within this many edits of the selector's is taken for a slip of the hand, not for another application's.
const TYPO: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum ServiceHealth {
    Serving,
    Broken,
    Unknown,
}

/// Its text is not redacted yet.
pub struct ServiceVerdict {
    pub health: ServiceHealth,
    /// The rest of a sentence about the Service, such as `has 2 ready endpoints`.
    pub predicate: String,
    pub details: Vec<String>,
    pub steps: Vec<api::Step>,
    /// It rests on finding no pod, and saved files may lack pods that exist.
    pub rests_on_absence: bool,
    /// Why its EndpointSlices could not be read.
    pub unread: Option<&'static str>,
}

impl ServiceVerdict {
    fn new(health: ServiceHealth, predicate: impl Into<String>) -> Self {
        let predicate = predicate.into();
        Self { health, predicate, details: Vec::new(), steps: Vec::new(), rests_on_absence: false, unread: None }
    }

    fn detail(mut self, sentence: impl Into<String>) -> Self {
        self.details.push(sentence.into());
        self
    }

    fn step(mut self, step: Step) -> Self {
        self.steps.push(step.into());
        self
    }
}

#[derive(Clone, Copy)]
struct EndpointCount {
    total: usize,
    ready: usize,
}

pub fn judge_service(cluster: &dyn Cluster, service: &Service) -> ServiceVerdict {
    let (meta, spec) = (&service.metadata, &service.spec);
    if spec.r#type == "ExternalName" {
        let predicate = format!("is a DNS alias of {}, and needs no endpoints", spec.external_name);
        return ServiceVerdict::new(ServiceHealth::Serving, predicate);
    }
    let slices = cluster.list_labelled(&meta.namespace, EndpointSlice::SERVICE_LABEL, &meta.name);
    let unread = if let Lookup::Unread(why) = slices { Some(why) } else { None };
    let endpoints = slices.found().map(|slices| count_endpoints(&slices));
    let pods = cluster.pod_groups(&meta.namespace);
    let selected: Vec<_> = pods.into_iter().flatten().filter(|group| service.selects(&group.labels)).collect();
    let verdict = unnamed_port(service, &selected).unwrap_or_else(|| {
        let mut verdict = match endpoints {
            Some(EndpointCount { ready: ready @ 1.., .. }) => {
                ServiceVerdict::new(ServiceHealth::Serving, format!("has {}", count(ready, "ready endpoint")))
            }
            _ if selected.is_empty() => without_pods(service, endpoints, pods),
            _ => with_pods(service, endpoints, &selected),
        };
        verdict.details.extend(undeclared_ports(service, &selected));
        verdict
    });
    ServiceVerdict { unread, ..verdict }
}

/// A dual-stack Service lists each pod once for each family.
fn count_endpoints(slices: &[Arc<EndpointSlice>]) -> EndpointCount {
    let distinct = |only_ready: bool| {
        let endpoints = slices.iter().flat_map(|it| &it.endpoints).filter(|it| it.is_ready() || !only_ready);
        let (of_pods, others): (Vec<_>, Vec<_>) =
            endpoints.map(|it| &it.target_ref.name).partition(|it| !it.is_empty());
        BTreeSet::from_iter(of_pods).len() + others.len()
    };
    EndpointCount { total: distinct(false), ready: distinct(true) }
}

fn declared_ports(selected: &[&PodGroup]) -> String {
    let ports = selected.iter().flat_map(|group| &group.ports).map(|(name, number)| match name.as_str() {
        "" => number.to_string(),
        _ => format!("{name} ({number})"),
    });
    list(ports.collect::<BTreeSet<_>>())
}

fn unnamed_port(service: &Service, selected: &[&PodGroup]) -> Option<ServiceVerdict> {
    let names = || selected.iter().flat_map(|group| &group.ports).map(|(name, _)| name.as_str());
    let port = service.spec.ports.iter().find(|port| !selected.is_empty() && port.names_none_of(names()))?;
    let predicate = format!("sends port {} to targetPort {}, which no selected pod names", port.port, port.target_port);
    let verdict = ServiceVerdict::new(ServiceHealth::Broken, predicate)
        .detail(format!("The pods declare {}.", or(&declared_ports(selected), "no ports")))
        .step(edit_object("Set targetPort to a port's number or name", service));
    Some(verdict)
}

fn undeclared_ports(service: &Service, selected: &[&PodGroup]) -> Vec<String> {
    let declared = declared_ports(selected);
    let is_declared = |target: &i64| selected.iter().flat_map(|group| &group.ports).any(|(_, number)| number == target);
    let warning = |port: &ServicePort| {
        let target = port.target_port.0.parse().ok().filter(|target| !declared.is_empty() && !is_declared(target))?;
        Some(format!(
            "Port {} goes to {target}, but the pods declare only {declared}. That works only if they listen there too.",
            port.port
        ))
    };
    service.spec.ports.iter().filter_map(warning).collect()
}

/// It selects pods, and is not known to have a ready endpoint.
fn with_pods(service: &Service, endpoints: Option<EndpointCount>, selected: &[&PodGroup]) -> ServiceVerdict {
    let total: usize = selected.iter().map(|group| group.total).sum();
    let ready: usize = selected.iter().map(|group| group.ready).sum();
    if ready == 0 {
        return none_ready(total);
    }
    let selects = format!("selects {}", count(ready, "Ready pod"));
    if endpoints.is_none() {
        return ServiceVerdict::new(ServiceHealth::Serving, selects).detail("Its EndpointSlices could not be read.");
    }
    let describe = Command::kubectl_in(&service.metadata.namespace, "describe service").value(&service.metadata.name);
    ServiceVerdict::new(ServiceHealth::Broken, format!("{selects}, yet has no ready endpoints"))
        .detail("The controller manager writes them, within seconds unless it is down or behind.")
        .step(Step::read("Look for its complaints", describe))
}

fn none_ready(pods: usize) -> ServiceVerdict {
    let predicate = format!("has no ready endpoints: it selects {}, and none is Ready", count(pods, "pod"));
    ServiceVerdict::new(ServiceHealth::Broken, predicate)
}

/// No pod that it selects is known, nor a ready endpoint.
fn without_pods(service: &Service, endpoints: Option<EndpointCount>, pods: Option<&[PodGroup]>) -> ServiceVerdict {
    let unknown = |predicate| ServiceVerdict::new(ServiceHealth::Unknown, predicate);
    let broken = |predicate| ServiceVerdict::new(ServiceHealth::Broken, predicate);
    match (service.spec.selector.is_empty(), endpoints, pods) {
        (true, None, _) => unknown("has no selector, and its EndpointSlices could not be read"),
        (true, Some(_), _) => broken("has no ready endpoints, and no selector: something else must write them"),
        (false, Some(EndpointCount { total: total @ 1.., .. }), _) => none_ready(total),
        (false, None, None) => unknown("cannot be judged without its EndpointSlices or its namespace's pods"),
        (false, Some(_), None) => broken("has no ready endpoints").step(find_workload(service)),
        (false, _, Some(pods)) => ServiceVerdict { rests_on_absence: endpoints.is_none(), ..unmatched(service, pods) },
    }
}

fn find_workload(service: &Service) -> Step {
    Step::read(
        "Check that its workload is deployed here, is not scaled to zero, and gives its pods those labels",
        Command::kubectl_in(&service.metadata.namespace, "get deployments,statefulsets,daemonsets -o wide"),
    )
}

/// Shows the pods whose labels come nearest to a selector that matches none.
fn unmatched(service: &Service, pods: &[PodGroup]) -> ServiceVerdict {
    let selector = &service.spec.selector;
    let terms: Vec<_> = selector.iter().map(|(key, value)| format!("{key}={value}")).collect();
    let predicate = format!("has no ready endpoints: its selector {} matches no pod", terms.join(","));
    let mut verdict = ServiceVerdict::new(ServiceHealth::Broken, predicate);
    let mut misses = BTreeMap::new();
    for group in pods {
        if let Some(miss) = NearMiss::of(selector, &group.labels) {
            misses.entry(miss).or_insert((0, &group.example)).0 += group.total;
        }
    }
    for (NearMiss { differences, .. }, (total, example)) in misses.iter().take(3) {
        verdict.details.push(match total {
            1 => format!("Pod {example} has {differences}."),
            _ => format!("{total} pods, such as {example}, have {differences}."),
        });
    }
    if misses.is_empty() {
        let total = count(pods.iter().map(|group| group.total).sum::<usize>(), "running pod");
        verdict.details.push(format!("Of the {total} in its namespace, none has a label that comes near."));
    }
    // Any other change of the selector would send its traffic to another application.
    if misses.keys().next().is_some_and(|nearest| nearest.is_a_slip) {
        verdict = verdict.step(edit_object("If those are its pods, correct the selector", service));
    }
    verdict.step(find_workload(service))
}

/// How a pod's labels differ from a selector. The nearest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NearMiss {
    distance: usize,
    differences: String,
    is_a_slip: bool,
}

impl NearMiss {
    /// `None` if the pod has nothing in common with the selector.
    fn of(selector: &Labels, labels: &Labels) -> Option<Self> {
        const PER_TERM: usize = 10;
        const UNRELATED: usize = 20;
        let (mut distance, mut differences, mut is_a_slip) = (0, Vec::new(), true);
        for (key, wanted) in selector.iter().filter(|(key, wanted)| labels.get(key) != Some(wanted)) {
            let edits = |(other, value): &(&str, &str)| {
                strsim::levenshtein(key, other).min(4) + strsim::levenshtein(wanted, value).min(8)
            };
            let related = labels.iter().filter(|(other, value)| *other == key || *value == wanted).min_by_key(edits);
            distance += PER_TERM + related.as_ref().map_or(UNRELATED, edits);
            is_a_slip &=
                related.is_some_and(|(_, value)| strsim::levenshtein(wanted, value) <= TYPO.min(wanted.len() / 3));
            differences.push(match related {
                Some((other, value)) => format!("{other}={value} in place of {key}={wanted}"),
                None => format!("no label {key}"),
            });
        }
        let is_related = distance < (PER_TERM + UNRELATED) * selector.iter().count();
        is_related.then(|| Self { distance, differences: differences.join(" and "), is_a_slip })
    }
}
