//! Starting and stopping, and a connection to the API server that misbehaves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    proxy::{Answer, Proxy},
    scene::*,
    support::{consistently, free_port, until},
};

#[test]
fn with_no_kubeconfig_it_says_so_and_exits() {
    let mut operator = spawn(&LAB.namespace("no-config"), &LAB.dir().join("absent"), &[]);
    assert_eq!(operator.await_exit().code(), Some(1));
    let lines = warnings(&operator);
    assert!(matches!(&lines[..], [line] if line.contains("absent") && line.contains("--kubeconfig")), "{lines:?}");
}

#[test]
fn with_no_cluster_it_says_so_once_and_stops_on_sigterm() {
    let (port, _reserved) = free_port();
    let nowhere = LAB.kubeconfig_for(&format!("https://127.0.0.1:{port}"), "unused");
    let mut operator = spawn(&LAB.namespace("no-cluster"), &nowhere, &["--leader-elect"]);
    let line = await_warning(&operator, &format!("127.0.0.1:{port}"));
    assert!(line.contains("Check that the cluster is up"), "{line}");
    until("further attempts", || operator.metric("poddiagnosis_errors_total", &[("operation", "watch")]) >= 3.0);
    assert_eq!(warnings(&operator).len(), 1);
    assert_eq!([operator.http("/readyz").unwrap().0, operator.http("/healthz").unwrap().0], [503, 200]);
    operator.stop();
}

#[test]
fn with_no_permission_it_says_which() {
    let ns = LAB.namespace("no-permission");
    let operator = spawn(&ns, &account(&ns, json!([])), &["--leader-elect"]);
    let line = await_warning(&operator, "cannot list poddiagnoses");
    assert!(line.contains("system:serviceaccount:no-permission:operator") && line.contains("Grant"), "{line}");
    until("further attempts", || operator.metric("poddiagnosis_errors_total", &[("operation", "watch")]) >= 3.0);
    assert_eq!(warnings(&operator).len(), 1);
    assert_eq!(operator.http("/readyz").unwrap(), (503, line + "\n"));
}

#[test]
fn a_permission_withdrawn_and_given_back_loses_nothing() {
    let ns = LAB.namespace("withdrawn");
    let all = ["get", "list", "watch", "create", "update", "delete"];
    let mut operator = ready(spawn(&ns, &account(&ns, rules(&all)), &["--namespaced", "--watch-timeout=1s"]));
    witness(&ns);
    let mended = crashing(&ns, "mended");
    ns.await_diagnosis("mended", CRASHING);
    let grant = |verbs| {
        LAB.patch(
            "/apis/rbac.authorization.k8s.io/v1/namespaces/withdrawn/roles/operator",
            &json!({"rules": rules(verbs)}),
        )
    };

    grant(&["get"]);
    await_warning(&operator, "cannot watch poddiagnoses");
    assert_eq!(operator.http("/readyz").unwrap().0, 503);
    mended.healthy();
    crashing(&ns, "new");
    grant(&all[..3]);
    await_warning(&operator, "cannot update poddiagnoses/mended");
    grant(&all);
    assert_sound(&ns, &mut operator, &["new"]);
}

#[test]
fn after_a_410_it_catches_up_with_what_it_missed() {
    let (ns, proxy) = (LAB.namespace("expired"), Proxy::new(&LAB));
    let mut operator = start_behind(&proxy, &ns, &[]);
    witness(&ns);
    let [mended, deleted, reborn] = ["mended", "deleted", "reborn"].map(|name| crashing(&ns, name));
    await_names(&ns, &["deleted", "mended", "reborn", "witness"]);

    // No watch succeeds from here on, so only lists can bring the news. A 410 comes as a status or inside a stream.
    let in_stream = json!({"type": "ERROR", "object": {"kind": "Status", "code": 410, "message": "too old"}});
    proxy.rule(move |call| match call {
        _ if call.is_watch("pods") => Some(Answer::Body(format!("{in_stream}\n").into())),
        _ => call.is_watch("").then_some(Answer::Status(410)),
    });
    proxy.cut_watches();
    until("a relist", || proxy.count(|call| call.is_list("/pods")) > 1);
    mended.healthy();
    deleted.delete();
    reborn.delete();
    let reborn = crashing(&ns, "reborn");
    let lists = proxy.count(|call| call.is_list("/pods"));
    until("another relist", || proxy.count(|call| call.is_list("/pods")) > lists);
    proxy.pass_everything();

    ns.await_diagnosis_that("reborn", "the new UID", |found| found["spec"]["subject"]["uid"] == reborn.uid);
    assert_sound(&ns, &mut operator, &["reborn"]);
    ns.await_diagnosis("mended", "Resolved");
}

