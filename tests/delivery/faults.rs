//! Workloads and their failures, written as the controllers would where none runs.

use serde_json::{Value, json};

use crate::support::{BUSYBOX, Namespace, Pod, ago, path_of};

/// A Deployment's ReplicaSet, to own pods where no controller runs.
pub fn replica_set(namespace: &Namespace, name: &str) -> Value {
    let spec = json!({
        "selector": {"matchLabels": {"app": name}},
        "template": {
            "metadata": {"labels": {"app": name}},
            "spec": {"containers": [{"name": "app", "image": BUSYBOX}]},
        },
    });
    let revision = json!({"deployment.kubernetes.io/revision": "7"});
    let deployment = namespace.create(json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "spec": spec,
        "metadata": {"name": name, "annotations": revision},
    }));
    namespace.create(json!({
        "apiVersion": "apps/v1", "kind": "ReplicaSet", "spec": spec,
        "metadata": {
            "name": format!("{name}-7c9d"), "annotations": revision, "labels": {"app": name},
            "ownerReferences": [{
                "apiVersion": "apps/v1", "kind": "Deployment", "controller": true,
                "name": name, "uid": deployment["metadata"]["uid"],
            }],
        },
    }))
}

pub fn refuse_pods(namespace: &Namespace, replica_set: &Value) {
    let name = &replica_set["metadata"]["name"];
    let refusal = "pods \"new\" is forbidden: exceeded quota: small, requested: pods=1, used: pods=2, limited: pods=2";
    namespace.lab.patch(
        &format!("{}/status", path_of(replica_set)),
        &json!({"status": {"replicas": 0, "conditions": [{
            "type": "ReplicaFailure", "status": "True", "reason": "FailedCreate",
            "message": refusal, "lastTransitionTime": ago(60),
        }]}}),
    );
    namespace.create(json!({
        "apiVersion": "v1", "kind": "Event", "metadata": {"generateName": "refusal-"},
        "type": "Warning", "reason": "FailedCreate", "message": format!("Error creating: {refusal}"),
        "source": {"component": "replicaset-controller"}, "reportingComponent": "replicaset-controller",
        "count": 5, "firstTimestamp": ago(60), "lastTimestamp": ago(0),
        "involvedObject": {
            "apiVersion": "apps/v1", "kind": "ReplicaSet", "namespace": namespace.name,
            "name": name, "uid": replica_set["metadata"]["uid"],
        },
    }));
}

/// A pod whose registry, `down.lab`, answers 503.
pub fn failed_pull<'a>(namespace: &Namespace<'a>, name: &str, owner: &Value) -> Pod<'a> {
    let pod = namespace.pod(name).owner(owner).image("down.lab/app:1").create();
    pod.waiting(
        "ErrImagePull",
        "failed to pull and unpack image \"down.lab/app:1\": failed to resolve reference \"down.lab/app:1\": \
         unexpected status from HEAD request to https://down.lab/v2/app/manifests/1: 503 Service Unavailable",
    );
    pod
}

pub fn oom_kill(pod: &Pod, restarts: u32) {
    let death = json!({"exitCode": 137, "reason": "OOMKilled", "startedAt": ago(3), "finishedAt": ago(1)});
    pod.containers(
        "Running",
        60,
        json!({
            "restartCount": restarts,
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": death},
        }),
    );
}
