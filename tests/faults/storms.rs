//! Many pods at once: the calls that they cost, the order in which they are served, and the caps.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{
    logs::{died, lines, log_of},
    proxy::Proxy,
    scene::*,
    support::{Namespace, Pod, consistently, until},
};

fn ended<'a>(ns: &Namespace<'a>, name: &str) -> Pod<'a> {
    let pod = ns.pod(name).spec(json!({"restartPolicy": "Never"})).create();
    pod.finished(1);
    pod
}

/// The names of the diagnoses, in the order in which they were created.
fn created(proxy: &Proxy) -> Vec<String> {
    let creates = proxy.calls(|call| call.writes_diagnosis() && call.method == "POST");
    creates
        .iter()
        .map(|call| text(&serde_json::from_str::<Value>(&call.body).unwrap()["metadata"]["name"]).to_owned())
        .collect()
}

#[test]
fn a_storm_costs_two_writes_a_pod_and_a_restart_none() {
    const PODS: usize = 60;
    let (ns, proxy) = (LAB.namespace("storm"), Proxy::new(&LAB));
    for pod in replicas(&ns, "web", PODS) {
        let exit = json!({"exitCode": 1, "reason": "Error", "startedAt": "2026-01-01T00:00:00Z", "finishedAt": "2026-01-01T00:00:10Z"});
        pod.containers("Running", 60, json!({"restartCount": 3, "state": {"terminated": exit}}));
        pod.event("Warning", "BackOff", "Back-off restarting failed container");
    }
    proxy.rule(|call| call.is_log().then(|| log_of("fatal: out of cheese")));
    let began = Instant::now();
    let mut first = start_behind(&proxy, &ns, &["--log-rate=15"]);
    until("every log", || ns.diagnoses().iter().filter(|it| !lines(it).is_empty()).count() == PODS);
    await_idle(&first);
    assert!(began.elapsed() >= Duration::from_secs(3), "the logs were fetched faster than their rate");
    assert!(proxy.count(|call| call.writes_diagnosis()) <= 2 * PODS);
    assert_eq!(proxy.count(|call| call.is_log()), PODS);
    let others =
        proxy.calls(|call| call.path.contains("/namespaces/storm/") && !call.writes_diagnosis() && !call.is_log());
    assert!(others.len() <= 10, "{others:#?}");
    first.stop();

    let writes = proxy.count(|call| call.method != "GET");
    let second = start_behind(&proxy, &ns, &["--log-rate=1000"]);
    await_idle(&second);
    consistently(Duration::from_secs(1), || assert_eq!(proxy.calls(|call| call.method != "GET")[writes..].len(), 0));
    await_metric(&second, "diagnoses", &[("workload", "web"), ("cause", "ApplicationError")], PODS);
}

#[test]
fn pods_that_start_finish_and_leave_in_order_cost_no_calls() {
    let (ns, proxy) = (LAB.namespace("churn"), Proxy::new(&LAB));
    let operator = start_behind(&proxy, &ns, &["--retain=1h", "--grace=1h"]);
    let owner = deployment(&ns, "web");
    for number in 0..3 {
        let pod = ns.pod(&format!("web-{number}")).owner(&owner).spec(json!({"restartPolicy": "Never"})).create();
        pod.containers("Pending", 0, json!({"state": {"waiting": {"reason": "ContainerCreating"}}}));
        await_idle(&operator);
        pod.healthy();
        LAB.call("DELETE", &pod.path(), &json!({"gracePeriodSeconds": 30}));
        pod.finished(number);
        pod.delete();
    }
    crashing(&ns, "marker");
    await_names(&ns, &["marker"]);
    let calls = proxy.calls(|call| call.path.contains("/churn/") && !format!("{call:?}").contains("marker"));
    assert!(calls.is_empty(), "{calls:#?}");
}

#[test]
fn every_workload_and_namespace_gets_an_early_turn_and_the_long_dead_wait() {
    let (ns, other, proxy) = (LAB.namespace("fair"), LAB.namespace("fair-too"), Proxy::new(&LAB));
    (0..20).for_each(|number| _ = ended(&ns, &format!("a-dead-{number}")));
    replicas(&ns, "big", 20);
    replicas(&ns, "small", 1);
    replicas(&other, "tiny", 1);
    let began = Instant::now();
    let _operator =
        start_behind(&proxy, &ns, &["--namespaces=fair-too", "--concurrency=1", "--write-rate=14", "--logs=false"]);
    until("every diagnosis", || created(&proxy).len() == 42);
    assert!(began.elapsed() >= Duration::from_millis(1900), "the writes were faster than their rate");
    // The backlog is given a turn now and then, so how many come early depends on the machine's speed.
    let order = created(&proxy);
    let live: Vec<_> = order.iter().filter(|name| !name.starts_with("a-dead")).collect();
    assert_eq!(live[..3], ["big-000", "tiny-000", "small-000"]);
    assert!(order[0] == "big-000" && order[41].starts_with("a-dead"), "{order:?}");
}

