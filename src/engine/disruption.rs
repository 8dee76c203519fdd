//! Pods that something outside ended: who did it, and why. It is read before the containers, whose exit codes are
//! then only a consequence.

use super::{
    finding::{Finding, list, or},
    inquiry::latest,
    scene::Scene,
};
use crate::{
    api::{Cause, Event, Stage},
    evidence::shell_word,
    facts::{Condition, ContainerStatus, Lookup, show_amount},
    pattern::{capture, groups, mentions, regex},
    time::Time,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Rejected,
    Evicted,
    Preempted,
    Tainted,
    Shutdown,
    NodeDeleted,
    Deadline,
    /// The pod failed, and neither it nor a container says why.
    Unexplained,
}

impl Ending {
    pub fn stage(self) -> Stage {
        match self {
            Ending::Rejected => Stage::NodeAdmission,
            Ending::Deadline | Ending::Unexplained => Stage::Run,
            _ => Stage::Disruption,
        }
    }
}

/// The condition is set before the pod is deleted, and withdrawn if it never is.
fn target<'s>(scene: &Scene<'s>) -> Option<&'s Condition> {
    let is_going = scene.pod.metadata.deletion_timestamp.is_some() || scene.pod.is_finished();
    scene
        .pod
        .condition("DisruptionTarget")
        .filter(|it| it.is_true() && (is_going || it.reason == "TerminationByKubelet"))
}

/// The autoscalers write `Evicted` too, as a Normal event, for an orderly drain.
fn eviction<'s>(scene: &'s Scene) -> Option<&'s Event> {
    latest(scene.events_of(&["Evicted"]).filter(|event| event.r#type == "Warning" && event.reporter == "kubelet"))
}

fn message<'s>(scene: &'s Scene) -> &'s str {
    let elsewhere = target(scene).map(|it| &it.message).or(eviction(scene).map(|it| &it.message));
    or(&scene.pod.status.message, elsewhere.map_or("", String::as_str))
}

pub fn ending(scene: &Scene) -> Option<Ending> {
    let (pod, message) = (scene.pod, message(scene));
    let has_run = pod.statuses().any(|it: &ContainerStatus| {
        it.running_since().is_some() || it.last_exit().is_some_and(|it| it.began().is_some())
    });
    let is_deleted = pod.metadata.deletion_timestamp.is_some();
    let by_kubelet = || match () {
        () if mentions(message, &["shutdown", "shutting down"]) => Ending::Shutdown,
        () if mentions(message, &["critical pod"]) => Ending::Preempted,
        () => Ending::Evicted,
    };
    let marked = latest(scene.events_of(&["TaintManagerEviction"])).is_some_and(|it| it.message.starts_with("Marking"));
    match (pod.status.reason.as_str(), target(scene).map_or("", |it| &it.reason)) {
        _ if message.starts_with("Pod was rejected") => Some(Ending::Rejected),
        ("Evicted", _) if !has_run && (message.contains("had condition") || message.starts_with("Pod The node")) => {
            Some(Ending::Rejected)
        }
        ("Evicted", _) => Some(Ending::Evicted),
        ("Terminated" | "Shutdown" | "NodeShutdown", _) => Some(Ending::Shutdown),
        ("Preempting", _) | (_, "PreemptionByScheduler" | "PreemptionByKubeScheduler") => Some(Ending::Preempted),
        ("DeadlineExceeded", _) => Some(Ending::Deadline),
        (_, "TerminationByKubelet") => Some(by_kubelet()),
        (_, "DeletionByTaintManager" | "DeletionByDeviceTaintManager") => Some(Ending::Tainted),
        (_, "DeletionByPodGC") => Some(Ending::NodeDeleted),
        // The kubelet's reasons for a rejection are an open set, and older versions have no common prefix.
        (reason, _)
            if pod.status.phase == "Failed" && !reason.is_empty() && (!has_run || message.starts_with("Pod ")) =>
        {
            Some(Ending::Rejected)
        }
        // The kubelet stops the containers before it writes the status, so for a while only the event knows.
        _ if eviction(scene).is_some() && !pod.is_ready() && pod.status.phase != "Succeeded" => Some(Ending::Evicted),
        (_, "") if is_deleted && scene.events_of(&["Preempted"]).next().is_some() => Some(Ending::Preempted),
        (_, "") if is_deleted && marked => Some(Ending::Tainted),
        _ => None,
    }
}

