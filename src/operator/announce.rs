//! Says what was found where people already look: in an Event on the subject.

use std::{sync::Arc, time::SystemTime};

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    Operator,
    change_log::{has_new_cause, is_open},
    identity, now,
};
use crate::{
    api::{PodDiagnosis, REPORTER, Severity},
    gather::client::{Fault, Pace, Target},
};

const EVENTS_PER_SECOND: u32 = 5;
/// In a storm the rest are dropped: the diagnoses say the same, and events load etcd.
pub const MAX_WAITING: usize = 100;

/// Queues an Event if the write found a cause or changed it.
pub fn offer(operator: &Operator, was: Option<&PodDiagnosis>, next: &PodDiagnosis) {
    let is_known = was.is_some_and(|was| is_open(&was.status) && !has_new_cause(&was.status, &next.status));
    if operator.options.events && is_open(&next.status) && !is_known && operator.outbox.try_send(event(next)).is_err() {
        operator.counters.dropped("event_rate", 1);
    }
}

fn event(diagnosis: &PodDiagnosis) -> Value {
    let (subject, status, namespace) = (&diagnosis.spec.subject, &diagnosis.status, &diagnosis.metadata.namespace);
    let stem: String = subject.name.chars().take(200).collect();
    let nanoseconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": format!("{}.{nanoseconds:x}", stem.trim_end_matches(['.', '-'])), "namespace": namespace},
        "involvedObject": {
            "apiVersion": subject.api_version, "kind": subject.kind, "namespace": namespace, "name": subject.name, "uid": subject.uid,
        },
        "type": if status.severity == Severity::Info { "Normal" } else { "Warning" },
        "reason": "Diagnosed",
        "message": format!("{}/{}: {}", status.stage, status.cause, status.summary),
        "source": {"component": REPORTER},
        "reportingComponent": REPORTER,
        "reportingInstance": identity(),
        "count": 1,
        "firstTimestamp": now(),
        "lastTimestamp": now(),
    })
}

/// An Event is a courtesy, so one that fails is not tried again.
pub async fn send_events(operator: Arc<Operator>, mut outbox: mpsc::Receiver<Value>) {
    let pace = Pace::per_second(EVENTS_PER_SECOND);
    while let Some(event) = outbox.recv().await {
        pace.wait().await;
        if !operator.state().is_leader() {
            continue;
        }
        let events = Target::core("events").within(event["metadata"]["namespace"].as_str().unwrap_or_default());
        match operator.client.create::<serde::de::IgnoredAny>(&events, &event).await {
            Err(failure) if !matches!(failure.fault, Fault::NamespaceTerminating | Fault::NotFound) => {
                operator.counters.error("event");
                operator.state().complain(&failure);
                pace.hold(failure.pause(1));
            }
            _ => {}
        }
    }
}
