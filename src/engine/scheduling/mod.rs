//! The Scheduling stage: of the scheduler's reasons, the one that blocks the nodes that the pod comes closest to fitting.

mod autoscaler;
pub mod message;
mod placement;
mod storage;
mod survey;

use std::sync::Arc;

pub use self::{autoscaler::patience_with_autoscaler, survey::Surveys};
use self::{
    message::{Obstacle, Refusal},
    survey::{Demands, Fit, Survey},
};
use super::{
    finding::{Finding, list, or},
    inquiry::latest,
    scene::Scene,
};
use crate::{
    api::{Cause, Stage},
    evidence::{
        events::{Author, author},
        shell_word,
    },
    facts::Lookup,
    pattern::mentions,
};

/// What the explanations of the obstacles have to go on.
struct Case<'s> {
    scene: &'s Scene<'s>,
    message: &'s str,
    refusal: Refusal,
    demands: Demands<'s>,
    survey: Option<Arc<Survey>>,
}

pub fn explain(scene: &Scene) -> Finding {
    let finding = gated(scene).unwrap_or_else(|| {
        // Karpenter writes FailedScheduling too, in a grammar of its own.
        let is_verdict =
            |message: &str| !message.starts_with("Failed to schedule pod") && !message.starts_with("skip schedule");
        let event = latest(
            scene
                .events_of(&["FailedScheduling"])
                .filter(|it| author(it) == Author::Scheduler && is_verdict(&it.message)),
        );
        // The condition has the whole message, and the latest.
        let condition =
            scene.pod.condition("PodScheduled").filter(|it| !it.is_true() && it.reason != "SchedulingGated");
        match condition.map(|it| &it.message).filter(|it| !it.is_empty()).or(event.map(|it| &it.message)) {
            Some(message) => autoscaler::consult(scene, refused(scene, message).resting_on(event)),
            None => unanswered(scene),
        }
    });
    match scene.pod.spec.priority {
        ..0 => {
            finding.info().detail("Its priority is negative, so it is taken for a placeholder that is meant to wait.")
        }
        _ => finding,
    }
}

fn gated(scene: &Scene) -> Option<Finding> {
    let gates =
        Some(list(scene.pod.spec.scheduling_gates.iter().map(|gate| &gate.name))).filter(|it| !it.is_empty())?;
    let remove = format!(
        r#"patch pod {} --type=json -p '[{{"op":"remove","path":"/spec/schedulingGates"}}]'"#,
        scene.pod_word()
    );
    let finding = Finding::new(
        Stage::Scheduling,
        Cause::SchedulingGated,
        format!("It is held back on purpose by the scheduling gate {gates}."),
    )
    .info()
    .detail(
        "The scheduler ignores the pod until the controller that set the gate, such as a queue or a quota manager, \
         removes it.",
    )
    .step(format!("Ask that controller why. To override it: {}", scene.kubectl(remove)));
    Some(finding)
}

/// No verdict at all: no scheduler has looked, or one is waiting in silence.
fn unanswered(scene: &Scene) -> Finding {
    if let Some(finding) = storage::silently_awaited(scene) {
        return finding.likely();
    }
    if !scene.pod.spec.resource_claims.is_empty() {
        return placement::resource_claim(scene).likely();
    }
    let name = or(&scene.pod.spec.scheduler_name, "default-scheduler");
    Finding::new(
        Stage::Scheduling,
        Cause::SchedulerMissing,
        format!("No scheduler has looked at the pod: nothing seems to serve schedulerName {name}."),
    )
    .likely()
    .blame("Scheduler", name)
    .at_fault(name)
    .detail("A pod that waits for its volume to bind, or for the rest of its gang, is as silent.")
    .step(format!(
        "Check that the scheduler is running: `kubectl get pods -A | grep {}`",
        shell_word(name.trim_start_matches("default-"))
    ))
    .steps((name != "default-scheduler").then(|| scene.edit("Or remove schedulerName, to use the default scheduler")))
}

