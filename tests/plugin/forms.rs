//! However the objects were saved, the answer is the same.

use serde_json::{Value, json};

use crate::{fixtures::*, support::Run};

const JSON: &[&str] = &["-o", "json"];

fn objects() -> [Value; 3] {
    let pod = crashing("web", "a");
    [event(&pod, "BackOff", "Back-off restarting failed container app"), healthy("api", "a"), pod]
}

fn quoted(text: &str, marks: &str) -> String {
    text.split_inclusive('\n').flat_map(|line| [marks, line]).collect()
}

fn answer(run: Run) -> Value {
    assert_eq!(run.stderr, "");
    run.exits(1).json()
}

fn reference() -> Value {
    let answer = answer(piped(list(&objects()).to_string(), JSON));
    assert_eq!(answer["items"][0]["status"]["evidence"]["events"][0]["reason"], "BackOff");
    answer
}

#[test]
fn every_shape_of_document_gives_the_same_answer() {
    let [event, healthy, crashing] = objects();
    let lists =
        [typed_list("Event", std::slice::from_ref(&event)), typed_list("Pod", &[healthy.clone(), crashing.clone()])];
    let new_event = json!({
        "apiVersion": "events.k8s.io/v1", "kind": "Event", "metadata": event["metadata"], "type": "Warning",
        "regarding": event["involvedObject"], "note": event["message"], "reason": "BackOff", "deprecatedCount": 3,
        "deprecatedSource": event["source"], "deprecatedFirstTimestamp": EARLIER, "deprecatedLastTimestamp": NOW,
    });
    let with_anchors = yaml(&list(&objects())).replacen("namespace: shop", "namespace: &ns shop", 1);
    let shapes = [
        format!("{:#}", list(&objects())),
        yaml(&list(&objects())),
        with_anchors.replace("namespace: shop", "namespace: *ns"),
        objects().map(|it| yaml(&it)).join("---\n"),
        objects().map(|it| yaml(&it)).concat(),
        objects().map(|it| it.to_string()).join("\n"),
        json!(objects()).to_string(),
        yaml(&json!(objects())),
        lists.clone().map(|it| format!("{it:#}\n")).concat(),
        lists.clone().map(|it| yaml(&it)).concat(),
        list(&lists).to_string(),
        list(&[new_event, healthy, crashing]).to_string(),
        list(&[objects(), objects()].concat()).to_string(),
    ];
    let reference = reference();
    for text in shapes {
        assert_eq!(answer(piped(&text, JSON)), reference, "{text}");
    }
}

