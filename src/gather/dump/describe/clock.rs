//! When each description was printed. It does not say, yet its events have only ages. They are matched against the
//! few times that it gives in full: the pod's start, and the starts and ends of its containers.

use std::time::Duration;

use super::{
    attribution::container_of,
    events::{Row, rounding},
    pod::DescribedPod,
};
use crate::{
    facts::{ContainerStatus, Pod},
    time::Time,
};

/// How long the API server keeps an event, unless it is told otherwise.
const EVENT_LIFE: Duration = Duration::from_secs(3600);
/// A container that keeps crashing starts again at least this often.
const LONGEST_BACK_OFF: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Default)]
struct Window {
    earliest: Option<Time>,
    latest: Option<Time>,
}

/// A time for each pod. They were probably printed together, so each gets the newest that its own text allows.
/// `fallback` is for when none has any time in full, as a pod without a node has not.
pub fn printing_times(pods: &[DescribedPod], fallback: impl FnOnce() -> Time) -> Vec<Time> {
    let has_events = pods.iter().any(|it| !it.rows.is_empty());
    let window = |pod| if has_events { window_of_events(pod) } else { window_of_silence(pod) };
    let windows: Vec<_> = pods.iter().map(window).collect();
    let newest = windows.iter().filter_map(|it| it.earliest).max().unwrap_or_else(fallback);
    windows.iter().map(|it| it.latest.unwrap_or(newest).min(newest).max(it.earliest.unwrap_or_default())).collect()
}

fn last_time_in_full(pod: &Pod) -> Option<Time> {
    let of_containers =
        pod.statuses().flat_map(|it| [it.running_since(), it.last_exit().and_then(|it| it.finished_at)]);
    of_containers.chain([pod.status.start_time]).flatten().max()
}

/// Every start of a container leaves events. If there are none, they have expired.
fn window_of_silence(described: &DescribedPod) -> Window {
    let wait = if described.has_no_events { EVENT_LIFE } else { Duration::ZERO };
    Window { earliest: last_time_in_full(&described.pod).map(|time| time + wait), latest: None }
}

fn window_of_events(described: &DescribedPod) -> Window {
    let pod = &described.pod;
    let rows = described.rows.iter().filter(|row| row.has_age);
    let mut window = Window { earliest: last_time_in_full(pod), latest: None };
    if let Some(start) = pod.status.start_time {
        // The kubelet takes up a pod as soon as it is scheduled, and says nothing about it before.
        for row in rows.clone().filter(|row| row.reporter == "kubelet" || row.reason == "Scheduled") {
            window.not_before(start + row.first_age);
            if row.reason == "Scheduled" {
                window.not_after(start + row.first_age + rounding(row.first_age));
            }
        }
    }
    let containers = Vec::from_iter(pod.container_views());
    for row in rows.filter(|row| row.reason == "Started") {
        if let Some(container) = container_of(row, &containers) {
            window.match_last_start(row, container.status);
        }
    }
    window
}

impl Window {
    fn not_before(&mut self, time: Time) {
        self.earliest = self.earliest.max(Some(time));
    }

    fn not_after(&mut self, time: Time) {
        self.latest = Some(self.latest.map_or(time, |latest| latest.min(time)));
    }

    /// The kubelet drops events when there are many, so a `Started` row can be about an earlier run than the last.
    fn match_last_start(&mut self, row: &Row, status: &ContainerStatus) {
        let Some(started) = status.running_since().or_else(|| status.last_exit()?.began()) else { return };
        let printed = started + row.last_age;
        let counts_every_run = row.count > status.restart_count;
        let is_plausible = self.latest.is_none() && self.earliest.is_some_and(|it| printed <= it + LONGEST_BACK_OFF);
        if counts_every_run || is_plausible {
            self.not_before(printed);
        }
        self.not_after(printed + rounding(row.last_age));
    }
}
