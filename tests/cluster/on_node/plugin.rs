//! The plugin against what real components wrote.

use serde_json::{Value, json};

use super::{BROKEN, Cluster, SLOW, await_settled, await_verdict};
use crate::support::{Namespace, eventually_within, verdict};
use crate::{await_pod, deployment, items};

/// Events expire so soon here that the oldest one left can make a settled fault look as if it had just begun.
const NO_GRACE: &str = "--grace=0s";

fn answers(diagnoses: &[Value]) -> Vec<(&str, String, Option<&str>)> {
    let mut answers: Vec<_> = diagnoses
        .iter()
        .map(|found| {
            (found["metadata"]["name"].as_str().unwrap(), verdict(found), found["status"]["container"].as_str())
        })
        .collect();
    answers.sort();
    answers
}

fn right_answers() -> Vec<(&'static str, String, Option<&'static str>)> {
    BROKEN.map(|(name, cause, container)| (name, format!("Active {cause}"), container)).into()
}

/// What `look` sees while both crash loops stay down. While one runs, the kubelet may have forgotten its last exit,
/// and then only the operator knows of it. The back-off doubles, so a long enough pause comes.
fn between_runs<T>(ns: &Namespace, look: impl Fn() -> T) -> T {
    let statuses = || {
        [("pods/init-crash", "initContainerStatuses"), ("pods/stuck-crashloop", "containerStatuses")]
            .map(|(pod, list)| ns.get(pod).unwrap()["status"][list][0].clone())
    };
    let is_down = |status: &Value| {
        let is_backing_off = status["state"]["waiting"]["reason"] == "CrashLoopBackOff";
        status[if is_backing_off { "lastState" } else { "state" }]["terminated"]["exitCode"] == 1
    };
    eventually_within(SLOW, "a pause in both crash loops", || {
        let before = statuses();
        let seen = before.iter().all(is_down).then(&look);
        seen.filter(|_| statuses() == before).ok_or_else(|| json!(before))
    })
}

#[test]
fn the_plugin_and_the_operator_agree() {
    let cluster = Cluster::shared();
    let ns = cluster.stuck();
    assert_eq!(answers(&await_settled(&ns)), right_answers());

    // This user cannot read what the operator stored, so the plugin has to find out for itself.
    ns.kubectl(&["create", "role", "on-call", "--verb=get,list", "--resource=pods,pods/log,events"]);
    ns.kubectl(&["create", "rolebinding", "on-call", "--role=on-call", "--user=on-call"]);
    for user in [&["--as=on-call"][..], &[]] {
        let found = between_runs(&ns, || cluster.plugin(&[&["-n", &ns.name, "-o", "json", NO_GRACE], user].concat()));
        let found = found.exits(1).json();
        assert_eq!(answers(items(&found["items"])), right_answers(), "with {user:?}");
    }
    println!("{}", cluster.plugin(&["-n", &ns.name]).exits(1).stdout);
}

#[test]
fn a_cluster_info_dump_gives_the_same_answers_and_no_others() {
    let cluster = Cluster::shared();
    let ns = cluster.stuck();
    await_settled(&ns);
    let [folder, file] = ["dump", "dump.txt"].map(|name| cluster.dir().join(name).to_str().unwrap().to_owned());
    let dump = ["cluster-info", "dump", "--namespaces=stuck,poddiagnosis"];
    between_runs(&ns, || cluster.kubectl(&[&dump[..], &["--output-directory", &folder]].concat()));
    std::fs::write(&file, between_runs(&ns, || cluster.kubectl(&dump))).unwrap();

    for saved in [folder, file] {
        let found = cluster.plugin(&["--from", &saved, "-A", "-o", "json", NO_GRACE]).exits(1).json();
        assert_eq!(answers(items(&found["items"])), right_answers(), "in {saved}");
    }
}

#[test]
fn verify_fails_for_a_restarted_crash_loop_and_passes_for_a_fix() {
    let cluster = Cluster::shared();
    let ns = cluster.namespace("verify");
    // It is Ready for a while before it dies, which is enough to fool `kubectl rollout status`.
    let script = "trap exit TERM; sleep ${LIFE:-5} & wait; exit 1";
    ns.create(deployment("web", 1, json!({"command": ["sh", "-c", script]})));
    ns.kubectl(&["expose", "deployment", "web", "--port=80"]);
    await_verdict(&ns, &await_pod(&ns, "app=web").name, "Active Run/ApplicationError");

    let checkpoint = cluster.dir().join("checkpoint.json");
    let checkpoint = checkpoint.to_str().unwrap();
    let verify = |flags: &[&str]| cluster.plugin(&[&["verify", "deploy/web", "-n", &ns.name], flags].concat());
    verify(&["--save", checkpoint]).success();

    ns.kubectl(&["rollout", "restart", "deployment/web"]);
    let restarted = verify(&["--since", checkpoint, "--for=90s", "--timeout=10m"]).exits(1).stdout;
    println!("{restarted}");
    assert!(restarted.contains("ApplicationError"), "{restarted}");

    ns.kubectl(&["set", "env", "deployment/web", "LIFE=9999"]);
    println!("{}", verify(&["--since", checkpoint, "--for=20s", "--timeout=10m"]).success().stdout);
}
