//! The real `kubectl describe` of the zoo's and the field cases' pods, against the answers from their objects.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use k8s_openapi::jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::{
    fixtures::*,
    support::{Lab, Refusal, collection_of, path_of, plugin, repository, run},
};

/// `Stage/Cause` by the pod's name.
type Answers = BTreeMap<String, String>;

#[test]
fn stage_and_cause_agree_with_those_from_the_objects() {
    // With no controller or scheduler, the pods stay as they are written.
    let lab = Lab::api();
    let mut cases: Vec<_> = fs::read_dir(field_cases()).unwrap().map(|it| it.unwrap().path()).collect();
    cases.sort();
    cases.push(repository().join("tests/cases/zoo"));
    let (mut total, mut differences) = (0, Vec::new());
    for (number, case) in cases.iter().enumerate() {
        let (expected, found) = compare(&lab, case, &format!("case-{number}"));
        for pod in BTreeSet::from_iter(expected.keys().chain(found.keys())) {
            total += 1;
            if expected.get(pod) != found.get(pod) {
                let case = case.file_name().unwrap().display();
                differences.push(format!("{case}: {pod}: {:?}, described {:?}", expected.get(pod), found.get(pod)));
            }
        }
    }
    let report = format!("{} of {total} pods differ:\n{}", differences.len(), differences.join("\n"));
    println!("{report}");
    assert!(total >= 100 && differences.len() * 20 <= total, "{report}");
}

/// The answers from all of a case's objects, and those from only the description of its pods and their logs.
fn compare(lab: &Lab, case: &Path, namespace: &str) -> (Answers, Answers) {
    let expectation: Value = serde_json::from_slice(&fs::read(case.join("expect.json")).unwrap()).unwrap();
    let at = expectation["at"].as_str().unwrap();
    let expected = answers(&run(plugin().arg("--from").arg(case).args(["--at", at, "-o", "json"])).json());

    let objects: Value = serde_saphyr::from_str(&fs::read_to_string(case.join("objects.yaml")).unwrap()).unwrap();
    let of_kind = |kind: &'static str| objects["items"].as_array().unwrap().iter().filter(move |it| it["kind"] == kind);
    if of_kind("Pod").next().is_none() {
        return (expected, Answers::new());
    }
    lab.create(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}));
    let shift = at.parse::<Timestamp>().unwrap().duration_until(Timestamp::now());
    for pod in of_kind("Pod") {
        // The operator's own events would give the answer away.
        let events = of_kind("Event").filter(|event| is_about(event, pod) && event["reason"] != "Diagnosed");
        recreate(lab, namespace, &shifted(pod, shift), events.map(|event| shifted(event, shift)));
    }
    let described = lab.kubectl(&["describe", "pods", "-n", namespace]);
    let mut paste = of_kind("Pod").fold(described, |text, pod| with_true_deadline(text, &shifted(pod, shift)));
    paste.extend(of_kind("Pod").map(|pod| pasted_logs(case, name(pod))));
    let run = piped(&paste, &["-o", "json"]);
    never_says(&run.stderr, &["error:"]);
    (expected, answers(&run.json()))
}

fn answers(list: &Value) -> Answers {
    let of_pods = list["items"].as_array().unwrap().iter().filter(|it| it["spec"]["subject"]["kind"] == "Pod");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let answer = |it: &Value| format!("{}/{}", text(&it["status"]["stage"]), text(&it["status"]["cause"]));
    of_pods.map(|it| (text(&it["spec"]["subject"]["name"]), answer(it))).collect()
}

/// kubectl asks for a pod's events by its name and its UID.
fn is_about(event: &Value, pod: &Value) -> bool {
    let about = &event["involvedObject"];
    about["name"] == pod["metadata"]["name"] && about["uid"] == pod["metadata"]["uid"]
}

