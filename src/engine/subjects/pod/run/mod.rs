//! The Run stage: the program ran, and ended.

pub mod application_error;
pub mod death;
pub mod denied;
pub mod dependency;
pub mod exited_zero;
pub mod last_words;
pub mod memory;
pub mod output;
pub mod probe_kill;
pub mod signal;
pub mod symptom;

use self::{
    application_error::application_error,
    death::{event_of_death, is_bystander, sandbox_changed},
    denied::denied,
    exited_zero::exited_zero,
    memory::{oom_killed, raise_memory},
    output::Output,
    signal::by_exit_code,
    symptom::Symptom,
};
use super::{
    context::{PodContext, name_with_role},
    image::pull::platform,
};
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::Finding,
        wording::{count, or},
    },
    evidence::shell_word,
    facts::{ContainerView, ImageReference, Terminated},
    pattern::mentions,
    time::span,
};

pub fn explain(context: &PodContext, container: ContainerView) -> Finding {
    let Some(exit) = container.status.last_exit().filter(|exit| !is_bystander(exit)) else {
        return forgotten(context, container);
    };
    let output = Output::of_dead_run(context, container);
    // A program that handles SIGTERM exits 0 when the kubelet stops it for a failed probe, so probes come early.
    let rules = [oom_killed, probe_kill::explain, exited_zero, by_symptom, by_exit_code];
    let mut finding = rules
        .iter()
        .find_map(|rule| rule(context, container, exit, &output))
        .unwrap_or_else(|| application_error(context, container, exit, &output));
    if !matches!(
        finding.cause,
        Cause::OOMKilled | Cause::KilledBySignal | Cause::LivenessProbeFailed | Cause::StartupProbeFailed
    ) {
        finding.details.splice(..0, output.quotations(context, &finding.summary));
    }
    let is_rebuilt = sandbox_changed(context, exit).map(|_| {
        "The pod's sandbox was recreated at that time, which stops every container; if that repeats, suspect the \
         node's runtime."
            .to_owned()
    });
    finding
        .detail(describe_exit(context, container, exit))
        .details(recovery(context, container))
        .details(is_rebuilt)
        .details(restarts(context, container))
        .details(output.is_of_earlier_run.then(|| {
            "This run's log could not be read; the quotation is from an earlier run that ended alike.".to_owned()
        }))
        .details(mixed_digests(context, container))
        .step(read_log(context, container))
}

/// A death whose exit code and log the kubelet no longer has.
fn forgotten(context: &PodContext, container: ContainerView) -> Finding {
    let event = event_of_death(context, container);
    let finding = event.and_then(|event| probe_kill::from_event(context, container, event)).unwrap_or_else(|| {
        let summary = format!(
            "{} has died and been restarted, and the node no longer has how it ended.",
            name_with_role(container)
        );
        Finding::new(Stage::Run, Cause::Unknown, summary).without_evidence().step(format!(
            "Follow this run, to see how it ends: {}",
            context.kubectl(format!("logs {} -c {} --follow", context.pod_word(), shell_word(&container.spec.name)))
        ))
    });
    finding.details(event.and_then(|event| context.said("The kubelet", &event.message))).cite(event)
}

/// How the run ended, in one sentence.
fn describe_exit(context: &PodContext, container: ContainerView, exit: &Terminated) -> String {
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
        name_with_role(container),
        context.node_name(),
        or(&exit.reason, "Error"),
        exit.exit_code
    )
}

/// Why a container that looks well still has a diagnosis.
fn recovery(context: &PodContext, container: ContainerView) -> Option<String> {
    let since = container.status.running_since().filter(|_| container.status.ready)?;
    Some(format!(
        "It started again at {since} and became ready. It counts as recovered once it has stayed up for {}.",
        span(context.policy.settle)
    ))
}

/// Restarts as a rate, since a total says nothing of whether it is happening now. It uses only the cluster's own
/// times, so that the sentence changes only when the pod does.
fn restarts(context: &PodContext, container: ContainerView) -> Option<String> {
    let (total, ended) = (container.status.restart_count, container.status.last_exit()?.finished_at?);
    let life = span(ended.since(context.pod.status.start_time.or(context.pod.metadata.creation_timestamp)?));
    let first =
        context.stored.iter().flat_map(|it| &it.status.evidence.logs).find(|log| log.container == container.spec.name);
    let lately = first.and_then(|log| Some((total.checked_sub(log.restart)?, ended.since(log.finished_at?))));
    let lately = lately.filter(|(since, time)| (2..total).contains(since) && !time.is_zero());
    let lately = lately.map_or(String::new(), |(since, time)| format!(", {since} of them in the last {}", span(time)));
    (total > 0).then(|| format!("{} in the pod's first {life}{lately}.", count(total, "restart")))
}

