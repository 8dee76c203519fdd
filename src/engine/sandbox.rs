//! The Sandbox stage: the runtime or the network plugin cannot give the pod a place to run.

use super::{
    finding::{Finding, list, or},
    inquiry::latest,
    scene::Scene,
};
use crate::{
    api::{Cause, Event, Stage},
    evidence::shell_word,
    facts::{Condition, thousandths},
    pattern::{capture, mentions, regex},
};

pub const REASONS: [&str; 4] =
    ["FailedCreatePodSandBox", "NetworkNotReady", "FailedCreatePodContainer", "FailedPrepareDynamicResources"];

/// In bytes. The runtime needs more than this to start anything.
const TINY_MEMORY: i128 = 4 << 20;

/// containerd, CRI-O and dockershim.
const NO_NETWORK: [&str; 6] = [
    "networkpluginnotready",
    "cni plugin not initialized",
    "no cni configuration file",
    "cni config uninitialized",
    "network plugin is not ready",
    "network is not ready",
];

/// Each plugin's way of saying that it has no address, and what gives it more.
const EXHAUSTED: [(&[&str], &str); 7] = [
    (
        &["no ip addresses available in range", "no ip addresses available in network"],
        "If fewer pods run there than the range holds, addresses have leaked in /var/lib/cni/networks. Otherwise \
         lower the node's maxPods to fit its range, or add nodes",
    ),
    (
        &["failed to assign an ip address to container", "no available ip addresses", "no available ip/prefix"],
        "Check the subnet's free addresses and the instance's interface limit; then add a subnet, or turn on prefix \
         delegation",
    ),
    (
        &["no available addresses", "not enough ips available", "ips available, waiting on azure", "ipnotenough"],
        "Check the subnet's free addresses; then enlarge it, or add a pool in another subnet",
    ),
    (
        &["assigned 0 out of", "no ips available in pools", "no more free affine blocks"],
        "Find leaked addresses with calicoctl ipam check, or add an IPPool",
    ),
    (
        &["range is full", "cidr ranges are exhausted", "no more ips available", "no ips currently available"],
        "Check the node's pool in its CiliumNode; then enlarge the per-node range, or add one",
    ),
    (&["could not allocate ip in range"], "Free the leaked addresses in the whereabouts IPPool, or enlarge its range"),
    (
        &[
            "no free address",
            "no free ip",
            "no available address",
            "noavailableaddress",
            "no available ip",
            "pool is exhausted",
        ],
        "Free the leaked addresses in the plugin's pool, or enlarge it",
    ),
];

/// A failure that was said once can stand behind any number of `SandboxChanged`, which explain nothing.
pub fn complaint<'s>(scene: &'s Scene) -> Option<&'s Event> {
    latest(scene.events_of(&REASONS))
}

fn network_condition<'s>(scene: &'s Scene) -> Option<&'s Condition> {
    scene.node()?.abnormal_conditions().find(|condition| mentions(&condition.message, &NO_NETWORK))
}

pub fn node_lacks_network(scene: &Scene) -> bool {
    network_condition(scene).is_some()
}

