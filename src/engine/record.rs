//! From one examination to the next: states, episodes, history, and which changes are worth a write.

use std::{collections::BTreeSet, time::Duration};

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, OwnerReference};

use super::{catalog, context::Context, finding::Finding, wording::or};
use crate::{
    api::{self, Cause, Change, Culprit, Evidence, Past, PodDiagnosis, Stage, State, Status},
    evidence::{MAX_EVENTS, excerpt, seal},
    pattern::{capture, regex},
    time::Time,
};

pub enum Conclusion {
    Failing(Box<Diagnosed>),
    Recovered,
    /// It will not be tried again, and there is nothing new to say.
    Abandoned,
    /// Neither failing nor recovered. If it has got to another stage, the summary must not read as the present.
    Unchanged {
        reached: Option<Stage>,
    },
}

pub struct Diagnosed {
    pub finding: Finding,
    pub state: State,
    pub since: Time,
    pub node: String,
    /// Empty if it is not known.
    pub revision: String,
    pub changes: Vec<Change>,
    /// What was seen this time, but for the events.
    pub evidence: Evidence,
}

/// The summary that it was stuck with, without the note that it has moved on.
fn past_summary(summary: &str) -> &str {
    capture(regex!(r"^Now at \w+, not Ready yet\. Before: (.*)"), summary).unwrap_or(summary)
}

pub fn update(context: &Context, conclusion: Conclusion) -> Option<PodDiagnosis> {
    let mut deciding = Vec::new();
    let mut next = match conclusion {
        Conclusion::Failing(diagnosed) => {
            deciding.clone_from(&diagnosed.finding.deciding);
            failing(context, *diagnosed)
        }
        other => not_failing(context, context.stored?, other),
    };
    if !context.policy.logs {
        // A new finding was made without them, so only the excerpts themselves are left.
        next.status.evidence.logs.clear();
    }
    (next.api_version, next.kind) = (api::API_VERSION.to_owned(), api::KIND.to_owned());
    next.spec.subject = context.spec.subject.clone();
    let api::Subject { api_version, kind, name, uid } = context.spec.subject.clone();
    next.metadata = ObjectMeta {
        name: Some(api::name_of(&kind, &name)),
        namespace: Some(context.namespace.to_owned()),
        owner_references: Some(vec![OwnerReference { api_version, kind, name, uid, ..OwnerReference::default() }]),
        ..ObjectMeta::default()
    };
    next.status.updated_at = context.stored.and_then(|it| it.status.updated_at).or(Some(context.now));
    seal(&mut next, &deciding, &context.redactor);
    if context.stored.is_none_or(|it| (&it.spec, &it.status) != (&next.spec, &next.status)) {
        next.status.updated_at = Some(context.now);
    }
    Some(next)
}

/// The labels are written with the status, so where they differ someone has edited it.
fn is_authentic(stored: &PodDiagnosis) -> bool {
    let label = |key: &str| stored.metadata.labels.as_ref()?.get(key);
    label("poddiagnosis.dev/stage").is_none_or(|stage| *stage == stored.status.stage)
        && label("poddiagnosis.dev/cause").is_none_or(|cause| *cause == stored.status.cause)
        && !stored.status.cause.is_empty()
}

fn is_open(status: &Status) -> bool {
    status.state != State::Resolved || status.resolved_at.is_none()
}