pub fn ended_at(scene: &Scene) -> Option<Time> {
    let event = scene.events_of(&["Evicted", "Preempted", "DeadlineExceeded", "TaintManagerEviction"]).next();
    let finished = scene.pod.statuses().filter_map(|it| it.state.terminated.as_ref()?.finished_at).max();
    target(scene)
        .and_then(|it| it.last_transition_time)
        .or(event.map(|it| it.first_seen))
        .or(finished)
        .or(scene.transition("Ready"))
}

pub fn explain(scene: &Scene, ending: Ending) -> Finding {
    let (message, node) = (message(scene), scene.node_name());
    let blame_node = |finding: Finding| finding.blame("Node", &scene.pod.spec.node_name);
    let finding = match ending {
        Ending::Rejected => rejected(scene, message),
        Ending::Evicted => own_storage(scene, message).unwrap_or_else(|| blame_node(pressure(scene, message))),
        Ending::Preempted => preempted(scene, message),
        Ending::Tainted => blame_node(tainted(scene)),
        Ending::Shutdown => blame_node(Finding::new(
            Stage::Disruption,
            Cause::NodeShutdown,
            format!("{node} shut down and stopped the pod; the program did not fail."),
        ))
        .step(format!("See whether the node is back, and why it went: `kubectl describe node {}`", shell_word(node))),
        Ending::NodeDeleted => blame_node(Finding::new(
            Stage::Disruption,
            Cause::NodeLost,
            format!("{node} was removed from the cluster while the pod was on it."),
        ))
        .step(format!(
            "Look for why it went, such as a reclaimed spot instance: `kubectl get events -A --field-selector \
             involvedObject.name={}`",
            shell_word(node)
        )),
        Ending::Deadline => {
            let limit =
                scene.pod.spec.active_deadline_seconds.map_or(String::new(), |seconds| format!(" of {seconds}"));
            Finding::new(
                Stage::Run,
                Cause::DeadlineExceeded,
                format!("The pod outlived its activeDeadlineSeconds{limit}, and the kubelet stopped it."),
            )
            .detail("The deadline counts from the pod's arrival on the node, pulls and init containers included.")
            .step(scene.edit("Raise activeDeadlineSeconds, or find what made this run slow"))
        }
        Ending::Unexplained => {
            Finding::new(Stage::Run, Cause::Unknown, format!("The pod failed on {node}, and no container records how."))
                .blind()
                .step(format!("See whether the node restarted: `kubectl describe node {}`", shell_word(node)))
        }
    };
    let delete = scene.kubectl(format!("delete pod {}", scene.pod_word()));
    let clean_up = match scene.owner().0 {
        _ if scene.pod.metadata.deletion_timestamp.is_some() => None,
        "Pod" => Some(format!("Nothing replaces a bare pod. Delete it and create it again: {delete}")),
        _ => Some(format!(
            "This pod will not run again. Delete it when you are done, or if it has not been replaced: {delete}"
        )),
    };
    let reasons = ["Evicted", "Preempted", "Preempting", "TaintManagerEviction", "DeadlineExceeded"];
    finding.details(scene.said("Kubernetes", message)).steps(clean_up).resting_on(scene.events_of(&reasons))
}

