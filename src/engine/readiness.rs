//! The Readiness stage: the program runs, and the pod takes no traffic.

use super::{
    finding::{Finding, list},
    probes::{self, Account, Purpose},
    run::{self, Output},
    scene::{Scene, called},
};
use crate::{
    api::{Cause, Stage},
    evidence::shell_word,
    facts::{Condition, Member},
    time::span,
};

pub fn budget_note(scene: &Scene, member: Member) -> String {
    let (name, up) = (called(member), scene.now.since(scene.sane(member.status.running_since())));
    match member.spec.startup_probe.as_ref().filter(|_| probes::is_starting(member)) {
        Some(probe) => {
            let left = span(probe.budget().saturating_sub(up));
            format!("{name} is starting, with {left} left of its startup budget ({}).", probes::arithmetic(probe))
        }
        None => {
            let delay = probes::initial_delay(scene, member);
            format!(
                "{name} is starting, with {} left of its initial delay of {}.",
                span(delay.saturating_sub(up)),
                span(delay)
            )
        }
    }
}

fn follow_log(scene: &Scene, member: Member) -> String {
    scene.kubectl(format!("logs {} -c {} -f --tail=50", scene.pod_word(), shell_word(&member.spec.name)))
}

pub fn init_stuck(scene: &Scene, member: Member) -> Finding {
    let output = Output::of_live_run(scene, member);
    let (name, waiting_for) = (&member.spec.name, output.awaited_dependency());
    let error = output.statement();
    let summary = match (&waiting_for, error.as_deref().or(output.last_line())) {
        (Some(dependency), _) => format!("The init container {name} has not finished: {dependency}."),
        (None, Some(line)) => {
            format!("The init container {name} has not finished; it last said: {}", scene.quote(line, 90))
        }
        (None, None) => {
            format!("The init container {name} has not finished, so the pod's other containers cannot start.")
        }
    };
    let command = scene.quote(&[&member.spec.command[..], &member.spec.args].concat().join(" "), 300);
    let finding = Finding::new(Stage::Readiness, Cause::InitContainerStuck, summary)
        .detail(format!(
            "It has been running since {} and has not exited. A long migration looks the same.",
            scene.sane(member.status.running_since())
        ))
        .details(error.map(|error| format!("Its last error was: {}", scene.quote(&error, 400))))
        .details((!command.is_empty()).then(|| format!("It runs: {command}")));
    let finding = match &waiting_for {
        Some(dependency) => run::dependency::describe(scene, dependency, finding),
        None => finding,
    };
    finding.step(format!("Watch what it is waiting for: {}", follow_log(scene, member)))
}

/// A startup probe that errors is discarded, so it neither passes nor kills. A busy kubelet also probes late.
pub fn overdue(scene: &Scene, member: Member) -> Finding {
    let summary = format!("{} is past its startup budget, and has been neither passed nor restarted.", called(member));
    let finding = Finding::new(Stage::Readiness, Cause::Unknown, summary);
    let Some(probe) = Purpose::Startup.of(member) else { return finding };
    let finding = run::startup_kill_under_way(scene, member).unwrap_or_else(|| {
        let account = Account::new(scene, member, Purpose::Startup, probe);
        let has_failed = probes::failures(scene, member, Purpose::Startup).next().is_some();
        let summary = has_failed.then(|| account.summary("past its budget, and the kubelet has not restarted it yet"));
        account.describe(Finding { summary: summary.unwrap_or(finding.summary), ..finding })
    });
    finding.detail(format!("The budget is {}.", probes::arithmetic(probe)))
}

pub fn probe_failed(scene: &Scene, member: Member) -> Finding {
    let Some(probe) = Purpose::Readiness.of(member) else {
        let summary =
            format!("{} runs and has no readiness probe, yet the kubelet does not call it ready.", called(member));
        let step = format!("Read the kubelet's log: {}", scene.on_node("journalctl -u kubelet -n 50"));
        return Finding::new(Stage::Readiness, Cause::Unknown, summary).step(step);
    };
    let account = Account::new(scene, member, Purpose::Readiness, probe);
    let finding =
        Finding::new(Stage::Readiness, Cause::ReadinessProbeFailed, account.summary("so the pod gets no traffic"))
            .likely_if(probes::failures(scene, member, Purpose::Readiness).next().is_none());
    let finding = account.describe(finding).detail(
        "A failing readiness probe restarts nothing: the pod stays out of its Services until the probe passes.",
    );
    let output = Output::of_live_run(scene, member);
    let complaint = output
        .awaited_dependency()
        .map(|dependency| format!("Its log ends in a complaint that may be why: {dependency}."));
    finding.details(complaint).step(format!("See what the program says meanwhile: {}", follow_log(scene, member)))
}

pub fn pod_unready(scene: &Scene) -> Finding {
    let pod = scene.pod;
    let gates = pod.spec.readiness_gates.iter().map(|gate| (&gate.condition_type, pod.condition(&gate.condition_type)));
    let unmet: Vec<_> = gates.filter(|(_, condition)| !condition.is_some_and(Condition::is_true)).collect();
    let show = scene.kubectl(format!("get pod {} -o jsonpath='{{.status.conditions}}'", scene.pod_word()));
    if !unmet.is_empty() {
        let states = unmet.iter().take(4).map(|(gate, condition)| match condition {
            Some(it) => {
                format!("{gate} is {}: {}.", it.status, scene.quote(&format!("{} {}", it.reason, it.message), 300))
            }
            None => format!("No controller has set {gate} at all, so the one that should may not be running."),
        });
        let names = list(unmet.iter().map(|(gate, _)| gate));
        return Finding::new(
            Stage::Readiness,
            Cause::ReadinessGateUnmet,
            format!("Every container is ready, but the readiness gate {names} is not met."),
        )
        .at_fault(&names)
        .details(states)
        .step(format!("Check the controller that owns the gate, often a load balancer's. What it has written: {show}"))
        .step(scene.edit("If no such controller runs, remove the gate from readinessGates"));
    }
    let is_node_down = scene.node().is_some_and(|node| node.abnormal_conditions().any(|it| it.r#type == "Ready"));
    let describe = format!("See why: `kubectl describe node {}`", shell_word(scene.node_name()));
    match is_node_down {
        true => scene.node_fault(
            Finding::new(
                Stage::Readiness,
                Cause::Unknown,
                format!("The pod was marked not Ready because {} is not Ready.", scene.node_name()),
            )
            .step(describe),
        ),
        false => Finding::new(
            Stage::Readiness,
            Cause::Unknown,
            "The pod is not Ready, although no container is reported as failing.",
        )
        .step(format!("Read its conditions: {show}")),
    }
}
