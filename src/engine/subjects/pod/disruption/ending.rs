//! Whether something outside has ended a pod, what, and when.

use crate::{
    api::{Event, Stage},
    engine::{context::latest, subjects::pod::context::PodContext, wording::or},
    facts::{Condition, ContainerStatus},
    pattern::mentions,
    time::Time,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Rejected,
    Evicted,
    Preempted,
    Tainted,
    Shutdown,
    NodeDeleted,
    Deadline,
    /// The pod failed, and neither it nor a container says why.
    Unexplained,
}

impl Ending {
    pub fn stage(self) -> Stage {
        match self {
            Ending::Rejected => Stage::NodeAdmission,
            Ending::Deadline | Ending::Unexplained => Stage::Run,
            _ => Stage::Disruption,
        }
    }
}

/// The condition is set before the pod is deleted, and withdrawn if it never is.
pub fn disruption_target<'s>(context: &PodContext<'s>) -> Option<&'s Condition> {
    let is_going = context.pod.metadata.deletion_timestamp.is_some() || context.pod.is_finished();
    context
        .pod
        .condition("DisruptionTarget")
        .filter(|it| it.is_true() && (is_going || it.reason == "TerminationByKubelet"))
}

/// The autoscalers write `Evicted` too, as a Normal event, for an orderly drain.
fn eviction<'s>(context: &'s PodContext) -> Option<&'s Event> {
    latest(context.events_of(&["Evicted"]).filter(|event| event.r#type == "Warning" && event.reporter == "kubelet"))
}

pub fn ending_message<'s>(context: &'s PodContext) -> &'s str {
    let elsewhere = disruption_target(context).map(|it| &it.message).or(eviction(context).map(|it| &it.message));
    or(&context.pod.status.message, elsewhere.map_or("", String::as_str))
}

pub fn ending(context: &PodContext) -> Option<Ending> {
    let (pod, message) = (context.pod, ending_message(context));
    let has_run = pod.statuses().any(|it: &ContainerStatus| {
        it.running_since().is_some() || it.last_exit().is_some_and(|it| it.began().is_some())
    });
    let is_deleted = pod.metadata.deletion_timestamp.is_some();
    let by_kubelet = || match () {
        () if mentions(message, &["shutdown", "shutting down"]) => Ending::Shutdown,
        () if mentions(message, &["critical pod"]) => Ending::Preempted,
        () => Ending::Evicted,
    };
    let marked =
        latest(context.events_of(&["TaintManagerEviction"])).is_some_and(|it| it.message.starts_with("Marking"));
    match (pod.status.reason.as_str(), disruption_target(context).map_or("", |it| &it.reason)) {
        _ if message.starts_with("Pod was rejected") => Some(Ending::Rejected),
        ("Evicted", _) if !has_run && (message.contains("had condition") || message.starts_with("Pod The node")) => {
            Some(Ending::Rejected)
        }
        ("Evicted", _) => Some(Ending::Evicted),
        ("Terminated" | "Shutdown" | "NodeShutdown", _) => Some(Ending::Shutdown),
        ("Preempting", _) | (_, "PreemptionByScheduler" | "PreemptionByKubeScheduler") => Some(Ending::Preempted),
        ("DeadlineExceeded", _) => Some(Ending::Deadline),
        (_, "TerminationByKubelet") => Some(by_kubelet()),
        (_, "DeletionByTaintManager" | "DeletionByDeviceTaintManager") => Some(Ending::Tainted),
        (_, "DeletionByPodGC") => Some(Ending::NodeDeleted),
        // The kubelet's reasons for a rejection are an open set, and older versions have no common prefix.
        (reason, _)
            if pod.status.phase == "Failed" && !reason.is_empty() && (!has_run || message.starts_with("Pod ")) =>
        {
            Some(Ending::Rejected)
        }
        // The kubelet stops the containers before it writes the status, so for a while only the event knows.
        _ if eviction(context).is_some() && !pod.is_ready() && pod.status.phase != "Succeeded" => Some(Ending::Evicted),
        (_, "") if is_deleted && context.events_of(&["Preempted"]).next().is_some() => Some(Ending::Preempted),
        (_, "") if is_deleted && marked => Some(Ending::Tainted),
        _ => None,
    }
}

pub fn ended_at(context: &PodContext) -> Option<Time> {
    let event = context.events_of(&["Evicted", "Preempted", "DeadlineExceeded", "TaintManagerEviction"]).next();
    let finished = context.pod.statuses().filter_map(|it| it.state.terminated.as_ref()?.finished_at).max();
    disruption_target(context)
        .and_then(|it| it.last_transition_time)
        .or(event.map(|it| it.first_seen))
        .or(finished)
        .or(context.transition("Ready"))
}
