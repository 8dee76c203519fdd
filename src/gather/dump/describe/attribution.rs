//! Which container an event is about. The Event says so in a field that `kubectl describe` does not print.

use std::cmp::Reverse;

use super::events::Row;
use crate::{
    facts::{ContainerView, Probe},
    pattern::{capture, regex},
};

/// The reasons of the events that the kubelet records against a container, and not against the pod.
const OF_A_CONTAINER: [&str; 13] = [
    "Pulling",
    "Pulled",
    "Created",
    "Started",
    "Failed",
    "InspectFailed",
    "ErrImageNeverPull",
    "BackOff",
    "Killing",
    "Unhealthy",
    "ProbeWarning",
    "FailedPostStartHook",
    "FailedPreStopHook",
];

/// The container that the message names, or else the most troubled of those that it fits.
pub fn container_of<'a>(row: &Row, containers: &[ContainerView<'a>]) -> Option<ContainerView<'a>> {
    // The kubelet gives this one failure of the whole pod the same reason as those of a container.
    let is_of_the_pod = row.message.starts_with("error making pod data directories");
    if is_of_the_pod || !OF_A_CONTAINER.contains(&row.reason.as_str()) {
        return None;
    }
    let message = row.message.as_str();
    let name = capture(regex!(r#"[Cc]ontainer:? "?([a-z0-9-]+)"#), message);
    let mut containers = containers.to_vec();
    narrow(&mut containers, |it| Some(it.spec.name.as_str()) == name);
    narrow(&mut containers, |it| message.contains(&format!("\"{}\"", it.spec.image)));
    narrow(&mut containers, |it| probe_in(message, it).is_some());
    narrow(&mut containers, |it| probe_in(message, it).is_some_and(|probe| names_its_port(message, probe)));
    if row.reason == "Failed" {
        narrow(&mut containers, is_refused);
    }
    containers.into_iter().min_by_key(|it| (!is_troubled(it), Reverse(it.status.restart_count)))
}

/// Whether it has had its turn to start, and is neither ready nor done.
pub fn is_troubled(container: &ContainerView) -> bool {
    let status = container.status;
    let is_done = status.state.terminated.as_ref().is_some_and(|exit| exit.exit_code == 0);
    !status.ready && !is_done && status.waiting_reason() != "PodInitializing"
}

/// Keeps those that fit, unless none does.
fn narrow(containers: &mut Vec<ContainerView>, fits: impl Fn(&ContainerView) -> bool) {
    if containers.iter().any(&fits) {
        containers.retain(fits);
    }
}

fn probe_in<'a>(message: &str, container: &ContainerView<'a>) -> Option<&'a Probe> {
    match message.split_once(" probe ")?.0 {
        "Liveness" => container.spec.liveness_probe.as_deref(),
        "Readiness" => container.spec.readiness_probe.as_deref(),
        "Startup" => container.spec.startup_probe.as_deref(),
        _ => None,
    }
}

fn names_its_port(message: &str, probe: &Probe) -> bool {
    probe.port().is_some_and(|port| message.contains(&format!(":{port}")))
}

fn is_refused(container: &ContainerView) -> bool {
    !["", "ContainerCreating", "PodInitializing", "CrashLoopBackOff"].contains(&container.status.waiting_reason())
}
