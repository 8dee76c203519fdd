//! The product as it is installed: from the chart, under its own ServiceAccount, among real controllers.
//!
//! `on_node` needs a kubelet, and is run by `make test-node`. `control_plane` does not.

mod control_plane;
mod on_node;
#[path = "../support/mod.rs"]
mod support;

use serde_json::{Value, json};

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn frozen_events(diagnosis: &Value) -> &[Value] {
    items(&diagnosis["status"]["evidence"]["events"])
}

fn has_event(diagnosis: &Value, reason: &str) -> bool {
    frozen_events(diagnosis).iter().any(|event| event["reason"] == reason)
}

fn has_log_line(diagnosis: &Value, text: &str) -> bool {
    diagnosis["status"]["evidence"]["logs"].to_string().contains(text)
}

#[track_caller]
fn assert_no_event_lost(before: &Value, after: &Value) {
    assert!(!frozen_events(before).is_empty(), "nothing was frozen in {before}");
    for event in frozen_events(before) {
        assert!(frozen_events(after).iter().any(|kept| kept["uid"] == event["uid"]), "{event} is not in {after}");
    }
}

/// The diagnosis states each fact in its own words, not only in its evidence.
#[track_caller]
fn assert_explains(diagnosis: &Value, facts: &[&str]) {
    let text = ["summary", "details", "nextSteps", "changes"].map(|key| diagnosis["status"][key].to_string()).concat();
    for fact in facts {
        assert!(text.contains(fact), "{fact} is not in {text}");
    }
}

/// A Deployment of one container, which is busybox unless `container` says otherwise.
fn deployment(name: &str, replicas: u32, container: Value) -> Value {
    let mut app = json!({"name": "app", "image": support::BUSYBOX});
    support::merge(&mut app, container);
    json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name},
        "spec": {
            "replicas": replicas, "selector": {"matchLabels": {"app": name}},
            "template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": [app]}},
        },
    })
}

/// A Job with one attempt, which fails.
fn failing_job(name: &str) -> Value {
    let script = "echo table orders is $(echo locked) >&2; exit 3";
    json!({
        "apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name},
        "spec": {"backoffLimit": 0, "template": {"spec": {
            "restartPolicy": "Never",
            "containers": [{"name": "app", "image": support::BUSYBOX, "command": ["sh", "-c", script]}],
        }}},
    })
}

/// A container that only one pod on a node can have, so that another must preempt it.
fn holding_host_port() -> Value {
    json!({"ports": [{"containerPort": 80, "hostPort": 8080}]})
}

/// Creates a pod that takes the host port from whoever has it.
fn preempt(namespace: &support::Namespace) {
    namespace.lab.create(&json!({
        "apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "urgent"}, "value": 1000,
    }));
    // Admission learns of the class from a cache.
    let pod = namespace.pod("urgent").unbound().container(holding_host_port());
    let pod = pod.spec(json!({"priorityClassName": "urgent"})).manifest;
    support::eventually("the urgent pod", || namespace.lab.try_call("POST", &namespace.path("pods"), &pod));
}

/// The first pod that the selector matches.
fn await_pod<'a>(namespace: &support::Namespace<'a>, selector: &str) -> support::Pod<'a> {
    let path = format!("pods?labelSelector={selector}");
    namespace.adopt(support::eventually(&path, || namespace.list(&path).pop().ok_or("none")))
}
