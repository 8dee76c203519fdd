//! The way back from a rollout that is to blame: to which revision, and through which tool.

use std::{sync::Arc, time::Duration};

use super::{diff, path::FieldChange, rollout::Rollout};
use crate::{
    engine::{
        context::Context,
        steps::{
            command::Command,
            holder::Holder,
            manager::{Manager, helm},
            step::Step,
        },
    },
    facts::{Workload, condition},
};

/// A revision that was replaced sooner than this may have been replaced because it failed.
const PROVEN_AFTER: Duration = Duration::from_secs(10 * 60);
/// How long the `Recreate` strategy may take to stop the old pods, beyond their grace period.
const HANDOVER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum GoodRevision<'r> {
    Serving(&'r Arc<Workload>),
    /// It was replaced, and nothing speaks against it.
    Served(&'r Arc<Workload>),
    /// Several were tried in a short time, and nothing shows which of them worked.
    Uncertain,
    /// Every earlier revision failed too.
    Absent,
}

impl<'r> GoodRevision<'r> {
    pub fn of(context: &Context, rollout: &'r Rollout) -> Self {
        let Rollout { workload, earlier, current, .. } = rollout;
        if let Some(serving) = earlier.iter().rev().find(|revision| is_serving(context, workload, revision)) {
            return GoodRevision::Serving(serving);
        }
        let diagnosed = context.cluster.failed_revisions(context.namespace, &workload.kind, &workload.metadata.name);
        let mut successor = current;
        for (place, revision) in earlier.iter().enumerate().rev() {
            let has_failed = failing_pods(context, workload, revision) > 0
                || revision.revision_number().is_some_and(|number| diagnosed.contains(&number))
                || was_down_when_replaced(workload, revision, successor);
            // A StatefulSet moves `currentRevision` only once every pod of the new one has been Ready.
            let is_proven = workload.status.current_revision == revision.metadata.name
                || lifetime(revision, successor).is_none_or(|time| time >= PROVEN_AFTER);
            match (has_failed, is_proven || place == 0) {
                (true, _) => successor = revision,
                (false, true) => return GoodRevision::Served(revision),
                (false, false) => return GoodRevision::Uncertain,
            }
        }
        GoodRevision::Absent
    }

    pub fn revision(self) -> Option<&'r Arc<Workload>> {
        match self {
            GoodRevision::Serving(revision) | GoodRevision::Served(revision) => Some(revision),
            GoodRevision::Uncertain | GoodRevision::Absent => None,
        }
    }
}

pub fn failing_pods(context: &Context, workload: &Workload, revision: &Workload) -> usize {
    let controller = if revision.kind == "ReplicaSet" { revision } else { workload };
    let suspects = context.cluster.suspects(context.namespace, &controller.metadata.uid);
    suspects.iter().filter(|pod| revision.is_revision_of(pod) && pod.metadata.deletion_timestamp.is_none()).count()
}

/// A crash loop is Ready now and then, so the Ready pods must outnumber those in doubt.
fn is_serving(context: &Context, workload: &Workload, revision: &Workload) -> bool {
    let ready = revision.status.ready_replicas;
    ready > 0 && usize::try_from(ready).is_ok_and(|ready| ready > failing_pods(context, workload, revision))
}

fn lifetime(revision: &Workload, successor: &Workload) -> Option<Duration> {
    Some(successor.metadata.creation_timestamp?.since(revision.metadata.creation_timestamp?))
}

/// Whether the Deployment has been unavailable since this revision began, or since well before its successor did.
fn was_down_when_replaced(workload: &Workload, revision: &Workload, successor: &Workload) -> bool {
    let unavailable = condition(&workload.status.conditions, "Available").filter(|it| it.status == "False");
    let Some(down_since) = unavailable.and_then(|it| it.last_transition_time) else { return false };
    let handover = revision.template().spec.grace_period() + HANDOVER;
    revision.metadata.creation_timestamp.is_some_and(|created| down_since <= created + Duration::from_secs(1))
        || successor.metadata.creation_timestamp.is_some_and(|replaced| down_since + handover < replaced)
}