fn rejected(scene: &Scene, message: &str) -> Finding {
    let (node, reason) = (scene.node_name(), &scene.pod.status.reason);
    let refused = |why: String| {
        Finding::new(
            Stage::NodeAdmission,
            Cause::KubeletRejected,
            format!("The kubelet on {node} refused the pod: {why}."),
        )
    };
    let describe = format!("`kubectl describe node {}`", shell_word(node));
    let shortage =
        groups(regex!(r"enough resource: ([^\s,]+), requested: (\d+), used: (\d+), capacity: (\d+)"), message);
    let finding = if let Some([resource, amounts @ ..]) = shortage.map(|it: [&str; 4]| it) {
        // The kubelet counts cpu in thousandths and everything else in units.
        let scale = if resource == "cpu" { 1 } else { 1000 };
        let [asked, used, all] = amounts.map(|it| i128::from(it.parse::<u64>().unwrap_or(0)) * scale);
        let [asked, free, all] = [asked, (all - used).max(0), all].map(|it| show_amount(resource, it));
        let was_scheduled = scene.events_of(&["Scheduled"]).next().is_some();
        refused(format!("it asks for {asked} {resource}, and the node has {free} of {all} free"))
            .detail(match was_scheduled {
                true => {
                    "The scheduler saw room that the kubelet did not: another pod got there first, or the node's \
                     capacity changed."
                }
                false => "If spec.nodeName was set by hand, no scheduler checked that the pod fits.",
            })
            .step(scene.edit(format!("Ask for less {resource}, or leave nodeName to the scheduler")))
    } else {
        let why =
            message.trim_start_matches("Pod was rejected").trim_start_matches("Pod ").trim_start_matches([':', ' ']);
        let is_the_pods = mentions(
            reason,
            &["sysctl", "apparmor", "notsupported", "forbidden", "unsupported", "affinity", "ports", "smtalignment"],
        );
        let finding = refused(scene.quote(or(why, reason), 300));
        if is_the_pods {
            finding.step(scene.edit("Correct the setting, or keep the pod to nodes that accept it"))
        } else {
            finding.blame("Node", &scene.pod.spec.node_name)
        }
    };
    finding
        .detail(format!("The kubelet's reason is {}. A refused pod is not tried again.", or(reason, "not given")))
        .step(format!("Compare with what the node offers: {describe}"))
}

