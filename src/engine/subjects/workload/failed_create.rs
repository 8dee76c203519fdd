//! Whether a controller lacks pods because the API server refuses to create them.

use std::{sync::Arc, time::Duration};

use crate::{
    api::Event,
    engine::context::{Context, latest},
    facts::{Active, Condition, Workload, condition},
    pattern::mentions,
    time::Time,
};

/// A controller that is still refused tries again, and says so, well within this.
const STALE: Duration = Duration::from_secs(65 * 60);
/// How far in the future a time may be before it is taken for a wrong clock.
const CLOCK_SKEW: Duration = Duration::from_secs(20);

/// One controller's standing complaint that it cannot create a pod.
pub struct FailedCreate {
    pub controller: Arc<Workload>,
    pub message: String,
    pub event: Option<Event>,
    pub since: Time,
}

pub fn has_condition(workload: &Workload, r#type: &str) -> bool {
    condition(&workload.status.conditions, r#type).is_some_and(Condition::is_true)
}

/// How many pods it has and how many it wants, if it wants more.
pub fn shortfall(controller: &Workload) -> Option<(i64, i64)> {
    let (spec, status) = (&controller.spec, &controller.status);
    let (made, wanted) = match (controller.kind.as_str(), &status.active) {
        _ if spec.suspend || has_condition(controller, "Complete") || has_condition(controller, "Failed") => {
            return None;
        }
        ("Job", Active::Pods(active)) => {
            let left = spec
                .completions
                .map_or(if status.succeeded > 0 { 0 } else { i64::MAX }, |all| all.saturating_sub(status.succeeded));
            (*active, spec.parallelism.unwrap_or(1).min(left))
        }
        // It makes Jobs, and only its events say whether it could.
        ("CronJob", _) => return Some((0, 0)),
        // Older controllers write no status at all while creation fails.
        ("DaemonSet", _) if status.observed_generation < controller.metadata.generation => return Some((0, 0)),
        ("DaemonSet", _) if spec.strategy.rolling_update.max_surge.0.starts_with(|it| ('1'..='9').contains(&it)) => {
            (status.updated_number_scheduled, status.desired_number_scheduled)
        }
        ("DaemonSet", _) => (status.current_number_scheduled, status.desired_number_scheduled),
        _ => (status.replicas, spec.replicas.unwrap_or(1)),
    };
    (made < wanted).then_some((made, wanted))
}

pub fn failed_create(context: &Context, controller: &Arc<Workload>) -> Option<FailedCreate> {
    let standing = refusal_condition(controller);
    if standing.is_none() {
        shortfall(controller)?;
    }
    let created = latest(events_of(context, controller, "SuccessfulCreate")).map(|event| event.last_seen);
    let resolved = context.stored.and_then(|it| it.status.resolved_at);
    let still_stands = |event: &&Event| {
        // Some replicas can be made and others refused in one second.
        let is_latest_word = Some(event.last_seen) >= created && Some(event.last_seen) > resolved;
        let is_harmless = mentions(&event.message, &["already exists", "is being terminated"]);
        is_latest_word && !is_harmless && context.now.since(event.last_seen) < STALE
    };
    let refusals: Vec<_> = events_of(context, controller, "FailedCreate").filter(still_stands).collect();
    let event = latest(refusals.iter().copied());
    // The condition keeps its first message, which can name an obstacle that another has replaced.
    let message = event.map(|it| &it.message).or(standing.map(|it| &it.message))?;
    let began = refusals.first().map(|it| it.first_seen.max(created.unwrap_or_default()));
    let since = began.into_iter().chain(standing.and_then(|it| it.last_transition_time)).min();
    let since = since.filter(|it| *it <= context.now + CLOCK_SKEW).or(controller.metadata.creation_timestamp);
    Some(FailedCreate {
        controller: controller.clone(),
        message: message.clone(),
        event: event.cloned(),
        since: since.unwrap_or_default(),
    })
}

fn refusal_condition(controller: &Workload) -> Option<&Condition> {
    let conditions = &controller.status.conditions;
    let of_pods = condition(conditions, "ReplicaFailure").filter(|it| it.is_true() && it.reason == "FailedCreate");
    of_pods.or(condition(conditions, "Progressing").filter(|it| it.reason == "ReplicaSetCreateError"))
}

fn events_of<'c>(context: &'c Context, controller: &Workload, reason: &'c str) -> impl Iterator<Item = &'c Event> {
    let about = context.label_for(&controller.kind, &controller.metadata.name);
    context.events.iter().filter(move |event| event.about == about && event.reason == reason)
}
