//! What the tests share: one cluster, a namespace each, and the check that follows every fault.

use std::{collections::BTreeSet, sync::LazyLock};

use serde_json::{Value, json};

use crate::{
    proxy::Proxy,
    support::{BUSYBOX, Lab, Namespace, Operator, Pod, eventually, until, verdict},
};

pub static LAB: LazyLock<Lab> = LazyLock::new(|| Lab::api().with_crd());

pub const CRASHING: &str = "Active Run/ApplicationError";

/// An operator of its own for the namespace, with no election unless `flags` ask for one.
pub fn start(ns: &Namespace, flags: &[&str]) -> Operator {
    ready(spawn(ns, &ns.lab.kubeconfig(), flags))
}

pub fn start_behind(proxy: &Proxy, ns: &Namespace, flags: &[&str]) -> Operator {
    ready(spawn_behind(proxy, ns, flags))
}

pub fn spawn_behind(proxy: &Proxy, ns: &Namespace, flags: &[&str]) -> Operator {
    spawn(ns, &ns.lab.kubeconfig_for(&proxy.server, "unused"), flags)
}

pub fn spawn(ns: &Namespace, kubeconfig: &std::path::Path, flags: &[&str]) -> Operator {
    let usual = ["--namespaces", &ns.name, "--lease-namespace", &ns.name, "--leader-elect=false", "--log-format=json"];
    ns.lab.spawn_operator(kubeconfig, &[&usual, flags].concat())
}

pub fn ready(mut operator: Operator) -> Operator {
    operator.await_ready();
    operator
}

/// A kubeconfig for a ServiceAccount that has these rules in the namespace, through the Role `operator`.
pub fn account(ns: &Namespace, rules: Value) -> std::path::PathBuf {
    let (metadata, rbac) = (json!({"name": "operator"}), "rbac.authorization.k8s.io");
    ns.create(json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}));
    ns.create(json!({"apiVersion": format!("{rbac}/v1"), "kind": "Role", "metadata": metadata, "rules": rules}));
    ns.create(json!({
        "apiVersion": format!("{rbac}/v1"), "kind": "RoleBinding", "metadata": metadata,
        "roleRef": {"apiGroup": rbac, "kind": "Role", "name": "operator"},
        "subjects": [{"kind": "ServiceAccount", "name": "operator", "namespace": ns.name}],
    }));
    ns.lab.kubeconfig_for(&ns.lab.server(), &ns.lab.service_account_token(&ns.name, "operator"))
}

/// The least that a namespace-only install needs, with these verbs on diagnoses.
pub fn rules(verbs: &[&str]) -> Value {
    json!([
        {"apiGroups": [""], "resources": ["pods", "events"], "verbs": ["get", "list", "watch"]},
        {"apiGroups": [""], "resources": ["namespaces"], "verbs": ["get"]},
        {"apiGroups": ["poddiagnosis.dev"], "resources": ["poddiagnoses"], "verbs": verbs},
    ])
}

pub fn crashing<'a>(ns: &Namespace<'a>, name: &str) -> Pod<'a> {
    let pod = ns.pod(name).create();
    pod.crash_loop(1, 3);
    pod
}

/// A Deployment and its ReplicaSet, `<name>-abc`, as the controllers would make them.
pub fn deployment(ns: &Namespace, name: &str) -> Value {
    let (labels, revision) =
        (json!({"app": &name[..name.len().min(60)]}), json!({"deployment.kubernetes.io/revision": "1"}));
    let template = json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": BUSYBOX}]}});
    let spec = json!({"replicas": 1, "selector": {"matchLabels": labels}, "template": template});
    let metadata = json!({"name": name, "annotations": revision});
    let top = ns.create(json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}));
    let owner = json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": name, "uid": top["metadata"]["uid"], "controller": true});
    let metadata =
        json!({"name": format!("{name}-abc"), "labels": labels, "annotations": revision, "ownerReferences": [owner]});
    ns.create(json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": metadata, "spec": spec}))
}

