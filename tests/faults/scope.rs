//! Which namespaces and pods are diagnosed.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn excluded_namespaces_and_those_who_opt_out_get_nothing() {
    let [ns, excluded, shy] = ["included", "excluded", "shy"].map(|name| LAB.namespace(name));
    let ignore = |value: Value| json!({"annotations": {"poddiagnosis.dev/ignore": value}});
    LAB.patch("/api/v1/namespaces/shy", &json!({"metadata": ignore("true".into())}));
    [&ns, &excluded, &shy].into_iter().for_each(|ns| _ = crashing(ns, "web"));
    ns.pod("private").metadata(ignore("true".into())).create().crash_loop(1, 3);
    ns.pod("well").create().healthy();
    let operator = start(&ns, &["--namespaces=excluded,shy", "--exclude-namespaces=excluded"]);
    await_names(&ns, &["web"]);
    await_idle(&operator);
    assert_eq!(operator.metric("poddiagnosis_writes_total", &[]), 1.0);

    LAB.patch("/api/v1/namespaces/shy", &json!({"metadata": ignore(Value::Null)}));
    ns.patch("pods/web", json!({"metadata": ignore("true".into())}));
    await_names(&shy, &["web"]);
    await_names(&ns, &[]);
}

#[test]
fn a_namespace_only_install_works_with_a_role_and_says_what_it_lacks() {
    let ns = LAB.namespace("role-only");
    let kubeconfig = account(&ns, rules(&["get", "list", "watch", "create", "update", "delete"]));
    let operator = ready(spawn(&ns, &kubeconfig, &["--namespaced", "--namespaces=not-granted"]));
    let pod = ns.pod("web").unbound().spec(json!({"nodeSelector": {"disk": "nvme"}})).create();
    pod.unschedulable("0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.");
    let found = ns.await_diagnosis("web", "Active Scheduling/NodeSelectorMismatch");
    assert!(found["status"]["evidence"]["unavailable"].to_string().contains("node"), "{found}");
    await_warning(&operator, "cannot list poddiagnoses in not-granted");
}
