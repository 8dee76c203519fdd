//! What the reader makes of each way of saving objects, and of each way of breaking them.

use serde_json::{Value, json};

use super::*;

fn pod(name: &str, state: Value, last_state: Value) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": name, "namespace": "shop", "uid": name},
        "spec": {"containers": [{"name": "app"}]},
        "status": {"phase": "Running", "containerStatuses": [{"name": "app", "state": state, "lastState": last_state}]},
    })
}

#[test]
fn the_dead_run_is_in_the_file_that_the_kubelet_would_have_served() {
    let dead = |state: Value| {
        let pod = pod("web", state, json!({"terminated": {"exitCode": 1}}));
        let dump = Dump::of(vec![pod], &[("web", "app", false, "current"), ("web", "app", true, "previous")]);
        let pod = dump.pods.get("shop", "web").unwrap().pod("shop", "web");
        dump.log(&pod, &pod.status.container_statuses[0], Run::Dead).found().unwrap()
    };
    assert_eq!(&*dead(json!({"running": {}})), "previous\n");
    assert_eq!(&*dead(json!({"waiting": {}})), "previous\n");
    assert_eq!(&*dead(json!({"terminated": {"exitCode": 1}})), "current\n");
}
