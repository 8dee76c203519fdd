//! Logs that are missing, late, huge or not text. The proxy stands in for the kubelet.

use serde_json::{Value, json};

use crate::{
    proxy::{Answer, Proxy},
    scene::*,
    support::{Namespace, Pod, ago},
};

const BEGAN: &str = "2026-01-01T00:00:00Z";
const DURING: &str = "2026-01-01T00:00:05.5Z";
const ENDED: &str = "2026-01-01T00:00:10Z";

/// Its run ended at a time that the logs below can agree with.
pub fn died<'a>(ns: &Namespace<'a>, name: &str) -> Pod<'a> {
    let pod = ns.pod(name).create();
    let exit = json!({"exitCode": 1, "reason": "Error", "startedAt": BEGAN, "finishedAt": ENDED});
    pod.containers("Running", 60, json!({"restartCount": 3, "state": {"terminated": exit}}));
    pod
}

pub fn log_of(line: &str) -> Answer {
    Answer::Body(format!("{DURING} {line}\n").into())
}

pub fn lines(diagnosis: &Value) -> String {
    let lines = diagnosis["status"]["evidence"]["logs"][0]["lines"].as_array().into_iter().flatten();
    lines.map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn odd_logs_give_a_bounded_excerpt_or_none() {
    let (ns, proxy) = (LAB.namespace("odd-logs"), Proxy::new(&LAB));
    let last_words = format!("\n{DURING} fatal: out of cheese\n").into_bytes();
    proxy.rule(move |call| {
        let ending_well =
            |start: Vec<u8>| Answer::Body([format!("{DURING} ").into(), start, last_words.clone()].concat());
        Some(match call.path.strip_suffix("/log")?.rsplit('/').next()? {
            "binary" => ending_well((0..=255).cycle().take(20_000).collect()),
            "one-line" => ending_well(vec![b'x'; 10_000_000]),
            "endless" => Answer::Endless(
                "2026-01-01T00:00:05Z the same again, and rather a long line of it, for ever and ever\n",
            ),
            "removed" => Answer::Body(b"unable to retrieve container logs for containerd://0123".into()),
            "ahead" if call.query.contains("previous=true") => log_of("fatal: out of cheese"),
            "ahead" | "overtaken" => Answer::Body(format!("{} starting again\n", ago(0)).into()),
            _ => return None,
        })
    });
    let mut operator = start_behind(&proxy, &ns, &[]);
    let (readable, unreadable) = (["binary", "one-line", "ahead"], ["endless", "removed", "overtaken"]);
    let all = [readable, unreadable].concat();
    all.iter().for_each(|name| _ = died(&ns, name));
    for name in readable {
        let found = ns.await_diagnosis_that(name, "its last words", |it| lines(it).ends_with("fatal: out of cheese"));
        assert!(found.to_string().len() < 32 << 10);
        assert!(
            !lines(&found).contains(|c: char| c.is_control() && c != '\n') && !lines(&found).contains("2026-01-01")
        );
    }
    for name in unreadable {
        let found = ns.await_diagnosis(name, CRASHING);
        assert_eq!(lines(&found), "");
        assert!(found["status"]["evidence"]["unavailable"].to_string().contains("log"), "{found}");
    }
    witness(&ns);
    assert_sound(&ns, &mut operator, &all);
}

#[test]
fn an_unreachable_kubelet_delays_only_the_log() {
    let (ns, proxy) = (LAB.namespace("kubelet"), Proxy::new(&LAB));
    proxy.rule(|call| call.is_log().then_some(Answer::Hang));
    let mut operator = start_behind(&proxy, &ns, &[]);
    died(&ns, "first");
    assert_eq!(lines(&ns.await_diagnosis("first", CRASHING)), "");
    witness(&ns);
    assert_sound(&ns, &mut operator, &["first"]);
    assert!(operator.metric("poddiagnosis_errors_total", &[("operation", "logs")]) > 0.0);

    drop(operator);
    proxy.rule(|call| call.is_log().then(|| log_of("fatal: out of cheese")));
    let _operator = start_behind(&proxy, &ns, &[]);
    ns.await_diagnosis_that("first", "its log", |found| lines(found) == "fatal: out of cheese");
}

#[test]
fn a_namespace_that_opts_out_of_logs_loses_its_excerpts() {
    let (ns, proxy) = (LAB.namespace("no-logs"), Proxy::new(&LAB));
    proxy.rule(|call| call.is_log().then(|| log_of("fatal: out of cheese")));
    let _operator = start_behind(&proxy, &ns, &["--retain=1h"]);
    let deleted = died(&ns, "deleted");
    ns.await_diagnosis_that("deleted", "its log", |found| !lines(found).is_empty());
    deleted.delete();
    assert!(lines(&ns.await_diagnosis("deleted", "Gone")).contains("cheese"));
    died(&ns, "before");
    ns.await_diagnosis_that("before", "its log", |found| !lines(found).is_empty());
    LAB.patch("/api/v1/namespaces/no-logs", &json!({"metadata": {"annotations": {"poddiagnosis.dev/logs": "false"}}}));
    for name in ["before", "deleted"] {
        ns.await_diagnosis_that(name, "no trace of its log", |found| !found.to_string().contains("cheese"));
    }
    died(&ns, "after");
    ns.await_diagnosis("after", CRASHING);
    assert_eq!(proxy.count(|call| call.path.ends_with("/after/log")), 0);
}
