//! The Admission stage: the API server refuses a workload's pods, so there is no pod to diagnose.

mod refusal;
mod security;

use std::{sync::Arc, time::Duration};

use super::{
    Inputs, Outcome, Verdict,
    changes::Rollout,
    finding::count,
    inquiry::{Inquiry, latest},
    owners,
    record::{self, Conclusion, Failure},
};
use crate::{
    api::{Cause, Event, Evidence, Stage, State},
    evidence::snapshot,
    facts::{Active, Condition, Workload, condition},
    pattern::mentions,
    time::Time,
};

/// A controller that is still refused tries again, and says so, well within this.
const STALE: Duration = Duration::from_secs(65 * 60);
/// Workloads are not watched, so a refused one is looked at again this often.
const POLL: Duration = Duration::from_secs(20);

/// One controller's standing complaint.
struct Complaint<'a> {
    maker: &'a Workload,
    message: &'a str,
    event: Option<&'a Event>,
    since: Time,
}

pub fn examine(workload: &Workload, inputs: Inputs) -> Outcome {
    let mut inquiry =
        Inquiry::new(workload.api_version(), &workload.kind, &workload.metadata, &workload.template().spec, inputs);
    inquiry.spec.workload = owners::apparent_workload(&workload.metadata).or_else(|| Some(owners::reference(workload)));
    let mut makers = match workload.kind.as_str() {
        "Deployment" | "CronJob" => {
            inquiry.read("revisions", inquiry.cluster.children(workload)).found().unwrap_or_default()
        }
        _ => Vec::new(),
    };
    // The newest first, and the workload itself last: a Deployment only repeats what its ReplicaSet says.
    makers.sort_by_key(|it| std::cmp::Reverse((it.revision_number(), it.metadata.creation_timestamp)));
    makers.push(Arc::new(workload.clone()));
    makers.retain(|maker| maker.kind == workload.kind || shortfall(maker).is_some());
    for maker in &makers {
        inquiry.redactor = inquiry.redactor.clone().hiding_secrets_of(&maker.template().spec);
        inquiry.absorb_events(&maker.kind, &maker.metadata, &maker.metadata.uid);
    }
    let complaint = makers.iter().find_map(|maker| complaint(&inquiry, maker));
    let (grace, now) = (inquiry.policy.grace, inquiry.now);
    let (verdict, conclusion, revision, recheck_at) = match complaint {
        _ if workload.metadata.deletion_timestamp.is_some() => {
            (Verdict::Leaving, Conclusion::Unchanged { reached: None }, None, None)
        }
        None if is_true(workload, "Failed") => (Verdict::Succeeded, Conclusion::Abandoned, None, None),
        None => (Verdict::Healthy, Conclusion::Recovered, None, None),
        Some(Complaint { since, message, .. }) if since + grace > now => {
            let (note, until) =
                (format!("A pod has just been refused: {}.", inquiry.quote(message, 240)), since + grace);
            (
                Verdict::Starting { stage: Stage::Admission, cause: Cause::Unknown, note, until },
                Conclusion::Unchanged { reached: None },
                None,
                Some(until),
            )
        }
        Some(complaint) => {
            let (failure, revision) = diagnose(&inquiry, makers.last().unwrap_or(&Arc::default()), &complaint);
            (Verdict::Failing, Conclusion::Failing(Box::new(failure)), revision, Some(now + POLL))
        }
    };
    if let Some((workload, revision)) = inquiry.spec.workload.as_mut().zip(revision) {
        workload.revision = revision;
    }
    Outcome { verdict, diagnosis: record::update(&inquiry, conclusion), recheck_at }
}

