//! What the operator tells other tools: its Events, its log lines and its metrics.

use serde_json::{Value, json};

use crate::{
    scene::*,
    support::{Namespace, Pod, ago, eventually, until},
};

fn oom_killed(pod: &Pod, restarts: u32) {
    let exit =
        json!({"terminated": {"exitCode": 137, "reason": "OOMKilled", "startedAt": ago(1), "finishedAt": ago(0)}});
    pod.containers(
        "Running",
        0,
        json!({"restartCount": restarts, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": exit}),
    );
}

fn our_events(ns: &Namespace) -> Vec<String> {
    let line = |it: &Value| {
        format!("{} {}", text(&it["involvedObject"]["name"]), text(&it["message"]).split(':').next().unwrap())
    };
    ns.list("events?fieldSelector=reason=Diagnosed,reportingComponent=poddiagnosis").iter().map(line).collect()
}

#[test]
fn a_cause_is_announced_once_when_found_changed_and_closed() {
    let ns = LAB.namespace("announced");
    crashing(&ns, "old");
    let operator = start(&ns, &[]);
    ns.await_diagnosis("old", CRASHING);
    let pod = crashing(&ns, "web");
    ns.await_diagnosis("web", CRASHING);
    oom_killed(&pod, 4);
    ns.await_diagnosis("web", "Active Run/OOMKilled");
    until("two Events", || our_events(&ns).len() >= 2);
    pod.healthy();
    assert_eq!(reasons(&ns.await_diagnosis("web", "Resolved")), [""; 0]);
    assert_eq!(our_events(&ns), ["web Run/ApplicationError", "web Run/OOMKilled"]);

    let lines = eventually("three lines", || {
        let lines: Vec<_> = log_lines(&operator).into_iter().filter(|line| line["name"] == "web").collect();
        if lines.len() == 3 { Ok(lines) } else { Err(lines) }
    });
    let told = |line: &Value| ["event", "state", "cause", "previous_cause"].map(|key| text(&line[key])).join(" ");
    let story =
        ["opened Active ApplicationError ", "changed Active OOMKilled ApplicationError", "closed Resolved OOMKilled "];
    assert_eq!(lines.iter().map(told).collect::<Vec<_>>(), story);
    let manual = include_str!("../../docs/operator.md");
    let keys =
        lines[0].as_object().unwrap().keys().filter(|key| !["timestamp", "level", "message"].contains(&key.as_str()));
    assert_eq!(keys.filter(|key| !manual.contains(&format!("`{key}`"))).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn deaths_are_counted_by_cause_and_series_go_on_recovery() {
    let ns = LAB.namespace("counted");
    let old = crashing(&ns, "old");
    let operator = start(&ns, &["--container-metrics", "--events=false", "--keep-resolved=0s"]);
    assert!(operator.metrics().contains("poddiagnosis_terminations_total{cause=\"OOMKilled\"} 0\n"));
    let pod = ns.pod("web").create();
    pod.healthy();
    for restarts in 0..2 {
        oom_killed(&pod, restarts);
        await_metric(&operator, "terminations_total", &[("cause", "OOMKilled")], restarts as usize + 1);
    }
    await_metric(&operator, "container_restarts", &[("pod_uid", &pod.uid), ("container", "app")], 1);
    await_metric(&operator, "container_exit_code", &[("pod", "web")], 137);
    await_metric(&operator, "container_info", &[("last_termination_reason", "OOMKilled"), ("cause", "OOMKilled")], 1);
    let series = [
        ("namespace", "counted"),
        ("workload_kind", "Pod"),
        ("workload", "web"),
        ("severity", "Warning"),
        ("stage", "Run"),
    ];
    await_metric(&operator, "diagnoses", &series, 1);

    [&pod, &old].into_iter().for_each(|pod| _ = pod.healthy());
    until("the series to go", || !operator.metrics().contains("namespace=\"counted\""));
    assert_eq!(operator.metric("poddiagnosis_terminations_total", &[]), 2.0);
    assert_eq!(our_events(&ns), [""; 0]);
}

#[test]
fn only_a_kill_at_the_deadline_is_a_grace_period_kill() {
    let ns = LAB.namespace("graceless");
    let operator = start(&ns, &[]);
    for (name, grace) in [("prompt", 300), ("deaf", 1)] {
        let pod = ns.pod(name).create();
        pod.healthy();
        let deadline =
            LAB.call("DELETE", &pod.path(), &json!({"gracePeriodSeconds": grace}))["metadata"]["deletionTimestamp"]
                .take();
        let end = if name == "deaf" { deadline } else { ago(0).into() };
        pod.containers(
            "Failed",
            0,
            json!({"state": {"terminated": {"exitCode": 137, "reason": "Error", "finishedAt": end}}}),
        );
        pod.delete();
    }
    crashing(&ns, "marker");
    await_names(&ns, &["marker"]);
    assert_eq!(operator.metric("poddiagnosis_grace_period_kills_total", &[]), 1.0);
}

#[test]
fn address_headroom_follows_the_nodes() {
    let operator = start(&LAB.namespace("headroom"), &["--pod-range=10.4.0.0/22"]);
    LAB.create(&json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "blocky"}, "spec": {"podCIDR": "10.4.1.0/24"}}));
    await_metric(&operator, "address_nodes_left", &[], 3);
    assert_eq!(operator.metric("poddiagnosis_address_headroom_ratio", &[]), 0.75);
    LAB.delete("/api/v1/nodes/blocky");
}

#[test]
fn the_end_of_the_grace_period_needs_no_news_and_scheduled_is_remembered() {
    let ns = LAB.namespace("alarm");
    let _operator = start(&ns, &["--grace=2s"]);
    let pod = ns.pod("web").create();
    pod.healthy();
    let event = pod.event("Normal", "Scheduled", "Successfully assigned");
    ns.delete(&format!("events/{}", text(&event["metadata"]["name"])));
    let waiting = json!({"reason": "InvalidImageName", "message": "Failed to apply default image tag"});
    pod.containers("Pending", 0, json!({"state": {"waiting": waiting}}));
    assert_eq!(reasons(&ns.await_diagnosis("web", "Active Image/InvalidImageName")), ["Scheduled"]);
}