fn mixed_digests(context: &PodContext, container: ContainerView) -> Option<String> {
    let replicas = context.cluster.replicas(&context.pod.metadata.controller()?.uid)?;
    let (image, digest) = (&container.spec.image, container.status.image_id.rsplit('@').next()?);
    (replicas.digests.len() > 1 && ImageReference::of(image).version == "latest").then(|| {
        format!("Made worse by the tag latest: the replicas do not all run the same digests. Here {image} is {digest}.")
    })
}

fn read_log(context: &PodContext, container: ContainerView) -> String {
    // The run that died is the previous one only for a container that is restarted.
    let is_restarted = context.pod.spec.restart_policy != "Never" && !context.pod.is_finished();
    let previous = if is_restarted { " --previous" } else { "" };
    format!(
        "The whole log of the run that died: {}",
        context.kubectl(format!("logs {} -c {}{previous}", context.pod_word(), shell_word(&container.spec.name)))
    )
}

pub fn by_symptom(
    context: &PodContext,
    container: ContainerView,
    exit: &Terminated,
    output: &Output,
) -> Option<Finding> {
    let (symptom, line) = output.symptom(exit.exit_code)?;
    // A signal from outside cuts the log off anywhere, so its last line is then no more than the last.
    let aborted = output.is_uncaught() || (matches!(symptom, Symptom::Heap(_)) && exit.exit_code != 143);
    if exit.signal_name().is_some() && !aborted {
        return None;
    }
    let (name, gist) = (name_with_role(container), output::message_of(line));
    let found = |cause, summary: String| Finding::new(Stage::Run, cause, summary);
    Some(match symptom {
        Symptom::Heap(setting) => {
            let limit = container.spec.resources.limits.get("memory");
            found(Cause::HeapExhausted, format!("{name} filled its own heap and exited: {}", context.quote(gist, 200)))
                .details(limit.map(|limit| {
                    format!(
                        "The container's memory limit is {limit}; the runtime gave up before the kernel stepped in."
                    )
                }))
                .not(
                    Cause::OOMKilled,
                    format!("The program reported the full heap itself, and exited with code {}.", exit.exit_code),
                )
                .steps((!setting.is_empty()).then(|| {
                    context.edit(format!("Enlarge the heap with {setting}, keeping it under the memory limit"))
                }))
                .steps(limit.map(|limit| raise_memory(context, container, &limit.0)))
        }
        Symptom::WrongPlatform => {
            let platform = platform(context).unwrap_or("its node's platform".to_owned());
            found(
                Cause::ImagePlatformMismatch,
                format!("The program in {} is not built for {platform}: exec format error.", container.spec.image),
            )
            .likely()
            .detail(format!("The node is {}. A script with no #! line gives the same error.", context.node_name()))
            .step(format!("Build the image for it: `docker buildx build --platform {} .`", shell_word(&platform)))
            .step(context.edit("Or add a nodeSelector on kubernetes.io/arch"))
        }
        Symptom::NoCommand(program) => found(
            Cause::CommandNotFound,
            format!("{name} cannot find {program} in its image, and exits {}.", exit.exit_code),
        )
        .details((!mentions(line, &["not found"])).then(|| {
            "If the file is there, its interpreter is not: Windows line endings in a script, or a binary linked \
             against a library loader that the image lacks."
                .to_owned()
        }))
        .details(
            program
                .contains(r"\r")
                .then(|| "The name ends in a carriage return: the script has Windows line endings.".to_owned()),
        )
        .at_fault(&program)
        .step(context.edit(format!("Correct the command, or install {program} in {}", container.spec.image))),
        Symptom::NotExecutable(program) => found(
            Cause::CommandNotExecutable,
            format!("{name} may not execute {program}, and exits {}.", exit.exit_code),
        )
        .at_fault(&program)
        .step(context.edit(format!(
            "Make {program} executable for the container's user, in the image or with the volume's defaultMode"
        ))),
        Symptom::Unreachable(target) => {
            let finding = found(Cause::DependencyUnreachable, format!("{name} exits because {target}.")).likely();
            dependency::describe(context, &target, finding)
        }
        Symptom::Denied { path, is_read_only } => denied(context, container, &path, is_read_only, gist),
    })
}