pub fn way_back(context: &Context, rollout: &Rollout, good: GoodRevision) -> Vec<Step> {
    let number = good.revision().and_then(|revision| revision.revision_number());
    let destination = match (good, number) {
        (GoodRevision::Absent, _) => return Vec::new(),
        (GoodRevision::Serving(_), Some(number)) => format!("revision {number}, which is still serving"),
        (_, Some(number)) => format!("revision {number}, which ran before with no failure on record"),
        (_, None) => "the last revision that you know to have worked".to_owned(),
    };
    let is_previous = good.revision().is_some() && good.revision() == rollout.previous();
    let holder = match context.holder() {
        // The tool knows nothing of this revision. Its own way back would undo the last good deployment as well.
        Holder::Tool(_) if is_previous && rollout.was_made_by_kubectl() => Holder::Workload,
        holder => holder,
    };
    match holder {
        Holder::Tool(Manager::Helm { release }) => through_helm(context, release, &destination, is_previous),
        Holder::Tool(manager) => {
            let text = format!(
                "Revert the change in Git, back to {destination}. {manager} manages {} and would undo a rollback in \
                 the cluster",
                context.target()
            );
            vec![Step::change(text, Command::new("git revert <commit>")).of_template()]
        }
        Holder::Workload if rollout.workload.spec.paused => vec![while_paused(context, rollout, good, &destination)],
        Holder::Workload => through_kubectl(context, &destination, number),
        _ => vec![context.edit(format!("Undo that change, to get back to {destination}"))],
    }
}

/// `rollout undo` would leave the release's other objects as they are. Helm's own revision numbers are in Secrets.
fn through_helm(context: &Context, release: &str, destination: &str, is_previous: bool) -> Vec<Step> {
    let rollback = helm(context.namespace, "rollback", release);
    if is_previous {
        return vec![
            Step::change(format!("Roll Helm release {release} back to {destination}"), rollback).of_template(),
        ];
    }
    let find = format!("Go back to {destination}. Helm numbers its revisions in its own way, so first find that one");
    vec![
        Step::read(find, helm(context.namespace, "history", release)),
        Step::change("Then roll the release back to it", rollback.words("<revision>")).of_template(),
    ]
}

fn through_kubectl(context: &Context, destination: &str, number: Option<i64>) -> Vec<Step> {
    let mut steps = Vec::new();
    if number.is_none() {
        let text = "Several revisions came in a short time, and none is serving. See which there are";
        steps.push(Step::read(text, context.on_owner("rollout history")));
    }
    let number = number.map_or("<revision>".to_owned(), |number| number.to_string());
    let undo = context.on_owner("rollout undo").flag("--to-revision", number);
    steps.push(Step::change(format!("Go back to {destination}"), undo).of_template());
    steps
}

/// kubectl will not roll back a paused Deployment, and resuming it first would spread the failing revision. So the
/// template is put back by hand, and the follow-up step resumes it.
fn while_paused(context: &Context, rollout: &Rollout, good: GoodRevision, destination: &str) -> Step {
    let what = format!("kubectl will not roll back a paused Deployment, so give it the template of {destination}");
    let images = good.revision().and_then(|good| images_to_restore(context, good, &rollout.workload));
    match images {
        Some(images) => {
            Step::change(what, images.iter().fold(context.on_owner("set image"), Command::value)).of_template()
        }
        None => context.edit(what),
    }
}

/// Each as `container=image`. `None` unless images are all that differs.
fn images_to_restore(context: &Context, good: &Workload, workload: &Workload) -> Option<Vec<String>> {
    let changes = diff::diff(&good.template().spec, &workload.template().spec, &context.redactor);
    let restore = |change: &FieldChange| {
        let name = change.path.container().filter(|_| change.path.ends_with(&["image"]) && !change.to.is_empty())?;
        let (_, container) = good.template().spec.all_containers().find(|(_, it)| it.name == name)?;
        Some(format!("{name}={}", container.image))
    };
    changes.iter().map(restore).collect::<Option<Vec<_>>>().filter(|images| !images.is_empty())
}
