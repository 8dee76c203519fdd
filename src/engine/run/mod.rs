//! The Run stage: the program ran, and ended.

mod death;
pub mod dependency;
mod last_words;
mod output;
mod probe_kill;
mod rules;
mod symptom;

pub use self::{death::has_died, output::Output, probe_kill::startup_kill_under_way};
use self::{
    death::{is_bystander, obituary, sandbox_changed},
    rules::{application_error, by_exit_code, by_symptom, exited_zero, oom_killed},
};
use super::{
    finding::{Finding, count, or},
    image,
    scene::{Scene, called},
};
use crate::{
    api::{Cause, Stage},
    evidence::shell_word,
    facts::{Member, Terminated},
    time::span,
};

pub fn explain(scene: &Scene, member: Member) -> Finding {
    let Some(exit) = member.status.last_exit().filter(|exit| !is_bystander(exit)) else {
        return forgotten(scene, member);
    };
    let output = Output::of_dead_run(scene, member);
    // A program that handles SIGTERM exits 0 when the kubelet stops it for a failed probe, so probes come early.
    let rules = [oom_killed, probe_kill::explain, exited_zero, by_symptom, by_exit_code];
    let mut finding = rules
        .iter()
        .find_map(|rule| rule(scene, member, exit, &output))
        .unwrap_or_else(|| application_error(scene, member, exit, &output));
    if !matches!(
        finding.cause,
        Cause::OOMKilled | Cause::KilledBySignal | Cause::LivenessProbeFailed | Cause::StartupProbeFailed
    ) {
        finding.details.splice(..0, output.quotations(scene, &finding.summary));
    }
    let is_rebuilt = sandbox_changed(scene, exit).map(|_| {
        "The pod's sandbox was recreated at that time, which stops every container; if that repeats, suspect the \
         node's runtime."
            .to_owned()
    });
    finding
        .detail(card(scene, member, exit))
        .details(recovery(scene, member))
        .details(is_rebuilt)
        .details(restarts(scene, member))
        .details(output.is_of_earlier_run.then(|| {
            "This run's log could not be read; the quotation is from an earlier run that ended alike.".to_owned()
        }))
        .details(mixed_digests(scene, member))
        .step(read_log(scene, member))
}

/// A death whose exit code and log the kubelet no longer has.
fn forgotten(scene: &Scene, member: Member) -> Finding {
    let event = obituary(scene, member);
    let finding = event.and_then(|event| probe_kill::from_event(scene, member, event)).unwrap_or_else(|| {
        let summary =
            format!("{} has died and been restarted, and the node no longer has how it ended.", called(member));
        Finding::new(Stage::Run, Cause::Unknown, summary).blind().step(format!(
            "Follow this run, to see how it ends: {}",
            scene.kubectl(format!("logs {} -c {} --follow", scene.pod_word(), shell_word(&member.spec.name)))
        ))
    });
    finding.details(event.and_then(|event| scene.said("The kubelet", &event.message))).resting_on(event)
}

/// How the run ended, in one sentence.
fn card(scene: &Scene, member: Member, exit: &Terminated) -> String {
    let signal = exit.signal_name().map_or(String::new(), |signal| format!(" ({signal})"));
    let times = match (exit.began(), exit.finished_at, exit.lasted()) {
        // The runtime can even stamp so short a run's end before its start.
        (Some(began), _, Some(lasted)) if lasted.is_zero() => format!(" within a second of its start at {began}"),
        (Some(began), Some(ended), Some(lasted)) => {
            format!(" after running for {}, from {began} to {ended}", span(lasted))
        }
        _ => String::new(),
    };
    format!(
        "The last run of {}, on {}, ended as {} with exit code {}{signal}{times}.",
        called(member),
        scene.node_name(),
        or(&exit.reason, "Error"),
        exit.exit_code
    )
}

/// Why a container that looks well still has a diagnosis.
fn recovery(scene: &Scene, member: Member) -> Option<String> {
    let since = member.status.running_since().filter(|_| member.status.ready)?;
    Some(format!(
        "It started again at {since} and became ready. It counts as recovered once it has stayed up for {}.",
        span(scene.policy.settle)
    ))
}

/// Restarts as a rate, since a total says nothing of whether it is happening now. It uses only the cluster's own
/// times, so that the sentence changes only when the pod does.
fn restarts(scene: &Scene, member: Member) -> Option<String> {
    let (total, ended) = (member.status.restart_count, member.status.last_exit()?.finished_at?);
    let life = span(ended.since(scene.pod.status.start_time.or(scene.pod.metadata.creation_timestamp)?));
    let first =
        scene.stored.iter().flat_map(|it| &it.status.evidence.logs).find(|log| log.container == member.spec.name);
    let lately = first.and_then(|log| Some((total.checked_sub(log.restart)?, ended.since(log.finished_at?))));
    let lately = lately.filter(|(since, time)| (2..total).contains(since) && !time.is_zero());
    let lately = lately.map_or(String::new(), |(since, time)| format!(", {since} of them in the last {}", span(time)));
    (total > 0).then(|| format!("{} in the pod's first {life}{lately}.", count(total, "restart")))
}

fn mixed_digests(scene: &Scene, member: Member) -> Option<String> {
    let replicas = scene.cluster.replicas(&scene.pod.metadata.controller()?.uid)?;
    let (image, digest) = (&member.spec.image, member.status.image_id.rsplit('@').next()?);
    (replicas.digests.len() > 1 && image::Reference::of(image).version == "latest").then(|| {
        format!("Made worse by the tag latest: the replicas do not all run the same digests. Here {image} is {digest}.")
    })
}

fn read_log(scene: &Scene, member: Member) -> String {
    // The run that died is the previous one only for a container that is restarted.
    let is_restarted = scene.pod.spec.restart_policy != "Never" && !scene.pod.is_finished();
    let previous = if is_restarted { " --previous" } else { "" };
    format!(
        "The whole log of the run that died: {}",
        scene.kubectl(format!("logs {} -c {}{previous}", scene.pod_word(), shell_word(&member.spec.name)))
    )
}