/// Crashing pods of a new Deployment.
pub fn replicas<'a>(ns: &Namespace<'a>, workload: &str, count: usize) -> Vec<Pod<'a>> {
    let owner = deployment(ns, workload);
    let labels = json!({"labels": {"pod-template-hash": "abc"}});
    let pod = |number| ns.pod(&format!("{workload}-{number:03}")).owner(&owner).metadata(labels.clone()).create();
    (0..count).map(pod).inspect(|pod| _ = pod.crash_loop(1, 3)).collect()
}

/// A crashing pod whose `Scheduled` event has been frozen in its diagnosis and has then expired.
pub fn witness<'a>(ns: &Namespace<'a>) -> Pod<'a> {
    let pod = ns.pod("witness").create();
    let event = pod.event("Normal", "Scheduled", "Successfully assigned witness to worker-1");
    pod.crash_loop(1, 3);
    ns.await_diagnosis_that("witness", "the event", |found| reasons(found).contains(&"Scheduled"));
    ns.delete(&format!("events/{}", text(&event["metadata"]["name"])));
    pod
}

/// What must hold after any fault: the operator runs, exactly these pods and the witness have an Active diagnosis,
/// each has one, and the witness's frozen event is there once.
pub fn assert_sound(ns: &Namespace, operator: &mut Operator, failing: &[&str]) {
    let wanted: BTreeSet<_> = failing.iter().chain(&["witness"]).map(ToString::to_string).collect();
    let all = eventually(&format!("exactly {wanted:?} to be Active"), || {
        let all = ns.diagnoses();
        let active = all.iter().filter(|it| it["status"]["state"] == "Active");
        let active: BTreeSet<_> = active.map(|it| text(&it["metadata"]["name"]).to_owned()).collect();
        if active == wanted { Ok(all) } else { Err(active) }
    });
    let subjects: BTreeSet<_> = all.iter().map(|it| text(&it["spec"]["subject"]["uid"])).collect();
    assert_eq!(subjects.len(), all.len(), "a pod has two diagnoses");
    let witness = ns.diagnosis("witness").unwrap();
    assert_eq!(reasons(&witness).iter().filter(|it| **it == "Scheduled").count(), 1, "{witness}");
    assert_eq!((verdict(&witness).as_str(), &witness["status"]["episodes"]), (CRASHING, &json!(1)));
    assert!(operator.is_running());
    assert_eq!(operator.metric("poddiagnosis_errors_total", &[("operation", "examine")]), 0.0);
}

pub fn await_idle(operator: &Operator) {
    until("an empty queue", || operator.metric("poddiagnosis_queue_depth", &[]) == 0.0);
}

#[track_caller]
pub fn await_metric(operator: &Operator, name: &str, labels: &[(&str, &str)], wanted: usize) {
    eventually(&format!("{name}{labels:?} to be {wanted}"), || {
        let found = operator.metric(&format!("poddiagnosis_{name}"), labels);
        if found == wanted as f64 { Ok(()) } else { Err(found) }
    });
}

pub fn log_lines(operator: &Operator) -> Vec<Value> {
    // The last line may be half written.
    operator
        .log()
        .split_inclusive('\n')
        .filter(|it| it.ends_with('\n'))
        .map(|it| serde_json::from_str(it).unwrap())
        .collect()
}

pub fn warnings(operator: &Operator) -> Vec<String> {
    log_lines(operator).iter().filter(|it| it["level"] != "INFO").map(|it| text(&it["message"]).to_owned()).collect()
}

#[track_caller]
pub fn await_warning(operator: &Operator, part: &str) -> String {
    eventually(&format!("a warning with {part:?}"), || {
        let all = warnings(operator);
        all.iter().find(|line| line.contains(part)).cloned().ok_or(all)
    })
}

pub fn names(objects: &[Value]) -> Vec<&str> {
    objects.iter().map(|it| text(&it["metadata"]["name"])).collect()
}

#[track_caller]
pub fn await_names(ns: &Namespace, wanted: &[&str]) {
    eventually(&format!("the diagnoses to be {wanted:?}"), || {
        let found = ns.diagnoses();
        if names(&found) == wanted { Ok(()) } else { Err(names(&found).join(" ")) }
    });
}

/// Of the frozen events.
pub fn reasons(diagnosis: &Value) -> Vec<&str> {
    let events = diagnosis["status"]["evidence"]["events"].as_array().into_iter().flatten();
    events.map(|event| text(&event["reason"])).collect()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
