//! The whole page for a question: a screen for each pod that was named, or groups with their counts.

use super::{
    View,
    evidence::unread,
    groups::{Group, group},
    step,
};
use crate::{
    api::{PodDiagnosis, State},
    engine::{ServiceHealth, ServiceVerdict, Verdict},
    facts::{Workload, condition},
    plugin::{
        page::{Block, Item, Page, Table, Tone, counted, some_of},
        question::{Topic, reference},
        results::{is_past, namespace_of},
        source::Gaps,
    },
    time::span,
};

const GROUPS: usize = 15;
const PAST_GROUPS: usize = 3;
const STARTING: usize = 3;

pub fn page(view: &View, service: Option<&ServiceVerdict>, gaps: &Gaps) -> Page {
    let mut page = Page::default();
    match &view.question.topic {
        Topic::Pods(_) => view.named_pods(&mut page),
        _ => view.many(&mut page, service, gaps),
    }
    let is_dated = view.is_report || (view.is_saved && view.question.at.is_none());
    if !gaps.notes.is_empty() || is_dated {
        page.gap();
    }
    for note in gaps.notes.iter().chain(gaps.errors.iter().filter(|_| view.is_report)) {
        page.text(Tone::Notable, view.clean(note));
    }
    if is_dated {
        let basis = if view.is_saved && view.question.at.is_none() { ", the newest time in the files" } else { "" };
        page.text(Tone::Faint, format!("As of {}{basis}.", view.results.now));
        // A pod that is stuck leaves no new time behind, so in files without its events it looks young for ever.
        if !basis.is_empty() && view.results.counts.starting > 0 {
            page.text(
                Tone::Notable,
                "If they were saved later than that, what is starting may be stuck: add --at now, or that time.",
            );
        }
    }
    while matches!(page.0.last(), Some(Block::Gap)) {
        page.0.pop();
    }
    page
}

