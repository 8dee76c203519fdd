//! Fields that a description does not print, but that its status and its events give away.

use std::time::Duration;

use super::{attribution::container_of, events::Row};
use crate::facts::{ContainerStatus, Exec, Pod, Probe, Role};

pub fn complete(pod: &mut Pod, rows: &[Row]) {
    mark_sidecars(pod);
    add_failed_hook(pod, rows);
    pod.spec.restart_policy = restart_policy(pod).into();
    // `Terminating` is printed in place of the phase, and only for a pod that has not finished.
    if pod.status.phase.starts_with("Terminating") {
        let has_run = pod.status.container_statuses.iter().any(has_run);
        pod.status.phase = if has_run { "Running" } else { "Pending" }.into();
    }
}

/// How long ago a finished pod was deleted. kubectl does not print `Terminating` for one, but the kubelet stops the
/// main containers with no reason given only for a deletion.
pub fn age_of_deletion(pod: &Pod, rows: &[Row]) -> Option<Duration> {
    let has_other_reason = !pod.status.reason.is_empty() || rows.iter().any(|row| row.reason == "SandboxChanged");
    if !pod.is_finished() || has_other_reason {
        return None;
    }
    let containers = Vec::from_iter(pod.container_views());
    let mut stops = rows.iter().filter(|row| row.reason == "Killing" && row.message.starts_with("Stopping container"));
    stops.find(|row| container_of(row, &containers).is_some_and(|it| it.role == Role::App)).map(|row| row.last_age)
}

/// A hook that has failed exists, although what it runs is not shown.
fn add_failed_hook(pod: &mut Pod, rows: &[Row]) {
    let Some(failure) = rows.iter().rfind(|row| row.reason == "FailedPostStartHook") else { return };
    let Some(failed) = container_of(failure, &Vec::from_iter(pod.container_views())) else { return };
    let name = failed.spec.name.clone();
    let hook = Probe { exec: Some(Exec { command: vec!["(not shown)".into()] }), ..Probe::default() };
    let mut containers = pod.spec.init_containers.iter_mut().chain(&mut pod.spec.containers);
    if let Some(container) = containers.find(|it| it.name == name) {
        container.lifecycle.get_or_insert_default().post_start = Some(hook);
    }
}

pub fn has_run(status: &ContainerStatus) -> bool {
    status.state.running.is_some() || status.last_exit().is_some()
}

fn has_succeeded(status: &ContainerStatus) -> bool {
    status.state.terminated.as_ref().is_some_and(|exit| exit.exit_code == 0)
}

/// Only a sidecar can have a probe, be ready while it runs, or let a later container start before it has succeeded.
fn mark_sidecars(pod: &mut Pod) {
    let containers: Vec<_> = pod.container_views().collect();
    let last_to_run = containers.iter().rposition(|it| has_run(it.status)).unwrap_or_default();
    let is_sidecar = |place: usize| {
        let (spec, status) = (containers[place].spec, containers[place].status);
        let has_probe = spec.startup_probe.is_some() || spec.liveness_probe.is_some() || spec.readiness_probe.is_some();
        // When the sandbox is made anew, plain init containers run again after the others have.
        let is_overtaken = containers[place + 1..].iter().any(|it| it.status.state.running.is_some())
            || (place < last_to_run && pod.condition("Initialized").is_some_and(|it| it.is_true()));
        has_probe || (!has_succeeded(status) && (status.ready || is_overtaken))
    };
    let sidecars: Vec<_> = (0..pod.spec.init_containers.len()).filter(|place| is_sidecar(*place)).collect();
    for place in sidecars {
        pod.spec.init_containers[place].restart_policy = "Always".into();
    }
}

fn restart_policy(pod: &Pod) -> &'static str {
    let statuses = &pod.status.container_statuses;
    let has_restarted = pod.statuses().any(ContainerStatus::has_restarted);
    let ends = if has_restarted { "OnFailure" } else { "Never" };
    match pod.metadata.controller().map(|owner| owner.kind.as_str()) {
        Some("ReplicaSet" | "StatefulSet" | "DaemonSet" | "ReplicationController") => "Always",
        Some("Job") => ends,
        // Under `Always` a pod finishes only when it is stopped, which gives it a reason.
        _ if pod.is_finished() && pod.status.reason.is_empty() => ends,
        // Under `Always` a container that has ended is started again at once.
        _ if statuses.iter().any(|it| has_succeeded(it) && !it.has_restarted()) => ends,
        _ => "Always",
    }
}
