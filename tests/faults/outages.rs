//! Faults that would disturb the other tests, so each has a cluster of its own.

use serde_json::Value;

use crate::{
    scene::*,
    support::{Lab, until},
};

#[test]
fn it_waits_for_the_crd_and_outlasts_its_removal_and_a_restart_of_the_server() {
    let lab = Lab::api();
    let ns = lab.namespace("shop");
    let mut operator = spawn(&ns, &lab.kubeconfig(), &["--leader-elect", "--lease-duration=3s"]);
    let line = await_warning(&operator, "The CRD is not installed");
    assert_eq!((warnings(&operator), operator.http("/readyz").unwrap().0), (vec![line], 503));
    lab.install_crd();
    witness(&ns);
    let mended = crashing(&ns, "mended");
    ns.await_diagnosis("mended", CRASHING);

    lab.control(&["stop-api"]);
    await_metric(&operator, "leader", &[], 0);
    assert_eq!(operator.http("/healthz").unwrap().0, 200);
    lab.control(&["start-api"]);
    mended.healthy();
    crashing(&ns, "after-restart");
    assert_sound(&ns, &mut operator, &["after-restart"]);

    lab.kubectl(&["delete", "crd", "poddiagnoses.poddiagnosis.dev"]);
    until("the operator to notice", || operator.http("/readyz").unwrap().0 == 503);
    crashing(&ns, "without-crd");
    lab.install_crd();
    assert_sound(&ns, &mut operator, &["after-restart", "without-crd"]);
}

#[test]
fn ten_thousand_events_on_one_pod_leave_a_small_diagnosis_with_the_first_and_the_last() {
    let lab = Lab::api().with_crd();
    let ns = lab.namespace("shop");
    let pod = ns.pod("noisy").create();
    pod.event("Normal", "Scheduled", "the first");
    std::thread::scope(|threads| {
        for thread in 0..10 {
            let (ns, mut event) = (&ns, pod.event_manifest("Warning", "Unhealthy", ""));
            threads.spawn(move || {
                for number in 0..1000 {
                    event["metadata"]["name"] = format!("noisy.{thread}-{number}").into();
                    event["message"] = format!("Readiness probe failed: attempt {number} of {thread}").into();
                    ns.create(event.clone());
                }
            });
        }
    });
    pod.event("Warning", "BackOff", "the last");
    pod.crash_loop(1, 3);
    let _operator = start(&ns, &[]);
    let mut found = ns.await_diagnosis("noisy", CRASHING);
    found["metadata"]["managedFields"] = Value::Null;
    assert!(found.to_string().len() <= 32 << 10);
    assert!(reasons(&found).contains(&"Scheduled") && reasons(&found).contains(&"BackOff"), "{found}");
    assert!(found["status"]["evidence"]["eventsOmitted"].as_i64() > Some(0));
}