fn refused(scene: &Scene, message: &str) -> Finding {
    let spec = &scene.pod.spec;
    let demands = Demands { spec, requests: spec.effective_requests(), volumes: storage::affinities(scene) };
    let fleet = scene.read("nodes", scene.cluster.fleet());
    let is_unread = matches!(fleet, Lookup::Unread(_));
    let survey = fleet.found().filter(|it| !it.nodes.is_empty()).map(|fleet| scene.surveys.of(&fleet, &demands));
    let case = Case { scene, message, refusal: message::parse(message), demands, survey };
    let (obstacle, is_inferred) = case.closest_obstacle();
    let finding = match &obstacle {
        _ if case.refusal.nodes == Some(0) => placement::no_nodes(),
        Obstacle::Cordoned => placement::cordoned(&case),
        Obstacle::Taint(named) => placement::taint(&case, named),
        Obstacle::Selector | Obstacle::OtherNodes => placement::selector(&case),
        Obstacle::HostPort => placement::host_port(&case),
        Obstacle::Insufficient(resource) => placement::insufficient(&case, resource),
        Obstacle::TooManyPods => placement::too_many_pods(&case),
        Obstacle::Spread => placement::spread(&case),
        Obstacle::Affinity | Obstacle::AntiAffinity | Obstacle::OthersAntiAffinity => {
            placement::affinity(&case, &obstacle)
        }
        Obstacle::ResourceClaim => placement::resource_claim(scene),
        Obstacle::ClaimMissing(claim) => storage::missing(&case, claim),
        Obstacle::VolumeUnbound => storage::unbound(scene),
        Obstacle::VolumeTopology => storage::topology(&case),
        Obstacle::VolumeLimit => storage::limit(scene),
        Obstacle::VolumeInUse => storage::in_use(scene),
        Obstacle::Unreadable => {
            let summary = format!(
                "The scheduler refuses it for a reason that we cannot read: {}.",
                scene.quote(message::body(message), 200)
            );
            Finding::new(Stage::Scheduling, Cause::Unknown, summary).step(format!(
                "Read its whole verdict: {}",
                scene.kubectl(format!("describe pod {}", scene.pod_word()))
            ))
        }
    };
    let has_rules = spec
        .affinity
        .as_ref()
        .is_some_and(|it| !it.pod_affinity.required.is_empty() || !it.pod_anti_affinity.required.is_empty());
    let nominated = &scene.pod.status.nominated_node_name;
    finding
        .likely_if(is_inferred)
        .details(case.closest_nodes(&obstacle))
        .details((has_rules && obstacle < Obstacle::Affinity).then(|| {
            "It also has rules about other pods, which the scheduler checks last; they may be the next obstacle."
                .to_owned()
        }))
        .details(
            is_unread
                .then(|| "The Nodes could not be read, so this rests on the scheduler's message alone.".to_owned()),
        )
        .details(
            (!nominated.is_empty())
                .then(|| format!("It has been promised {nominated}, once the pods preempted there have stopped.")),
        )
        .details(scene.said("The scheduler", message::body(message)))
}

