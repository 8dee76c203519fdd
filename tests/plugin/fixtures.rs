//! Small saved clusters, and ways to run the plugin on them.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, merge, plugin, repository, run};

pub const NOW: &str = "2026-11-03T10:20:00Z";
pub const EARLIER: &str = "2026-11-03T10:00:00Z";
pub const FATAL: &str = "fatal: cannot parse /etc/shop/prices.toml";

/// A healthy pod of the Deployment `owner`, in `shop`.
pub fn healthy(owner: &str, suffix: &str) -> Value {
    let condition = |kind| json!({"type": kind, "status": "True", "lastTransitionTime": EARLIER});
    let name = format!("{owner}-7c9d8f6b5-{suffix}");
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {
            "name": name, "namespace": "shop", "uid": format!("uid-{name}"), "creationTimestamp": EARLIER,
            "labels": {"app": owner, "pod-template-hash": "7c9d8f6b5"},
            "ownerReferences": [{
                "apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("{owner}-7c9d8f6b5"),
                "uid": format!("uid-{owner}"), "controller": true,
            }],
        },
        "spec": {
            "nodeName": "rack7-host3", "restartPolicy": "Always",
            "containers": [{
                "name": "app", "image": format!("registry.example.com/{owner}:1"),
                "ports": [{"name": "http", "containerPort": 8080}],
            }],
        },
        "status": {
            "phase": "Running", "startTime": EARLIER,
            "conditions": (["PodScheduled", "PodReadyToStartContainers", "Initialized", "Ready"].map(condition)),
            "containerStatuses": [
                {"name": "app", "ready": true, "started": true, "state": {"running": {"startedAt": EARLIER}}},
            ],
        },
    })
}

pub fn with(mut object: Value, patch: Value) -> Value {
    merge(&mut object, patch);
    object
}

fn unready(mut pod: Value, phase: &str, container: Value) -> Value {
    pod["status"]["conditions"][3]["status"] = "False".into();
    let container = with(json!({"name": "app", "ready": false}), container);
    with(pod, json!({"status": {"phase": phase, "containerStatuses": [container]}}))
}

pub fn crashing(owner: &str, suffix: &str) -> Value {
    let exit = json!({"exitCode": 1, "reason": "Error", "startedAt": "2026-11-03T10:19:58Z", "finishedAt": NOW});
    let state = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    unready(
        healthy(owner, suffix),
        "Running",
        json!({"restartCount": 6, "state": state, "lastState": {"terminated": exit}}),
    )
}

pub fn behind_a_dead_registry(owner: &str, suffix: &str) -> Value {
    let message = format!(
        "failed to pull and unpack image \"registry.example.com/{owner}:1\": failed to resolve reference \
         \"registry.example.com/{owner}:1\": unexpected status from HEAD request to \
         https://registry.example.com/v2/{owner}/manifests/1: 503 Service Unavailable"
    );
    unready(
        healthy(owner, suffix),
        "Pending",
        json!({"state": {"waiting": {"reason": "ErrImagePull", "message": message}}}),
    )
}

pub fn event(pod: &Value, reason: &str, message: &str) -> Value {
    let meta = &pod["metadata"];
    json!({
        "apiVersion": "v1", "kind": "Event", "type": "Warning", "reason": reason, "message": message, "count": 3,
        "metadata": {"name": format!("{}.{reason}", name(pod)), "namespace": meta["namespace"]},
        "involvedObject": {"kind": "Pod", "name": meta["name"], "namespace": meta["namespace"], "uid": meta["uid"]},
        "source": {"component": "kubelet", "host": "rack7-host3"}, "firstTimestamp": EARLIER, "lastTimestamp": NOW,
    })
}

pub fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap()
}

pub fn list(items: &[Value]) -> Value {
    json!({"apiVersion": "v1", "items": items, "kind": "List", "metadata": {}})
}

/// As the API server sends a list: its items name no kind.
pub fn typed_list(kind: &str, items: &[Value]) -> Value {
    let version = items.first().map_or("v1".into(), |it| it["apiVersion"].clone());
    let mut items = items.to_vec();
    items.iter_mut().for_each(|it| it.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion"));
    json!({"apiVersion": version, "items": items, "kind": format!("{kind}List")})
}

pub fn yaml(value: &Value) -> String {
    serde_saphyr::to_string(value).unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(1)).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A file of `tests/fixtures/saved`.
pub fn sample(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/fixtures/saved").join(name)).unwrap()
}

pub fn field_cases() -> PathBuf {
    repository().join("tests/cases/field")
}

/// A folder of saved files.
pub struct Saved(TempDir);

impl Saved {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn of(objects: &[Value]) -> Self {
        Self::new().file("objects.json", list(objects).to_string())
    }

    pub fn file(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn log(self, pod: &Value, text: &str) -> Self {
        self.file(&format!("logs/{}/app.log", name(pod)), text)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn tar(&self) -> Vec<u8> {
        let mut builder = tar::Builder::new(Vec::new());
        builder.append_dir_all("bundle", self.path()).unwrap();
        builder.into_inner().unwrap()
    }

    pub fn archive(&self) -> Vec<u8> {
        gzip(&self.tar())
    }

    /// As macOS and Go write one: each member's size comes after it.
    pub fn zip(&self) -> Vec<u8> {
        let mut writer = zip::ZipWriter::new_stream(Vec::new());
        for file in walkdir::WalkDir::new(self.path()).into_iter().flatten().filter(|it| it.file_type().is_file()) {
            let name = file.path().strip_prefix(self.path()).unwrap().to_str().unwrap();
            writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            writer.write_all(&fs::read(file.path()).unwrap()).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = plugin();
        command
            .env_remove("COLUMNS")
            .env_remove("LINES")
            .current_dir(self.path())
            .args(arguments)
            .args(["--from", "."]);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        run(&mut self.command(arguments))
    }
}

/// Runs the plugin on these bytes, as its standard input.
pub fn piped(input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let folder = Saved::new().file("input", input);
    run(plugin().args(["--from", "-"]).args(arguments).stdin(fs::File::open(folder.path().join("input")).unwrap()))
}

/// `name State Stage/Cause` for each diagnosis of `-o json`.
pub fn verdicts(run: &Run) -> Vec<String> {
    let verdict = |it: &Value| format!("{} {}", name(it), crate::support::verdict(it));
    run.json()["items"].as_array().unwrap().iter().map(verdict).collect()
}

/// Asserts that the phrases are in the text, in this order.
#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?}, or not in its turn, in:\n{text}")).1;
    }
}

#[track_caller]
pub fn never_says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(!text.contains(phrase), "{phrase:?} is in:\n{text}"));
}
