//! What one run of a container wrote. The rules read the redacted excerpt that is kept, never the whole log, so a
//! frozen excerpt gives the same answer as the log did.

use std::time::Duration;

use super::{
    last_words,
    symptom::{self, Dependency, Symptom},
};
use crate::{
    api::Log,
    engine::subjects::pod::context::PodContext,
    evidence::{SUMMARY, cut, excerpt},
    facts::{ContainerView, Lookup, Run},
    pattern::{capture, regex},
};

/// How long an excerpt of a running container stands in for its log.
const FRESH: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Output {
    lines: Vec<String>,
    /// The lines that state the last error.
    report: Vec<usize>,
    /// Whether there was a log to read, even an empty one.
    pub is_known: bool,
    /// The log of this run could not be had, and this is that of an earlier one that ended alike.
    pub is_of_earlier_run: bool,
}

impl Output {
    fn of(lines: Vec<String>) -> Self {
        Self { report: last_words::find(&lines), lines, is_known: true, is_of_earlier_run: false }
    }

    pub fn of_dead_run(context: &PodContext, container: ContainerView) -> Self {
        let Some(exit) = container.status.last_exit().filter(|_| context.policy.logs) else { return Self::default() };
        let frozen = || frozen(context, container).filter(|log| log.finished_at.is_some());
        if let Some(log) = frozen().find(|log| log.finished_at == exit.finished_at) {
            return Self::of(log.lines.clone());
        }
        let run = Log { restart: container.status.last_exit_run(), finished_at: exit.finished_at, ..Log::default() };
        let fetched = fetch(context, container, Run::Dead);
        // The termination message is the program's own last word, or the tail of its log.
        let text = match (fetched.as_deref(), exit.message.trim()) {
            (Some(log), message) if log.contains(message) => Some(log.to_owned()),
            (log, "") => log.map(str::to_owned),
            (log, message) => Some(format!("{}\n{message}", log.unwrap_or_default())),
        };
        if let Some(text) = text {
            return Self::keep(context, container, run, &text);
        }
        let before = context
            .stored
            .iter()
            .flat_map(|it| &it.status.evidence.containers)
            .find(|it| it.name == container.spec.name);
        let ended_alike =
            before.and_then(|it| it.last_exit.as_ref()).is_some_and(|it| i64::from(it.exit_code) == exit.exit_code);
        match frozen().next_back().filter(|_| ended_alike) {
            Some(log) => Self { is_of_earlier_run: true, ..Self::of(log.lines.clone()) },
            None => Self::default(),
        }
    }

    pub fn of_live_run(context: &PodContext, container: ContainerView) -> Self {
        if !context.policy.logs {
            return Self::default();
        }
        let restart = container.status.restart_count;
        let frozen = frozen(context, container).find(|log| log.restart == restart);
        let is_fresh = context
            .stored
            .and_then(|it| it.status.updated_at)
            .is_some_and(|written| context.now.since(written) < FRESH);
        match (frozen.is_none() || !is_fresh).then(|| fetch(context, container, Run::Live)).flatten() {
            Some(text) => Self::keep(context, container, Log { restart, ..Log::default() }, &text),
            None => frozen.map(|log| Self::of(log.lines.clone())).unwrap_or_default(),
        }
    }

    fn keep(context: &PodContext, container: ContainerView, run: Log, text: &str) -> Self {
        let whole = Self::of(excerpt::lines(text));
        let lines = excerpt::select(&whole.lines, &whole.report, &context.redactor);
        context.keep_excerpt(Log { container: container.spec.name.clone(), lines: lines.clone(), ..run });
        Self::of(lines)
    }

    pub fn symptom(&self, exit_code: i64) -> Option<(Symptom, &str)> {
        let report: Vec<_> = self.report.iter().filter_map(|index| Some(self.lines.get(*index)?.as_str())).collect();
        let (symptom, line) = symptom::read(&report, exit_code)?;
        let Symptom::Unreachable(nameless @ Dependency { failure, .. }) = &symptom else {
            return Some((symptom, line));
        };
        // A client can warn which host failed, and then die saying only that one did.
        let start = self.report.first().copied().unwrap_or_default();
        let before = self.lines.get(start.saturating_sub(3)..start).filter(|_| nameless.host.is_empty());
        let named = before.and_then(|lines| symptom::named_earlier(lines, *failure));
        Some((named.map_or(symptom, Symptom::Unreachable), line))
    }

    /// The error, with the line after it if it only announces that one.
    pub fn error_in_full(&self) -> Option<String> {
        let headline = last_words::headline(&self.lines, &self.report)?;
        let mut stated =
            self.report.iter().filter_map(|index| self.lines.get(*index)).skip_while(|line| *line != headline);
        let is_sequel =
            |next: &&String| headline.ends_with(':') || regex!(r"^\[(?:\d+\]:|signal SIGBUS)").is_match(next);
        let sequel = stated.nth(1).filter(is_sequel).map(|next| format!(" {}", next.trim()));
        Some(message_of(headline).to_owned() + &sequel.unwrap_or_default())
    }

