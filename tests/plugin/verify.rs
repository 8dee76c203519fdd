//! `verify`, and whatever else needs real controllers. The tests play the kubelet.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::LazyLock,
};

use regex::Regex;
use serde_json::{Value, json};

use crate::{
    fixtures::{Saved, says, with},
    support::{BUSYBOX, Lab, Namespace, Pod, Run, ago, eventually, plugin, until},
};

static LAB: LazyLock<Lab> = LazyLock::new(Lab::control_plane);

fn workload(ns: &Namespace, kind: &str) {
    let container = json!({"name": "app", "image": BUSYBOX, "ports": [{"name": "http", "containerPort": 80}]});
    let spec = json!({"terminationGracePeriodSeconds": 0, "containers": [container]});
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": spec});
    let spec = json!({"selector": {"matchLabels": {"app": "web"}}, "template": template});
    let spec = if kind == "Deployment" { with(spec, json!({"strategy": {"type": "Recreate"}})) } else { spec };
    ns.create(json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": "web"}, "spec": spec}));
}

fn service(ns: &Namespace, target: &str) {
    let spec = json!({"selector": {"app": "web"}, "ports": [{"port": 80, "targetPort": target}]});
    ns.create(json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": spec}));
}

/// The next pod that has been given a node and no status.
fn new_pod<'a>(ns: &Namespace<'a>) -> Pod<'a> {
    let is_new = |it: &Value| it["spec"]["nodeName"].is_string() && it["status"]["containerStatuses"].is_null();
    ns.adopt(eventually("a new pod", || ns.list("pods").into_iter().find(is_new).ok_or("none")))
}

fn make_ready(pod: &Pod) {
    pod.status(json!({"podIP": "10.244.0.9", "podIPs": [{"ip": "10.244.0.9"}]})).healthy();
}

fn crash_after(pod: &Pod, seconds: i64) {
    let exit = json!({"exitCode": 1, "reason": "Error", "startedAt": ago(seconds + 1), "finishedAt": ago(1)});
    let state = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    pod.containers("Running", 1, json!({"restartCount": 5, "state": state, "lastState": {"terminated": exit}}));
}

fn verify(ns: &Namespace, arguments: &[&str]) -> Run {
    LAB.plugin(&[&["-n", &ns.name, "verify"], arguments].concat())
}

/// Starts `verify -o json`, and returns once it has said `phrase`, with the rest of what it will say.
fn verify_until(ns: &Namespace, arguments: &[&str], phrase: &str) -> (Child, impl Iterator + use<>) {
    let mut command = plugin();
    command.env("KUBECONFIG", LAB.kubeconfig()).args(["verify", "-n", &ns.name, "-o", "json"]).args(arguments);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut news = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(news.any(|line| line.unwrap().contains(phrase)));
    (child, news)
}

#[test]
fn a_real_fix_passes_with_before_beside_after() {
    let (ns, folder) = (LAB.namespace("fixed"), Saved::new());
    let checkpoint = folder.path().join("before.json").display().to_string();
    workload(&ns, "Deployment");
    service(&ns, "http");
    crash_after(&new_pod(&ns), 600);
    says(&diagnose(&ns, &["service/web"]).exits(1).stdout, &["none is Ready", "ApplicationError"]);
    verify(&ns, &["deploy/web", "--save", &checkpoint]).exits(0);
    says(&verify(&ns, &["deploy/web", "--timeout", "1s"]).exits(1).stdout, &["Failed", "0 of 1 pod Ready"]);

    ns.kubectl(&["set", "image", "deploy/web", "app=example.com/web:2"]);
    make_ready(&new_pod(&ns));
    let screen = verify(&ns, &["deploy/web", "--for", "2s", "--since", &checkpoint]).exits(0).stdout;

    let manual = include_str!("../../docs/plugin.md");
    let sample = manual.split_once("--for 2s 2>/dev/null\n").unwrap().1.split_once("```").unwrap().0;
    let varying = Regex::new(r"\d{4}-[\d-]+T[\d:]+Z|\b[0-9a-f]{8}\b").unwrap();
    assert_eq!(varying.replace_all(&screen, "…"), varying.replace_all(sample, "…"), "the manual's sample has drifted");
    says(&diagnose(&ns, &["service/web"]).exits(0).stdout, &["1 ready endpoint"]);
    says(&verify(&ns, &["sts/web", "--since", &checkpoint]).exits(2).stderr, &["checkpoint is of deploy/web"]);
}

fn diagnose(ns: &Namespace, arguments: &[&str]) -> Run {
    LAB.plugin(&[&["-n", &ns.name], arguments].concat())
}

#[test]
fn a_restart_does_not_pass_in_a_window_shorter_than_the_crash_took() {
    let (ns, folder) = (LAB.namespace("restarted"), Saved::new());
    let checkpoint = folder.path().join("before.json").display().to_string();
    workload(&ns, "Deployment");
    crash_after(&new_pod(&ns), 3600);
    verify(&ns, &["deploy/web", "--save", &checkpoint]).exits(0);
    ns.kubectl(&["rollout", "restart", "deploy/web"]);
    make_ready(&new_pod(&ns));
    let screen = verify(&ns, &["deploy/web", "--for", "1s", "--since", &checkpoint]).exits(1).stdout;
    says(&screen, &["Failed", "spec and images are those that failed", "a restart resets the restart count"]);
}

