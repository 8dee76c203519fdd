//! Follows a host that a program cannot reach to a Service in this cluster, and to the policies on the pod.

use std::sync::Arc;

use super::symptom::{Dependency, Reach};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::Stage,
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::context::PodContext,
        wording::{count, list, or},
    },
    evidence::shell_word,
    facts::{EndpointSlice, NetworkPolicy, PolicyPort, Service},
    pattern::{capture, groups, regex},
};

pub fn describe(context: &PodContext, dependency: &Dependency, finding: Finding) -> Finding {
    let host = dependency.host.as_str();
    let finding = finding.at_fault(host).at_fault(&dependency.port);
    if matches!(host, "localhost" | "127.0.0.1" | "::1" | "0.0.0.0") {
        return finding
            .detail(format!(
                "{host} is the pod itself. Either an address was not configured and this is the default, or a sidecar \
                 is not up yet."
            ))
            .step(context.edit(
                "Set the dependency's address, or start the sidecar first as an init container with restartPolicy: \
                 Always",
            ));
    }
    let finding = service(context, dependency, policies(context, dependency, finding));
    let probe = match (dependency.failure, dependency.port.as_str()) {
        _ if host.is_empty() => {
            return finding
                .details(configured(context))
                .step(context.edit("Check the addresses that the program is configured with"));
        }
        (Reach::Unresolved, _) | (_, "") => format!("nslookup {}", shell_word(host)),
        (_, port) => format!("nc -vz -w 3 {} {}", shell_word(host), shell_word(port)),
    };
    finding.step(format!(
        "Try it from the pod's own network: {}",
        context.kubectl(format!("debug {} -it --image=busybox -- {probe}", context.pod_word()))
    ))
}

/// The hosts in the pod's variables, for an error that names none.
fn configured(context: &PodContext) -> Option<String> {
    let variables = context.pod.spec.all_containers().flat_map(|(_, container)| &container.env);
    let hosts = variables.filter_map(|variable| {
        let value = context.quote(&variable.value.0, 400);
        let in_address = regex!(r"(?i)://(?:\S*@)?([\w.-]+)|\b(?:host|server|data source)=(?:tcp:)?([\w.-]+)");
        let is_host = regex!(r"(?i)(?:host|hostname|addr|address|servers?|endpoint)$").is_match(&variable.name);
        let bare = capture(regex!(r"^([a-z][\w.-]+)(?::\d+)?(?:,|$)"), &value).filter(|_| is_host);
        Some(format!("{} ({})", capture(in_address, &value).or(bare)?, variable.name))
    });
    let hosts = list(hosts);
    (!hosts.is_empty()).then(|| format!("The error names no host. The pod's variables name {hosts}."))
}

fn service(context: &PodContext, dependency: &Dependency, finding: Finding) -> Finding {
    let host = dependency.host.as_str();
    let in_cluster = groups(regex!(r"^(?:[a-z0-9-]+\.)??([a-z][a-z0-9-]*)\.([a-z0-9-]+)\.svc(?:\..*)?$"), host);
    let (name, namespace) = match (in_cluster, host.split_once('.')) {
        (Some([name, namespace]), _) => (name, namespace),
        (None, Some((name, namespace))) if namespace == context.namespace => (name, namespace),
        _ => (host, context.namespace),
    };
    let (word, is_address) = (shell_word(name), host.parse::<std::net::IpAddr>().is_ok());
    // Whoever reads this diagnosis may have no right to see the other namespace.
    if namespace != context.namespace {
        let look = format!("`kubectl -n {} describe service {word}`", shell_word(namespace));
        return finding.step(format!("Check that the Service exists in its namespace and has endpoints: {look}"));
    }
    if host.is_empty() || (name.contains('.') && !is_address) {
        return finding;
    }
    let Some(services) = context.list::<Service>() else {
        return finding.steps((!is_address).then(|| {
            format!(
                "Check that the Service exists and has endpoints: {}",
                context.kubectl(format!("describe service {word}"))
            )
        }));
    };
    match services.iter().find(|it| it.metadata.name == name || it.spec.cluster_ip == host) {
        Some(service) => endpoints(context, service, dependency, finding),
        None if dependency.failure != Reach::Unresolved => finding,
        None => {
            let stem = name.split('-').next().unwrap_or(name);
            let alike = list(services.iter().map(|it| &it.metadata.name).filter(|it| it.contains(stem)));
            finding
                .blame("Service", name)
                .add_to_summary("No Service in this namespace has that name.")
                .detail(format!("There is no Service {name} in namespace {namespace}."))
                .details((!alike.is_empty()).then(|| format!("Services with a like name: {alike}.")))
                .step(format!(
                    "Create the Service, or use its full name if it is elsewhere: `kubectl get service -A \
                     --field-selector metadata.name={word}`"
                ))
        }
    }
}

