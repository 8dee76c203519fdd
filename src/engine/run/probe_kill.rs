//! A container that the kubelet stopped for failing a probe. Its exit code can be 0, 137 or 143, and says nothing.

use std::time::Duration;

use super::Output;
use crate::{
    api::{Cause, Event, Stage},
    engine::{
        finding::{Finding, count},
        inquiry::latest,
        probes::{self, Account, Purpose},
        scene::{Scene, called},
    },
    facts::{Member, Probe, Terminated},
    time::span,
};

/// Event times and exit times are rounded apart, and stopping takes a moment.
const SLACK: Duration = Duration::from_secs(3);

/// From the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    /// A `Killing` event for this run.
    Said,
    /// The probe was failing when the run ended.
    Failing,
    /// It killed earlier runs, and this one went the same way after the kubelet's rate limit had cut the events off.
    Habit,
    /// No event is left, and the run lasted just as long as the probe allows.
    Timing,
}

fn kill<'s>(scene: &'s Scene, member: Member<'s>, purpose: Purpose) -> Option<&'s Event> {
    let phrase = format!("failed {} probe", purpose.word());
    latest(scene.container_events(member, &["Killing"]).filter(|event| event.message.contains(&phrase)))
}

fn proof(scene: &Scene, member: Member, exit: &Terminated, output: &Output, purpose: Purpose) -> Option<Proof> {
    let probe = purpose.of(member)?;
    let (began, ended) = (exit.began()?, exit.finished_at?);
    let (lasted, grace) = (exit.lasted()?, probes::grace_period(scene.pod));
    let is_during = |event: &Event, window: Duration| {
        event.last_seen > began && event.first_seen <= ended + SLACK && event.last_seen + window + SLACK >= ended
    };
    let kill = kill(scene, member, purpose);
    if kill.is_some_and(|event| is_during(event, grace + Duration::from_secs(30))) {
        return Some(Proof::Said);
    }
    // One that is killed with 137 has also sat out its grace period.
    let stopping = if exit.exit_code == 137 { grace } else { Duration::ZERO };
    let before_liveness =
        Purpose::Startup.of(member).filter(|_| purpose == Purpose::Liveness).map_or(Duration::ZERO, Probe::budget);
    let is_long_enough = lasted + SLACK >= probes::shortest_run(probe) && !lasted.is_zero();
    let is_on_time = is_long_enough && lasted <= before_liveness + probes::longest_run(probe) + stopping + 2 * SLACK;
    let looks_stopped = matches!(exit.exit_code, 137 | 143)
        || output.was_signalled()
        || ((exit.exit_code == 0 || (kill.is_some() && is_on_time)) && output.error().is_none());
    let failures = probes::failures(scene, member, purpose).filter(|event| event.message.contains("probe failed"));
    let failed: i64 = failures.clone().map(|event| i64::from(event.count)).sum();
    let was_failing =
        failed >= probe.failures().into() && failures.clone().any(|it| is_during(it, stopping + probe.period()));
    match () {
        () if !looks_stopped || !is_long_enough => None,
        () if was_failing && (is_on_time || purpose == Purpose::Liveness) => Some(Proof::Failing),
        () if is_on_time && (kill.is_some() || failed >= probe.failures().into()) => Some(Proof::Habit),
        () if purpose == Purpose::Liveness && kill.is_some_and(|event| event.count > 1) => Some(Proof::Habit),
        () if is_on_time
            && scene.events_of(&["Unhealthy", "Killing", "Started"]).next().is_none()
            && (exit.exit_code != 0 || output.was_signalled()) =>
        {
            Some(Proof::Timing)
        }
        () => None,
    }
}

