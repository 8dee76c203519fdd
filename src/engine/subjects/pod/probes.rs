//! What the three probes share: their arithmetic, their answers, and the settings that make them fail.

use std::time::Duration;

use super::context::{PodContext, name_with_role};
use crate::{
    api::Event,
    engine::{context::latest, finding::Finding, wording::list},
    evidence::{SUMMARY, shell_word},
    facts::{ContainerView, Pod, Probe, thousandths},
    pattern::{capture, mentions, regex},
    time::span,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Startup,
    Liveness,
    Readiness,
}

impl Purpose {
    pub fn word(self) -> &'static str {
        match self {
            Purpose::Startup => "startup",
            Purpose::Liveness => "liveness",
            Purpose::Readiness => "readiness",
        }
    }

    pub fn of(self, container: ContainerView<'_>) -> Option<&Probe> {
        match self {
            Purpose::Startup => container.spec.startup_probe.as_deref(),
            Purpose::Liveness => container.spec.liveness_probe.as_deref(),
            Purpose::Readiness => container.spec.readiness_probe.as_deref(),
        }
    }
}

/// Whether the startup probe has yet to pass.
pub fn is_starting(container: ContainerView) -> bool {
    container.spec.startup_probe.is_some() && container.status.started != Some(true) && !container.status.ready
}

/// How long the container says that it needs. Without a startup probe, a long delay on liveness is the usual way to
/// say so, and it holds until the container has first been ready.
pub fn initial_delay(context: &PodContext, container: ContainerView) -> Duration {
    let was_ready = context.transition("ContainersReady") > container.status.running_since();
    let delay = |purpose: Purpose| purpose.of(container).map(Probe::delay).unwrap_or_default();
    delay(Purpose::Readiness).max(if was_ready { Duration::ZERO } else { delay(Purpose::Liveness) })
}

pub fn grace_period(pod: &Pod) -> Duration {
    Duration::from_secs(pod.spec.termination_grace_period_seconds.unwrap_or(30).clamp(0, 86_400).unsigned_abs())
}

/// The soonest that a probe which never passes has its container stopped.
pub fn shortest_run(probe: &Probe) -> Duration {
    probe.budget().saturating_sub(probe.period())
}

/// The latest: the first try can come a period late, and each can take its whole timeout.
pub fn longest_run(probe: &Probe) -> Duration {
    let tries = probe.period().max(probe.timeout()).saturating_mul(probe.failures());
    probe.delay().saturating_add(tries.min(Duration::from_secs(1 << 32))) + probe.period() + probe.timeout()
}

/// `delay 10s + 3 failures × 10s = 40s`
pub fn arithmetic(probe: &Probe) -> String {
    let [delay, period, budget] = [probe.delay(), probe.period(), probe.budget()].map(|it| it.as_secs());
    format!("initial delay {delay}s + {} failures × {period}s = {budget}s", probe.failures())
}

/// The kubelet's `Unhealthy` events for one probe, failed or errored.
pub fn failures<'s>(
    context: &'s PodContext,
    container: ContainerView<'s>,
    purpose: Purpose,
) -> impl Iterator<Item = &'s Event> + Clone {
    let leads = move |event: &&Event| {
        event.message.get(..purpose.word().len()).is_some_and(|it| it.eq_ignore_ascii_case(purpose.word()))
    };
    context.container_events(container, &["Unhealthy"]).filter(leads)
}

enum Answer {
    Status(String),
    Refused,
    TimedOut,
    Other(String),
    Unrecorded,
}

fn answer(context: &PodContext, probe: &Probe, event: Option<&Event>) -> Answer {
    let Some((_, output)) = event.and_then(|event| event.message.split_once(':')) else { return Answer::Unrecorded };
    if let Some(status) = capture(regex!(r"statuscode: (\d+)"), output) {
        Answer::Status(status.to_owned())
    } else if probe.exec.is_none() && mentions(output, &["connection refused"]) {
        Answer::Refused
    } else if mentions(output, &["deadline exceeded", "i/o timeout", "timed out", "client.timeout", "timeout: "]) {
        Answer::TimedOut
    } else {
        // Database clients open with a warning about their arguments, and scripts end with a stack.
        let noise =
            regex!(r"(?is)(?:\w+: )?\[?warning\]?:? using a password .*?(?:safe|insecure)\.|\s+at \S+ \(\S+:\d+.*");
        Answer::Other(context.root_of(&noise.replace_all(&context.quote(output, usize::MAX), ""), 70))
    }
}

/// A probe, its target and its answer.
pub struct ProbeReport<'s> {
    context: &'s PodContext<'s>,
    container: ContainerView<'s>,
    purpose: Purpose,
    probe: &'s Probe,
    event: Option<&'s Event>,
    answer: Answer,
}

impl<'s> ProbeReport<'s> {
    pub fn new(context: &'s PodContext<'s>, container: ContainerView<'s>, purpose: Purpose, probe: &'s Probe) -> Self {
        // A container that is being stopped refuses connections, so the last answer is not always the telling one.
        let all = failures(context, container, purpose);
        let newest = latest(all.clone()).map(|event| event.last_seen).unwrap_or_default();
        let event =
            all.filter(|it| newest.since(it.last_seen).as_secs() <= 360).max_by_key(|it| (it.count, it.last_seen));
        Self { context, container, purpose, probe, event, answer: answer(context, probe, event) }
    }

    fn target(&self) -> String {
        self.context.quote(&self.probe.to_string(), 200)
    }

