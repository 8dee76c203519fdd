//! The operator killed or doubled, and the cluster changing under its hands.

use std::{
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::Duration,
};

use serde_json::json;

use crate::{
    proxy::{Answer, Call, Proxy},
    scene::*,
    support::{Pod, until},
};

fn names_of<'a>(pods: &'a [Pod]) -> Vec<&'a str> {
    pods.iter().map(|pod| &*pod.name).collect()
}

#[test]
fn sigkill_at_random_moments_in_a_storm_loses_nothing() {
    let ns = LAB.namespace("sigkill");
    let first = start(&ns, &[]);
    witness(&ns);
    drop(first);
    let pods = replicas(&ns, "web", 60);
    let mut random = fastrand::Rng::with_seed(7);
    for mended in &pods[..5] {
        let mut operator = start(&ns, &["--write-rate=10"]);
        until("a write", || operator.metric("poddiagnosis_writes_total", &[]) > 0.0);
        mended.healthy();
        std::thread::sleep(Duration::from_millis(random.u64(..100)));
        operator.signal("KILL");
        // So that the next one has something to write, however far this one got.
        operator.await_exit();
        crashing(&ns, &format!("{}-late", mended.name));
    }
    let late: Vec<_> = pods[..5].iter().map(|pod| format!("{}-late", pod.name)).collect();
    let failing: Vec<_> = names_of(&pods[5..]).into_iter().chain(late.iter().map(String::as_str)).collect();
    assert_sound(&ns, &mut start(&ns, &[]), &failing);
}

#[test]
fn two_operators_writing_at_once_agree_and_then_rest() {
    let ns = LAB.namespace("doubled");
    let mut operators = [start(&ns, &[]), start(&ns, &[])];
    witness(&ns);
    let pods = replicas(&ns, "web", 30);
    pods[..10].iter().for_each(|pod| _ = pod.healthy());
    operators.iter_mut().for_each(|operator| assert_sound(&ns, operator, &names_of(&pods[10..])));
    operators.iter().for_each(await_idle);
    let generations: Vec<_> = ns.diagnoses().iter().map(|it| it["metadata"]["generation"].as_i64().unwrap()).collect();
    assert!(generations.iter().all(|generation| *generation <= 3), "they overwrite each other: {generations:?}");
}

#[test]
fn an_operator_whose_watch_is_behind_does_not_reopen_what_another_resolved() {
    let (ns, proxy) = (LAB.namespace("behind"), Proxy::new(&LAB));
    let mut behind = start_behind(&proxy, &ns, &[]);
    witness(&ns);
    let pod = crashing(&ns, "web");
    ns.await_diagnosis("web", CRASHING);
    proxy.rule(|call| call.is_watch("pods").then_some(Answer::Silence));
    let watches = proxy.count(|call| call.is_watch("pods"));
    proxy.cut_watches();
    until("a silent watch", || proxy.count(|call| call.is_watch("pods")) > watches);

    pod.healthy();
    let ahead = start(&ns, &[]);
    let is_answer = |call: &Call| call.path.ends_with("/pods/web") || call.body.contains(r#""episodes":2"#);
    until("it to hear of the other's write", || proxy.count(is_answer) > 0);
    ns.await_diagnosis("web", "Resolved Run/ApplicationError");
    drop(ahead);

    // Once it has caught up, a real relapse is the second episode.
    proxy.pass_everything();
    proxy.cut_watches();
    crashing(&ns, "later");
    ns.await_diagnosis("later", CRASHING);
    assert_sound(&ns, &mut behind, &["later"]);
    assert_eq!(ns.diagnosis("web").unwrap()["status"]["episodes"], 1);
    pod.crash_loop(1, 4);
    assert_eq!(ns.await_diagnosis("web", CRASHING)["status"]["episodes"], 2);
}

#[test]
fn a_pod_deleted_between_the_read_and_the_write_leaves_nothing() {
    let (ns, proxy) = (LAB.namespace("vanishing"), Proxy::new(&LAB));
    let mut operator = start_behind(&proxy, &ns, &[]);
    witness(&ns);
    let (path, is_deleted) = (ns.path("pods/brief"), AtomicBool::new(false));
    proxy.rule(move |call| {
        if call.writes_diagnosis() && call.body.contains("brief") && !is_deleted.swap(true, SeqCst) {
            LAB.delete(&path);
        }
        None
    });
    crashing(&ns, "brief");
    await_metric(&operator, "writes_total", &[("verb", "create")], 2);
    assert_eq!(ns.get("pods/brief"), None);
    assert_sound(&ns, &mut operator, &[]);
}

#[test]
fn a_namespace_being_deleted_is_not_written_to_again_and_again() {
    let (ns, proxy) = (LAB.namespace("terminating"), Proxy::new(&LAB));
    let mut operator = start_behind(&proxy, &ns, &[]);
    witness(&ns);
    let pods = ["a", "b", "c"].map(|name| ns.pod(name).create());
    let is_deleted = AtomicBool::new(false);
    proxy.rule(move |call| {
        if call.writes_diagnosis() && call.method == "POST" && !is_deleted.swap(true, SeqCst) {
            LAB.delete("/api/v1/namespaces/terminating");
        }
        None
    });
    for (count, pod) in (1..).zip(&pods) {
        pod.crash_loop(1, 3);
        await_metric(&operator, "unstored_diagnoses", &[], count);
    }
    assert_eq!(proxy.count(|call| call.writes_diagnosis() && call.method == "POST"), 2);
    assert_eq!(operator.metric("poddiagnosis_errors_total", &[("operation", "write")]), 0.0);
    assert_sound(&ns, &mut operator, &[]);
}

#[test]
fn what_a_quota_refuses_is_counted_and_stored_once_it_is_lifted() {
    let ns = LAB.namespace("quota");
    let mut operator = start(&ns, &[]);
    witness(&ns);
    let one = json!({"count/poddiagnoses.poddiagnosis.dev": "1"});
    ns.create(json!({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "few"}, "spec": {"hard": one}}));
    ns.patch("resourcequotas/few/status", json!({"status": {"hard": one, "used": one}}));
    let probe =
        json!({"apiVersion": "poddiagnosis.dev/v1alpha1", "kind": "PodDiagnosis", "metadata": {"name": "probe"}});
    until("the quota to bite", || LAB.try_call("POST", &ns.path("poddiagnoses?dryRun=All"), &probe).is_err());
    ["a", "b"].into_iter().for_each(|name| _ = crashing(&ns, name));
    await_metric(&operator, "unstored_diagnoses", &[], 2);
    await_metric(&operator, "diagnoses", &[("state", "Active")], 3);
    await_warning(&operator, "exceeded quota: few");
    ns.delete("resourcequotas/few");
    assert_sound(&ns, &mut operator, &["a", "b"]);
    await_metric(&operator, "unstored_diagnoses", &[], 0);
}