#[test]
fn files_as_people_save_them_give_the_same_answer() {
    let reference = reference();
    for text in [yaml(&list(&objects())), format!("{:#}\n", list(&objects()))] {
        let windows = text.replace('\n', "\r\n");
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let variants: [Vec<u8>; 14] = [
            windows.clone().into(),
            format!("\u{feff}{text}").into(),
            wide(&format!("\u{feff}{windows}"), u16::to_le_bytes),
            wide(&format!("\u{feff}{windows}"), u16::to_be_bytes),
            format!("$ kubectl get pods,events -o yaml\n{text}$ ").into(),
            format!("[ana@jump ~]$ kubectl get pods\n{text}[ana@jump ~]$ exit\n").into(),
            format!("PS C:\\Users\\ana> kubectl get pods\r\n{windows}PS C:\\Users\\ana>").into(),
            format!("Note: it broke again.\n\n```yaml\n{text}```\n\nAny idea?\n").into(),
            text.lines().flat_map(|line| ["    ", line, "\n"]).collect::<String>().into(),
            format!("Ana wrote:\n> Look:\n>\n{}\nAny idea?\n", quoted(&text, "> ")).into(),
            quoted(&format!("```\n{windows}```"), "> > ").into(),
            gzip(text.as_bytes()),
            xz(text.as_bytes()),
            text.replace("\"restartCount\": 6", "\"restartCount\": 6.0").into(),
        ];
        for bytes in variants {
            assert_eq!(answer(piped(&bytes, JSON)), reference, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn yaml_that_went_through_a_web_page_gives_the_same_answer() {
    let managed = json!({"metadata": {"managedFields": [{"manager": "kubelet", "fieldsV1": {"f:status": {}}}]}});
    let text = yaml(&list(&objects().map(|it| with(it, managed.clone()))));
    let pasted = text.replace("  ", "\u{a0} ");
    assert_eq!(answer(piped(&pasted, JSON)), reference(), "{pasted}");
}

#[test]
fn bytes_that_are_not_utf_8_cost_only_themselves() {
    let in_latin_1 = |text: &str| Vec::from_iter(text.chars().map(|it| it as u8));
    let [_, _, pod] = objects();
    let objects = list(&[event(&pod, "BackOff", "café is closed"), pod.clone()]);
    for text in [yaml(&objects), objects.to_string()] {
        let log = in_latin_1("fatal: no café\n");
        let folder = Saved::new().file("saved", in_latin_1(&text)).file(&format!("logs/{}/app.log", name(&pod)), log);
        let evidence = &answer(folder.run(JSON))["items"][0]["status"]["evidence"];
        assert_eq!(evidence["events"][0]["message"], "caf\u{fffd} is closed");
        assert_eq!(evidence["logs"][0]["lines"], json!(["fatal: no caf\u{fffd}"]));
    }
}

#[test]
fn a_log_that_powershell_saved_is_read() {
    let log: Vec<_> = format!("\u{feff}{FATAL}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    finds_the_crash(Saved::of(&objects()).file("logs/web-7c9d8f6b5-a/app.log", log));
}

#[test]
fn curled_quotes_in_a_message_are_kept() {
    let [_, _, pod] = objects();
    let text = yaml(&list(&[event(&pod, "BackOff", "“app” keeps failing"), pod]));
    let evidence = &answer(piped(text, JSON))["items"][0]["status"]["evidence"];
    assert_eq!(evidence["events"][0]["message"], "“app” keeps failing");
}

/// The folder, and each archive of it, all give the crash with its log, and nothing else.
#[track_caller]
fn finds_the_crash(folder: Saved) {
    for run in [folder.run(JSON), piped(folder.archive(), JSON), piped(xz(&folder.tar()), JSON)] {
        has_the_crash(run);
    }
    has_the_crash(piped(folder.zip(), JSON));
    has_the_crash(Saved::new().file("bundle.zip", folder.zip()).run(JSON));
}

#[track_caller]
fn has_the_crash(run: Run) {
    assert_eq!(verdicts(&run), ["web-7c9d8f6b5-a Active Run/ApplicationError"]);
    let evidence = &answer(run)["items"][0]["status"]["evidence"];
    assert_eq!((&evidence["logs"][0]["lines"], &evidence["events"][0]["count"]), (&json!([FATAL]), &json!(3)));
}

fn marked_log(pod: &Value, text: &str) -> String {
    let marker = |word| format!("==== {word} logs for container app of pod shop/{} ====\n", name(pod));
    format!("{}{text}{}", marker("START"), marker("END"))
}

#[test]
fn a_cluster_info_dump_is_read_as_a_folder_and_as_a_stream() {
    let [event, healthy, crashing] = objects();
    let events = format!("{:#}\n", typed_list("Event", &[event]));
    let pods = format!("{:#}\n", typed_list("Pod", &[healthy.clone(), crashing.clone()]));
    // A program that logs a pod must not conjure one up.
    let decoy = marked_log(&healthy, &format!("{}\n", crate::fixtures::crashing("decoy", "a")));
    let log = marked_log(&crashing, FATAL);
    has_the_crash(piped([&*events, &pods, &decoy, &log].concat(), JSON));
    finds_the_crash(
        Saved::new()
            .file("nodes.json", typed_list("Node", &[]).to_string())
            .file("shop/events.json", events)
            .file("shop/pods.json", pods)
            .file("shop/api-7c9d8f6b5-a/logs.txt", decoy)
            .file("shop/web-7c9d8f6b5-a/logs.txt", log),
    );
}

#[test]
fn a_support_bundle_is_read_with_its_redactions() {
    let [event, healthy, crashing] = objects();
    let healthy = with(healthy, json!({"spec": {"priority": "***HIDDEN***"}}));
    finds_the_crash(
        Saved::new()
            .file("version.yaml", "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\n")
            .file("cluster-resources/events/shop.json", typed_list("Event", &[event]).to_string())
            .file("cluster-resources/pods/shop.json", typed_list("Pod", &[healthy, crashing]).to_string())
            .file("cluster-resources/pods-errors.json", r#"["forbidden"]"#)
            .file("cluster-resources/pods/logs/shop/web-7c9d8f6b5-a/app-previous.log", FATAL)
            .file("cluster-resources/pods/logs/shop/web-7c9d8f6b5-a/app-logs-errors.log", "timeout"),
    );
}

#[test]
fn a_must_gather_is_read_without_its_secrets_or_timestamps() {
    let [event, healthy, crashing] = objects();
    let place = |path: &str| format!("must-gather.local.1/image/namespaces/shop/{path}");
    let log = format!("2026-11-03T10:19:59.123456789Z {FATAL}\n");
    finds_the_crash(
        Saved::new()
            .file(&place("core/events.yaml"), format!("---\n{}", yaml(&typed_list("Event", &[event]))))
            .file(&place("core/pods.yaml"), yaml(&typed_list("Pod", &[healthy, crashing.clone()])))
            .file(&place("core/secrets.yaml"), "apiVersion: v1\nitems:\n- would be reported as [broken if read")
            .file(&place("pods/web-7c9d8f6b5-a/web-7c9d8f6b5-a.yaml"), yaml(&crashing))
            .file(&place("pods/web-7c9d8f6b5-a/app/app/logs/previous.log"), "")
            .file(&place("pods/web-7c9d8f6b5-a/app/app/logs/previous.insecure.log"), log),
    );
}

#[test]
fn other_files_in_a_folder_are_skipped() {
    finds_the_crash(
        Saved::of(&objects())
            .log(&objects()[2], FATAL)
            .file("README.md", "# Incident\n\nstatus: open\n")
            .file("screenshot.png", b"\x89PNG\r\n\x1a\n\0\0\0")
            .file("tsconfig.json", "{\n  \"strict\": true, // why not\n}\n")
            .file("values.yaml", "image:\n  kind: {{ broken\n")
            .file("report.docx", b"PK\x03\x04\0\0")
            .file("empty.yaml", "")
            .file("describe.txt", "Name:  web\nNamespace:  shop\n"),
    );
}

#[test]
fn a_watch_gives_the_objects_that_exist_at_its_end() {
    let [event, healthy, crashing] = objects();
    let deleted = crate::fixtures::crashing("web", "deleted");
    let changes = [
        ("ADDED", crate::fixtures::healthy("web", "a")),
        ("ADDED", deleted.clone()),
        ("ADDED", healthy),
        ("ADDED", event.clone()),
        ("BOOKMARK", json!({"kind": "Pod", "apiVersion": "v1", "metadata": {"resourceVersion": "9"}})),
        ("MODIFIED", crashing),
        ("DELETED", deleted),
        ("DELETED", event),
    ];
    let changes = changes.map(|(change, object)| json!({"type": change, "object": object}));
    let as_json = changes.iter().map(|it| format!("{it:#}\n")).collect::<String>();
    for text in [as_json, changes.map(|it| yaml(&it)).join("---\n")] {
        assert_eq!(answer(piped(&text, JSON)), reference(), "{text}");
    }
    assert_eq!(verdicts(&piped(sample("watch-events.json"), JSON)).len(), 1);
}

#[test]
fn an_old_dump_with_items_in_capitals_is_read() {
    let renamed = format!("{:#}", list(&objects())).replace("\"items\"", "\"Items\"");
    assert_eq!(answer(piped(renamed, JSON)), reference());

    let node = json!({
        "name": "n1", "selfLink": "/api/v1/nodes/n1", "Spec": {"PodCIDR": ""},
        "Status": {"Conditions": [{"Type": "Ready", "Status": "Unknown", "LastTransitionTime": EARLIER}]},
    });
    let pod = json!({
        "name": "web", "namespace": "shop", "uid": "1", "creationTimestamp": EARLIER, "labels": {"Tier": "Front"},
        "Spec": {"NodeName": "n1", "InitContainers": null, "Containers": [{"Name": "app"}]},
        "Status": {"Phase": "Running", "PodIP": "10.0.0.7", "ContainerStatuses": [
            {"Name": "app", "State": {"Waiting": null, "Running": {"StartedAt": EARLIER}, "Terminated": null}},
        ]},
    });
    let event = json!({
        "name": "web.1", "namespace": "shop", "Reason": "NodeNotReady", "LastTimestamp": NOW,
        "InvolvedObject": {"Kind": "Pod", "Name": "web", "UID": "1"},
    });
    let lists = [node, event, pod].map(|item| format!("{:#}\n", json!({"resourceVersion": "7", "Items": [item]})));
    let run = piped(lists.concat(), &["-o", "json", "-l", "Tier=Front"]);
    assert_eq!(verdicts(&run), ["web Active Disruption/NodeLost"]);
    assert_eq!(answer(run)["items"][0]["status"]["evidence"]["events"][0]["reason"], "NodeNotReady");
}

#[test]
fn saved_diagnoses_alone_are_shown_as_they_were() {
    let stored = reference();
    assert_eq!(answer(piped(yaml(&stored), JSON)), stored);
}

#[test]
fn yaml_output_is_the_json_output() {
    let printed = piped(list(&objects()).to_string(), &["-o", "yaml"]).exits(1).stdout;
    assert_eq!(serde_saphyr::from_str::<Value>(&printed).unwrap(), reference());
}