    /// An error near the end that is not known to be what it died of.
    pub fn nearest_error(&self) -> Option<&str> {
        last_words::nearest_error(&self.lines, &self.report).map(message_of)
    }

    /// The whole of the last error, without its stack, on one line.
    pub fn statement(&self) -> Option<String> {
        let stated = self.report.iter().filter_map(|index| self.lines.get(*index));
        let parts: Vec<_> =
            stated.map(|line| message_of(line).trim_matches([' ', '|'])).filter(|it| !it.is_empty()).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// The line that states the last error, without its timestamp and level.
    pub fn error(&self) -> Option<&str> {
        last_words::headline(&self.lines, &self.report).map(message_of)
    }

    /// The lines of the last error that a summary does not already show whole.
    pub fn quotations(&self, context: &PodContext, summary: &str) -> Vec<String> {
        let mut stated: Vec<_> = self.report.iter().filter_map(|index| self.lines.get(*index)).collect();
        // Of a long chain of exceptions, the outermost and the root matter most.
        stated.drain(stated.len().min(1)..stated.len().saturating_sub(2).max(stated.len().min(1)));
        let is_shown = |line: &str| cut(summary, SUMMARY).contains(line);
        let quoted = stated.into_iter().map(|line| {
            context.quote(if line.starts_with('{') || line.contains("level=") { line } else { message_of(line) }, 400)
        });
        let lead = |place| if place == 0 { "It died saying" } else { "And" };
        quoted
            .filter(|line| !is_shown(line))
            .enumerate()
            .map(|(place, line)| format!("{}: {line}", lead(place)))
            .collect()
    }

    /// Whether the runtime itself reported an error that nothing caught. .NET and Node then abort with a signal.
    pub fn is_uncaught(&self) -> bool {
        let uncaught = regex!(
            r"^(?:Unhandled [Ee]xception|panic: |terminate called|Failed to create CoreCLR)|panicked at"
        );
        self.report.iter().filter_map(|index| self.lines.get(*index)).any(|line| uncaught.is_match(line))
    }

    pub fn last_line(&self) -> Option<&str> {
        self.lines.last().map(|line| message_of(line))
    }

    /// Whether the program says that it was told to stop.
    pub fn was_signalled(&self) -> bool {
        let told = regex!(
            r"(?i)\bSIG(?:TERM|QUIT|INT|WINCH)\b|(?:received|caught|got|handling) (?:\w+ ){0,2}(?:signal|shutdown)|signal.{0,20}received|graceful(?:ly)? shut"
        );
        self.lines.iter().rev().take(10).any(|line| told.is_match(line))
    }

    /// What a program that is still running keeps failing to reach.
    pub fn awaited_dependency(&self) -> Option<Dependency> {
        self.lines.iter().rev().take(4).find_map(|line| match symptom::read(&[line], 0)? {
            (Symptom::Unreachable(dependency), _) => Some(dependency),
            _ => None,
        })
    }

    /// Whether a full heap is reported anywhere in the excerpt.
    pub fn mentions_full_heap(&self) -> bool {
        self.lines.iter().any(|line| matches!(symptom::read(&[line], 0), Some((Symptom::Heap(_), _))))
    }
}

fn frozen<'s>(context: &'s PodContext, container: ContainerView<'s>) -> impl DoubleEndedIterator<Item = &'s Log> {
    context
        .stored
        .iter()
        .flat_map(|it| &it.status.evidence.logs)
        .filter(move |log| log.container == container.spec.name)
}

fn fetch(context: &PodContext, container: ContainerView, run: Run) -> Option<std::sync::Arc<str>> {
    let answer = match context.cluster.log(context.pod, container.status, run) {
        Lookup::Missing => Lookup::Unread("no longer on the node"),
        answer => answer,
    };
    context.read(&format!("log of {}", container.spec.name), answer).found()
}

/// The message of a log line, without what differs from one run to the next.
pub fn message_of(line: &str) -> &str {
    let field = |pattern| capture(pattern, line).filter(|_| line.starts_with('{') || line.contains("level="));
    let structured = field(regex!(r#"\b(?:err|error)"?[:=] ?"((?:[^"\\]|\\.)+)""#))
        .or(field(regex!(r#"\b(?:msg|message)"?[:=] ?"((?:[^"\\]|\\.)+)""#)));
    let prefix = regex!(
        r"(?x)^\s*(?: \[?\d{4}[-/]\d\d[-/]\d\d[T\ ][\d:.,]+(?:Z|\ UTC|\ ?[+-]\d\d:?\d\d)?\]?\s*
        | [EF]\d{4}\ [\d:.]+\s+\d+\ \S+\]\ )? (?: \x22Caused\ by:\  | (?:\[(?i:error|fatal|emerg|crit)\]|ERROR|FATAL(?:\ ERROR:)?)\ +(?:\d+\#\d+:\ |\[[^\]]*\]:?\ |-\ )?
        | Caused\ by:\ | --->\ )?"
    );
    structured.unwrap_or_else(|| {
        Some(&line[prefix.find(line).map_or(0, |found| found.end())..]).filter(|it| !it.is_empty()).unwrap_or(line)
    })
}
