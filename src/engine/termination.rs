//! The Termination stage: what holds a deletion that is past its deadline.

use super::{
    disruption,
    finding::{Finding, list},
    inquiry::latest,
    sandbox,
    scene::Scene,
};
use crate::{
    api::{Cause, Stage},
    evidence::shell_word,
    facts::Lookup,
};

pub fn explain(scene: &Scene) -> Finding {
    let rules = [node_lost, kill_failed, finalizer];
    let finding = rules.iter().find_map(|rule| rule(scene)).unwrap_or_else(|| unexplained(scene));
    finding.details(
        scene.pod.metadata.deletion_timestamp.map(|deadline| format!("It should have been gone by {deadline}.")),
    )
}

/// The kubelet confirms that it is done by setting the grace period to zero.
fn only_a_finalizer_is_left(scene: &Scene) -> bool {
    let pod = scene.pod;
    let is_stopped = pod.statuses().all(|status| status.state.running.is_none());
    let is_confirmed = pod.metadata.deletion_grace_period_seconds == 0 && (is_stopped || pod.is_finished());
    (is_confirmed || pod.spec.node_name.is_empty()) && !pod.metadata.finalizers.is_empty()
}

fn node_lost(scene: &Scene) -> Option<Finding> {
    let is_lost = match &scene.node {
        Lookup::Found(node) => node.silence().is_some(),
        _ => super::triage::silent_node(scene).is_some(),
    };
    (is_lost && !only_a_finalizer_is_left(scene)).then(|| {
        let summary = format!(
            "It cannot finish terminating: {} has stopped reporting, so no kubelet confirms it.",
            scene.node_name()
        );
        let is_stateful = scene.owner().0 == "StatefulSet";
        let finding = Finding::new(Stage::Termination, Cause::NodeLost, summary)
            .details(is_stateful.then(|| "The StatefulSet makes no replacement until this pod is gone.".to_owned()));
        disruption::describe_silence(scene, finding)
    })
}

fn kill_failed(scene: &Scene) -> Option<Finding> {
    let event = latest(scene.events_of(&["FailedKillPod"]))?;
    if only_a_finalizer_is_left(scene) {
        return None;
    }
    let (node, gist) = (scene.node_name(), scene.root_of(&event.message, 90));
    let finding = match sandbox::plugin(&event.message) {
        Some(plugin) => Finding::new(
            Stage::Termination,
            Cause::KillFailed,
            format!("The network plugin {plugin} cannot tear the pod down: {gist}."),
        )
        .step(format!("Find the plugin's pod on {node}, and restart it: {}", sandbox::agents_on_node(scene))),
        None => Finding::new(
            Stage::Termination,
            Cause::KillFailed,
            format!("The runtime on {node} cannot stop the pod: {gist}."),
        )
        .step(format!("Look for a hung runtime or a process stuck on I/O: {}", scene.runtime_log())),
    };
    let finding = finding.blame("Node", &scene.pod.spec.node_name).detail(format!("The fault is on node {node}."));
    Some(finding.details(scene.said("The kubelet", &event.message)).resting_on([event]).step(force(scene)))
}

fn finalizer(scene: &Scene) -> Option<Finding> {
    let finalizers = &scene.pod.metadata.finalizers;
    let (first, names) = (finalizers.first()?, list(finalizers));
    let patch =
        shell_word(&serde_json::json!({"metadata": {"$deleteFromPrimitiveList/finalizers": [first]}}).to_string());
    let is_running = scene.pod.statuses().any(|status| status.state.running.is_some());
    let finding = Finding::new(
        Stage::Termination,
        Cause::FinalizerPending,
        format!("Its deletion waits for the finalizer {names}, which nothing has removed."),
    )
    .likely_if(is_running)
    .detail(match is_running {
        true => "A container still reads as running, so the kubelet may be holding it up too.",
        false => "Its containers have stopped. Only the controller that owns the finalizer is left to act.",
    })
    .step(format!("Check that the controller behind {first} is running; it may have clean-up to do."))
    .step(format!(
        "If that controller is gone for good, skip its clean-up: {}",
        scene.kubectl(format!("patch pod {} -p {patch}", scene.pod_word()))
    ));
    Some(finding)
}

fn force(scene: &Scene) -> String {
    let delete = scene.kubectl(format!("delete pod {} --force --grace-period=0", scene.pod_word()));
    format!("As a last resort, remove the record, which does not stop its processes: {delete}")
}

fn unexplained(scene: &Scene) -> Finding {
    let running = list(scene.pod.statuses().filter(|it| it.state.running.is_some()).map(|it| &it.name));
    let state = match running.is_empty() {
        true => "Its containers have stopped, so a volume that will not unmount is a suspect.".to_owned(),
        false => format!("{running} still reads as running, although it should have been killed by now."),
    };
    let summary =
        format!("The kubelet on {} has not finished deleting the pod, and has not said why.", scene.node_name());
    Finding::new(Stage::Termination, Cause::Unknown, summary)
        .blind()
        .blame("Node", &scene.pod.spec.node_name)
        .detail(state)
        .step(format!(
            "Read the kubelet's log: {}",
            scene.on_node(&format!("journalctl -u kubelet -n 50 -g {}", shell_word(&scene.pod.metadata.uid)))
        ))
        .step(force(scene))
}
