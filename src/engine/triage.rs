//! Whether a pod is in trouble, at which stage, and from when that is worth saying. It names no cause and fetches
//! nothing, so that the many pods that are merely starting cost little.

use std::time::Duration;

use super::{
    Policy,
    disruption::{self, Ending},
    image,
    inquiry::latest,
    probes::{self, Purpose},
    run,
    scene::{Scene, called},
    setup, start,
};
use crate::{
    api::Stage,
    facts::{Condition, ContainerStatus, Member, Node, Pod, Probe, Role},
    time::Time,
};

pub enum Situation<'a> {
    Healthy,
    Succeeded,
    Leaving,
    Trouble(Trouble<'a>),
}

#[derive(Clone, Copy)]
pub struct Trouble<'a> {
    pub kind: Kind<'a>,
    pub stage: Stage,
    pub since: Time,
    /// Before this it is not a fault.
    pub due: Time,
    /// The pod will not run again.
    pub is_final: bool,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Undeleted,
    Ended(Ending),
    NodeSilent,
    Unscheduled,
    Volumes,
    Sandbox,
    /// This container is next to start, and nothing says why it has not.
    Silent(Member<'a>),
    Pull(Member<'a>),
    Start(Member<'a>),
    Death(Member<'a>),
    InitRunning(Member<'a>),
    /// Inside its startup probe's budget or its initial delay, or past it and not yet killed.
    Budget(Member<'a>),
    Unready(Member<'a>),
    /// Every container is ready, and the pod is not.
    PodUnready,
}

impl<'a> Trouble<'a> {
    pub fn new(kind: Kind<'a>, stage: Stage, since: Time, wait: Duration) -> Self {
        Self { kind, stage, since, due: since + wait, is_final: false }
    }

    fn ended_if(self, is_final: bool) -> Self {
        Self { is_final, ..self }
    }
}

/// Whether a pod could need a diagnosis, now or by the passing of time alone. It reads only the pod and is cheap.
/// The pods of a lost node are suspects too, since the node controller marks them not Ready.
pub fn is_suspect(pod: &Pod, policy: &Policy, now: Time) -> bool {
    let is_unsettled = |status: &ContainerStatus| match status.running_since() {
        Some(since) => status.has_restarted() && since + policy.settle > now,
        None => status.last_exit().is_none_or(|exit| exit.exit_code != 0),
    };
    let is_marked = pod.metadata.deletion_timestamp.is_some()
        || !pod.status.reason.is_empty()
        || pod.condition("DisruptionTarget").is_some_and(Condition::is_true);
    is_marked
        || match pod.status.phase.as_str() {
            "Succeeded" => false,
            "Failed" => true,
            _ => !pod.is_ready() || pod.statuses().any(is_unsettled),
        }
}

/// The rows of "When a diagnosis exists" in docs/resource.md, in order.
pub fn situation<'a>(scene: &Scene<'a>) -> Situation<'a> {
    let (pod, grace) = (scene.pod, scene.policy.grace);
    let deadline = pod.metadata.deletion_timestamp;
    if let Some(deadline) = deadline.filter(|deadline| *deadline + grace <= scene.now) {
        return Situation::Trouble(Trouble::new(Kind::Undeleted, Stage::Termination, deadline, grace));
    }
    let silent = silent_node(scene).filter(|_| !pod.is_finished());
    // The taint manager deleting the pods of a lost node is the same outage, and it is not over.
    if let Some(ending) = disruption::ending(scene).filter(|it| *it != Ending::Tainted || silent.is_none()) {
        let since = scene.sane(disruption::ended_at(scene));
        return Situation::Trouble(
            Trouble::new(Kind::Ended(ending), ending.stage(), since, Duration::ZERO).ended_if(true),
        );
    }
    if let Some(since) = silent {
        return Situation::Trouble(Trouble::new(Kind::NodeSilent, Stage::Disruption, since, grace));
    }
    if deadline.is_some() {
        return Situation::Leaving;
    }
    if pod.status.phase == "Succeeded" {
        return Situation::Succeeded;
    }
    if let Some(death) = death(scene) {
        return Situation::Trouble(death.ended_if(pod.is_finished()));
    }
    if pod.is_finished() {
        let since = scene.sane(scene.transition("Ready"));
        return Situation::Trouble(
            Trouble::new(Kind::Ended(Ending::Unexplained), Stage::Run, since, Duration::ZERO).ended_if(true),
        );
    }
    if pod.is_ready() {
        return Situation::Healthy;
    }
    Situation::Trouble(if pod.spec.node_name.is_empty() { unscheduled(scene) } else { on_its_node(scene) })
}

/// When time alone will change the situation.
pub fn next_deadline(scene: &Scene, situation: &Situation) -> Option<Time> {
    let deletion = scene.pod.metadata.deletion_timestamp.map(|deadline| deadline + scene.policy.grace);
    let restarted = scene.pod.statuses().filter(|status| status.has_restarted());
    let settled = restarted.filter_map(|it| Some(scene.sane(Some(it.running_since()?)) + scene.policy.settle));
    let due = if let Situation::Trouble(trouble) = situation { Some(trouble.due) } else { None };
    settled.chain(deletion).chain(due).filter(|time| *time > scene.now).min()
}

/// Since when the node has not reported.
pub fn silent_node(scene: &Scene) -> Option<Time> {
    let pod = scene.pod;
    if let Some(node) = scene.node() {
        return Node::silence(node).map(|ready| scene.sane(ready.last_transition_time));
    }
    // Only the node controller marks a pod not Ready behind the back of its containers.
    let overruled = pod.condition("ContainersReady").is_some_and(Condition::is_true)
        && pod.condition("Ready").is_some_and(|ready| !ready.is_true() && ready.reason != "ReadinessGatesNotReady")
        && pod
            .spec
            .readiness_gates
            .iter()
            .all(|gate| pod.condition(&gate.condition_type).is_some_and(Condition::is_true));
    (overruled || pod.status.reason == "NodeLost").then(|| scene.sane(scene.transition("Ready")))
}

fn death<'a>(scene: &Scene<'a>) -> Option<Trouble<'a>> {
    let blamed = scene.stored.map(|it| it.status.container.as_str());
    let dead = scene.pod.members().filter(|member| run::has_died(scene, *member));
    // Two containers that crash in turn must not make the diagnosis flip between them.
    let member = dead.min_by_key(|it| {
        let exit = it.status.last_exit();
        let is_clean = exit.is_some_and(|exit| exit.exit_code == 0);
        let is_bystander = scene.pod.is_finished() && it.role == Role::Sidecar;
        let restarts = std::cmp::Reverse(it.status.restart_count);
        (
            is_bystander,
            Some(it.spec.name.as_str()) != blamed,
            it.status.ready,
            is_clean,
            restarts,
            exit.map(|it| it.finished_at),
        )
    })?;
    let first_back_off = scene.container_events(member, &["BackOff"]).find(|event| event.r#type == "Warning");
    let since = member
        .status
        .last_exit()
        .and_then(|exit| exit.finished_at)
        .into_iter()
        .chain(first_back_off.map(|it| it.first_seen));
    let (kind, stage) = match start::never_ran(scene, member) {
        true => (Kind::Start(member), Stage::Start),
        false => (Kind::Death(member), Stage::Run),
    };
    Some(Trouble::new(kind, stage, scene.sane(since.min()), Duration::ZERO))
}

fn unscheduled<'a>(scene: &Scene<'a>) -> Trouble<'a> {
    let refused = scene.pod.condition("PodScheduled").filter(|it| !it.is_true() && it.reason != "SchedulingGated");
    let complaint = scene.events_of(&["FailedScheduling"]).next().map(|event| event.first_seen);
    let is_refused = scene.pod.spec.scheduling_gates.is_empty() && (refused.is_some() || complaint.is_some());
    let since = scene.sane(refused.and_then(|it| it.last_transition_time).or(complaint));
    let wait = if is_refused { scene.policy.grace } else { scene.policy.patience };
    Trouble::new(Kind::Unscheduled, Stage::Scheduling, since, wait)
}

/// Of the containers' troubles, the first that is due; or else the one that will be due first.
fn on_its_node<'a>(scene: &Scene<'a>) -> Trouble<'a> {
    let mut troubles = Vec::new();
    let mut is_next = true;
    for member in scene.pod.members() {
        let status = member.status;
        let is_done = status.state.terminated.is_some();
        if let Some(refusal) = refusal(scene, member) {
            troubles.push(refusal);
        } else if status.state.running.is_some() {
            troubles.extend(running(scene, member));
        } else if is_next && !is_done {
            troubles.push(setup::trouble(scene, member));
        }
        // The kubelet pulls and starts one container at a time, and a sidecar must have started before the next.
        is_next &= match member.role {
            Role::Init => is_done,
            Role::Sidecar => status.state.running.is_some() && !probes::is_starting(member),
            Role::App => is_done || status.state.running.is_some(),
        };
    }
    let rank = |it: &Trouble| (it.due.max(scene.now), matches!(it.kind, Kind::Silent(_)), it.stage);
    troubles.into_iter().min_by_key(rank).unwrap_or_else(|| {
        let refused = |gate: &crate::facts::ReadinessGate| {
            scene.pod.condition(&gate.condition_type).is_some_and(|it| !it.is_true())
        };
        let wait =
            if scene.pod.spec.readiness_gates.iter().any(refused) { scene.policy.grace } else { scene.policy.patience };
        let since = scene.sane(scene.transition("ContainersReady").max(scene.transition("Ready")));
        Trouble::new(Kind::PodUnready, Stage::Readiness, since, wait)
    })
}