pub fn explain(scene: &Scene, member: Member, exit: &Terminated, output: &Output) -> Option<Finding> {
    let proofs = [Purpose::Startup, Purpose::Liveness].map(|it| Some((proof(scene, member, exit, output, it)?, it)));
    let (proof, purpose) = proofs.into_iter().flatten().min_by_key(|(proof, _)| *proof)?;
    let probe = purpose.of(member)?;
    let account = Account::new(scene, member, purpose, probe);
    let (name, budget, arithmetic) = (called(member), probe.budget().as_secs(), probes::arithmetic(probe));
    let finding = if purpose == Purpose::Startup {
        Finding::new(
            Stage::Run,
            Cause::StartupProbeFailed,
            format!("{}; it is killed when its {budget}s are spent.", account.headline()),
        )
        .detail(format!("The startup budget is {arithmetic}."))
        .steps(account.never_answered().then(|| {
            scene.edit(format!(
                "If {name} is only slow, raise the startupProbe's failureThreshold from {}",
                probe.failures()
            ))
        }))
    } else {
        let is_cut_short = Purpose::Startup.of(member).is_none()
            && account.never_answered()
            && exit.lasted() <= Some(probes::longest_run(probe) + probes::grace_period(scene.pod) + SLACK);
        let is_shared = Purpose::Readiness.of(member).is_some_and(|it| it.to_string() == probe.to_string());
        Finding::new(Stage::Run, Cause::LivenessProbeFailed, account.summary("so the kubelet kills it"))
            .detail(format!("A new run that never passes is killed after {arithmetic}."))
            .details(is_cut_short.then(|| {
                format!(
                    "Made worse by having no startup probe: {name} never answered, and may need more than {budget}s to \
                 start."
                )
            }))
            .steps(is_cut_short.then(|| scene.edit("Add a startupProbe with room for the slowest start")))
            .details(is_shared.then(|| {
                "Made worse by liveness and readiness calling one handler: what should only take it out of service \
             restarts it."
                    .to_owned()
            }))
    };
    let inferred = match proof {
        Proof::Said => None,
        Proof::Failing => {
            Some("No event says that the kubelet killed this run, but the probe was failing when it ended.")
        }
        Proof::Habit => Some(
            "The probe failed in earlier runs, and this one ended the same way. The kubelet's rate limit drops later \
             events.",
        ),
        Proof::Timing => Some(
            "No event is left. The run lasted just as long as the probe allows, and ended as a stopped program does.",
        ),
    };
    let grace = span(probes::grace_period(scene.pod));
    let finding =
        account
            .describe(finding)
            .likely_if(inferred.is_some())
            .details(inferred.map(str::to_owned))
            .details((exit.exit_code == 137).then(|| {
                format!("Made worse by ignoring SIGTERM: each restart waits out the grace period of {grace}.")
            }))
            .details(
                output
                    .mentions_full_heap()
                    .then(|| "Its log reports a full heap, which may be why it stopped answering.".to_owned()),
            )
            .details(together(scene, member, exit, probe))
            .resting_on(kill(scene, member, purpose));
    Some(match (proof, exit.exit_code) {
        (Proof::Said, 137) => {
            finding.not(Cause::OOMKilled, "The kubelet said that it stopped the container for the probe.")
        }
        (Proof::Said, 0) => finding.not(Cause::ExitedZero, "It exited 0 because the kubelet stopped it for the probe."),
        _ => finding,
    })
}

/// The kill that an event reports, with no exit left to check it against.
pub fn from_event(scene: &Scene, member: Member, event: &Event) -> Option<Finding> {
    let causes = [(Purpose::Startup, Cause::StartupProbeFailed), (Purpose::Liveness, Cause::LivenessProbeFailed)];
    let (purpose, cause) = causes.into_iter().find(|(it, _)| kill(scene, member, *it) == Some(event))?;
    let account = Account::new(scene, member, purpose, purpose.of(member)?);
    let summary = account.summary("so the kubelet kills it");
    Some(account.describe(Finding::new(Stage::Run, cause, summary)))
}

/// A startup kill that the kubelet has announced, and that its status does not show yet.
pub fn startup_kill_under_way(scene: &Scene, member: Member) -> Option<Finding> {
    let started = member.status.running_since()?;
    let event = kill(scene, member, Purpose::Startup).filter(|event| event.last_seen > started + SLACK)?;
    Some(from_event(scene, member, event)?.details(scene.said("The kubelet", &event.message)).resting_on([event]))
}

/// Replicas that had been up for a good while and then died at the same moment did not each fail on their own.
fn together(scene: &Scene, member: Member, exit: &Terminated, probe: &Probe) -> Option<String> {
    let total = scene.cluster.replicas(&scene.pod.metadata.controller()?.uid)?.total as usize;
    let window = probes::longest_run(probe) + probes::grace_period(scene.pod);
    let ended = exit.finished_at?;
    let died_too = |pod: &crate::facts::Pod| {
        let exit = pod.statuses().find(|it| it.name == member.spec.name).and_then(|it| it.last_exit()?.finished_at);
        exit.is_some_and(|other| other.since(ended).max(ended.since(other)) <= window)
    };
    let dead = 1 + scene.siblings().iter().filter(|pod| died_too(pod)).count();
    (total > 1 && dead >= total.min(20)).then(|| {
        format!(
            "All {} were killed together. Look at what they share: a dependency that the probe checks, the load, or \
             the probe's own settings.",
            count(total, "replica")
        )
    })
}
