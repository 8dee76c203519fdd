//! Properties of the reader, and what it answers about things that the files do not hold.

use std::io::Read;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;

fn pod(name: &str, status: Value) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": name, "namespace": "shop", "uid": name},
        "spec": {"containers": [{"name": "app"}]},
        "status": {"phase": "Running", "containerStatuses": [status]},
    })
}

fn read(source: impl Read) -> (Dump, Remarks) {
    let mut reader = Reader::new(Default::default(), None, |_| true);
    reader.read_stream("input", source);
    reader.finish()
}

fn pods(dump: &Dump) -> Vec<Pod> {
    dump.pods.all().map(|(namespace, name, pod)| (*pod.pod(namespace, name)).clone()).collect()
}

#[test]
fn the_dead_run_is_in_the_file_that_the_kubelet_would_have_served() {
    let dead = |state: Value, logs: &[(&str, &str, bool, &str)]| {
        let status = json!({"name": "app", "state": state, "lastState": {"terminated": {"exitCode": 1}}});
        let dump = Dump::of(vec![pod("web", status)], logs);
        let pod = &pods(&dump)[0];
        dump.log(pod, &pod.status.container_statuses[0], Run::Dead).found().map(|it| it.trim().to_owned())
    };
    let states = [json!({"running": {}}), json!({"waiting": {}}), json!({"terminated": {}})];
    let both = [("web", "app", false, "current"), ("web", "app", true, "previous")];
    assert_eq!(states.clone().map(|it| dead(it, &both).unwrap()), ["previous", "previous", "current"]);
    assert_eq!(states.clone().map(|it| dead(it, &both[..1]).is_some()), [false, true, true]);
    let error = [("web", "app", false, "unable to retrieve container logs for containerd://1")];
    assert_eq!(states.map(|it| dead(it, &error)), [None, None, None]);
}

#[test]
fn only_an_intact_list_shows_that_something_is_missing() {
    let claim = json!({"kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"}});
    let list = json!({"kind": "List", "items": [claim]}).to_string();
    let is_missing = |text: &str, namespace| {
        (&read(text.as_bytes()).0 as &dyn Cluster).get::<crate::facts::Claim>(namespace, "other") == Lookup::Missing
    };
    assert!(is_missing(&list, "shop"));
    assert!(!is_missing(&list, "bank"));
    assert!(!is_missing(&claim.to_string(), "shop"));
    assert!(!is_missing(&format!("{list}\n{}", &list[..30]), "shop"));
    assert_eq!(read(list.as_bytes()).0.node("a"), Lookup::Unread(UNSAVED));
}

#[test]
fn the_later_copy_wins_in_either_order_and_counts_once() {
    let copy = |version: &str| {
        let mut pod = pod("web", json!({}));
        pod["metadata"]["resourceVersion"] = version.into();
        pod["metadata"]["ownerReferences"] = json!([{"uid": "set"}]);
        pod["spec"]["nodeName"] = "a".into();
        pod
    };
    for versions in [["9", "10"], ["10", "9"]] {
        let dump = Dump::of(versions.map(copy).into(), &[]);
        assert_eq!(pods(&dump)[0].metadata.resource_version, "10");
        assert_eq!(dump.replicas("set").unwrap().total, 1);
    }
}

#[test]
fn a_deadline_is_not_the_time_of_the_files() {
    let mut pod = pod("web", json!({"state": {"running": {"startedAt": "2026-01-01T00:00:00Z"}}}));
    pod["metadata"]["deletionTimestamp"] = "2026-01-01T01:00:00Z".into();
    assert_eq!(Dump::of(vec![pod], &[]).newest.to_string(), "2026-01-01T00:00:00Z");
}

#[test]
fn another_groups_kind_of_the_same_name_is_not_read() {
    let node = json!({"apiVersion": "longhorn.io/v1beta2", "kind": "Node", "metadata": {"name": "a"}, "status": 7});
    assert!(Dump::of(vec![node], &[]).fleet().found().is_none());
}

#[test]
fn an_escape_at_the_edge_of_a_buffer_does_not_end_a_string() {
    for padding in 0..4 {
        let message = "x".repeat(padding) + &"\"]}\\".repeat(50_000);
        let list = json!({"kind": "List", "items": [pod("a", json!({"state": {"waiting": {"message": message}}}))]});
        let (dump, remarks) = read(list.to_string().as_bytes());
        assert_eq!((pods(&dump).len(), remarks.faults), (1, vec![]));
    }
}

/// Pods whose messages are made of the pieces that the reader looks for.
fn any_pods() -> impl Strategy<Value = Vec<Value>> {
    let pieces =
        ["\n", "- ", "kind: List", "items:", "---", "```", "\"", "\\", "  {", "]", "}", ": &a ", "é", "# ", "$ x"];
    let message = prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..8).prop_map(|it| it.concat());
    prop::collection::vec(message, 1..5).prop_map(|messages| {
        let waiting = |message| json!({"name": "app", "state": {"waiting": {"message": message}}});
        messages.iter().enumerate().map(|(index, it)| pod(&format!("p{index}"), waiting(it))).collect()
    })
}

fn lists(pods: &[Value]) -> [String; 3] {
    let list = json!({"apiVersion": "v1", "items": pods, "kind": "List"});
    [list.to_string(), format!("{list:#}"), serde_saphyr::to_string(&list).unwrap()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_form_gives_the_same_pods(objects in any_pods()) {
        let expected: Vec<Pod> = serde_json::from_value(objects.clone().into()).unwrap();
        let documents: Vec<_> = objects.iter().map(|it| serde_saphyr::to_string(it).unwrap()).collect();
        let lines: Vec<_> = objects.iter().map(Value::to_string).collect();
        for text in lists(&objects).into_iter().chain([documents.join("---\n"), documents.concat(), lines.join("\n")]) {
            let (dump, remarks) = read(text.as_bytes());
            prop_assert_eq!((pods(&dump), remarks.faults), (expected.clone(), vec![]), "{}", text);
        }
    }

    #[test]
    fn a_list_that_is_cut_short_is_reported_and_gives_only_whole_pods(objects in any_pods(), share in 0.1..0.95) {
        let whole: Vec<Pod> = serde_json::from_value(objects.clone().into()).unwrap();
        for text in lists(&objects) {
            let (dump, remarks) = read(&text.as_bytes()[..(text.len() as f64 * share) as usize]);
            prop_assert!(whole.starts_with(&pods(&dump)), "{}", text);
            prop_assert!(!remarks.faults.is_empty() || pods(&dump).is_empty(), "{}", text);
        }
    }

    #[test]
    fn a_changed_byte_never_panics_or_hangs(objects in any_pods(), at: prop::sample::Index, byte in 0u8..130) {
        for text in lists(&objects) {
            let mut bytes = text.into_bytes();
            *at.get_mut(&mut bytes) = byte;
            let lines = bytes.split(|it| *it == b'\n').count() as u64;
            prop_assert!(read(&bytes[..]).1.faults.iter().all(|fault| fault.line <= lines + 1));
        }
    }
}
