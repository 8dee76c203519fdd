//! A log that was pasted after the description of a pod, and whose it is.

use std::ops::Range;

use super::{describe::DescribedPod, logs::Name};
use crate::{
    facts::ContainerView,
    pattern::{capture, regex},
};

/// The flags of `kubectl logs` whose value can be the next word.
const FLAGS_WITH_VALUES: [&str; 9] =
    ["-n", "--namespace", "-c", "--container", "--context", "--kubeconfig", "--tail", "--since", "--since-time"];

/// What the `kubectl logs` command above a log says about it. All is unknown if there was none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogCommand {
    /// As in `web-0`, `pod/web-0` or `deploy/web`.
    target: Option<String>,
    namespace: Option<String>,
    container: Option<String>,
    is_previous: Option<bool>,
}

/// The described pods and their logs. They are held to the end of the input, which may date them or have the objects.
#[derive(Default)]
pub struct Pastes {
    pub pods: Vec<DescribedPod>,
    pub logs: Vec<PastedLog>,
    pub log_bytes: usize,
}

pub struct PastedLog {
    pub command: LogCommand,
    /// The pods that were described just before it.
    pub follows: Range<usize>,
    pub line: u64,
    pub text: String,
}

/// The arguments, if the line is a kubectl command, with or without a prompt before it.
pub fn kubectl_arguments(line: &str) -> Option<&str> {
    let command = regex!(
        r"^(?:(?:\S.{0,100}?)?[$#%>❯] *|➜ .*? )?(?:sudo |microk8s[ .])*(?:kubectl|kubectl\.exe|k|oc) +([a-z-].*)"
    );
    capture(command, line)
}

impl LogCommand {
    pub fn parse(line: &str) -> Option<Self> {
        let arguments = kubectl_arguments(line)?.split(['|', '>', ';']).next()?;
        let mut words = arguments.split_whitespace();
        let (mut command, mut operands) = (Self { is_previous: Some(false), ..Self::default() }, Vec::new());
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (word, FLAGS_WITH_VALUES.contains(&word).then(|| words.next()).flatten()),
            };
            match flag {
                "-n" | "--namespace" => command.namespace = value.map(Into::into),
                "-c" | "--container" => command.container = value.map(Into::into),
                "-p" | "--previous" => command.is_previous = Some(value != Some("false")),
                _ if word.starts_with(['-', '$']) || value.is_some() || word == "2" => {}
                _ => operands.push(word.to_owned()),
            }
        }
        let mut operands = operands.into_iter();
        operands.next().filter(|verb| verb == "logs")?;
        command.target = operands.next();
        command.container = command.container.or(operands.next());
        Some(command)
    }

    fn names(&self, described: &DescribedPod) -> bool {
        let (meta, target) = (&described.pod.metadata, self.target.as_deref().unwrap_or_default());
        let is_named = match target.split_once('/') {
            None => meta.name == target,
            Some(("pod" | "pods" | "po", name)) => meta.name == name,
            Some((_, workload)) => meta.name.starts_with(&format!("{workload}-")),
        };
        is_named && self.namespace.as_ref().is_none_or(|it| *it == meta.namespace)
    }

    fn container<'a>(&self, described: &'a DescribedPod) -> Option<ContainerView<'a>> {
        let pod = &described.pod;
        let name = match (&self.container, &self.target) {
            (Some(name), _) => name,
            // kubectl takes the first container, unless an annotation names another, and then it says which.
            (None, Some(_)) => &pod.spec.containers.first()?.name,
            (None, None) => return described.container_in_trouble(),
        };
        pod.container_views().find(|it| it.spec.name == *name)
    }
}

impl PastedLog {
    /// Takes off the line with which kubectl says which container it chose.
    pub fn new(mut command: LogCommand, follows: Range<usize>, line: u64, mut text: String) -> Self {
        if let Some(container) = capture(regex!(r#"^Defaulted container "(\S+)" out of"#), &text) {
            command.container = Some(container.into());
            text = text.split_once('\n').unwrap_or_default().1.into();
        }
        Self { command, follows, line, text }
    }

    /// Whose log it is. `None` unless exactly one pod fits.
    pub fn owner(&self, pods: &[DescribedPod]) -> Option<Name> {
        let candidates: Vec<_> = match self.command.target {
            Some(_) => pods.iter().filter(|it| self.command.names(it)).collect(),
            None => pods.get(self.follows.clone())?.iter().filter(|it| it.container_in_trouble().is_some()).collect(),
        };
        // The same pod may have been described twice.
        let described = candidates.last()?;
        let meta = &described.pod.metadata;
        if candidates
            .iter()
            .any(|it| (&it.pod.metadata.namespace, &it.pod.metadata.name) != (&meta.namespace, &meta.name))
        {
            return None;
        }
        let container = self.command.container(described)?;
        // Of a container that runs again after a crash, the log worth pasting is that of the crash.
        let has_crashed = container.status.state.running.is_some() && container.status.has_restarted();
        let is_previous = self.command.is_previous.unwrap_or(has_crashed);
        Some(Name::new(&meta.namespace, &meta.name, &container.spec.name, is_previous))
    }

    pub fn is_labelled(&self) -> bool {
        self.command.target.is_some()
    }
}
