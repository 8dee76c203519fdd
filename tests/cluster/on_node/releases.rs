//! Releases that are replaced, scaled down, reconfigured and removed while diagnoses are stored.

use serde_json::{Value, json};

use super::{Cluster, SLOW, await_rollout, await_verdict, live_events};
use crate::support::{Namespace, eventually_within};
use crate::{assert_no_event_lost, has_event, items};

/// The namespace of a release, and the name of its Deployment.
fn operator_of<'a>(cluster: &'a Cluster, release: &str) -> (Namespace<'a>, String) {
    let home = Namespace { lab: cluster, name: release.to_owned() };
    let name = home.list("deployments")[0]["metadata"]["name"].as_str().unwrap().to_owned();
    (home, name)
}

fn unschedulable(ns: &Namespace, name: &str) -> Value {
    ns.pod(name).unbound().spec(json!({"nodeSelector": {"rack": "none"}})).create();
    await_verdict(ns, name, "Active Scheduling/NodeSelectorMismatch")
}

#[test]
fn evidence_outlives_events_and_the_operator_but_not_the_pod() {
    let cluster = Cluster::shared();
    let ns = cluster.release("replaced", "grace=5s");
    ns.pod("pulling").unbound().image("down.lab/nope:0.0.1").create();
    unschedulable(&ns, "doomed");
    let before = await_verdict(&ns, "pulling", "Active Image/RegistryUnavailable");
    eventually_within(SLOW, "Scheduled to expire", || {
        live_events(&ns, "pulling", ",reason=Scheduled").pop().map_or(Ok(()), Err)
    });
    assert!(has_event(&ns.diagnosis("pulling").unwrap(), "Scheduled"), "{before}");

    let (home, operator) = operator_of(&cluster, "replaced");
    home.kubectl(&["scale", "deployment", &operator, "--replicas=0"]);
    eventually_within(SLOW, "the operator's pod to go", || home.list("pods").pop().map_or(Ok(()), Err));
    ns.delete("pods/doomed");
    ns.await_absence("poddiagnoses/doomed");

    // An edit makes the new operator write the diagnosis, which is when it could lose something.
    ns.patch("poddiagnoses/pulling", json!({"status": {"cause": "ImageNotFound"}}));
    home.kubectl(&["scale", "deployment", &operator, "--replicas=1"]);
    let after = await_verdict(&ns, "pulling", "Active Image/RegistryUnavailable");
    assert!(has_event(&after, "Scheduled"), "{after}");
    assert_no_event_lost(&before, &after);
}

#[test]
fn without_logs_no_line_is_stored_and_none_can_be_read() {
    let cluster = Cluster::shared();
    let ns = cluster.release("no-logs", "logs=false");
    let pod = ns.pod("web").spec(json!({"restartPolicy": "Never"}));
    pod.script("echo card $((4000 + 242)) declined; exit 1").create();
    let diagnosis = await_verdict(&ns, "web", "Ended Run/ApplicationError");
    assert!(items(&diagnosis["status"]["evidence"]["logs"]).is_empty(), "{diagnosis}");
    assert!(!diagnosis.to_string().contains("card 4242"), "{diagnosis}");
    eventually_within(SLOW, "the line that was left out", || {
        let logs = cluster.try_kubectl(&["logs", "-n", &ns.name, "web"]);
        if logs.stdout.contains("card 4242") { Ok(()) } else { Err(logs) }
    });

    let may_read_logs = |account: &str| {
        let account = format!("--as=system:serviceaccount:{account}");
        cluster.try_kubectl(&["auth", "can-i", "get", "pods", "--subresource=log", "-n", &ns.name, &account]).stdout
    };
    assert_eq!(may_read_logs(&format!("no-logs:{}", operator_of(&cluster, "no-logs").1)), "no\n");
    assert_eq!(may_read_logs("poddiagnosis:poddiagnosis"), "yes\n");
}

#[test]
fn diagnoses_survive_upgrade_rollback_and_uninstall() {
    let cluster = Cluster::shared();
    let ns = cluster.namespace("lifecycle-apps");
    let (home, operator) = operator_of(&cluster, "lifecycle");
    let helm = |verb: &str, flags: &[&str]| {
        cluster.try_helm(&[&[verb, "lifecycle", "--namespace=lifecycle", "--timeout=10m"], flags].concat())
    };
    let flags = || home.list("deployments")[0]["spec"]["template"]["spec"]["containers"][0]["args"].to_string();
    let first = unschedulable(&ns, "first");
    let assert_first_is_kept = || {
        let kept = ns.diagnosis("first").expect("the first diagnosis");
        assert_eq!(kept["metadata"]["uid"], first["metadata"]["uid"]);
        assert_no_event_lost(&first, &kept);
    };
    await_rollout(&home, &operator);
    helm("test", &["--logs"]).success();

    cluster.deploy("lifecycle", &["--reuse-values", "--set=keepResolved=7h"]);
    await_rollout(&home, &operator);
    assert!(flags().contains("7h"), "{}", flags());
    unschedulable(&ns, "after-upgrade");
    assert_first_is_kept();

    helm("rollback", &["--wait"]).success();
    await_rollout(&home, &operator);
    assert!(!flags().contains("7h"), "{}", flags());
    unschedulable(&ns, "after-rollback");
    assert_first_is_kept();

    helm("uninstall", &["--wait"]).success();
    assert_eq!(home.list("deployments"), [] as [Value; 0]);
    assert_first_is_kept();
    assert_eq!(ns.diagnoses().len(), 3);
}
