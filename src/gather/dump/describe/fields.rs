//! The fields of a description as a pod, by way of the API's JSON.

use serde_json::{Map, Value, json};

use super::{container, outline::Field, volume::volume};
use crate::{
    facts::{Kind, Pod},
    pattern::{groups, regex},
};

pub fn pod(root: Field) -> Result<Pod, String> {
    let pod = json!({"metadata": metadata(root), "spec": spec(root), "status": status(root)});
    serde_json::from_value(pod).map_err(|_| "a value in it is out of range".into())
}

fn pairs(field: Field, separator: &str) -> Map<String, Value> {
    let pairs = field.entries().filter_map(|entry| entry.split_once(separator));
    pairs.map(|(key, value)| (key.to_owned(), value.into())).collect()
}

fn metadata(root: Field) -> Value {
    let namespace = root.get("Namespace").value;
    let owner = root.get("Controlled By").value.split_once('/').map(|(kind, name)| {
        let api_version = Kind::named(kind).map(|it| it.api_version);
        // Replicas are counted by their owner's UID, which is not shown.
        let uid = format!("{namespace}/{kind}/{name}");
        json!({"apiVersion": api_version, "kind": kind, "name": name, "uid": uid, "controller": true})
    });
    json!({
        "name": root.get("Name").value,
        "namespace": namespace,
        "labels": pairs(root.get("Labels"), "="),
        "annotations": pairs(root.get("Annotations"), ": "),
        "ownerReferences": Vec::from_iter(owner),
        "deletionGracePeriodSeconds": grace_period(root),
    })
}

fn grace_period(root: Field) -> Option<u32> {
    root.get("Termination Grace Period").value.trim_end_matches('s').parse().ok()
}

fn spec(root: Field) -> Value {
    let containers = |key| Vec::from_iter(root.get(key).children().map(container::spec));
    let gates = statuses_by_type(root.get("Readiness Gates")).map(|[gate, _]| json!({"conditionType": gate}));
    let constraints = root.get("Topology Spread Constraints").entries().filter_map(spread);
    let (node, node_address) = root.get("Node").value.split_once('/').unwrap_or((root.get("Node").value, ""));
    json!({
        "nodeName": node,
        "hostNetwork": !node_address.is_empty() && node_address == root.get("IP").value,
        "priority": root.get("Priority").number(),
        "priorityClassName": root.get("Priority Class Name").value,
        "runtimeClassName": root.get("Runtime Class Name").value,
        "serviceAccountName": root.get("Service Account").value,
        "resources": container::resources(root.get("Resources")),
        "initContainers": containers("Init Containers"),
        "containers": containers("Containers"),
        "readinessGates": Vec::from_iter(gates),
        "volumes": Vec::from_iter(root.get("Volumes").children().map(volume)),
        "nodeSelector": pairs(root.get("Node-Selectors"), "="),
        "tolerations": Vec::from_iter(root.get("Tolerations").entries().filter_map(toleration)),
        "topologySpreadConstraints": Vec::from_iter(constraints),
    })
}

fn status(root: Field) -> Value {
    let statuses = |key| Vec::from_iter(root.get(key).children().filter_map(container::status));
    let condition = |[r#type, status]: [&str; 2]| json!({"type": r#type, "status": status});
    json!({
        "phase": root.get("Status").value,
        "reason": root.get("Reason").value,
        "message": root.get("Message").value,
        "podIP": root.get("IP").value,
        "qosClass": root.get("QoS Class").value,
        "nominatedNodeName": root.get("NominatedNodeName").value,
        "startTime": root.get("Start Time").time(),
        "conditions": Vec::from_iter(statuses_by_type(root.get("Conditions")).map(condition)),
        "initContainerStatuses": statuses("Init Containers"),
        "containerStatuses": statuses("Containers"),
    })
}

/// The rows of a table with the columns `Type` and `Status`.
fn statuses_by_type(table: Field<'_>) -> impl Iterator<Item = [&str; 2]> {
    table.entries().filter_map(|row| groups(regex!(r"^(\S+)\s+(True|False|Unknown|<none>)$"), row))
}

/// From `key=value:NoSchedule`, or `key:NoExecute op=Exists for 300s`. Every part can be absent.
fn toleration(entry: &str) -> Option<Value> {
    let taint = entry.split("op=Exists").next()?;
    let [key, value, effect] = groups(regex!(r"^([^=: ]*)(?:=([^: ]*))?(?::(\w+))?"), taint)?;
    let operator = if value.is_empty() { "Exists" } else { "Equal" };
    Some(json!({"key": key, "value": value, "effect": effect, "operator": operator}))
}

fn spread(entry: &str) -> Option<Value> {
    let form = regex!(r"^(\S+):(\w+) when max skew (\d+) is exceeded(?: for selector (.*))?");
    let [key, when, skew, selector] = groups(form, entry)?;
    let labels = selector.split(',').filter_map(|term| term.split_once('='));
    let labels: Map<_, _> = labels.map(|(key, value)| (key.to_owned(), value.into())).collect();
    Some(json!({
        "topologyKey": key, "whenUnsatisfiable": when, "maxSkew": skew.parse::<u32>().ok(),
        "labelSelector": {"matchLabels": labels},
    }))
}
