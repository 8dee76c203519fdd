//! Copies of events: their true order, how two sets merge, and which to keep when there are too many.

use std::collections::{BTreeMap, HashSet};

use crate::{api::Event, facts};

/// Not yet redacted. `about` is empty for an event about the subject itself.
pub fn copy(event: &facts::Event, about: &str) -> Event {
    let message = event.message.strip_prefix("(combined from similar events): ").unwrap_or(&event.message);
    Event {
        uid: event.id.clone(),
        r#type: if event.is_warning { "Warning" } else { "Normal" }.to_owned(),
        reason: event.reason.clone(),
        reporter: event.reporter.clone(),
        host: event.host.clone(),
        about: about.to_owned(),
        container: event.container().to_owned(),
        message: message.trim_end().to_owned(),
        count: event.count,
        first_seen: event.first_seen,
        first_seen_nanos: event.first_seen_nanos,
        last_seen: event.last_seen,
    }
}

/// Who wrote an event, in the order in which they handle a pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Author {
    Controller,
    Scheduler,
    Other,
    Kubelet,
}

pub fn author(event: &Event) -> Author {
    match (event.reporter.as_str(), event.reason.as_str()) {
        ("kubelet", _) => Author::Kubelet,
        ("karpenter", _) => Author::Other,
        (_, "Scheduled" | "FailedScheduling") => Author::Scheduler,
        _ if !event.about.is_empty() => Author::Controller,
        _ => Author::Other,
    }
}

/// The usual order of one reporter's events, for when their names give no nanoseconds.
const LIFECYCLE: [&str; 12] = [
    "FailedScheduling",
    "Scheduled",
    "FailedMount",
    "FailedCreatePodSandBox",
    "Pulling",
    "Pulled",
    "Created",
    "Started",
    "Failed",
    "Unhealthy",
    "Killing",
    "BackOff",
];

/// Nanoseconds come after the reporter and the host, so they are never compared across clocks.
fn order(event: &Event) -> impl Ord + '_ {
    let step = LIFECYCLE.iter().position(|reason| *reason == event.reason);
    (event.first_seen, author(event), &event.reporter, &event.host, event.first_seen_nanos, step, &event.uid)
}

/// One copy of each event, the most advanced, in the order in which they began.
pub fn merge(events: impl IntoIterator<Item = Event>) -> Vec<Event> {
    let mut merged = BTreeMap::<(String, String), Event>::new();
    for event in events {
        // An event with neither UID nor name, as in a hand-written file, can be known only by what it says.
        let nameless = || format!("{} {} {}", event.first_seen, event.reason, event.container);
        let key = (event.uid.clone(), if event.uid.is_empty() { nameless() } else { String::new() });
        if merged.get(&key).is_none_or(|it| (it.count, it.last_seen, it) < (event.count, event.last_seen, &event)) {
            merged.insert(key, event);
        }
    }
    let mut merged: Vec<_> = merged.into_values().collect();
    merged.sort_by(|a, b| order(a).cmp(&order(b)));
    merged
}

/// Keeps the `limit` most telling of merged events, and returns how many it dropped.
pub fn trim(events: &mut Vec<Event>, deciding: &[String], limit: usize) -> usize {
    let before = events.len();
    if before <= limit {
        return 0;
    }
    let mut newest_first: Vec<usize> = (0..before).collect();
    newest_first.sort_by_key(|index| std::cmp::Reverse((events[*index].last_seen, *index)));
    let mut kinds = HashSet::new();
    let latest_of_each_kind =
        newest_first.iter().filter(|it| kinds.insert((&events[**it].reason, &events[**it].container)));
    let by_worth = (newest_first.iter().filter(|index| deciding.contains(&events[**index].uid)).take(limit / 2))
        .chain([&0])
        .chain(latest_of_each_kind)
        .chain(&newest_first);
    let mut kept = HashSet::new();
    for index in by_worth {
        if kept.len() < limit {
            kept.insert(*index);
        }
    }
    let mut indices = 0..;
    events.retain(|_| indices.next().is_some_and(|index| kept.contains(&index)));
    before - events.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Time;

    fn event(reason: &str, reporter: &str, second: i64, nanos: i32) -> Event {
        let at = Time::from_unix(second);
        let (uid, first_seen_nanos) = (format!("{reason}{second}"), Some(nanos));
        Event {
            uid,
            reason: reason.into(),
            reporter: reporter.into(),
            first_seen: at,
            first_seen_nanos,
            last_seen: at,
            ..Event::default()
        }
    }

    #[test]
    fn nanoseconds_order_one_reporter_and_the_lifecycle_orders_two() {
        let merged = merge([
            event("Pulled", "kubelet", 5, 300),
            event("BackOff", "kubelet", 5, 200),
            event("Scheduled", "default-scheduler", 5, 900),
        ]);
        assert_eq!(merged.iter().map(|it| it.reason.as_str()).collect::<Vec<_>>(), ["Scheduled", "BackOff", "Pulled"]);
    }

    #[test]
    fn the_first_the_latest_and_the_deciding_survive_a_flood() {
        let mut events = merge((1..10_000).map(|second| event("Unhealthy", "kubelet", second, 0)));
        assert_eq!(trim(&mut events, &["Unhealthy77".into()], 4), 9995);
        assert_eq!(events.iter().map(|it| it.first_seen.unix()).collect::<Vec<_>>(), [1, 77, 9998, 9999]);
    }
}
