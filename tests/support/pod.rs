//! Pods, and the status and events that a kubelet or scheduler would write where there is none.

use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use super::{NODE, Namespace, path_of};

pub const BUSYBOX: &str = "registry.lab/busybox:1";

/// A Kubernetes timestamp; negative seconds are in the future.
pub fn ago(seconds: i64) -> String {
    Timestamp::from_second(Timestamp::now().as_second() - seconds).unwrap().to_string()
}

/// Lays `patch` over `target`: objects merge, anything else replaces.
pub fn merge(target: &mut Value, patch: Value) {
    match patch {
        Value::Object(fields) if target.is_object() => {
            for (key, value) in fields {
                merge(&mut target[key], value);
            }
        }
        other => *target = other,
    }
}

pub struct PodBuilder<'a> {
    namespace: Namespace<'a>,
    pub manifest: Value,
}

/// A pod as it was when created.
pub struct Pod<'a> {
    pub namespace: Namespace<'a>,
    pub name: String,
    pub uid: String,
    pub object: Value,
}

impl<'a> Namespace<'a> {
    /// One idle container, `app`, already bound to [`NODE`].
    pub fn pod(&self, name: &str) -> PodBuilder<'a> {
        let manifest = json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": name},
            "spec": {"nodeName": NODE, "containers": [{"name": "app", "image": BUSYBOX}]},
        });
        PodBuilder { namespace: self.clone(), manifest }
    }

    /// Wraps a pod that something else created.
    pub fn adopt(&self, object: Value) -> Pod<'a> {
        let mut object = object;
        merge(&mut object, json!({"apiVersion": "v1", "kind": "Pod"}));
        let text = |key: &str| object["metadata"][key].as_str().unwrap().to_owned();
        Pod { namespace: self.clone(), name: text("name"), uid: text("uid"), object }
    }
}

impl<'a> PodBuilder<'a> {
    pub fn metadata(mut self, patch: Value) -> Self {
        merge(&mut self.manifest["metadata"], patch);
        self
    }

    pub fn spec(mut self, patch: Value) -> Self {
        merge(&mut self.manifest["spec"], patch);
        self
    }

    /// Changes the first container.
    pub fn container(mut self, patch: Value) -> Self {
        merge(&mut self.manifest["spec"]["containers"][0], patch);
        self
    }

    pub fn image(self, image: &str) -> Self {
        self.container(json!({"image": image}))
    }

    pub fn script(self, script: &str) -> Self {
        self.container(json!({"command": ["sh", "-c", script]}))
    }

    /// Leaves the choice of node to the scheduler.
    pub fn unbound(self) -> Self {
        self.spec(json!({"nodeName": null}))
    }

    pub fn owner(self, owner: &Value) -> Self {
        self.metadata(json!({"ownerReferences": [{
            "apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": true,
            "name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"],
        }]}))
    }

    #[track_caller]
    pub fn create(self) -> Pod<'a> {
        self.namespace.adopt(self.namespace.create(self.manifest))
    }
}

