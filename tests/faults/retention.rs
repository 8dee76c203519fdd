//! How long a diagnosis lasts. This cluster has no garbage collector, so whatever goes, the operator has deleted.

use serde_json::{Value, json};

use crate::{
    proxy::{Answer, Proxy},
    scene::*,
    support::until,
};

fn owners(diagnosis: &Value) -> Vec<&str> {
    diagnosis["metadata"]["ownerReferences"].as_array().unwrap().iter().map(|owner| text(&owner["kind"])).collect()
}

#[test]
fn a_resolved_diagnosis_expires() {
    let ns = LAB.namespace("keep-resolved");
    let operator = start(&ns, &["--keep-resolved=2s"]);
    let pod = crashing(&ns, "web");
    ns.await_diagnosis("web", CRASHING);
    pod.healthy();
    ns.await_absence("poddiagnoses/web");
    assert!(log_lines(&operator).iter().any(|line| line["state"] == "Resolved"));
}

#[test]
fn a_gone_record_says_why_the_pod_failed_and_not_why_it_was_slow_to_go() {
    let ns = LAB.namespace("slow-deletion");
    let _operator = start(&ns, &["--retain=1h", "--grace=1s"]);
    let pod = crashing(&ns, "web");
    let before = ns.await_diagnosis("web", CRASHING);
    // No kubelet confirms the deletion.
    LAB.call("DELETE", &pod.path(), &json!({"gracePeriodSeconds": 1}));
    pod.event("Warning", "FailedKillPod", "error killing pod: context deadline exceeded");
    ns.await_diagnosis("web", "Active Termination/KillFailed");
    pod.delete();
    let gone = ns.await_diagnosis("web", "Gone Run/ApplicationError");
    for field in ["summary", "culprit", "details", "steps"] {
        assert_eq!(gone["status"][field], before["status"][field]);
    }
}

#[test]
fn a_retained_diagnosis_moves_aside_for_a_namesake_and_goes_when_retention_is_switched_off() {
    let ns = LAB.namespace("namesake");
    let mut retaining = start(&ns, &["--retain=1h"]);
    let old = witness(&ns);
    assert_eq!(owners(&ns.diagnosis("witness").unwrap()), ["Pod", "Namespace"]);
    old.delete();
    assert_eq!(owners(&ns.await_diagnosis("witness", "Gone Run/ApplicationError")), ["Namespace"]);

    let new = crashing(&ns, "witness");
    let found = ns.await_diagnosis("witness", CRASHING);
    assert_eq!((text(&found["spec"]["subject"]["uid"]), reasons(&found)), (&*new.uid, vec![]));
    let moved = ns.await_diagnosis(&format!("witness-{}", &old.uid[..8]), "Gone");
    assert_eq!((text(&moved["spec"]["subject"]["uid"]), reasons(&moved)), (&*old.uid, vec!["Scheduled"]));

    retaining.stop();
    let _forgetting = start(&ns, &[]);
    await_names(&ns, &["witness"]);
    ns.await_diagnosis_that("witness", "one owner", |found| owners(found) == ["Pod"]);
}

#[test]
fn five_of_a_workload_outlive_a_deletion_while_the_operator_is_down_and_then_expire() {
    let ns = LAB.namespace("five");
    let pods = replicas(&ns, "web", 8);
    let mut first = start(&ns, &["--retain=1h"]);
    until("eight diagnoses", || ns.diagnoses().len() == 8);
    first.stop();
    pods.iter().for_each(|pod| pod.delete());

    let mut second = start(&ns, &["--retain=1h"]);
    until("five Gone", || ns.diagnoses().iter().map(|it| text(&it["status"]["state"])).eq(["Gone"; 5]));
    await_idle(&second);
    assert_eq!(ns.diagnoses().len(), 5);
    second.stop();
    let _third = start(&ns, &["--retain=3s"]);
    await_names(&ns, &[]);
}

#[test]
fn a_pod_that_dies_and_is_deleted_before_its_turn_leaves_its_evidence() {
    let (ns, proxy) = (LAB.namespace("too-late"), Proxy::new(&LAB));
    let operator = start_behind(&proxy, &ns, &["--retain=1h", "--concurrency=1", "--request-timeout=3s", "--grace=1s"]);
    let [dying, leaving] = ["dying", "leaving"].map(|name| ns.pod(name).create());
    [&dying, &leaving].into_iter().for_each(|pod| _ = pod.healthy());
    dying.event("Normal", "Scheduled", "Successfully assigned");

    // The only place is taken by a write that hangs, for long enough that the deletions would look overdue.
    proxy.rule(|call| call.writes_diagnosis().then_some(Answer::Hang));
    crashing(&ns, "blocker");
    until("the write to hang", || proxy.count(|call| call.writes_diagnosis()) > 0);
    dying.crash_loop(1, 3);
    for pod in [&dying, &leaving] {
        LAB.call("DELETE", &pod.path(), &json!({"gracePeriodSeconds": 30}));
        pod.finished(143);
        pod.delete();
    }
    proxy.pass_everything();

    let found = ns.await_diagnosis("dying", "Gone Run/ApplicationError");
    assert_eq!(reasons(&found), ["Scheduled"]);
    assert_eq!(found["status"]["evidence"]["containers"][0]["lastExit"]["exitCode"], 1);
    ns.await_diagnosis("blocker", CRASHING);
    await_idle(&operator);
    assert_eq!(ns.diagnosis("leaving"), None);
}