#[test]
fn a_silent_watch_fails_healthz_until_it_is_mended() {
    let (ns, proxy) = (LAB.namespace("silent"), Proxy::new(&LAB));
    let mut operator = start_behind(&proxy, &ns, &["--watch-timeout=1s"]);
    witness(&ns);
    proxy.rule(|call| call.is_watch("pods").then_some(Answer::Silence));
    until("/healthz to fail", || operator.http("/healthz").unwrap() == (503, "the watch of Pods has stalled\n".into()));
    crashing(&ns, "unseen");
    proxy.pass_everything();
    assert_sound(&ns, &mut operator, &["unseen"]);
    until("/healthz to pass", || operator.http("/healthz").unwrap().0 == 200);
}

#[test]
fn a_list_and_a_write_that_hang_are_given_up_and_tried_again() {
    let (ns, proxy) = (LAB.namespace("hang"), Proxy::new(&LAB));
    let (lists, writes) = (AtomicUsize::new(0), AtomicUsize::new(0));
    proxy.rule(move |call| match call {
        _ if call.is_list("/pods") && lists.fetch_add(1, SeqCst) == 0 => Some(Answer::Silence),
        _ => (call.writes_diagnosis() && writes.fetch_add(1, SeqCst) == 0).then_some(Answer::Hang),
    });
    let mut operator = start_behind(&proxy, &ns, &["--request-timeout=2s"]);
    witness(&ns);
    assert_sound(&ns, &mut operator, &[]);
    await_warning(&operator, "cannot create poddiagnoses in hang");
    await_warning(&operator, "cannot list pods");
}

#[test]
fn it_backs_off_on_429_and_500_and_then_finishes() {
    let (ns, proxy) = (LAB.namespace("throttled"), Proxy::new(&LAB));
    let pods = replicas(&ns, "web", 5);
    proxy.rule(|call| call.is_list("/pods").then_some(Answer::Status(429)));
    let began = Instant::now();
    let mut operator = spawn_behind(&proxy, &ns, &[]);
    until("three attempts", || proxy.count(|call| call.is_list("/pods")) >= 3);
    // A lower bound on a wait holds however slow the machine is.
    assert!(began.elapsed() >= Duration::from_secs(2), "Retry-After was not honoured");

    let refused = Arc::new(AtomicUsize::new(0));
    let count = refused.clone();
    proxy.rule(move |call| match call.writes_diagnosis().then(|| count.fetch_add(1, SeqCst))? {
        number @ ..8 => Some(Answer::Status([429, 500][number % 2])),
        _ => None,
    });
    witness(&ns);
    assert_sound(&ns, &mut operator, &pods.iter().map(|pod| &*pod.name).collect::<Vec<_>>());
    assert_eq!(operator.metric("poddiagnosis_errors_total", &[("operation", "write")]), 8.0);
}

#[test]
fn nothing_is_judged_before_the_events_are_listed() {
    let (ns, proxy) = (LAB.namespace("unlisted"), Proxy::new(&LAB));
    crashing(&ns, "web").event("Normal", "Scheduled", "Successfully assigned");
    proxy.rule(|call| call.is_list("/events").then_some(Answer::Status(500)));
    let _operator = spawn_behind(&proxy, &ns, &[]);
    until("the pods to be listed", || proxy.count(|call| call.is_watch("pods")) > 0);
    consistently(Duration::from_secs(1), || assert_eq!(proxy.count(|call| call.writes_diagnosis()), 0));
    proxy.pass_everything();
    ns.await_diagnosis("web", CRASHING);
    assert!(proxy.calls(|call| call.writes_diagnosis())[0].body.contains("Successfully assigned"));
}

#[test]
fn a_workload_that_cannot_be_read_for_a_while_changes_no_diagnosis() {
    let (ns, proxy) = (LAB.namespace("flap"), Proxy::new(&LAB));
    replicas(&ns, "web", 1);
    let mut first = start(&ns, &[]);
    let before = ns.await_diagnosis("web-000", CRASHING);
    assert_eq!(before["spec"]["workload"]["revision"], "1");
    first.stop();

    proxy.rule(|call| call.path.contains("/apis/apps/").then_some(Answer::Status(500)));
    let second = start_behind(&proxy, &ns, &[]);
    await_warning(&second, "cannot get replicasets/web-abc");
    await_idle(&second);
    assert_eq!(ns.diagnosis("web-000").unwrap(), before);
}
