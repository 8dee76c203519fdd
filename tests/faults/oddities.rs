//! Objects at the edges of what Kubernetes allows, and diagnoses that others have written.

use serde_json::{Value, json};

use crate::{
    scene::*,
    support::{BUSYBOX, ago, repository, verdict},
};

#[test]
fn long_names_many_containers_and_future_times_are_all_stored() {
    let ns = LAB.namespace("edges");
    let mut operator = start(&ns, &[]);
    witness(&ns);
    let long = "n".repeat(253);
    crashing(&ns, &long);
    let workload = "w".repeat(200);
    let replica = replicas(&ns, &workload, 1).remove(0);
    let containers: Vec<_> =
        (0..100).map(|number| json!({"name": format!("{number:c>63}"), "image": BUSYBOX})).collect();
    ns.pod("crowd").spec(json!({"containers": containers})).create().crash_loop(1, 3);
    let early = ns.pod("early").create();
    let mut event = early.event_manifest("Warning", "BackOff", "Back-off restarting failed container");
    (event["firstTimestamp"], event["lastTimestamp"]) = (json!("9999-01-01T00:00:00Z"), json!("9999-01-01T00:00:00Z"));
    ns.create(event);
    let exit = json!({"terminated": {"exitCode": 1, "reason": "Error", "startedAt": ago(-86_400), "finishedAt": ago(-86_500)}});
    early.containers(
        "Running",
        -86_400,
        json!({"restartCount": 1, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": exit}),
    );

    assert_sound(&ns, &mut operator, &[&long, &replica.name, "crowd", "early"]);
    let found = ns.diagnosis(&replica.name).unwrap();
    assert_eq!(found["spec"]["workload"]["name"], workload);
    let label = text(&found["metadata"]["labels"]["poddiagnosis.dev/workload"]);
    assert_eq!(operator.metric("poddiagnosis_diagnoses", &[("workload", label)]), 1.0);
    assert!(ns.diagnosis("crowd").unwrap().to_string().len() <= 32 << 10);
    crate::support::until("an Event on the long name", || {
        ns.list("events").iter().any(|it| it["involvedObject"]["name"] == long)
    });
    await_idle(&operator);
}

#[test]
fn an_event_with_no_uid_counts_and_one_from_another_namespace_does_not() {
    let (ns, tenant) = (LAB.namespace("victim"), LAB.namespace("tenant"));
    let pod = ns.pod("web").create();
    // Only an event with an `eventTime` may name another namespace than its own.
    tenant.create(pod.event_manifest("Warning", "FailedScheduling", "planted by a tenant"));
    let mut anonymous = pod.event_manifest("Normal", "TaintManagerEviction", "Cancelling deletion of Pod victim/web");
    anonymous["involvedObject"]["uid"] = Value::Null;
    ns.create(anonymous);
    pod.crash_loop(1, 3);
    crashing(&tenant, "web");
    let _operator = start(&ns, &["--namespaces=tenant"]);
    assert_eq!(reasons(&ns.await_diagnosis("web", CRASHING)), ["TaintManagerEviction"]);
    assert_eq!(reasons(&tenant.await_diagnosis("web", CRASHING)), [""; 0]);
}

#[test]
fn a_diagnosis_that_is_edited_or_deleted_is_put_right() {
    let ns = LAB.namespace("edited");
    let mut operator = start(&ns, &[]);
    let pod = witness(&ns);
    let edits = [
        json!({"status": {"stage": "Orbit", "cause": "CosmicRays", "severity": "Dire", "confidence": "Total"}}),
        json!({"status": {"cause": "OOMKilled"}}),
        json!({"spec": {"subject": {"uid": "nobody", "kind": "Teapot"}}}),
        json!({"metadata": {"labels": {"poddiagnosis.dev/cause": "Wrong"}, "ownerReferences": null}}),
    ];
    for edit in edits {
        ns.patch("poddiagnoses/witness", edit.clone());
        ns.await_diagnosis_that("witness", &format!("undoing of {edit}"), |found| {
            let metadata = &found["metadata"];
            verdict(found) == CRASHING
                && found["spec"]["subject"]["uid"] == pod.uid
                && metadata["ownerReferences"][0]["uid"] == pod.uid
                && metadata["labels"]["poddiagnosis.dev/cause"] == "ApplicationError"
        });
    }
    ns.delete("poddiagnoses/witness");
    ns.create(json!({"apiVersion": "poddiagnosis.dev/v1alpha1", "kind": "PodDiagnosis", "metadata": {"name": "empty"}, "status": {"state": "Active"}}));
    assert_sound(&ns, &mut operator, &[]);
}

#[test]
fn a_diagnosis_with_fields_and_types_from_a_newer_version_keeps_its_evidence() {
    let (ns, proxy) = (LAB.namespace("newer"), crate::proxy::Proxy::new(&LAB));
    let mut first = start(&ns, &[]);
    witness(&ns);
    first.stop();
    // The CRD that the tests share would prune or refuse these, so the proxy adds them to the list.
    let mut list = LAB.get(&ns.path("poddiagnoses")).unwrap();
    let status = &mut list["items"][0]["status"];
    (status["forecast"], status["details"], status["cause"]) =
        (json!({"rain": true}), json!({"now": "a map"}), json!("CosmicRays"));
    status["evidence"]["events"][0]["weight"] = json!(0.5);
    proxy.rule(move |call| call.is_list("/poddiagnoses").then(|| crate::proxy::Answer::Body(list.to_string().into())));
    let mut second = start_behind(&proxy, &ns, &[]);
    await_metric(&second, "writes_total", &[("verb", "update")], 1);
    assert_sound(&ns, &mut second, &[]);
}

#[test]
fn the_crd_still_takes_every_stored_shape_whole() {
    let ns = LAB.namespace("fixtures");
    let files =
        std::fs::read_dir(repository().join("tests/fixtures/stored")).unwrap().map(|entry| entry.unwrap().path());
    let stored = files.enumerate().map(|(number, path)| {
        let mut fixture: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        fixture["metadata"] = json!({"name": number.to_string(), "labels": fixture["metadata"]["labels"]});
        let stored = LAB.call("POST", &ns.path("poddiagnoses?fieldValidation=Strict"), &fixture);
        assert_eq!((&stored["spec"], &stored["status"]), (&fixture["spec"], &fixture["status"]), "{path:?}");
    });
    assert!(stored.count() >= 5);
}