fn own_storage(scene: &Scene, message: &str) -> Option<Finding> {
    let evicted = |summary: String, step: String| {
        Finding::new(Stage::Disruption, Cause::EvictedStorageLimit, summary).step(scene.edit(step))
    };
    let finding = if let Some([volume, limit]) =
        groups(regex!(r#"EmptyDir volume "([^"]+)" exceeds the limit "([^"]+)""#), message)
    {
        evicted(
            format!("Evicted because its emptyDir volume {volume} grew past its sizeLimit of {limit}."),
            format!("Write less to {volume}, or raise its sizeLimit"),
        )
    } else if let Some([container, limit]) =
        groups(regex!(r#"Container (\S+) exceeded its local ephemeral storage limit "([^"]+)""#), message)
    {
        evicted(
            format!("Evicted because {container} wrote more than its ephemeral-storage limit of {limit}."),
            "Write fewer logs and files, or raise the limit".to_owned(),
        )
        .in_container(container)
    } else {
        let limit = capture(regex!(r"exceeds the total limit of containers (\w+)"), message)?;
        evicted(
            format!("Evicted because it wrote more than its containers' total ephemeral-storage limit of {limit}."),
            "Write fewer logs and files, or raise the limits".to_owned(),
        )
    };
    Some(finding.not(Cause::EvictedNodePressure, "The kubelet named the pod's own limit, not a shortage on the node."))
}

fn pressure(scene: &Scene, message: &str) -> Finding {
    let node = scene.node_name();
    let Some(resource) = capture(regex!(r"low on resource: \[?([\w-]+)|had condition: \[(\w+)"), message) else {
        return Finding::new(
            Stage::Disruption,
            Cause::Unknown,
            format!("The kubelet on {node} evicted the pod for a reason that we cannot read."),
        )
        .step(format!("Look at the node: `kubectl describe node {}`", shell_word(node)));
    };
    let levels = groups(regex!(r"Threshold quantity: (\w+), available: (\w+)"), message);
    let user =
        groups(regex!(r"Container (\S+) was using (\w+), (?:request is|which exceeds its request of) (\w+)"), message);
    let is_best_effort = scene.pod.status.qos_class == "BestEffort";
    let finding = Finding::new(
        Stage::Disruption,
        Cause::EvictedNodePressure,
        format!("{node} ran low on {resource} and evicted the pod."),
    )
    .details(levels.map(|[threshold, left]| format!("The node had {left} left, and evicts below {threshold}.")))
    .details(user.map(|[name, used, asked]| {
        format!("{name} was using {used} against a request of {asked}, and pods over their requests go first.")
    }))
    .details(
        is_best_effort
            .then(|| "Made worse by being BestEffort: a pod with no requests is the first to be evicted.".to_owned()),
    )
    .not(Cause::OOMKilled, "The kubelet chose to evict it; exit code 137 is only the result.")
    .step(format!("See what else is using the node: `kubectl describe node {}`", shell_word(node)));
    match resource {
        "memory" | "ephemeral-storage" => finding.step(scene.change(
            format!("Request the {resource} that the pod really uses"),
            "set resources",
            format!("--requests={resource}='<amount>'"),
        )),
        _ => finding,
    }
}

fn preempted(scene: &Scene, message: &str) -> Finding {
    let event = latest(scene.events_of(&["Preempted"]));
    let by = capture(regex!(r"higher priority pod: (\S+)"), message)
        .or_else(|| capture(regex!(r"Preempted by (?:pod |podgroup )?(\S{2,}) on node"), &event?.message));
    // Recent schedulers give only a UID, so as not to show one tenant the name of another's pod.
    // One in the same namespace is no secret. It may be forgotten once it is well, so the stored name stands.
    let stored = || capture(regex!(r"room for pod (\S+), of higher"), &scene.stored?.status.summary).map(str::to_owned);
    let name = by.and_then(|pod| match pod.contains('/') {
        true => Some(pod.to_owned()),
        false => stored().or_else(|| scene.cluster.pod_name(scene.namespace, pod)),
    });
    let uid = by.filter(|_| name.is_none());
    let whom = match name {
        Some(pod) => format!("pod {pod}, of higher priority"),
        None if message.contains("critical pod") => "a critical pod".to_owned(),
        None => "a pod of higher priority".to_owned(),
    };
    let (node, spec) = (scene.node_name(), &scene.pod.spec);
    let pods = "kubectl get pods -A -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name";
    let class = or(&spec.priority_class_name, "no PriorityClass");
    let finding =
        Finding::new(Stage::Disruption, Cause::Preempted, format!("Preempted on {node} to make room for {whom}."))
            .detail(format!("This pod has priority {} ({class}).", spec.priority))
            .step(match uid {
                Some(uid) => {
                    format!("Find the pod that took its place: `{pods},UID:.metadata.uid | grep {}`", shell_word(uid))
                }
                None => format!("See who took its place: `{pods} --field-selector spec.nodeName={}`", shell_word(node)),
            })
            .step(scene.edit("To keep it running, add capacity, or give it a higher priorityClassName"));
    if spec.priority < 0 { finding.info() } else { finding }
}

fn tainted(scene: &Scene) -> Finding {
    let node = scene.node_name();
    let taints = scene.node().into_iter().flat_map(|it| &it.spec.taints).filter(|taint| taint.effect == "NoExecute");
    let taint = match list(taints) {
        _ if target(scene).is_some_and(|it| it.reason.contains("Device")) => {
            "a NoExecute taint on one of its devices".to_owned()
        }
        none if none.is_empty() => "a NoExecute taint".to_owned(),
        taints => format!("the taint {taints}"),
    };
    Finding::new(
        Stage::Disruption,
        Cause::EvictedByTaint,
        format!("Deleted from {node} because of {taint}, which it does not tolerate or no longer does."),
    )
    .step(format!("Find out who set the taint, and why: `kubectl describe node {}`", shell_word(node)))
}

/// The details and steps for a node that has stopped reporting.
pub fn describe_silence(scene: &Scene, finding: Finding) -> Finding {
    let (node, word) = (scene.node_name(), shell_word(scene.node_name()));
    let silence = scene.node().and_then(|node| node.silence());
    let known = match (&scene.node, silence.and_then(|it| it.last_transition_time)) {
        (_, Some(since)) => format!("The kubelet on {node} has not reported since about {since}."),
        (Lookup::Missing, _) => format!("The Node {node} no longer exists."),
        _ => format!("The Node {node} could not be read; the pod's own status suggests that it is not reporting."),
    };
    finding
        .likely_if(silence.is_none())
        .blame("Node", &scene.pod.spec.node_name)
        .detail(known)
        .detail("The containers' status is the last one that it sent. They may be dead, or running and cut off.")
        .resting_on(scene.events_of(&["NodeNotReady"]))
        .step(format!("Check that the machine is up, and its kubelet and network: `kubectl describe node {word}`"))
        .step(format!(
            "Only once it is really powered off, release its pods and volumes: `kubectl taint node {word} \
             node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`"
        ))
}

pub fn node_lost(scene: &Scene) -> Finding {
    let summary = format!("{} has stopped reporting, so nothing is known of the pod.", scene.node_name());
    describe_silence(scene, Finding::new(Stage::Disruption, Cause::NodeLost, summary))
}