/// The kubelet says in the status why it will not start the container.
fn refusal<'a>(scene: &Scene<'a>, member: Member<'a>) -> Option<Trouble<'a>> {
    let reason = member.status.waiting_reason();
    let (kind, stage) = match reason {
        _ if image::WAITING_REASONS.contains(&reason) => (Kind::Pull(member), Stage::Image),
        _ if start::WAITING_REASONS.contains(&reason) => (Kind::Start(member), Stage::Start),
        "CrashLoopBackOff" => (Kind::Death(member), Stage::Run),
        _ => return None,
    };
    let complaint = scene.container_events(member, &["Failed", "InspectFailed", "ErrImageNeverPull"]).next();
    let since = complaint.map(|event| event.first_seen).or(setup::began(scene));
    let wait = if stage == Stage::Start { start::wait(scene, member) } else { scene.policy.grace };
    Some(Trouble::new(kind, stage, scene.sane(since), wait))
}

fn running<'a>(scene: &Scene<'a>, member: Member<'a>) -> Option<Trouble<'a>> {
    let (policy, started) = (scene.policy, scene.sane(member.status.running_since()));
    let trouble = |kind, since, wait| Some(Trouble::new(kind, Stage::Readiness, since, wait));
    if member.role == Role::Init {
        return trouble(Kind::InitRunning(member), started, policy.patience);
    }
    if member.status.ready {
        return None;
    }
    let startup = member.spec.startup_probe.as_deref();
    // Old kubelets do not say whether the probe has passed.
    let may_be_starting = |probe: &&Probe| member.status.started.is_some() || started + probe.budget() > scene.now;
    if let Some(probe) = startup.filter(|_| probes::is_starting(member)).filter(may_be_starting) {
        // By then the kubelet should have killed it, which makes it a death.
        let kill = probes::longest_run(probe) + probes::grace_period(scene.pod);
        return trouble(Kind::Budget(member), started, kill + policy.grace);
    }
    let Some(probe) = member.spec.readiness_probe.as_ref() else {
        return trouble(Kind::Unready(member), started, policy.patience);
    };
    let first_try = started + probes::initial_delay(scene, member);
    let fell = scene.sane(scene.transition("ContainersReady").or(scene.transition("Ready")));
    let complaint = probes::failures(scene, member, Purpose::Readiness).find(|event| event.last_seen >= started);
    // With no complaint to go by, nothing says when the startup probe passed, or that readiness has been tried yet.
    let untried = || first_try.max(started + startup.map_or(Duration::ZERO, |it| it.budget())) + probe.period();
    let since = complaint.map_or_else(untried, |event| scene.sane(Some(event.first_seen))).max(first_try).max(fell);
    let kind = if first_try > scene.now { Kind::Budget(member) } else { Kind::Unready(member) };
    trouble(kind, since, policy.grace)
}

/// For someone who asks about a pod whose trouble is not yet due.
pub fn waiting_note(scene: &Scene, trouble: &Trouble) -> String {
    let doing = match trouble.kind {
        Kind::NodeSilent => format!("{} has just stopped reporting.", scene.node_name()),
        Kind::Unscheduled => "It is waiting for a node.".to_owned(),
        Kind::InitRunning(member) => format!("The {} is running.", called(member)),
        Kind::Unready(member) => format!("{} is running and not ready yet.", called(member)),
        Kind::PodUnready => "Its containers are up, and the pod is not Ready yet.".to_owned(),
        _ if trouble.stage == Stage::Image => "Its image is being pulled.".to_owned(),
        _ => format!("It is being set up on {}.", scene.node_name()),
    };
    let warnings = scene.events.iter().filter(|it| it.r#type == "Warning" && it.last_seen >= trouble.since);
    match latest(warnings.filter(|event| !event.message.starts_with("Error: ") || event.message.len() > 30)) {
        Some(event) => format!("{doing} So far: {}.", scene.quote(&event.message, 240)),
        None => doing,
    }
}