#[test]
fn the_old_revisions_crashes_are_not_held_against_a_new_spec() {
    let ns = LAB.namespace("rolling");
    workload(&ns, "StatefulSet");
    let old = new_pod(&ns);
    crash_after(&old, 3600);
    ns.kubectl(&[
        "patch",
        "sts/web",
        "-p",
        r#"{"spec": {"updateStrategy": {"type": "OnDelete", "rollingUpdate": null}}}"#,
    ]);
    ns.kubectl(&["set", "image", "sts/web", "app=example.com/web:2"]);
    let (child, _news) = verify_until(&ns, &["sts/web", "--for", "1s"], "Waiting");
    old.delete();
    make_ready(&new_pod(&ns));
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&report["passed"], &report["before"]["causes"]), (&json!(true), &json!(["Run/ApplicationError"])));
}

#[test]
fn a_crash_inside_the_window_fails() {
    let ns = LAB.namespace("relapse");
    workload(&ns, "Deployment");
    let pod = new_pod(&ns);
    make_ready(&pod);
    let (child, _news) = verify_until(&ns, &["deploy/web", "--for", "2m"], "Watching it");
    crash_after(&pod, 2);
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["after"]["causes"]), (Some(1), &json!(["Run/ApplicationError"])));
    says(report["reason"].as_str().unwrap(), &[&pod.name, "restarted"]);
}

#[test]
fn statefulsets_and_daemonsets_pass_only_on_their_current_revision() {
    for (kind, name) in [("StatefulSet", "sts/web"), ("DaemonSet", "ds/web")] {
        let ns = LAB.namespace(&kind.to_lowercase());
        workload(&ns, kind);
        let first = new_pod(&ns);
        make_ready(&first);
        verify(&ns, &[name, "--for", "1s"]).exits(0);

        ns.kubectl(&[
            "patch",
            name,
            "-p",
            r#"{"spec": {"updateStrategy": {"type": "OnDelete", "rollingUpdate": null}}}"#,
        ]);
        ns.kubectl(&["set", "image", name, "app=example.com/web:2"]);
        until("the old pod to be refused", || {
            verify(&ns, &[name, "--timeout", "0"]).exits(1).stdout.contains("OnDelete")
        });
        first.delete();
        make_ready(&new_pod(&ns));
        says(&verify(&ns, &[name, "--for", "1s"]).exits(0).stdout, &["1 pod of revision 2"]);
    }
}

#[test]
fn ready_pods_that_their_service_cannot_reach_fail() {
    let ns = LAB.namespace("unserved");
    workload(&ns, "Deployment");
    service(&ns, "htp");
    make_ready(&new_pod(&ns));
    until("the Service to be blamed", || {
        verify(&ns, &["deploy/web", "--timeout", "1s"]).exits(1).stdout.contains("not a ready endpoint of service/web")
    });
    says(&diagnose(&ns, &["service/web"]).exits(1).stdout, &["targetPort htp"]);
}

#[test]
fn it_cannot_tell_without_pods_and_overwrites_no_other_file() {
    let (ns, folder) = (LAB.namespace("nothing"), Saved::new().file("notes", "mine"));
    let notes = folder.path().join("notes").display().to_string();
    says(&verify(&ns, &["deploy/web"]).exits(2).stderr, &["there is no deploy/web"]);
    workload(&ns, "Deployment");
    ns.kubectl(&["scale", "deploy/web", "--replicas=0"]);
    says(&verify(&ns, &["deploy/web"]).exits(2).stderr, &["nothing to verify"]);
    says(&verify(&ns, &["deploy/web", "--since", &notes]).exits(2).stderr, &["notes:1: "]);
    verify(&ns, &["deploy/web", "--save", &notes]).exits(2);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
}

#[test]
fn a_workload_whose_pods_are_refused_is_found_with_no_pod_to_lead_to_it() {
    let ns = LAB.namespace("refused");
    ns.kubectl(&["label", "namespace", "refused", "pod-security.kubernetes.io/enforce=restricted"]);
    ["Deployment", "DaemonSet"].into_iter().for_each(|kind| workload(&ns, kind));
    let ask = |arguments: &[&str]| {
        crate::fixtures::verdicts(&diagnose(&ns, &[arguments, &["--grace", "0", "-o", "json"]].concat()))
    };
    let expected = ["daemonset", "deployment"].map(|kind| format!("{kind}.web Active Admission/PodSecurityViolation"));
    eventually("both refusals", || Some(ask(&[])).filter(|it| *it == expected).ok_or_else(|| ask(&[])));
    assert_eq!(ask(&["deploy/web"]), expected[1..]);
}
