//! Says what was found where people already look: a line in our log, and an Event on the subject.

use std::{sync::Arc, time::SystemTime};

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Operator, identity, now, world::Record};
use crate::{
    api::{PodDiagnosis, REPORTER, Severity, State, Status},
    gather::client::{Fault, Pace, Target},
};

const EVENTS_PER_SECOND: u32 = 5;
/// In a storm the rest are dropped: the diagnoses say the same, and events load etcd.
const MAX_WAITING: usize = 100;

pub struct Announcer(mpsc::Sender<Value>);

fn is_open(status: &Status) -> bool {
    status.state == State::Active || status.state == State::Ended
}

fn has_new_cause(was: &Status, next: &Status) -> bool {
    (&was.stage, &was.cause) != (&next.stage, &next.cause)
}

/// Logs a write that opened a diagnosis, changed its cause or closed it.
pub fn log_change(was: Option<&PodDiagnosis>, next: &PodDiagnosis) {
    let (was, status) = (was.map(|it| &it.status), &next.status);
    match was.filter(|was| is_open(was)) {
        Some(was) if !is_open(status) => log("closed", next, &status.state, has_new_cause(was, status).then_some(was)),
        Some(was) if has_new_cause(was, status) || was.state != status.state => {
            log("changed", next, &status.state, Some(was))
        }
        None if is_open(status) => log("opened", next, &status.state, None),
        // It was deleted before its turn.
        None if was.is_none() => {
            ["opened", "closed"].into_iter().for_each(|event| log(event, next, &status.state, None))
        }
        _ => {}
    }
}

pub fn log_deletion(record: &Record) {
    if record.headline.is_open() {
        log("closed", &record.open(), "Deleted", None);
    }
}

/// Every key is always there, since users' queries rely on them.
fn log(event: &str, diagnosis: &PodDiagnosis, state: &str, was: Option<&Status>) {
    let (subject, status) = (&diagnosis.spec.subject, &diagnosis.status);
    let (workload, culprit) =
        (diagnosis.spec.workload.clone().unwrap_or_default(), status.culprit.clone().unwrap_or_default());
    tracing::info!(
        event,
        namespace = diagnosis.metadata.namespace.as_deref().unwrap_or_default(),
        kind = subject.kind,
        name = subject.name,
        uid = subject.uid,
        workload_kind = workload.kind,
        workload = workload.name,
        revision = workload.revision,
        state,
        severity = status.severity,
        stage = status.stage,
        cause = status.cause,
        previous_cause = was.map_or("", |was| &was.cause),
        confidence = status.confidence,
        container = status.container,
        node = status.node,
        culprit_kind = culprit.kind,
        culprit = culprit.name,
        since = status.since.map(|since| since.to_string()).unwrap_or_default(),
        episodes = status.episodes,
        summary = status.summary,
        "diagnosis {event}"
    );
}

impl Announcer {
    pub fn new() -> (Self, mpsc::Receiver<Value>) {
        let (sender, outbox) = mpsc::channel(MAX_WAITING);
        (Self(sender), outbox)
    }

    /// Queues an Event if the write found a cause or changed it.
    pub fn offer(&self, operator: &Operator, was: Option<&PodDiagnosis>, next: &PodDiagnosis) {
        let is_known = was.is_some_and(|was| is_open(&was.status) && !has_new_cause(&was.status, &next.status));
        if operator.options.events && is_open(&next.status) && !is_known && self.0.try_send(event(next)).is_err() {
            operator.counters.dropped("event_rate", 1);
        }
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
        if !operator.world().is_leader() {
            continue;
        }
        let events = Target::core("events").within(event["metadata"]["namespace"].as_str().unwrap_or_default());
        match operator.client.create::<serde::de::IgnoredAny>(&events, &event).await {
            Err(failure) if !matches!(failure.fault, Fault::NamespaceTerminating | Fault::NotFound) => {
                operator.counters.error("event");
                operator.world().complain(&failure);
                pace.hold(failure.pause(1));
            }
            _ => {}
        }
    }
}