impl View<'_> {
    fn named_pods(&self, page: &mut Page) {
        let mut rest: Vec<_> = self.results.diagnoses.iter().collect();
        for (pod, verdict) in &self.results.pods {
            let name = self.name(&pod.metadata.name);
            let is_about = |it: &mut &PodDiagnosis| {
                namespace_of(it) == self.name(&pod.metadata.namespace) && it.spec.subject.name == name
            };
            let (past, present): (Vec<_>, Vec<_>) = rest.extract_if(.., is_about).partition(|it| is_past(it));
            page.gap();
            match present.first() {
                Some(diagnosis) => self.diagnosed(page, diagnosis),
                None => self.undiagnosed(page, pod, verdict),
            }
            for diagnosis in past {
                page.gap();
                let is_gone = diagnosis.status.state == State::Gone;
                page.text(Tone::Faint, if is_gone { "An earlier pod of this name:" } else { "Its last failure:" });
                self.explanation(page, diagnosis);
            }
        }
        for record in rest {
            page.gap();
            self.diagnosed(page, record);
        }
    }

    fn many(&self, page: &mut Page, service: Option<&ServiceVerdict>, gaps: &Gaps) {
        let (past, present): (Vec<_>, Vec<_>) = self.results.diagnoses.iter().partition(|it| is_past(it));
        let groups = group(present.iter().copied());
        self.title(page);
        if let Some(verdict) = service {
            self.service(page, verdict);
        }
        let is_one_workload = matches!(self.question.topic, Topic::Workload(..));
        let is_shown_in_full = is_one_workload && groups.len() == 1;
        match &groups[..] {
            [only] if is_shown_in_full => self.in_full(page, only),
            _ => groups.iter().take(self.most(GROUPS)).for_each(|group| self.entry(page, group)),
        }
        if let Some(rest @ [_, ..]) = groups.get(self.most(GROUPS)..) {
            let causes: std::collections::BTreeSet<_> = rest.iter().map(|it| it.example.status.cause.clone()).collect();
            page.gap();
            let causes = some_of(&Vec::from_iter(causes), 6);
            page.text(Tone::Notable, format!("{} with -o wide: {causes}.", counted(rest.len(), "more group")));
        }
        if self.is_report && !is_shown_in_full {
            for group in groups.iter().take(GROUPS) {
                self.diagnosed(page, group.example);
            }
        }
        self.starting(page);
        if self.is_whole && present.len() > 1 {
            page.gap();
            page.0.push(Block::Table(self.table(&present)));
        }
        page.gap();
        let is_explained = service.is_some() || (is_one_workload && !present.is_empty());
        if !is_explained || self.results.counts.total() > 0 {
            self.counts(page, &present, gaps);
        }
        if !is_shown_in_full {
            page.section("Unread", unread(present.iter().map(|it| &it.status.evidence)));
        }
        self.past(page, &past);
    }

    fn title(&self, page: &mut Page) {
        let focus = &self.results.focus;
        let namespace = self.clean(self.question.namespace.as_deref().unwrap_or_default());
        match &self.question.topic {
            Topic::Workload(kind, name) => {
                let state = match (&focus.workload, focus.unread) {
                    (Some(workload), _) => rollout(workload),
                    (None, Some(_)) => String::new(),
                    (None, None) => ", which no longer exists".into(),
                };
                page.heading(Tone::Plain, format!("{} in {namespace}{state}", reference(kind, &self.name(name))));
                if let Some(why) = focus.unread {
                    page.text(Tone::Faint, format!("Only its pods are judged. The {kind} itself: {why}."));
                }
                let conditions = focus.workload.iter().flat_map(|it| &it.status.conditions);
                let is_bad = |r#type: &str, status: &str| {
                    matches!((r#type, status), ("Failed", "True") | ("Progressing", "False"))
                };
                for it in conditions.filter(|it| is_bad(&it.r#type, &it.status)) {
                    page.text(Tone::Notable, format!("{}: {}", self.clean(&it.reason), self.clean(&it.message)));
                }
            }
            Topic::Node(name) => {
                let state = focus.node.as_ref().map(|node| {
                    let ready = match condition(&node.status.conditions, "Ready").map(|it| it.status.as_str()) {
                        Some("True") => ": Ready",
                        Some("False") => ": not Ready",
                        _ => ": not reporting",
                    };
                    format!("{ready}{}", if node.spec.unschedulable { ", cordoned" } else { "" })
                });
                page.heading(Tone::Plain, format!("node/{}{}", self.name(name), state.unwrap_or_default()));
                for it in focus.node.iter().flat_map(|node| node.abnormal_conditions()) {
                    let since = it.last_transition_time.map(|it| format!(" for {}", span(self.age(it))));
                    let state = self.clean(&format!("{}={}", it.r#type, it.status));
                    page.text(
                        Tone::Notable,
                        format!("{state}{}: {}", since.unwrap_or_default(), self.clean(&it.message)),
                    );
                }
            }
            Topic::Service(name) => page.heading(Tone::Plain, format!("service/{} in {namespace}", self.name(name))),
            _ if self.is_report && namespace.is_empty() => page.heading(Tone::Plain, "Pods in all namespaces"),
            _ if self.is_report => page.heading(Tone::Plain, format!("Pods in {namespace}")),
            _ => {}
        }
    }

    fn service(&self, page: &mut Page, verdict: &ServiceVerdict) {
        let (tone, mark) = match verdict.health {
            ServiceHealth::Serving => (Tone::Good, '✓'),
            ServiceHealth::Broken => (Tone::Bad, '✗'),
            ServiceHealth::Unknown => (Tone::Notable, '?'),
        };
        page.gap();
        page.heading(tone, format!("{mark} It {}.", verdict.predicate));
        page.section("Why", verdict.details.iter().map(|it| Item::Bullet(it.clone())));
        page.section("Next", verdict.steps.iter().flat_map(step));
    }

    /// The one thing that is wrong with a workload deserves a pod's whole screen.
    fn in_full(&self, page: &mut Page, group: &Group) {
        let subject = &group.example.spec.subject;
        if subject.kind == "Pod" {
            let name = reference("Pod", &subject.name);
            page.text(
                Tone::Faint,
                match group.members.len() {
                    1 => format!("Shown: {name}"),
                    _ => format!("{} have the same cause. Shown: {name}", group.size()),
                },
            );
        }
        page.gap();
        self.explanation(page, group.example);
    }

    fn starting(&self, page: &mut Page) {
        let starting = self.results.pods.iter().filter_map(|(pod, verdict)| match verdict {
            Verdict::Starting { cause, note, until, .. } => Some((pod, note, self.time_left(*cause, *until))),
            _ => None,
        });
        page.gap();
        for (pod, note, left) in starting.take(self.most(STARTING)) {
            let namespace = &pod.metadata.namespace;
            let place =
                if self.question.namespace.is_none() { format!(" in {}", self.name(namespace)) } else { String::new() };
            page.heading(Tone::Notable, format!("… pod/{}{place} is starting{left}", self.name(&pod.metadata.name)));
            page.text(Tone::Plain, self.clean(note));
        }
    }

    fn table(&self, diagnoses: &[&PodDiagnosis]) -> Table {
        let mut table = Table::new(&["Namespace", "Name", "State", "Stage", "Cause", "Container", "Age", "Node"]);
        for diagnosis in diagnoses.iter().take(if self.is_report { 100 } else { usize::MAX }) {
            let status = &diagnosis.status;
            let age = status.since.map(|it| span(self.age(it))).unwrap_or_default();
            let name = diagnosis.metadata.name.as_deref().unwrap_or_default();
            let cells = [
                namespace_of(diagnosis),
                name,
                &status.state,
                &status.stage,
                &status.cause,
                &status.container,
                &age,
                &status.node,
            ];
            table.row(cells.map(|cell| if cell.is_empty() { "-".into() } else { cell.into() }));
        }
        if diagnoses.len() > table.rows.len() {
            table.row([format!("and {} more", diagnoses.len() - table.rows.len())]);
        }
        table
    }

    fn counts(&self, page: &mut Page, present: &[&PodDiagnosis], gaps: &Gaps) {
        let counts = &self.results.counts;
        let place = match (&self.question.topic, &self.question.namespace) {
            (Topic::Everything, Some(namespace)) => format!(" in {}", self.name(namespace)),
            _ => String::new(),
        };
        let labels =
            if self.question.has_selector() { format!(" with {}", self.question.selector) } else { String::new() };
        let parts =
            counts.parts().into_iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}"));
        let mut line = match counts.total() {
            0 if self.is_saved => format!("The files hold no pods{place}{labels}."),
            0 => format!("No pods{place}{labels}."),
            total => format!("{}{place}{labels}: {}.", counted(total, "pod"), parts.collect::<Vec<_>>().join(", ")),
        };
        if let refused @ 1.. = present.iter().filter(|it| it.spec.subject.kind != "Pod").count() {
            line += &format!(" {} cannot create pods.", counted(refused, "workload"));
        }
        match (present.iter().any(|it| it.status.is_alarming()), gaps.may_hide_pods) {
            (_, true) => page.text(Tone::Notable, line + " Others may be missing: not everything could be read."),
            (false, _) if present.is_empty() && counts.total() > counts.starting => {
                page.text(Tone::Good, format!("✓ {line}"))
            }
            _ => page.text(Tone::Plain, line),
        }
    }

    fn past(&self, page: &mut Page, past: &[&PodDiagnosis]) {
        if past.is_empty() {
            return;
        }
        let groups = group(past.iter().copied());
        let shown = self.most(if self.question.topic == Topic::Everything { 0 } else { PAST_GROUPS });
        if shown > 0 {
            page.gap();
            page.heading(Tone::Plain, "Recent past");
        }
        groups.iter().take(shown).for_each(|group| self.entry(page, group));
        if let Some(hidden @ 1..) = groups.len().checked_sub(shown) {
            page.text(Tone::Faint, format!("{} in the recent past: see -o wide.", counted(hidden, "other failure")));
        }
    }
}

/// `, revision 7: 2 of 3 ready`
fn rollout(workload: &Workload) -> String {
    let (spec, status) = (&workload.spec, &workload.status);
    let revision = workload.revision_number().map(|it| format!(", revision {it}")).unwrap_or_default();
    let paused = if spec.paused || spec.suspend { ", paused" } else { "" };
    let count = match workload.kind.as_str() {
        "CronJob" => String::new(),
        "Job" => format!(": {} of {} completed", status.succeeded, spec.completions.unwrap_or(1)),
        "DaemonSet" => format!(": {} of {} ready", status.number_ready, status.desired_number_scheduled),
        _ => format!(": {} of {} ready", status.ready_replicas, spec.replicas.unwrap_or(1)),
    };
    format!("{revision}{count}{paused}")
}