/// The network plugin that a runtime's error names.
pub fn plugin(message: &str) -> Option<&str> {
    let all = regex!(r#"plugin type=\\*"([^"\\]+)"#).captures_iter(message).filter_map(|found| found.get(1));
    // Multus wraps the plugin that really failed.
    all.last().map(|name| name.as_str())
}

pub fn agents_on_node(scene: &Scene) -> String {
    format!("`kubectl get pods -A -o wide --field-selector spec.nodeName={}`", shell_word(scene.node_name()))
}

pub fn explain(scene: &Scene) -> Finding {
    let Some(newest) = complaint(scene) else {
        return Finding::new(Stage::Sandbox, Cause::Unknown, "The sandbox is not up, and nothing says why.").blind();
    };
    // A retry that trips over the last attempt's leftovers says nothing of why that one failed.
    let is_echo = |event: &Event| mentions(&event.message, &["failed to reserve sandbox name", "name is reserved"]);
    let event = latest(scene.events_of(&REASONS).filter(|it| !is_echo(it))).unwrap_or(newest);
    let rules = [runtime_handler, pause_image, no_network, no_address, network_setup];
    let finding =
        rules.iter().find_map(|rule| rule(scene, &event.message)).unwrap_or_else(|| residual(scene, &event.message));
    let contradicts = scene.pod.condition("PodReadyToStartContainers").is_some_and(Condition::is_true);
    finding
        .likely_if(contradicts)
        .details(contradicts.then(|| {
            "Status and events disagree: the status says that the sandbox is up, but it has failed since.".to_owned()
        }))
        .details(scene.said("The runtime", &regex!(r"\b[0-9a-f]{64}\b").replace_all(&event.message, "…")))
        .resting_on([event])
}

fn runtime_handler(scene: &Scene, message: &str) -> Option<Finding> {
    let handler = capture(
        regex!(
            r#"no runtime for \\?"([^"\\]+)\\?" is configured|failed to find runtime handler (\S+)|RuntimeHandler \\?"([^"\\]+)\\?" not supported"#
        ),
        message,
    )?;
    let (node, class) = (scene.node_name(), or(&scene.pod.spec.runtime_class_name, handler));
    let summary =
        format!("RuntimeClass {class} asks for the handler {handler}, which the runtime on {node} does not have.");
    let finding = Finding::new(Stage::Sandbox, Cause::RuntimeHandlerMissing, summary)
        .blame("Node", &scene.pod.spec.node_name)
        .at_fault(class)
        .step(format!(
            "Install {handler} on {node}, or give the class a scheduling.nodeSelector for the nodes that have it: \
             `kubectl edit runtimeclass {}`",
            shell_word(class)
        ))
        .step(scene.edit("Or remove runtimeClassName"));
    Some(finding)
}

fn pause_image(scene: &Scene, message: &str) -> Option<Finding> {
    let image = capture(
        regex!(
            r#"(?:failed to get sandbox image|failed pulling image|(?:failed|unable) to pull (?:sandbox )?image) \\?"([^"\\]+)|initializing source docker://(\S+):"#
        ),
        message,
    )?;
    let summary = format!("The node cannot pull its sandbox image {image}; the pod's own image was never tried.");
    let finding = Finding::new(Stage::Sandbox, Cause::SandboxImagePullFailed, summary)
        .detail(format!(
            "{image} is set in the runtime's configuration, and the pod's imagePullSecrets do not apply to it."
        ))
        .step(format!(
            "Try the pull on the node, then fix its access or its sandbox image: {}",
            scene.on_node(&format!("crictl pull {}", shell_word(image)))
        ));
    Some(scene.node_fault(finding))
}

fn no_network(scene: &Scene, message: &str) -> Option<Finding> {
    mentions(message, &NO_NETWORK).then(|| {
        let summary = format!("{} has no working network plugin (CNI), so no pod can start on it.", scene.node_name());
        let step =
            format!("Find the network plugin's pod on the node, and why it is not up: {}", agents_on_node(scene));
        scene.node_fault(Finding::new(Stage::Sandbox, Cause::NetworkPluginNotReady, summary).step(step))
    })
}

fn no_address(scene: &Scene, message: &str) -> Option<Finding> {
    let (_, remedy) = EXHAUSTED.iter().find(|(phrases, _)| mentions(message, phrases))?;
    let range = capture(regex!(r"range set: (\S+)|in pools: \[([^\]]+)\]|range: ([\d./]+)"), message);
    let (node, plugin) = (scene.node_name(), plugin(message).map_or(String::new(), |name| format!(" ({name})")));
    let is_aws = mentions(message, &["failed to assign an ip address"]);
    let finding = Finding::new(
        Stage::Sandbox,
        Cause::PodAddressesExhausted,
        format!("The network plugin{plugin} on {node} has no address left for the pod."),
    )
    .likely_if(is_aws)
    .details(range.map(|range| format!("Every address in {range} is taken.")))
    .details(is_aws.then(|| {
        "The AWS VPC CNI gives this answer for any refusal, so it does not prove that the subnet is full.".to_owned()
    }))
    .not(Cause::NodeAddressesExhausted, "The pod has a node; it is the node's network plugin that has no address.")
    .step(format!("{remedy}. The pods that hold addresses there: {}", agents_on_node(scene)));
    Some(scene.node_fault(finding))
}

fn network_setup(scene: &Scene, message: &str) -> Option<Finding> {
    let phrases = [
        "failed to setup network",
        "failed to create pod network",
        "networkplugin ",
        "failed to set up pod",
        "plugin type=",
    ];
    mentions(message, &phrases).then(|| {
        let plugin = plugin(message).map_or(String::new(), |name| format!(" {name}"));
        let summary =
            format!("The network plugin{plugin} fails on {}: {}.", scene.node_name(), scene.root_of(message, 100));
        let step = format!("Find the plugin's pod on the node, read its log and restart it: {}", agents_on_node(scene));
        scene.node_fault(Finding::new(Stage::Sandbox, Cause::NetworkSetupFailed, summary).step(step))
    })
}

fn residual(scene: &Scene, message: &str) -> Finding {
    let summary = format!("The runtime cannot create the pod's sandbox: {}.", scene.root_of(message, 110));
    let finding = Finding::new(Stage::Sandbox, Cause::SandboxFailed, summary);
    let limits = scene.pod.spec.all_containers().filter_map(|(_, it)| it.resources.limits.get("memory"));
    let tiny = list(limits.filter(|it| thousandths(&it.0).is_some_and(|it| (1..=TINY_MEMORY * 1000).contains(&it))));
    if !tiny.is_empty() && mentions(message, &["runc", "oci runtime", "shim", "memory"]) {
        return Finding {
            summary: format!(
                "The pod's sandbox dies as it starts on {}, under a memory limit of only {tiny}.",
                scene.node_name()
            ),
            ..finding
        }
        .likely()
        .at_fault(&tiny)
        .step(scene.edit("Raise the memory limit, and mind its unit: 512m is half a byte, not 512Mi"));
    }
    if mentions(message, &["memory limit too low", "oom-killed", "getting the final child's pid from pipe"]) {
        return finding
            .detail(format!(
                "The sandbox died as it started on {}, which a tiny memory limit can do.",
                scene.node_name()
            ))
            .step(scene.edit("Check the unit and size of each memory limit"));
    }
    let runtime_log = scene.runtime_log();
    let finding = finding.step(format!("Read the runtime's own log: {runtime_log}"));
    match mentions(message, &["sysctl", "hostname", "seccomp", "apparmor", "dynamic resources"]) {
        true => finding
            .detail(format!("The pod is on {}, and the error concerns a setting in its spec.", scene.node_name())),
        false => scene.node_fault(finding),
    }
}