fn failing(context: &Context, diagnosed: Diagnosed) -> PodDiagnosis {
    let Diagnosed { finding, state, since, node, revision, changes, mut evidence } = diagnosed;
    let earlier = context.stored.map(|it| it.status.clone()).unwrap_or_default();
    let is_authentic = context.stored.is_some_and(is_authentic);
    let continues = context.stored.is_some() && is_open(&earlier);

    evidence.events.clone_from(&context.events);
    evidence.events_omitted = earlier.evidence.events_omitted;
    evidence.logs = excerpt::merge(earlier.evidence.logs.iter().cloned().chain(evidence.logs));
    evidence.unavailable = context.unavailable();
    let forgotten = |old: &&api::Condition| !evidence.node_conditions.iter().any(|new| new.r#type == old.r#type);
    let forgotten: Vec<_> = earlier.evidence.node_conditions.iter().filter(forgotten).cloned().collect();
    evidence.node_conditions.extend(forgotten);
    for container in evidence.containers.iter_mut().filter(|it| it.last_exit.is_none()) {
        let known = earlier.evidence.containers.iter().find(|it| it.name == container.name);
        container.last_exit = known.and_then(|it| it.last_exit.clone());
    }

    let (owner_kind, owner_name) = context.owner();
    let same_stage = earlier.stage == finding.stage
        || (finding.stage == Stage::NodeSetup && (earlier.stage == Stage::Volumes || earlier.stage == Stage::Sandbox));
    let still_stands =
        finding.has_no_evidence && continues && is_authentic && same_stage && earlier.container == finding.container;
    let keeps_explanation = still_stands && earlier.cause != finding.cause;
    if keeps_explanation {
        // What could not be read then is why the explanation says no more.
        let all: BTreeSet<_> = evidence.unavailable.drain(..).chain(earlier.evidence.unavailable.clone()).collect();
        evidence.unavailable.extend(all);
    }
    let mut status = match keeps_explanation {
        true => Status { summary: past_summary(&earlier.summary).to_owned(), ..earlier.clone() },
        false => Status {
            severity: finding.severity.to_string(),
            stage: finding.stage.to_string(),
            cause: finding.cause.to_string(),
            confidence: finding.confidence.to_string(),
            container: finding.container,
            culprit: finding
                .culprit
                .or_else(|| Some(Culprit { kind: owner_kind.to_owned(), name: owner_name.to_owned() })),
            summary: finding.summary,
            details: finding.details,
            next_steps: finding.next_steps,
            ruled_out: finding.ruled_out,
            // The previous revision can be cleaned up while the pod still fails.
            changes: if changes.is_empty() { earlier.changes.clone() } else { changes },
            history: earlier.history.clone(),
            ..Status::default()
        },
    };
    (status.state, status.node, status.evidence) = (state.to_string(), node, evidence);
    status.episodes = earlier.episodes.saturating_add((!continues).into()).max(1);
    status.since = earlier.since.filter(|_| continues).or(Some(since)).max(earlier.resolved_at.filter(|_| !continues));
    if is_authentic && (!continues || (&earlier.stage, &earlier.cause) != (&status.stage, &status.cause)) {
        let began = earlier.since.max(earlier.history.last().and_then(|past| past.until));
        let until = earlier.resolved_at.filter(|_| !continues).or(Some(context.now));
        status.history.push(Past { stage: earlier.stage, cause: earlier.cause, since: began, until });
    }

    let mut spec = context.spec.clone();
    if let Some(workload) = &mut spec.workload {
        let known = context.stored.and_then(|it| it.spec.workload.as_ref()).map_or("", |it| &it.revision);
        workload.revision = or(&revision, known).to_owned();
    }
    PodDiagnosis { spec, status, ..PodDiagnosis::default() }
}

fn not_failing(context: &Context, stored: &PodDiagnosis, conclusion: Conclusion) -> PodDiagnosis {
    let mut next = stored.clone();
    if !context.policy.logs {
        forget_logs(&mut next);
    }
    let status = &mut next.status;
    if status.state == State::Ended || !is_open(status) {
        return next;
    }
    // Events that a full copy has no room for would push out the ones that explained the failure.
    if status.evidence.events_omitted == 0 && context.events.len() <= MAX_EVENTS {
        status.evidence.events.clone_from(&context.events);
    }
    status.summary = past_summary(&status.summary).to_owned();
    match conclusion {
        Conclusion::Recovered => (status.state, status.resolved_at) = (State::Resolved.to_string(), Some(context.now)),
        Conclusion::Abandoned => status.state = State::Ended.to_string(),
        Conclusion::Unchanged { reached: Some(stage) } => {
            status.summary = format!("Now at {stage}, not Ready yet. Before: {}", status.summary)
        }
        Conclusion::Unchanged { reached: None } | Conclusion::Failing(_) => {}
    }
    next
}

/// Removes the excerpts, and the explanation that quotes them, from a diagnosis that cannot be made anew.
pub fn forget_logs(diagnosis: &mut PodDiagnosis) {
    let status = &mut diagnosis.status;
    if !std::mem::take(&mut status.evidence.logs).is_empty() {
        status.summary = catalog::description(status.cause.parse().unwrap_or(Cause::Unknown)).meaning.to_owned();
        status.details.clear();
    }
}

/// The diagnosis of a subject that has been deleted.
pub fn gone(stored: &PodDiagnosis, now: Time) -> PodDiagnosis {
    let mut next = stored.clone();
    if next.status.state != State::Gone || next.status.gone_at.is_none() {
        (next.status.state, next.status.gone_at, next.status.updated_at) =
            (State::Gone.to_string(), Some(now), Some(now));
    }
    next.relabel();
    next
}

/// From when `next` is worth writing over `stored`; `None` if nothing changed. A new state, cause or label is due at
/// once, a new kind of evidence soon, and new counts, times or logs after five minutes, slowing to hourly.
pub fn write_due(stored: &PodDiagnosis, next: &PodDiagnosis) -> Option<Time> {
    fn verdict(status: &Status) -> impl PartialEq + '_ {
        let Status { state, severity, stage, cause, container, node, culprit, episodes, .. } = status;
        (state, severity, stage, cause, container, node, culprit, episodes, status.evidence.logs.is_empty())
    }
    fn kinds(status: &Status) -> impl PartialEq + '_ {
        let reasons: BTreeSet<_> = status.evidence.events.iter().map(|event| &event.reason).collect();
        (reasons, &status.confidence, status.changes.len(), status.summary.strip_suffix(past_summary(&status.summary)))
    }
    let (old, new) = (&stored.status, &next.status);
    let has_label = |(key, value)| stored.metadata.labels.as_ref().is_some_and(|labels| labels.get(key) == Some(value));
    if verdict(old) != verdict(new) || stored.spec != next.spec || !next.metadata.labels.iter().flatten().all(has_label)
    {
        return Some(Time::default());
    }
    if *old == (Status { updated_at: old.updated_at, ..new.clone() }) {
        return None;
    }
    // A time that an edit has put in the future must not hold writes back for ever.
    let written = old.updated_at.filter(|written| Some(*written) <= new.updated_at).unwrap_or_default();
    let slowing =
        (written.since(old.since.unwrap_or(written)) / 4).clamp(Duration::from_secs(300), Duration::from_secs(3600));
    Some(written + if kinds(old) == kinds(new) { slowing } else { Duration::from_secs(10) })
}
