//! Which revision the way back goes to, and through which tool.

use serde_json::{Value, json};

use super::world::{World, ago, merge};
use crate::engine::gone;

const UNDO: &str = "kubectl -n default rollout undo deployment/web --to-revision=";

fn template(tag: &str) -> Value {
    let mut spec = World::new().pod["spec"].clone();
    spec["containers"][0]["image"] = json!(format!("r.example/app:{tag}"));
    json!({"spec": spec})
}

/// A ReplicaSet that was made so many seconds ago, with so many Ready pods.
fn revision(number: i64, tag: &str, age: i64, ready: i64) -> Value {
    let name = format!("web-{number}");
    let metadata = json!({
        "name": name, "uid": name, "creationTimestamp": ago(age),
        "annotations": {"deployment.kubernetes.io/revision": number.to_string()},
        "ownerReferences": [{"kind": "Deployment", "name": "web", "uid": "d"}],
    });
    json!({"kind": "ReplicaSet", "metadata": metadata, "spec": {"template": template(tag)}, "status": {"readyReplicas": ready}})
}

fn pod_of(world: World, number: i64) -> World {
    let owner = json!({"kind": "ReplicaSet", "name": format!("web-{number}"), "uid": format!("web-{number}")});
    world.patch(json!({"metadata": {"ownerReferences": [owner]}}))
}

/// The pod is of revision 3, which names an image that does not exist.
fn after(earlier: [Value; 2], patch: Value) -> World {
    let mut deployment =
        json!({"kind": "Deployment", "metadata": {"name": "web", "uid": "d"}, "spec": {"template": template("1")}});
    merge(&mut deployment, patch);
    let world = pod_of(World::pull_error("not found"), 3).with(deployment).with(revision(3, "1", 3600, 0));
    earlier.into_iter().fold(world, World::with)
}

fn long_ago() -> [Value; 2] {
    [revision(1, "a", 90_000, 0), revision(2, "b", 50_000, 0)]
}

#[test]
fn it_goes_past_a_broken_revision_to_the_one_that_serves() {
    let world = after([revision(1, "a", 90_000, 2), revision(2, "b", 50_000, 0)], json!({}));
    assert_eq!(world.commands()[0], format!("{UNDO}1"));
    // Revision 2 had the same fault, so no change from it fits.
    let same_fault = after([revision(1, "a", 90_000, 2), revision(2, "1", 3700, 0)], json!({}));
    same_fault.check("Image/ImageNotFound", &["Since revision 1, image has changed", "--to-revision=1"]);
}

#[test]
fn with_none_serving_it_goes_to_the_last_that_nothing_speaks_against() {
    assert_eq!(after(long_ago(), json!({})).commands()[0], format!("{UNDO}2"));

    let crashing = pod_of(World::crashed(1, ""), 2).patch(json!({"metadata": {"name": "old", "uid": "old"}}));
    let mut flapping = long_ago();
    flapping[1]["status"]["readyReplicas"] = json!(1);
    assert_eq!(after(flapping, json!({})).with(crashing.pod.clone()).commands()[0], format!("{UNDO}1"));

    let diagnosed = World { pod: crashing.pod, ..after(long_ago(), json!({})) };
    let record = json!(gone(&diagnosed.diagnosis(), ago(0)));
    assert_eq!(after(long_ago(), json!({})).with(record).commands()[0], format!("{UNDO}1"));

    let down = json!({"status": {"conditions": [{"type": "Available", "status": "False", "lastTransitionTime": ago(50_000)}]}});
    assert_eq!(after(long_ago(), down).commands()[0], format!("{UNDO}1"));
}

#[test]
fn it_does_not_guess_among_revisions_that_came_in_a_hurry() {
    let commands = after([revision(1, "a", 90_000, 0), revision(2, "b", 3700, 0)], json!({})).commands();
    assert_eq!(commands[0], "kubectl -n default rollout history deployment/web");
    assert!(commands[1].ends_with("'--to-revision=<revision>'"), "{commands:?}");
}

#[test]
fn there_is_no_way_back_if_no_revision_ever_worked() {
    let never_up = json!({"status": {"conditions": [{"type": "Available", "status": "False", "lastTransitionTime": ago(90_000)}]}});
    let status = after(long_ago(), never_up).check("Image/ImageNotFound", &["none to go back to"]);
    assert!(!status.next_steps.concat().contains("undo"));
}

#[test]
fn under_helm_it_is_a_rollback_or_a_look_at_the_history() {
    let helm = || json!({"metadata": {"annotations": {"meta.helm.sh/release-name": "shop"}}});
    assert_eq!(after(long_ago(), helm()).commands()[0], "helm -n default rollback shop");
    let commands = after([revision(1, "a", 90_000, 2), revision(2, "b", 50_000, 0)], helm()).commands();
    assert_eq!(commands[..2], ["helm -n default history shop", "helm -n default rollback shop '<revision>'"]);
}

#[test]
fn under_helm_a_change_that_kubectl_made_is_undone_by_kubectl() {
    let write = |manager: &str, age: i64, field: &str| json!({"manager": manager, "time": ago(age), "fieldsV1": {"f:spec": {field: {}}}});
    let first_command = |helm_age: i64, kubectl: Value| {
        let writes = [write("helm", helm_age, "f:template"), kubectl];
        let metadata = json!({"annotations": {"meta.helm.sh/release-name": "shop"}, "managedFields": writes});
        after(long_ago(), json!({"metadata": metadata})).commands().remove(0)
    };
    assert_eq!(first_command(50_000, write("kubectl-set", 3601, "f:template")), format!("{UNDO}2"));

    let rollback = "helm -n default rollback shop";
    assert_eq!(first_command(3600, write("kubectl-edit", 50_000, "f:template")), rollback);
    assert_eq!(first_command(3600, write("kubectl-edit", 3600, "f:template")), rollback);
    assert_eq!(first_command(3600, write("kubectl-edit", 60, "f:template")), rollback);
    assert_eq!(first_command(3601, write("kubectl", 3600, "f:replicas")), rollback);
}

#[test]
fn a_paused_deployment_gets_its_template_back_before_it_is_resumed() {
    let commands = after(long_ago(), json!({"spec": {"paused": true}})).commands();
    let expected = [
        "kubectl -n default set image deployment/web app=r.example/app:b",
        "kubectl -n default rollout resume deployment/web",
    ];
    assert_eq!(commands[..2], expected);
}

#[test]
fn a_statefulset_whose_template_is_already_reverted_needs_only_its_pod_deleted() {
    let owner = json!([{"kind": "StatefulSet", "name": "db", "uid": "s"}]);
    let reverted_to = |tag: &str| {
        let revision = |name: &str, number: i64, tag: &str| json!({"kind": "ControllerRevision", "metadata": {"name": name, "ownerReferences": owner}, "revision": number, "data": {"spec": {"template": template(tag)}}});
        World::pull_error("not found")
            .patch(json!({"metadata": {"ownerReferences": owner, "labels": {"controller-revision-hash": "db-b"}}}))
            .with(json!({"kind": "StatefulSet", "metadata": {"name": "db", "uid": "s"}}))
            .with(revision("db-b", 2, "1"))
            .with(revision("db-a", 3, tag))
            .commands()
    };
    assert_eq!(reverted_to("0"), ["kubectl -n default delete pod web", "crane ls r.example/app"]);
    // A newer revision with the same image mends nothing.
    assert!(reverted_to("1")[0].contains("set image"));
}
