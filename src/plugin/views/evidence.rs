//! The evidence under a diagnosis: its timeline, its log, and what could not be read.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::View;
use crate::{
    api::{Condition, Container, Event, Evidence, Log, PodDiagnosis},
    plugin::page::{Item, Page, Row, Table, Tone, counted, some_of},
    time::span,
};

const EVENTS: [usize; 3] = [8, 5, 3];
const LOG_LINES: [usize; 3] = [8, 4, 2];

impl View<'_> {
    pub(super) fn evidence(&self, page: &mut Page, diagnosis: &PodDiagnosis) {
        let evidence = &diagnosis.status.evidence;
        if self.is_whole {
            page.section("Spec", evidence.containers.iter().map(|it| Item::Bullet(self.container(it))));
            let unmet = evidence.conditions.iter().filter(|it| it.status != "True" || !it.reason.is_empty());
            page.section("Status", unmet.map(condition));
        }
        page.section("Node", evidence.node_conditions.iter().map(condition));
        page.section("Events", self.timeline(diagnosis));
        for log in self.logs(diagnosis) {
            page.section("Log", self.log(log, self.room(LOG_LINES)));
        }
        page.section("Unread", unread([evidence]));
    }

    fn container(&self, container: &Container) -> String {
        let Container { name, role, image, state, restarts, .. } = container;
        let mut parts = vec![format!("{name} ({role}) runs {image}"), state.clone(), counted(*restarts, "restart")];
        if let Some(exit) = &container.last_exit {
            parts.push(format!("last exit {} {} {}", exit.exit_code, exit.signal, exit.reason).replace("  ", " "));
        }
        for (label, amounts) in [("requests", &container.requests), ("limits", &container.limits)] {
            let amounts: Vec<_> = amounts.iter().map(|(resource, amount)| format!("{resource}={amount}")).collect();
            parts.extend((!amounts.is_empty()).then(|| format!("{label} {}", amounts.join(", "))));
        }
        parts.extend(container.probes.iter().cloned());
        parts.retain(|part| !part.is_empty());
        parts.join("; ")
    }

    /// The engine's order is kept. On a screen: the deciding ones, the first, the warnings, and then the latest of the others.
    fn timeline(&self, diagnosis: &PodDiagnosis) -> Vec<Item> {
        let evidence = &diagnosis.status.evidence;
        let events = &evidence.events;
        let is_warning = |event: &Event| event.r#type == "Warning";
        let mut ranked: Vec<_> = events.iter().enumerate().collect();
        ranked.sort_by_cached_key(|(index, event)| {
            Reverse((
                evidence.deciding_events.contains(&event.uid) && is_warning(event),
                *index == 0,
                is_warning(event),
                event.last_seen,
                *index,
            ))
        });
        let shown: BTreeSet<_> = ranked.iter().take(self.room(EVENTS)).map(|(index, _)| *index).collect();

        let mut table = Table { hides_header: true, ..Table::new(&["First seen", "Reason", "Message"]) };
        for event in shown.iter().map(|index| &events[*index]) {
            let time = match (self.is_report, self.is_whole) {
                (false, false) => span(self.age(event.first_seen)),
                _ => event.first_seen.to_string(),
            };
            let about = if event.about.is_empty() { String::new() } else { format!("{}: ", event.about) };
            let count = if event.count > 1 { format!(" ×{}", event.count) } else { String::new() };
            let last = if event.count > 1 && self.is_whole {
                format!(" (last {})", self.when(event.last_seen))
            } else {
                String::new()
            };
            table.rows.push(Row {
                tone: if is_warning(event) { Tone::Notable } else { Tone::Plain },
                cells: vec![time, format!("{}{count}", event.reason), format!("{about}{}{last}", event.message)],
                // A back-off only says that something else went wrong.
                lines: if is_warning(event) && event.reason != "BackOff" { self.room([3, 2, 2]) } else { self.most(1) },
            });
        }
        let mut items = Vec::from_iter((!events.is_empty()).then_some(Item::Table(table)));
        if shown.len() < events.len() {
            items.push(Item::Aside(format!("{} with -o wide", counted(events.len() - shown.len(), "more event"))));
        } else if evidence.events_omitted > 0 {
            items.push(Item::Aside(format!("At least {} more were not kept.", evidence.events_omitted)));
        }
        items
    }

    /// On a screen, only the latest run of the container at fault.
    pub(super) fn logs<'d>(&self, diagnosis: &'d PodDiagnosis) -> Vec<&'d Log> {
        let status = &diagnosis.status;
        let logs = status.evidence.logs.iter().filter(|log| !log.lines.is_empty());
        if self.is_whole {
            return logs.collect();
        }
        let at_fault = logs.filter(|log| status.container.is_empty() || log.container == status.container);
        Vec::from_iter(at_fault.max_by_key(|log| (!log.deciding_lines.is_empty(), log.restart)))
    }

    /// The lines that state the error, and then the last ones.
    pub(super) fn log(&self, log: &Log, most: usize) -> Vec<Item> {
        let mut ranked: Vec<_> = log.lines.iter().enumerate().collect();
        ranked.sort_by_cached_key(|(index, _)| {
            Reverse((log.deciding_lines.iter().any(|it| usize::try_from(*it) == Ok(*index)), *index))
        });
        let shown: BTreeSet<_> = ranked.iter().take(self.most(most)).map(|(index, _)| *index).collect();
        let mut lines = Vec::new();
        for index in &shown {
            lines.extend((!lines.is_empty() && !shown.contains(&(index - 1))).then(|| "…".to_owned()));
            lines.push(log.lines[*index].clone());
        }
        let end = log.finished_at.map_or("still running".into(), |time| format!("ended {}", self.when(time)));
        let part = match log.lines.len() {
            all if all > shown.len() => format!(" ({} of {all} lines)", shown.len()),
            _ => String::new(),
        };
        let run = log.restart.saturating_add(1);
        vec![Item::Aside(format!("{}, run {run}, {end}{part}", log.container)), Item::Log(lines)]
    }
}

fn condition(condition: &Condition) -> Item {
    let words = [&condition.reason, &condition.message].into_iter().filter(|it| !it.is_empty());
    Item::Bullet(words.fold(format!("{}={}", condition.r#type, condition.status), |line, it| format!("{line}: {it}")))
}

/// What could not be read, by reason: `events, nodes: forbidden`.
pub fn unread<'a>(all: impl IntoIterator<Item = &'a Evidence>) -> Option<Item> {
    let (mut by_reason, mut lines) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
    for evidence in all {
        evidence.unread.iter().for_each(|it| _ = by_reason.entry(&it.why).or_default().insert(it.what.clone()));
        // A diagnosis of format 1 has only the lines.
        lines.extend(evidence.unavailable.iter().filter(|_| evidence.unread.is_empty()).cloned());
    }
    let grouped = by_reason.into_iter().map(|(why, what)| format!("{}: {why}", some_of(&Vec::from_iter(what), 6)));
    let parts: Vec<_> = grouped.chain(lines).collect();
    (!parts.is_empty()).then(|| Item::Aside(parts.join("; ")))
}
