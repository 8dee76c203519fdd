//! Why a Service has no ready endpoints: its selector, its pods, or its ports.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    focus::selects,
    page::{counted, some_of},
    source::Source,
};
use crate::{
    evidence::{Redactor, shell_word},
    facts::{EndpointSlice, Labels, Many, Service, ServicePort},
    gather::dump::{PodOutline, Standing},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    Serving,
    Broken,
    Unknown,
}

pub struct Finding {
    pub health: Health,
    pub summary: String,
    pub details: Vec<String>,
    pub next_steps: Vec<String>,
}

impl Finding {
    fn new(health: Health, summary: impl Into<String>) -> Self {
        Self { health, summary: summary.into(), details: Vec::new(), next_steps: Vec::new() }
    }
}

/// A `targetPort` that is a name resolves only in a pod that declares it. A number needs no declaring.
pub fn lacks_port<'a>(mut declared: impl Iterator<Item = &'a str>, port: &ServicePort) -> bool {
    let target = port.target_port.0.as_str();
    !target.is_empty() && target.parse::<u32>().is_err() && !declared.any(|name| name == target)
}

pub async fn examine(source: &Source<'_>, service: &Service, redactor: &Redactor) -> Finding {
    let meta = &service.metadata;
    let slices =
        source.ask(|cluster| cluster.list_labelled(&meta.namespace, EndpointSlice::SERVICE_LABEL, &meta.name)).await;
    let pods = source.pods().all().filter(|(namespace, _, pod)| {
        *namespace == meta.namespace && !matches!(pod.standing, Standing::Succeeded | Standing::Failed)
    });
    let pods: Vec<_> = pods.map(|(_, name, pod)| (name, pod)).collect();
    let mut finding = judge(service, slices, &pods, source.live().is_none());
    let texts = finding.details.iter_mut().chain(&mut finding.next_steps).chain([&mut finding.summary]);
    texts.for_each(|text| *text = redactor.clean(text));
    finding
}

fn judge(service: &Service, slices: Many<EndpointSlice>, pods: &[(&str, &PodOutline)], is_saved: bool) -> Finding {
    let spec = &service.spec;
    let place =
        format!("-n {} service/{}", shell_word(&service.metadata.namespace), shell_word(&service.metadata.name));
    // A dual-stack Service lists each pod once for each family.
    let endpoints = slices.found().map(|slices| {
        let ready = slices.iter().flat_map(|it| &it.endpoints).filter(|it| it.is_ready());
        let (of_pods, others): (Vec<_>, Vec<_>) = ready.map(|it| &it.target_ref.name).partition(|it| !it.is_empty());
        BTreeSet::from_iter(of_pods).len() + others.len()
    });
    if spec.r#type == "ExternalName" {
        return Finding::new(
            Health::Serving,
            format!("It is a DNS alias of {}, and needs no endpoints.", spec.external_name),
        );
    }
    let serving = |count| Finding::new(Health::Serving, format!("It has {}.", counted(count, "ready endpoint")));
    let selected: Vec<_> = pods.iter().filter(|(_, pod)| selects(service, pod)).map(|(_, pod)| *pod).collect();
    let ready = selected.iter().filter(|pod| pod.standing == Standing::Ready).count();
    let names = |pod: &PodOutline, port| lacks_port(pod.ports().iter().map(|(name, _)| name.as_str()), port);
    let unnamed = spec.ports.iter().find(|port| !selected.is_empty() && selected.iter().all(|pod| names(pod, port)));
    let declared = selected.iter().flat_map(|pod| pod.ports()).map(|(name, number)| match name.as_str() {
        "" => number.to_string(),
        _ => format!("{name} ({number})"),
    });
    let declared = some_of(&Vec::from_iter(declared.collect::<BTreeSet<_>>()), 8);

    let mut finding = match (endpoints, unnamed) {
        (_, Some(port)) => {
            let summary =
                format!("Port {} goes to targetPort {}, which no selected pod names.", port.port, port.target_port);
            let mut finding = Finding::new(Health::Broken, summary);
            finding
                .details
                .push(format!("The pods declare {}.", if declared.is_empty() { "no ports" } else { &declared }));
            finding.next_steps.push(format!("Set targetPort to a port's number or name: `kubectl edit {place}`"));
            return finding;
        }
        (Some(count @ 1..), _) => serving(count),
        (None, _) if spec.selector.is_empty() => {
            Finding::new(Health::Unknown, "It has no selector, and its EndpointSlices could not be read.")
        }
        _ if spec.selector.is_empty() => {
            Finding::new(Health::Broken, "It has no ready endpoints, and no selector: something else must write them.")
        }
        (None, _) if pods.is_empty() && is_saved => {
            Finding::new(Health::Unknown, "Neither its EndpointSlices nor its namespace's pods are in the saved files.")
        }
        _ if selected.is_empty() => unmatched(&spec.selector, pods, &place),
        _ if ready == 0 => {
            let summary =
                format!("It has no ready endpoints: it selects {}, and none is Ready.", counted(selected.len(), "pod"));
            Finding::new(Health::Broken, summary)
        }
        (None, _) => {
            let mut finding = Finding::new(Health::Serving, format!("It selects {}.", counted(ready, "Ready pod")));
            finding.details.push("Its EndpointSlices could not be read.".into());
            finding
        }
        (Some(_), _) => {
            let summary = format!("It selects {}, yet has no ready endpoints.", counted(ready, "Ready pod"));
            let mut finding = Finding::new(Health::Broken, summary);
            finding
                .details
                .push("The controller manager writes them, within seconds unless it is down or behind.".into());
            finding.next_steps.push(format!("Look for its complaints: `kubectl describe {place}`"));
            finding
        }
    };
    for port in spec.ports.iter().filter(|_| !declared.is_empty()) {
        let Ok(target) = port.target_port.0.parse::<i64>() else { continue };
        if !selected.iter().flat_map(|pod| pod.ports()).any(|(_, number)| *number == target) {
            finding.details.push(format!(
                "Port {} goes to {target}, but the pods declare only {declared}. That works only if they listen there too.",
                port.port
            ));
        }
    }
    finding
}