#[test]
fn at_a_cap_the_resolved_and_the_ended_make_room_and_the_rest_are_counted() {
    let ns = LAB.namespace("capped");
    let operator = start(&ns, &["--max-diagnoses-per-namespace=3"]);
    let (first, mended, _) = (crashing(&ns, "a"), crashing(&ns, "mended"), ended(&ns, "ended"));
    await_names(&ns, &["a", "ended", "mended"]);
    mended.healthy();
    ns.await_diagnosis("mended", "Resolved");
    crashing(&ns, "b");
    await_names(&ns, &["a", "b", "ended"]);
    crashing(&ns, "c");
    await_names(&ns, &["a", "b", "c"]);
    crashing(&ns, "d");
    await_metric(&operator, "unstored_diagnoses", &[], 2);
    await_metric(&operator, "diagnoses", &[("state", "Active")], 4);
    await_metric(&operator, "diagnoses", &[("state", "Ended")], 1);
    assert_eq!(warnings(&operator).iter().filter(|it| it.contains("--max-diagnoses-per-namespace")).count(), 1);

    first.healthy();
    await_names(&ns, &["b", "c", "d"]);
}

#[test]
fn at_a_cap_a_crowd_of_replicas_makes_room_for_the_first_pod_of_another_workload() {
    let (ns, proxy) = (LAB.namespace("crowd"), Proxy::new(&LAB));
    proxy.rule(|call| call.is_log().then(|| log_of("fatal: out of cheese")));
    replicas(&ns, "big", 24);
    let operator = start_behind(&proxy, &ns, &["--max-diagnoses-per-namespace=22", "--concurrency=1"]);
    await_metric(&operator, "unstored_diagnoses", &[], 2);
    replicas(&ns, "small", 3);
    await_metric(&operator, "unstored_diagnoses", &[], 5);

    // The crowd keeps twenty, so only one of these finds room.
    died(&ns, "second");
    ns.await_diagnosis_that("second", "its log", |found| !lines(found).is_empty());
    crashing(&ns, "third");
    await_metric(&operator, "unstored_diagnoses", &[], 7);
    await_idle(&operator);
    let count = |prefix| ns.diagnoses().iter().filter(|it| text(&it["metadata"]["name"]).starts_with(prefix)).count();
    assert_eq!(["big", "small", "second", "third"].map(count), [20, 1, 1, 0]);
    assert_eq!(proxy.count(|call| call.method == "DELETE"), 2);
}

#[test]
fn the_caps_on_all_diagnoses_and_on_bytes_hold_under_concurrency() {
    let ns = LAB.namespace("totals");
    replicas(&ns, "web", 30);
    let operator = start(&ns, &["--max-stored-bytes=24Ki"]);
    await_metric(&operator, "diagnoses", &[], 30);
    await_idle(&operator);
    let stored = ns.diagnoses();
    let bytes: usize = stored.iter().map(|it| it.to_string().len()).sum();
    assert!((12 << 10..=24 << 10).contains(&bytes), "{bytes}");
    drop(operator);

    let operator = start(&ns, &["--max-diagnoses=20"]);
    await_metric(&operator, "diagnoses", &[], 30);
    await_idle(&operator);
    assert_eq!((ns.diagnoses().len(), operator.metric("poddiagnosis_unstored_diagnoses", &[])), (20, 10.0));
}

#[test]
fn beyond_the_limit_on_suspects_every_workload_is_still_seen_and_the_rest_follow() {
    let ns = LAB.namespace("crowded");
    let big = replicas(&ns, "big", 23);
    replicas(&ns, "small", 1);
    let operator = start(&ns, &["--max-suspects=10", "--keep-resolved=0s", "--watch-timeout=1s"]);
    await_metric(&operator, "diagnoses", &[("workload", "big")], 20);
    await_metric(&operator, "diagnoses", &[("workload", "small")], 1);
    assert!(operator.metric("poddiagnosis_dropped_total", &[("reason", "suspect")]) >= 3.0);
    big[..20].iter().for_each(|pod| _ = pod.healthy());
    await_names(&ns, &["big-020", "big-021", "big-022", "small-000"]);
}