fn diagnose(inquiry: &Inquiry, workload: &Arc<Workload>, complaint: &Complaint) -> (Failure, Option<String>) {
    let Complaint { maker, message, event, since } = *complaint;
    let missing = shortfall(maker).filter(|(_, wanted)| *wanted > 0).map(|(made, wanted)| {
        let outcome = if made == 0 { ", so there is no pod to look at" } else { "; the rest were refused" };
        format!("{} {} has {made} of {}{outcome}.", maker.kind, maker.metadata.name, count(wanted, "pod"))
    });
    let finding = refusal::explain(inquiry, message)
        .details(missing)
        .details(inquiry.said("The API server", message))
        .resting_on(event);
    let is_current = |it: &Workload| it.kind == "ControllerRevision" || it.metadata.uid == maker.metadata.uid;
    let rollout = workload
        .child_kind()
        .filter(|kind| kind.name != "Job")
        .and_then(|_| Rollout::of(inquiry, workload, is_current));
    let (finding, changes) = match &rollout {
        Some(rollout) => rollout.weigh(inquiry, finding, rollout.was_rolling_at(since)),
        None => (finding, Vec::new()),
    };
    let evidence = Evidence {
        conditions: workload.status.conditions.iter().map(snapshot::condition).collect(),
        ..Evidence::default()
    };
    (
        Failure { finding, state: State::Active, since, node: String::new(), changes, evidence },
        rollout.map(|it| it.revision()),
    )
}

fn is_true(workload: &Workload, r#type: &str) -> bool {
    condition(&workload.status.conditions, r#type).is_some_and(Condition::is_true)
}

/// How many pods it has and how many it wants, if it wants more.
fn shortfall(maker: &Workload) -> Option<(i64, i64)> {
    let (spec, status) = (&maker.spec, &maker.status);
    let (made, wanted) = match (maker.kind.as_str(), &status.active) {
        _ if spec.suspend || is_true(maker, "Complete") || is_true(maker, "Failed") => return None,
        ("Job", Active::Pods(active)) => {
            let left = spec
                .completions
                .map_or(if status.succeeded > 0 { 0 } else { i64::MAX }, |all| all.saturating_sub(status.succeeded));
            (*active, spec.parallelism.unwrap_or(1).min(left))
        }
        // It makes Jobs, and only its events say whether it could.
        ("CronJob", _) => return Some((0, 0)),
        // Older controllers write no status at all while creation fails.
        ("DaemonSet", _) if status.observed_generation < maker.metadata.generation => return Some((0, 0)),
        ("DaemonSet", _) if spec.strategy.rolling_update.max_surge.0.starts_with(|it| ('1'..='9').contains(&it)) => {
            (status.updated_number_scheduled, status.desired_number_scheduled)
        }
        ("DaemonSet", _) => (status.current_number_scheduled, status.desired_number_scheduled),
        _ => (status.replicas, spec.replicas.unwrap_or(1)),
    };
    (made < wanted).then_some((made, wanted))
}

fn complaint<'a>(inquiry: &'a Inquiry, maker: &'a Workload) -> Option<Complaint<'a>> {
    let conditions = &maker.status.conditions;
    let standing = condition(conditions, "ReplicaFailure").filter(|it| it.is_true() && it.reason == "FailedCreate");
    let standing = standing.or(condition(conditions, "Progressing").filter(|it| it.reason == "ReplicaSetCreateError"));
    if standing.is_none() {
        shortfall(maker)?;
    }
    let about = if maker.kind == inquiry.spec.subject.kind {
        String::new()
    } else {
        format!("{}/{}", maker.kind, maker.metadata.name)
    };
    let of = |reason: &'static str| {
        inquiry.events.iter().filter(|it| it.about == about && it.reason == reason).collect::<Vec<_>>()
    };
    let created = latest(of("SuccessfulCreate")).map(|event| event.last_seen);
    let resolved = inquiry.stored.and_then(|it| it.status.resolved_at);
    let mut refusals = of("FailedCreate");
    // Some replicas can be made and others refused in one second.
    refusals.retain(|it| {
        Some(it.last_seen) >= created && Some(it.last_seen) > resolved && inquiry.now.since(it.last_seen) < STALE
    });
    refusals.retain(|it| !mentions(&it.message, &["already exists", "is being terminated"]));
    let event = latest(refusals.iter().copied());
    // The condition keeps its first message, which can name an obstacle that another has replaced.
    let message = event.map(|it| &it.message).or(standing.map(|it| &it.message))?;
    let began = refusals.first().map(|it| it.first_seen.max(created.unwrap_or_default()));
    let since = began.into_iter().chain(standing.and_then(|it| it.last_transition_time)).min();
    Some(Complaint {
        maker,
        message,
        event,
        since: since.filter(|it| *it <= inquiry.now + POLL).or(maker.metadata.creation_timestamp).unwrap_or_default(),
    })
}
