//! A whole description as a pod, and as events once it is known when it was printed.

use std::time::Duration;

use super::{
    attribution::{container_of, is_troubled},
    events::{Row, age},
    fields, inference,
    layout::Layout,
    outline::Field,
};
use crate::{
    facts::{About, ContainerView, Event, Pod},
    gather::dump::limits::CONTAINERS,
    pattern::{capture, regex},
    time::Time,
};

pub enum Description {
    /// With the number of lines that it takes.
    Pod(Box<DescribedPod>, usize),
    /// It is of a pod, and this is why it cannot be judged.
    Broken(String),
    OtherKind,
}

pub struct DescribedPod {
    pub pod: Pod,
    pub(super) rows: Vec<Row>,
    pub has_no_events: bool,
    /// How long ago the deadline of its deletion passed. Zero if it is still to come.
    overdue: Option<Duration>,
}

/// Reads the description with which the text begins. Its lines have no margin and no trailing spaces.
pub fn parse(text: &[String]) -> Description {
    let mut layout = Layout::of(text);
    let root = Field::root(&layout.lines);
    if root.find("Node").is_none() || root.find("Status").is_none() {
        return Description::OtherKind;
    }
    let mut pod = match check_is_whole(root).and_then(|()| fields::pod(root)) {
        Ok(pod) => pod,
        Err(problem) => return Description::Broken(problem),
    };
    inference::complete(&mut pod, &layout.rows);
    let overdue = capture(regex!(r"^Terminating \((?:lasts )?(.*)\)"), root.get("Status").value);
    let overdue = overdue.map(|it| age(it).unwrap_or_default());
    let overdue = overdue.or_else(|| inference::age_of_deletion(&pod, &layout.rows));
    layout.finish_last_message(text, pod.statuses().any(inference::has_run));
    let described = DescribedPod { pod, rows: layout.rows, has_no_events: layout.has_no_events, overdue };
    Description::Pod(Box::new(described), layout.length)
}

/// A pod without its containers' states or its conditions would read as another pod than it is.
fn check_is_whole(root: Field) -> Result<(), String> {
    let count = |key| root.get(key).children().count();
    let has_end = ["Volumes", "QoS Class"].iter().any(|key| root.find(key).is_some());
    if root.find("Containers").is_some() && count("Containers") == 0 && root.find("Image").is_some() {
        Err("it has lost its indentation: paste it again as a code block".into())
    } else if count("Containers") == 0 || !has_end {
        Err("it is cut short, before `Volumes:`".into())
    } else if root.get("Status").value == "Running" && count("Conditions") == 0 {
        Err("its `Conditions:` are missing".into())
    } else if count("Init Containers") + count("Containers") > CONTAINERS {
        Err(format!("it has more containers than the limit of {CONTAINERS}"))
    } else {
        Ok(())
    }
}

impl DescribedPod {
    /// A pod without a node has no time in it, and only the scheduler's events say why it waits.
    pub fn is_unexplained(&self) -> bool {
        let pod = &self.pod;
        let has_verdict = self.rows.iter().any(|row| row.reason == "FailedScheduling");
        pod.spec.node_name.is_empty() && !has_verdict && !pod.is_finished() && self.overdue.is_none()
    }

    /// The container whose log someone would paste: one that has run, and of those the one that fares worst.
    pub fn container_in_trouble(&self) -> Option<ContainerView<'_>> {
        let containers = self.pod.container_views().filter(|it| inference::has_run(it.status));
        let suspects = containers.filter(|it| is_troubled(it) || it.status.has_restarted());
        suspects.min_by_key(|it| (!is_troubled(it), std::cmp::Reverse(it.status.restart_count)))
    }

    /// The pod and its events, with every age counted back from when the description was printed.
    pub fn dated(self, printed: Time) -> (Pod, Vec<Event>) {
        // With an age, such a pod would be said to lack a scheduler, when a gate is as likely.
        let rows = if self.is_unexplained() { &[] } else { &self.rows[..] };
        let containers = Vec::from_iter(self.pod.container_views());
        let event = |(index, row)| self.event(index, row, container_of(row, &containers), printed);
        let events: Vec<_> = rows.iter().enumerate().map(event).collect();
        let mut pod = self.pod;
        pod.metadata.deletion_timestamp = self.overdue.map(|overdue| before(printed, overdue));
        // Its creation is not shown. The first sign of it is the nearest that there is.
        let signs = events.iter().map(|event| event.first_seen).chain(pod.status.start_time);
        pod.metadata.creation_timestamp = signs.chain(pod.metadata.deletion_timestamp).chain([printed]).min();
        (pod, events)
    }

    fn event(&self, index: usize, row: &Row, container: Option<ContainerView>, printed: Time) -> Event {
        let meta = &self.pod.metadata;
        let about = About {
            kind: "Pod".into(),
            namespace: meta.namespace.clone(),
            name: meta.name.clone(),
            field_path: container.map(|it| format!("spec.containers{{{}}}", it.spec.name)).unwrap_or_default(),
            ..About::default()
        };
        Event {
            id: format!("{}.{index}", meta.name),
            namespace: meta.namespace.clone(),
            about,
            is_warning: row.is_warning,
            reason: row.reason.clone(),
            message: row.message.clone(),
            reporter: row.reporter.clone(),
            host: row.host.clone(),
            count: row.count.max(1),
            first_seen: before(printed, row.first_age),
            last_seen: before(printed, row.last_age),
            ..Event::default()
        }
    }
}

fn before(time: Time, age: Duration) -> Time {
    Time::from_unix(time.unix().saturating_sub_unsigned(age.as_secs()))
}
