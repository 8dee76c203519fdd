//! The plain manifests, and what an API server makes of them and of the chart's output.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Lab, eventually, path_of, repository, run};
use crate::tools::{EVERYTHING, render, tool, write};

#[test]
fn generated_files_are_up_to_date() {
    run(tool("deploy/generate").arg("--check")).success();
}

#[test]
fn a_change_to_either_source_is_drift() {
    for (source, old, new, stale) in [
        ("crds/poddiagnoses.yaml", "pdx", "pdy", "files/crd.yaml"),
        ("charts/poddiagnosis/values.yaml", "grace: 30s", "grace: 31s", "deploy/operator.yaml"),
    ] {
        let copy = tempfile::tempdir().unwrap();
        run(Command::new("cp").args(["-r", "charts", "crds", "deploy"]).arg(copy.path()).current_dir(repository()))
            .success();
        let generate = copy.path().join("deploy/generate").display().to_string();
        run(&mut tool(&generate)).success();
        let source = copy.path().join(source);
        let changed = fs::read_to_string(&source).unwrap().replace(old, new);
        fs::write(source, changed).unwrap();

        let check = run(tool(&generate).arg("--check")).exits(1);
        assert!(check.stderr.contains(stale), "{check:?}");
    }
}

/// The paths of whatever is in `sent` and not in `stored`. The server may add defaults.
fn dropped(path: &str, sent: &Value, stored: &Value) -> Vec<String> {
    match (sent, stored) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().flat_map(|(key, field)| dropped(&format!("{path}.{key}"), field, &stored[key])).collect()
        }
        (Value::Array(sent), Value::Array(stored)) if sent.len() == stored.len() => {
            (sent.iter()).zip(stored).flat_map(|(sent, stored)| dropped(&format!("{path}[]"), sent, stored)).collect()
        }
        _ if sent == stored => Vec::new(),
        _ => vec![format!("{path}: sent {sent}, stored {stored}")],
    }
}

/// Argo CD reports anything that the server drops or rewrites as out of sync, for ever.
#[test]
fn what_is_rendered_is_read_back() {
    let lab = Lab::api();
    lab.namespace("poddiagnosis");
    for values in [EVERYTHING, "--set=logs=true", "--set=namespaced=true"] {
        let mut objects = render(&[values, "--skip-tests"]);
        // The Prometheus operator's CRDs are not in the lab.
        objects.retain(|object| object["apiVersion"] != "monitoring.coreos.com/v1");
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
        let file = write(lab.dir(), "rendered.json", &list);
        lab.kubectl(&["apply", "--warnings-as-errors", "-f", &file]);
        for sent in &objects {
            let path = path_of(sent);
            let lost = dropped("", sent, &lab.get(&path).unwrap());
            assert!(lost.is_empty(), "{path} with {values}: {lost:#?}");
        }
    }
}

#[test]
fn plain_manifests_install_under_restricted_and_let_viewers_read() {
    let lab = Lab::control_plane();
    lab.kubectl(&["apply", "--warnings-as-errors", "-k", "deploy/"]);
    let namespace = lab.get("/api/v1/namespaces/poddiagnosis").unwrap();
    let level = &namespace["metadata"]["labels"]["pod-security.kubernetes.io/enforce"];
    assert_eq!(level, "restricted");
    eventually("the operator's pod to be admitted and placed", || {
        let pods = lab.list("/api/v1/namespaces/poddiagnosis/pods");
        let placed = pods.iter().any(|pod| pod["spec"]["nodeName"].is_string());
        placed.then_some(()).ok_or(pods)
    });
    lab.kubectl(&["diff", "-k", "deploy/"]);

    let team = lab.namespace("team");
    team.kubectl(&["create", "rolebinding", "view", "--clusterrole=view", "--user=dev"]);
    let as_dev = |arguments: &[&str]| lab.try_kubectl(&[arguments, &["--as=dev"]].concat());
    eventually("view to take in diagnoses", || {
        let listed = as_dev(&["get", "pdx", "-n", "team"]);
        (listed.code == Some(0)).then_some(()).ok_or(listed)
    });
    for refused in [as_dev(&["get", "pdx", "-n", "default"]), as_dev(&["delete", "pdx", "web", "-n", "team"])] {
        assert!(refused.stderr.contains("Forbidden"), "{refused:?}");
    }
}