impl Case<'_> {
    /// The survey, if it saw every node that the scheduler did. Saved files often hold only some.
    fn whole_survey(&self) -> Option<&Survey> {
        self.survey.as_deref().filter(|it| self.refusal.nodes.is_none_or(|nodes| it.nodes >= nodes))
    }

    fn count(&self, obstacle: &Obstacle) -> usize {
        self.refusal
            .reasons
            .iter()
            .filter(|(_, it)| it == obstacle)
            .map(|(count, _)| *count)
            .fold(0, usize::saturating_add)
    }

    /// A line for each of the closest nodes that is worth one.
    fn closest_nodes(&self, obstacle: &Obstacle) -> Vec<String> {
        let Some((first, others)) = self.survey.as_ref().and_then(|it| it.closest.split_first()) else {
            return Vec::new();
        };
        let of_first = first.describe(&self.demands);
        // A claim that is not ready keeps the pod off every node alike, so one node that is clear settles the rest.
        if of_first.is_none() && matches!(obstacle, Obstacle::ClaimMissing(_) | Obstacle::VolumeUnbound) {
            return Vec::new();
        }
        // A node that the selector leaves out counts only if none is nearer, and it has more against it.
        let is_near = |fit: &Fit| fit.unmet.is_empty() || (!first.unmet.is_empty() && fit.has_more_than_labels());
        let others = others.iter().filter(|fit| is_near(fit)).filter_map(|fit| fit.describe(&self.demands));
        let others: Vec<_> = others.collect();
        if others.is_empty() {
            return of_first.filter(|_| is_near(first)).into_iter().collect();
        }
        let clear = || format!("No selector, taint or cordon keeps it off {}.", first.node);
        [of_first.unwrap_or_else(clear)].into_iter().chain(others).collect()
    }

    /// With whether it is only inferred.
    fn closest_obstacle(&self) -> (Obstacle, bool) {
        let reasons = &self.refusal.reasons;
        let has = |wanted: &Obstacle| reasons.iter().any(|(_, it)| it == wanted);
        let closest = self.whole_survey().and_then(|it| it.closest.first());
        let is_early = |it: &Obstacle| {
            matches!(it, Obstacle::Cordoned | Obstacle::Taint(_) | Obstacle::Selector | Obstacle::OtherNodes)
        };
        // Old schedulers checked resources before the selector, so a shortage did not prove that any node matched.
        let is_old = mentions(self.message, &["match node selector", "didn't tolerate", "predicates:"]);
        let none_passed =
            reasons.iter().any(|(_, it)| is_early(it)) && (is_old || reasons.iter().all(|(_, it)| is_early(it)));
        if let Some(fit) = closest.filter(|fit| none_passed && !fit.is_usable()) {
            let named = fit.taints.first().map(|_| Obstacle::Taint(String::new())).unwrap_or(Obstacle::Cordoned);
            return (if fit.unmet.is_empty() { named } else { Obstacle::Selector }, false);
        }
        // A node in the wrong zone is further from fitting than a full one beside the volume.
        let is_far = |it: &Obstacle| {
            *it == Obstacle::VolumeTopology
                && closest.is_some_and(|fit| fit.far_claims.is_empty())
                && !self.demands.volumes.is_empty()
        };
        let late = reasons.iter().filter(|(_, it)| *it > Obstacle::Selector);
        let furthest = late.max_by_key(|(count, it)| match it {
            // One filter gives both, so neither is further than the other.
            Obstacle::Insufficient(_) | Obstacle::TooManyPods => {
                (true, &Obstacle::TooManyPods, *count, *it == Obstacle::Insufficient("cpu".into()))
            }
            _ => (!is_far(it), it, *count, false),
        });
        if let Some((_, obstacle)) = furthest {
            return (obstacle.clone(), false);
        }
        if has(&Obstacle::Unreadable) || reasons.is_empty() {
            return (Obstacle::Unreadable, false);
        }
        let spec = self.demands.spec;
        let taints = || reasons.iter().filter(|(_, it)| matches!(it, Obstacle::Taint(_))).map(|(_, it)| it);
        let named =
            |obstacle: &Obstacle| if let Obstacle::Taint(named) = obstacle { named.clone() } else { String::new() };
        let ordinary = taints().find(|it| !survey::is_control_plane(&named(it)));
        // A pool's taint usually repeats its label.
        let of_selected_pool = taints().find(|it| {
            named(it).split('=').any(|word| spec.node_selector.iter().any(|(key, value)| key == word || value == word))
        });
        let by_selector =
            (has(&Obstacle::Selector) && survey::pinned_to(spec).is_none()).then_some(&Obstacle::Selector);
        let cordoned = has(&Obstacle::Cordoned).then_some(&Obstacle::Cordoned);
        let obstacle = of_selected_pool
            .or(by_selector)
            .or(cordoned)
            .or(ordinary)
            .or(taints().next())
            .unwrap_or(&Obstacle::Selector);
        let rivals = reasons
            .iter()
            .filter(|(_, it)| it != obstacle && *it != Obstacle::OtherNodes && !survey::is_control_plane(&named(it)));
        (obstacle.clone(), closest.is_some() || rivals.count() > 0)
    }
}
