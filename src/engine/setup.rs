//! A container that reads `ContainerCreating` or `PodInitializing`. Status cannot tell volumes from the sandbox from a
//! pull in progress, so this is where events pick the stage.

use std::time::Duration;

use super::{
    finding::{Finding, or},
    image,
    inquiry::latest,
    sandbox,
    scene::{Scene, called},
    start,
    triage::{Kind, Trouble},
    volumes,
};
use crate::{
    api::{Cause, Event, Stage},
    evidence::shell_word,
    facts::{Condition, Member},
    time::Time,
};

/// The kubelet's rate limit lets an event that keeps repeating fall this far behind.
const EVENT_LAG: Duration = Duration::from_secs(6 * 60);

/// When the kubelet last took a step with the pod.
pub fn began(scene: &Scene) -> Option<Time> {
    let finished = scene.pod.statuses().filter_map(|it| it.last_exit()?.finished_at);
    let started = scene.pod.statuses().filter_map(|it| it.running_since());
    finished.chain(started).chain(scene.transition("PodScheduled")).chain(scene.pod.status.start_time).max()
}

/// Whether status proves that the volumes are mounted and the sandbox is up.
fn has_sandbox(scene: &Scene) -> bool {
    let pod = scene.pod;
    let is_running = pod.statuses().any(|status| status.state.running.is_some());
    match pod.condition("PodReadyToStartContainers") {
        Some(condition) => condition.is_true() || is_running,
        // A host-network pod is given its node's address at once.
        None => is_running || (!pod.status.pod_ip.is_empty() && !pod.spec.host_network),
    }
}

pub fn trouble<'a>(scene: &Scene<'a>, member: Member<'a>) -> Trouble<'a> {
    let (grace, patience) = (scene.policy.grace, scene.policy.patience);
    let began = scene.sane(began(scene));
    let progress = latest(scene.container_events(member, &["Pulling", "Pulled", "Created", "Started", "Failed"]));
    let progress = progress.filter(|event| event.last_seen + Duration::from_secs(5) >= began);
    let moved = progress.map(|event| event.last_seen);
    let sandbox_since = scene.pod.condition("PodReadyToStartContainers").filter(|it| it.is_true());
    let stands = |event: &&Event| {
        Some(event.last_seen) > moved.max(sandbox_since.and_then(|it| it.last_transition_time))
            && event.last_seen + EVENT_LAG >= began
    };
    let in_sandbox = sandbox::complaint(scene).filter(stands);
    // A volume that fails to refresh under a running sandbox holds nothing up.
    let in_volumes = volumes::complaint(scene).filter(stands).filter(|_| !has_sandbox(scene));
    let refused = |kind, stage, reasons: &[&str], wait| {
        let first = scene.events_of(reasons).find(|event| event.last_seen >= began).map(|event| event.first_seen);
        Trouble::new(kind, stage, scene.sane(first).max(began), wait)
    };
    match (in_volumes, in_sandbox) {
        (Some(volume), sandbox) if sandbox.is_none_or(|sandbox| is_stuck_at_volumes(scene, volume, sandbox)) => {
            let wait = if volumes::is_passing(volume) { patience } else { grace };
            return refused(Kind::Volumes, Stage::Volumes, &volumes::REASONS, wait);
        }
        (_, Some(_)) => return refused(Kind::Sandbox, Stage::Sandbox, &sandbox::REASONS, grace),
        _ => {}
    }
    let has_hook = member.spec.post_start().is_some();
    let stage = match progress.map(|event| event.reason.as_str()) {
        // The status has not caught up with the event yet.
        Some("Failed") if progress.is_some_and(|event| image::is_pull_failure(&event.message)) => {
            return refused(Kind::Pull(member), Stage::Image, &["Failed"], grace);
        }
        Some("Failed") => return refused(Kind::Start(member), Stage::Start, &["Failed"], start::wait(scene, member)),
        Some("Pulling") => Stage::Image,
        Some(_) => Stage::Start,
        None if !has_sandbox(scene) => Stage::NodeSetup,
        None if has_hook || !member.status.image_id.is_empty() => Stage::Start,
        None => Stage::Image,
    };
    Trouble::new(Kind::Silent(member), stage, scene.sane(moved).max(began), patience)
}

/// The kubelet checks the network first, then mounts volumes, then makes the sandbox.
fn is_stuck_at_volumes(scene: &Scene, volume: &Event, sandbox: &Event) -> bool {
    if volumes::is_passing(volume) {
        return false;
    }
    match sandbox.reason.as_str() {
        "NetworkNotReady" => volume.last_seen > sandbox.last_seen && !sandbox::node_lacks_network(scene),
        _ => volume.last_seen > sandbox.last_seen + EVENT_LAG,
    }
}

pub fn explain_silence(scene: &Scene, stage: Stage, member: Member) -> Finding {
    let (node, name) = (scene.node_name(), called(member));
    let kubelet_log = format!("journalctl -u kubelet -n 50 -g {}", scene.pod_word());
    let ask_kubelet = format!("See what the kubelet is waiting for: {}", scene.on_node(&kubelet_log));
    let hook = member.spec.post_start();
    let has_started = scene.container_events(member, &["Started"]).next();
    match (stage, hook) {
        (Stage::Image, _) => image::slow(scene, member).in_container(&member.spec.name),
        (Stage::Start, Some(hook)) if has_started.is_some() => {
            let hook = scene.quote(&hook.to_string(), 200);
            Finding::new(
                stage,
                Cause::PostStartHookFailed,
                format!("The postStart hook of {name} has not returned: {hook}"),
            )
            .likely()
            .in_container(&member.spec.name)
            .resting_on(has_started)
            .detail(format!("The kubelet started the container and reports it as running only once {hook} ends."))
            .step(scene.edit("Make the hook return, or move its work into an init container"))
        }
        (Stage::Start, _) => {
            Finding::new(stage, Cause::Unknown, format!("{name} has not started on {node}, and nothing says why."))
                .blind()
                .in_container(&member.spec.name)
                .step(ask_kubelet)
        }
        _ => {
            let was_seen = scene.pod.statuses().next().is_some() || scene.pod.status.start_time.is_some();
            let summary = match was_seen {
                true => format!(
                    "Stuck on {node} before any container started: at its volumes, its sandbox or its first pull."
                ),
                false => format!("Bound to {node}, whose kubelet has never reported on the pod."),
            };
            let claims = scene.pod.spec.volumes.iter().filter_map(|volume| volume.claim_name(&scene.pod.metadata.name));
            let claims = claims.take(1).map(|claim| {
                let describe = scene.kubectl(format!("describe pvc {}", shell_word(&claim)));
                format!(
                    "A volume that does not attach or mount can be silent: {describe}, `kubectl get volumeattachments`"
                )
            });
            let not_ready: Vec<_> = scene
                .node()
                .into_iter()
                .flat_map(|it| it.abnormal_conditions())
                .map(|it: &Condition| {
                    format!(
                        "{node} reports {}={}: {}.",
                        it.r#type,
                        it.status,
                        or(&scene.quote(&it.message, 240), "no message")
                    )
                })
                .collect();
            Finding::new(Stage::NodeSetup, Cause::Unknown, summary)
                .blind()
                .detail(
                    "Only events tell those stages apart, and none is left that does. They expire, and can be dropped.",
                )
                .blame("Node", if was_seen && not_ready.is_empty() { "" } else { &scene.pod.spec.node_name })
                .details(not_ready)
                .steps(claims)
                .step(ask_kubelet)
        }
    }
}