    /// The probe's port by number, if the container declares that name.
    fn port(&self) -> Option<String> {
        let port = &self.probe.port()?.0;
        let named = self.container.spec.ports.iter().find(|it| it.name == *port);
        Some(named.map_or_else(|| port.clone(), |it| it.container_port.to_string()))
    }

    /// The ports that the container declares, if it declares some and no container of the pod has the probe's.
    fn undeclared(&self) -> Option<(String, String)> {
        let port = self.port()?;
        let mut all = self.context.pod.spec.all_containers().flat_map(|(_, container)| &container.ports);
        let is_declared = all.any(|it| it.container_port.to_string() == port);
        let declared = list(self.container.spec.ports.iter().map(|it| it.container_port));
        let is_answered = matches!(self.answer, Answer::Status(_) | Answer::TimedOut);
        (!is_declared && !declared.is_empty() && !is_answered).then_some((port, declared))
    }

    /// One sentence without its full stop.
    pub fn headline(&self) -> String {
        let (purpose, name) = (self.purpose.word(), name_with_role(self.container));
        // A management port is often left undeclared, and a program that is still starting listens on none.
        if let Some((port, declared)) = self.undeclared().filter(|_| self.purpose != Purpose::Startup) {
            return format!("The {purpose} probe calls port {port}; {name} declares only {declared}");
        }
        let outcome = match &self.answer {
            Answer::Status(status) => format!("gets HTTP {status}"),
            Answer::Refused => "finds nothing listening".to_owned(),
            Answer::TimedOut => format!("gets no answer within {}", span(self.probe.timeout())),
            Answer::Other(output) if !output.is_empty() => format!("fails with {output}"),
            _ => "fails".to_owned(),
        };
        format!("The {purpose} probe of {name} ({}) {outcome}", self.context.quote(&self.target(), 50))
    }

    /// The headline, with its consequence if there is room.
    pub fn summary(&self, consequence: &str) -> String {
        let headline = self.headline();
        let whole = format!("{headline}, {consequence}.");
        if whole.chars().count() <= SUMMARY { whole } else { headline + "." }
    }

    /// Adds the details and the steps.
    pub fn describe(&self, finding: Finding) -> Finding {
        let (context, purpose) = (self.context, self.purpose.word());
        let by_number = self.port().filter(|port| Some(port) != self.probe.port().map(|it| &it.0));
        let port = by_number.map_or(String::new(), |port| format!(" ({port})"));
        let [period, timeout] = [self.probe.period(), self.probe.timeout()].map(span);
        let finding = finding
            .detail(format!(
                "The {purpose} probe is {}{port}, every {period} with a timeout of {timeout}.",
                self.target()
            ))
            .details(self.event.and_then(|event| context.said("The kubelet", &event.message)))
            .cite(self.event);
        let name = shell_word(&self.container.spec.name);
        let finding = match (&self.answer, self.undeclared()) {
            (_, Some((port, declared))) => finding
                .at_fault(&port)
                .detail(format!(
                    "Port {port} is not among those that the container declares ({declared}), though a program may \
                     listen on any."
                ))
                .step(context.edit(format!(
                    "Unless the program does listen on {port}, point the {purpose}Probe at port {declared}"
                ))),
            (Answer::TimedOut, _) => self.timeouts(finding, &name),
            (Answer::Status(status), _) if status.starts_with('4') => finding.step(context.edit(format!(
                "HTTP {status} means that the program is up and rejects the request: correct the {purpose}Probe's \
                 path or scheme"
            ))),
            (Answer::Refused, _) => finding.step(context.edit(
                "Check that the program listens on that port, on all addresses and not only on localhost, or correct \
                 the probe",
            )),
            _ => finding,
        };
        let by_hand = match (&self.probe.exec, self.port()) {
            (Some(exec), _) => {
                let words: Vec<_> = exec.command.iter().map(|word| shell_word(word)).collect();
                Some(context.kubectl(format!("exec {} -c {name} -- {}", context.pod_word(), words.join(" "))))
            }
            (_, Some(port)) => Some(context.kubectl(format!(
                "port-forward {} {}",
                context.pod_word(),
                shell_word(&format!(":{port}"))
            ))),
            _ => None,
        };
        finding.steps(
            by_hand.map(|command| format!("Make the probe's call yourself, while the container is up: {command}")),
        )
    }

    fn timeouts(&self, finding: Finding, name: &str) -> Finding {
        let limit = self.container.spec.resources.limits.get("cpu");
        let low_limit = limit.filter(|limit| thousandths(&limit.0).is_some_and(|cpu| cpu <= 500));
        let is_tight = self.probe.timeout() <= Duration::from_secs(1);
        finding
            .details(low_limit.map(|limit| {
                format!("CPU throttling is a suspect: the probe times out, and the cpu limit is only {limit}.")
            }))
            .details(
                is_tight.then(|| "Made worse by the default timeoutSeconds of 1, which any pause exceeds.".to_owned()),
            )
            .steps(low_limit.map(|_| {
                self.context.change("Raise the cpu limit", "set resources", format!("-c {name} --limits=cpu=1"))
            }))
            .step(self.context.edit(format!("Give the {}Probe a longer timeoutSeconds", self.purpose.word())))
    }

    /// Whether the program never answered, as one that is still starting does not.
    pub fn never_answered(&self) -> bool {
        matches!(self.answer, Answer::Refused | Answer::TimedOut)
            && (self.purpose == Purpose::Startup || self.undeclared().is_none())
    }
}
