//! Leader election, and the self-test that checks on it.

use std::time::Duration;

use serde_json::json;

use crate::{
    proxy::{Answer, Proxy},
    scene::*,
    support::{Namespace, Operator, consistently},
};

fn self_test(ns: &Namespace, flags: &[&str]) -> (Option<i32>, String) {
    let usual = ["self-test", "--lease-namespace", &ns.name];
    let mut test: Operator = LAB.spawn_operator(&LAB.kubeconfig(), &[&usual, flags].concat());
    (test.await_exit().code(), test.log())
}

#[test]
fn a_standby_is_ready_and_silent_and_takes_over_after_a_clean_stop() {
    let ns = LAB.namespace("handover");
    // Far longer than any wait here, so only a released Lease can change hands.
    let flags = ["--leader-elect", "--lease-duration=1h"];
    let mut leader = start(&ns, &flags);
    let mut standby = start(&ns, &flags);
    witness(&ns);
    await_metric(&leader, "diagnoses", &[], 1);
    assert_eq!(standby.metric("poddiagnosis_leader", &[]) + standby.metric("poddiagnosis_writes_total", &[]), 0.0);
    assert!(!standby.metrics().contains("poddiagnosis_diagnoses{"));

    leader.stop();
    crashing(&ns, "later");
    assert_sound(&ns, &mut standby, &["later"]);
    assert_eq!(ns.get("leases/poddiagnosis").unwrap()["spec"]["leaseTransitions"], json!(1));
}

#[test]
fn a_leader_that_cannot_renew_stops_writing_and_a_standby_takes_over() {
    let (ns, proxy) = (LAB.namespace("deposed"), Proxy::new(&LAB));
    let flags = ["--leader-elect", "--lease-duration=3s"];
    let mut first = start_behind(&proxy, &ns, &flags);
    witness(&ns);
    assert_eq!(self_test(&ns, &["--lease-duration=30s"]).0, Some(0));

    proxy.rule(|call| call.path.contains("/leases").then_some(Answer::Hang));
    await_metric(&first, "leader", &[], 0);
    crashing(&ns, "meanwhile");
    consistently(Duration::from_secs(1), || assert_eq!(ns.diagnosis("meanwhile"), None));
    let (code, said) = self_test(&ns, &["--lease-duration=1s"]);
    assert!(code == Some(1) && said.contains("nothing is renewing it"), "{said}");

    let mut second = start(&ns, &flags);
    assert_sound(&ns, &mut second, &["meanwhile"]);
    proxy.pass_everything();
    second.signal("KILL");
    crashing(&ns, "again");
    assert_sound(&ns, &mut first, &["meanwhile", "again"]);
}