fn shifted(value: &Value, shift: SignedDuration) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|it| shifted(it, shift)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), shifted(it, shift))).collect(),
        Value::String(text) => match text.parse::<Timestamp>() {
            // The runtime reports 1970 for a run that never began. An event's precise time must have six decimals.
            Ok(time) if time.as_second() > 0 => format!("{:.6}", time + shift).into(),
            _ => value.clone(),
        },
        _ => value.clone(),
    }
}

fn recreate(lab: &Lab, namespace: &str, pod: &Value, events: impl Iterator<Item = Value>) {
    let (meta, spec) = (&pod["metadata"], &pod["spec"]);
    create_what_admission_needs(lab, namespace, spec);
    let metadata = json!({
        "name": meta["name"], "namespace": namespace, "labels": meta["labels"], "annotations": meta["annotations"],
        "ownerReferences": meta["ownerReferences"], "finalizers": ["example.com/held"],
    });
    let spec = with(spec.clone(), json!({"priority": null, "preemptionPolicy": null, "overhead": null}));
    let created = lab.create(&json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}));
    let status = with(pod["status"].clone(), json!({"qosClass": created["status"]["qosClass"]}));
    lab.call("PUT", &format!("{}/status", path_of(&created)), &with(created.clone(), json!({"status": status})));
    for mut event in events {
        event["metadata"] = json!({"name": event["metadata"]["name"], "namespace": namespace});
        lab.create(&with(
            event,
            json!({"involvedObject": {"namespace": namespace, "uid": created["metadata"]["uid"]}}),
        ));
    }
    if let Some(deadline) = meta["deletionTimestamp"].as_str() {
        let left = Timestamp::now().duration_until(deadline.parse().unwrap()).as_secs();
        let grace = meta["deletionGracePeriodSeconds"].as_i64().unwrap_or(0);
        lab.call("DELETE", &path_of(&created), &json!({"gracePeriodSeconds": if left > 0 { left } else { grace }}));
    }
}

/// The API server sets a deletion's deadline from its own clock, so one that has passed cannot be recreated. Its age
/// is the one thing that is written into kubectl's output here.
fn with_true_deadline(text: String, pod: &Value) -> String {
    let Some(deadline) = pod["metadata"]["deletionTimestamp"].as_str() else { return text };
    let overdue = deadline.parse::<Timestamp>().unwrap().duration_until(Timestamp::now()).as_secs();
    if overdue <= 0 {
        return text;
    }
    let status = format!(r"(?m)^(Name: +{}\n(?:.+\n)*?Status: +Terminating \(lasts )[^)]+", regex::escape(name(pod)));
    regex::Regex::new(&status).unwrap().replace(&text, format!("${{1}}{overdue}s")).into()
}

fn create_what_admission_needs(lab: &Lab, namespace: &str, spec: &Value) {
    let account = spec["serviceAccountName"].as_str().unwrap_or("default");
    let mut needed = vec![json!({
        "apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": account, "namespace": namespace},
    })];
    if let Some(name) = spec["priorityClassName"].as_str().filter(|name| !name.starts_with("system-")) {
        needed.push(json!({
            "apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name},
            "value": spec["priority"],
        }));
    }
    if let Some(name) = spec["runtimeClassName"].as_str() {
        needed.push(json!({
            "apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": name}, "handler": "any",
        }));
    }
    for object in needed {
        let outcome = lab.try_call("POST", &collection_of(&object), &object);
        assert!(matches!(outcome, Ok(_) | Err(Refusal { code: 409, .. })), "{outcome:?}");
    }
}

/// The pod's saved logs, each under the command that prints it.
fn pasted_logs(case: &Path, pod: &str) -> String {
    let files = walkdir::WalkDir::new(case.join("logs")).into_iter().flatten();
    let logs = files.filter(|file| file.path().parent().is_some_and(|folder| folder.ends_with(pod)));
    let paste = |file: walkdir::DirEntry| {
        let run = file.path().file_stem().unwrap().to_str().unwrap().replace(".previous", " --previous");
        format!("$ kubectl logs {pod} -c {run}\n{}\n", fs::read_to_string(file.path()).unwrap().trim_end())
    };
    logs.map(paste).collect()
}