impl Pod<'_> {
    pub fn path(&self) -> String {
        path_of(&self.object)
    }

    #[track_caller]
    pub fn delete(&self) {
        self.namespace.lab.delete(&self.path());
    }

    /// Merges into the status; lists are replaced whole.
    #[track_caller]
    pub fn status(&self, status: Value) -> &Self {
        self.namespace.lab.patch(&format!("{}/status", self.path()), &json!({"status": status}));
        self
    }

    /// The status of a pod with a sandbox, in which every container is as `container` says.
    #[track_caller]
    pub fn containers(&self, phase: &str, seconds_ago: i64, container: Value) -> &Self {
        let since = ago(seconds_ago);
        let ready = container["ready"] == true;
        let condition = |kind: &str, holds: bool| json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": since});
        let specs = self.object["spec"]["containers"].as_array().unwrap();
        let statuses = specs.iter().map(|spec| {
            let mut status = json!({
                "name": spec["name"], "image": spec["image"], "imageID": "",
                "ready": false, "started": ready, "restartCount": 0,
            });
            merge(&mut status, container.clone());
            status
        });
        self.status(json!({
            "phase": phase, "startTime": since, "containerStatuses": statuses.collect::<Vec<_>>(),
            "conditions": [
                condition("PodScheduled", true), condition("PodReadyToStartContainers", true),
                condition("Initialized", true), condition("ContainersReady", ready), condition("Ready", ready),
            ],
        }))
    }

    /// Running and Ready for an hour.
    #[track_caller]
    pub fn healthy(&self) -> &Self {
        self.containers("Running", 3600, json!({"ready": true, "state": {"running": {"startedAt": ago(3600)}}}))
    }

    #[track_caller]
    pub fn crash_loop(&self, exit_code: i32, restarts: u32) -> &Self {
        let message = format!("back-off 10s restarting failed container=app pod={}", self.name);
        self.containers(
            "Running",
            60,
            json!({
                "restartCount": restarts,
                "state": {"waiting": {"reason": "CrashLoopBackOff", "message": message}},
                "lastState": exited(exit_code),
            }),
        )
    }

    /// Ended for good; the pod needs `restartPolicy: Never`.
    #[track_caller]
    pub fn finished(&self, exit_code: i32) -> &Self {
        let phase = if exit_code == 0 { "Succeeded" } else { "Failed" };
        self.containers(phase, 60, json!({"state": exited(exit_code)}))
    }

    /// Refused for a minute, as with `ErrImagePull` or `CreateContainerConfigError`.
    #[track_caller]
    pub fn waiting(&self, reason: &str, message: &str) -> &Self {
        self.containers("Pending", 60, json!({"state": {"waiting": {"reason": reason, "message": message}}}))
    }

    /// For an [unbound](PodBuilder::unbound) pod.
    #[track_caller]
    pub fn unschedulable(&self, message: &str) -> &Self {
        self.status(json!({"phase": "Pending", "conditions": [{
            "type": "PodScheduled", "status": "False", "reason": "Unschedulable",
            "message": message, "lastTransitionTime": ago(60),
        }]}))
    }

    /// Records an event; `kind` is `Normal` or `Warning`.
    #[track_caller]
    pub fn event(&self, kind: &str, reason: &str, message: &str) -> Value {
        self.namespace.create(self.event_manifest(kind, reason, message))
    }

    /// An event from the scheduler or the kubelet, whichever sends that reason.
    pub fn event_manifest(&self, kind: &str, reason: &str, message: &str) -> Value {
        let now = Timestamp::now();
        let prefix: String = self.name.chars().take(200).collect();
        let mut event = json!({
            "apiVersion": "v1", "kind": "Event", "type": kind, "reason": reason, "message": message,
            "metadata": {"name": format!("{prefix}.{:x}", now.as_nanosecond()), "namespace": self.namespace.name},
            "involvedObject": {
                "apiVersion": "v1", "kind": "Pod", "namespace": self.namespace.name, "name": self.name, "uid": self.uid,
            },
        });
        let sender = match reason {
            "Scheduled" | "FailedScheduling" | "Preempted" => json!({
                "reportingComponent": "default-scheduler", "reportingInstance": "default-scheduler-lab",
                "action": "Scheduling", "eventTime": format!("{now:.6}"),
            }),
            _ => json!({
                "reportingComponent": "kubelet", "reportingInstance": NODE,
                "source": {"component": "kubelet", "host": NODE},
                "count": 1, "firstTimestamp": ago(0), "lastTimestamp": ago(0),
            }),
        };
        merge(&mut event, sender);
        if matches!(
            reason,
            "Pulling" | "Pulled" | "Created" | "Started" | "Failed" | "BackOff" | "Unhealthy" | "Killing"
        ) {
            let container = self.object["spec"]["containers"][0]["name"].as_str().unwrap();
            event["involvedObject"]["fieldPath"] = json!(format!("spec.containers{{{container}}}"));
        }
        event
    }
}

fn exited(code: i32) -> Value {
    let reason = if code == 0 { "Completed" } else { "Error" };
    json!({"terminated": {"exitCode": code, "reason": reason, "startedAt": ago(3), "finishedAt": ago(1)}})
}