/// Shows the pods whose labels come nearest to a selector that matches none.
fn unmatched(selector: &Labels, pods: &[(&str, &PodOutline)], place: &str) -> Finding {
    let terms: Vec<_> = selector.iter().map(|(key, value)| format!("{key}={value}")).collect();
    let summary = format!("It has no ready endpoints: its selector {} matches no pod.", terms.join(","));
    let mut finding = Finding::new(Health::Broken, summary);
    let mut misses = BTreeMap::<_, Vec<&str>>::new();
    for (name, pod) in pods {
        let (mut distance, mut differences) = (0, Vec::new());
        for (key, wanted) in selector.iter().filter(|(key, wanted)| pod.labels().get(key) != Some(wanted)) {
            let gap = |(other, value): &(&str, &str)| {
                strsim::levenshtein(key, other).min(4) + strsim::levenshtein(wanted, value).min(8)
            };
            let related =
                pod.labels().iter().filter(|(other, value)| *other == key || *value == wanted).min_by_key(gap);
            distance += 10 + related.as_ref().map_or(20, gap);
            differences.push(match related {
                Some((other, value)) => format!("{other}={value} in place of {key}={wanted}"),
                None => format!("no label {key}"),
            });
        }
        if distance < 30 * terms.len() {
            misses.entry((distance, differences.join(" and "))).or_default().push(name);
        }
    }
    for ((_, differences), names) in misses.iter().take(3) {
        finding.details.push(match names[..] {
            [name] => format!("Pod {name} has {differences}."),
            _ => format!("{} pods, such as {}, have {differences}.", names.len(), names[0]),
        });
    }
    if misses.is_empty() {
        finding.details.push(format!(
            "Of the {} in its namespace, none has a label that comes near.",
            counted(pods.len(), "running pod")
        ));
    }
    finding
        .next_steps
        .push(format!("Correct the selector, or the labels in the pods' template: `kubectl edit {place}`"));
    finding
        .next_steps
        .push("If the workload has no pods at all, check that it is deployed here and not scaled to zero.".into());
    finding
}
