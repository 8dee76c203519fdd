//! The revision that a pod belongs to, and whether its failure came with that revision.

use std::{sync::Arc, time::Duration};

use super::{context::PodContext, problem::PodProblem};
use crate::{
    api::Stage,
    engine::{changes::rollout::Rollout, subject::Problem},
    facts::Workload,
    time::Time,
};

/// A fault that appears later than this in a pod's life did not come with its template.
const EARLY: Duration = Duration::from_secs(15 * 60);
/// The kubelet's longest back-off, and time to start again.
const LONGEST_PAUSE: Duration = Duration::from_secs(330);
/// `Cluster::suspects` gives no more than this many.
const MOST_SUSPECTS: usize = 20;

pub fn rollout_of(context: &PodContext, problem: &Problem<PodProblem>) -> Option<Rollout> {
    let keeps_revisions = |it: &&Arc<Workload>| matches!(it.kind.as_str(), "Deployment" | "StatefulSet" | "DaemonSet");
    let workload = context.owners.iter().find(keeps_revisions)?;
    let mut rollout = Rollout::of(context, workload, |revision| revision.is_revision_of(context.pod))?;
    let created = context.plausible_time(context.pod.metadata.creation_timestamp);
    rollout.timing_fits = rollout.was_rolling_at(created)
        && has_failed_from_the_start(context, problem, created)
        && !do_other_replicas_thrive(context, problem);
    Some(rollout)
}

fn has_failed_from_the_start(context: &PodContext, problem: &Problem<PodProblem>, created: Time) -> bool {
    let open = context.stored.filter(|it| it.status.resolved_at.is_none());
    let since = open.and_then(|it| it.status.since).unwrap_or(problem.since);
    // The first events of a long crash loop have expired, but its restarts account for the pod's whole life.
    let looping = match problem.kind {
        PodProblem::Death(container) | PodProblem::Start(container) => {
            let run = container.status.last_exit().and_then(|exit| exit.lasted()).unwrap_or_default();
            let runs = container.status.restart_count.unsigned_abs().saturating_add(1);
            (run + LONGEST_PAUSE).saturating_mul(runs)
        }
        _ => Duration::ZERO,
    };
    since.since(created) <= EARLY || looping >= context.now.since(created)
}

fn do_other_replicas_thrive(context: &PodContext, problem: &Problem<PodProblem>) -> bool {
    let suspects = context.siblings().len() + 1;
    let controller = context.pod.metadata.controller().filter(|it| it.kind == "ReplicaSet");
    let replicas = controller.and_then(|it| context.cluster.replicas(&it.uid)).unwrap_or_default();
    problem.stage >= Stage::Start && suspects < MOST_SUSPECTS && replicas.ready as usize > suspects
}
