//! What the garbage collector leaves with `--retain`, and takes without it.

use serde_json::{Value, json};

use super::{LAB, operator};
use crate::support::{Namespace, until, verdict};
use crate::{assert_no_event_lost, await_pod, failing_job, has_event, holding_host_port, items, preempt};

const RETAIN: &[&str] = &["--retain=24h"];

fn owners(diagnosis: &Value) -> Vec<&str> {
    items(&diagnosis["metadata"]["ownerReferences"]).iter().filter_map(|owner| owner["kind"].as_str()).collect()
}

/// The collector drops a dead owner from an object that it has looked at and decided to keep.
fn await_spared(ns: &Namespace, name: &str) -> Value {
    ns.await_diagnosis_that(name, "owned by its namespace alone", |found| owners(found) == ["Namespace"])
}

#[test]
fn a_preempted_pod_deleted_while_the_operator_is_down_leaves_its_evidence() {
    let ns = LAB.namespace("preempted");
    let mut first = operator(&ns, RETAIN);
    let victim = ns.pod("victim").container(holding_host_port()).create();
    victim.healthy();
    preempt(&ns);
    let before = ns.await_diagnosis_that("victim", "preempted, with the event and by whom", |found| {
        let names_it = found["status"]["summary"].to_string().contains("pod urgent");
        verdict(found).ends_with("Disruption/Preempted") && has_event(found, "Preempted") && names_it
    });

    first.stop();
    victim.delete();
    await_spared(&ns, "victim");
    let _second = operator(&ns, RETAIN);
    let after = ns.await_diagnosis("victim", "Gone Disruption/Preempted");
    assert!(after["status"]["goneAt"].is_string(), "{after}");
    assert_no_event_lost(&before, &after);
}

#[test]
fn a_job_deleted_while_the_operator_is_down_leaves_its_evidence() {
    let ns = LAB.namespace("job");
    let mut first = operator(&ns, RETAIN);
    ns.create(failing_job("report"));
    let pod = await_pod(&ns, "job-name=report");
    until("the pod to be scheduled", || LAB.get(&pod.path()).unwrap()["spec"]["nodeName"].is_string());
    pod.event("Normal", "Started", "Started container app");
    pod.finished(3);
    let before = ns.await_diagnosis_that(&pod.name, "ended, with its events", |found| {
        verdict(found) == "Ended Run/ApplicationError" && has_event(found, "Started")
    });

    first.stop();
    ns.delete("jobs/report");
    await_spared(&ns, &pod.name);
    let _second = operator(&ns, RETAIN);
    let after = ns.await_diagnosis(&pod.name, "Gone Run/ApplicationError");
    assert_eq!(after["spec"]["workload"]["name"], "report");
    assert_no_event_lost(&before, &after);
}

#[test]
fn a_retained_diagnosis_expires() {
    let ns = LAB.namespace("expiry");
    let _operator = operator(&ns, &["--retain=10s"]);
    let pod = ns.pod("web").create();
    pod.crash_loop(1, 2);
    ns.await_diagnosis("web", "Active");
    pod.delete();
    ns.await_diagnosis("web", "Gone");
    ns.await_absence("poddiagnoses/web");
}

#[test]
fn a_new_pod_of_the_same_name_moves_the_retained_record_aside() {
    let ns = LAB.namespace("reused");
    let _operator = operator(&ns, RETAIN);
    let old = ns.pod("db-0").create();
    old.crash_loop(1, 2);
    ns.await_diagnosis("db-0", "Active Run/");
    old.delete();
    let new = ns.pod("db-0").create();
    new.waiting("CreateContainerConfigError", "secret \"login\" not found");

    let current = ns.await_diagnosis("db-0", "Active Start/SecretMissing");
    let past = ns.await_diagnosis(&format!("db-0-{}", &old.uid[..8]), "Gone Run/");
    assert_eq!(current["spec"]["subject"]["uid"], new.uid);
    assert_eq!(past["spec"]["subject"]["uid"], old.uid);
}

#[test]
fn once_retention_is_switched_off_nothing_outlives_its_pod() {
    let ns = LAB.namespace("switched-off");
    let mut retaining = operator(&ns, RETAIN);
    let [gone, failing, ended] = ["gone", "failing", "ended"].map(|name| {
        let pod =
            ns.pod(name).spec(json!({"restartPolicy": if name == "ended" { "Never" } else { "Always" }})).create();
        if name == "ended" {
            pod.finished(1)
        } else {
            pod.crash_loop(1, 2)
        };
        assert!(owners(&ns.await_diagnosis(name, "")).contains(&"Namespace"));
        pod
    });
    gone.delete();
    ns.await_diagnosis("gone", "Gone");
    retaining.stop();

    let mut plain = operator(&ns, &[]);
    ns.await_absence("poddiagnoses/gone");
    for pod in [&failing, &ended] {
        ns.await_diagnosis_that(&pod.name, "owned by its pod alone", |found| owners(found) == ["Pod"]);
    }
    plain.stop();
    for pod in [failing, ended] {
        pod.delete();
        ns.await_absence(&format!("poddiagnoses/{}", pod.name));
    }
}