fn endpoints(context: &PodContext, service: &Service, dependency: &Dependency, finding: Finding) -> Finding {
    let (name, spec) = (&service.metadata.name, &service.spec);
    if spec.r#type == "ExternalName" {
        return finding.detail(format!("Service {name} exists, as another name for {}.", spec.external_name));
    }
    let is_headless = spec.cluster_ip == "None";
    let ports = list(spec.ports.iter().map(|it| it.port));
    let lacks_port = !is_headless
        && !dependency.port.is_empty()
        && spec.ports.iter().all(|it| it.port.to_string() != dependency.port);
    let finding = finding
        .details(lacks_port.then(|| format!("Service {name} has no port {}; it offers {ports}.", dependency.port)));
    let slices = context.cluster.list_labelled::<EndpointSlice>(context.namespace, EndpointSlice::SERVICE_LABEL, name);
    let Some(slices) = context.read("endpointslices", slices).found() else {
        return finding.detail(format!("Service {name} exists."));
    };
    match slices.iter().flat_map(|slice| &slice.endpoints).filter(|it| it.is_ready()).count() {
        0 => finding
            .blame("Service", name)
            .add_to_summary(&format!("Service {name} has no ready endpoints."))
            .detail(format!(
                "Service {name} exists and has no ready endpoints, so the fault is in what stands behind it."
            ))
            .step(format!(
                "Find out why: `kubectl diagnose -n {} {}`",
                shell_word(context.namespace),
                shell_word(&format!("service/{name}"))
            )),
        ready => finding.detail(format!("Service {name} exists and now has {}.", count(ready, "ready endpoint"))),
    }
}

fn policies(context: &PodContext, dependency: &Dependency, finding: Finding) -> Finding {
    if dependency.failure == Reach::Refused {
        return finding;
    }
    let mut policies = context.list::<NetworkPolicy>().unwrap_or_default();
    policies.retain(|it| {
        it.spec.policy_types.iter().any(|kind| kind == "Egress")
            && it.spec.pod_selector.matches(&context.pod.metadata.labels)
    });
    policies.sort_by(|a, b| a.metadata.name.cmp(&b.metadata.name));
    let Some(first) = policies.first().map(|it| &it.metadata.name) else { return finding };
    let (port, what) = match (dependency.failure, dependency.port.parse()) {
        // OpenShift's DNS listens on 5353.
        (Reach::Unresolved, _) if !allows(&policies, "UDP", 53) && !allows(&policies, "UDP", 5353) => {
            (53, "DNS (UDP port 53)".to_owned())
        }
        (Reach::Unanswered, Ok(port)) if !allows(&policies, "TCP", port) => (port, format!("TCP port {port}")),
        _ => {
            return finding.detail(format!(
                "NetworkPolicy {first} limits the pod's egress. It allows the port; its peers were not checked."
            ));
        }
    };
    let names = list(policies.iter().map(|it| &it.metadata.name));
    let finding = finding.detail(format!("NetworkPolicy {names} limits the pod's egress and leaves out {what}.")).step(
        format!("Allow egress to {what}: {}", context.kubectl(format!("edit networkpolicy {}", shell_word(first)))),
    );
    // A Service can map the port to another, which the policy may allow.
    match port {
        53 => finding.blame("NetworkPolicy", first).add_to_summary(&format!("NetworkPolicy {first} leaves out DNS.")),
        _ => finding,
    }
}

fn allows(policies: &[Arc<NetworkPolicy>], protocol: &str, port: i64) -> bool {
    let covers = |allowed: &PolicyPort| {
        let is_in_range =
            allowed.port.0.parse().map_or(true, |first: i64| (first..=allowed.end_port.max(first)).contains(&port));
        is_in_range && or(&allowed.protocol, "TCP") == protocol
    };
    policies.iter().flat_map(|it| &it.spec.egress).any(|rule| rule.ports.is_empty() || rule.ports.iter().any(covers))
}

pub const DEPENDENCY_UNREACHABLE: Description = Description {
    stages: &[Stage::Run],
    meaning: "The program exits because it cannot reach something.",
    recognised: "Its last words are a failure to resolve or to connect. A Service in the pod's namespace is checked, and so are the pod's NetworkPolicies.",
    fix: "Bring the dependency up, or correct its address.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Run, World::crashed(1, "nc: bad address 'orders-db'"), "orders-db")],
};
