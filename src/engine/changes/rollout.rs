//! A workload's revisions, and the subject's place among them.

use std::{sync::Arc, time::Duration};

use crate::{engine::context::Context, facts::Workload, time::Time};

/// Pods that a revision makes later than this are replacements, and the revision had worked.
const ROLLING: Duration = Duration::from_secs(60 * 60);
/// How long a controller may take to make a revision of a new template.
const REACTION: Duration = Duration::from_secs(5);

pub struct Rollout {
    pub workload: Arc<Workload>,
    /// The revision that the subject belongs to.
    pub current: Arc<Workload>,
    /// The revisions before it, the latest last.
    pub earlier: Vec<Arc<Workload>>,
    /// The workload's newest revision, if that is not `current`.
    pub newer: Option<Arc<Workload>>,
    /// Whether the failure came with `current`. The subject decides.
    pub timing_fits: bool,
}

impl Rollout {
    /// Around the newest of the workload's revisions that `is_current`.
    pub fn of(context: &Context, workload: &Arc<Workload>, is_current: impl Fn(&Workload) -> bool) -> Option<Self> {
        let mut earlier = context.read("revisions", context.cluster.children(workload)).found()?;
        // A rollback gives an old object a new number, so creation times are no guide.
        earlier.sort_by_key(|it| it.revision_number());
        let place = earlier.iter().rposition(|it| is_current(it))?;
        let newer = earlier.split_off(place + 1).pop();
        let current = earlier.pop()?;
        earlier.retain(|it| it.revision_number().is_some());
        Some(Self { workload: workload.clone(), current, earlier, newer, timing_fits: false })
    }

    pub fn previous(&self) -> Option<&Arc<Workload>> {
        self.earlier.last()
    }

    pub fn revision(&self) -> String {
        self.current.revision_number().map(|number| number.to_string()).unwrap_or_default()
    }

    /// Whether the last tool to write the template was kubectl, just as `current` appeared. The time is compared because
    /// a later edit of any other field would move it.
    pub fn was_made_by_kubectl(&self) -> bool {
        let Some(created) = self.current.metadata.creation_timestamp else { return false };
        let mut writers = self.workload.metadata.template_writers.latest().peekable();
        writers.peek().is_some()
            && writers
                .all(|it| it.manager.starts_with("kubectl") && it.time <= created && created <= it.time + REACTION)
    }

    /// Whether something that began at this time began with the rollout.
    pub fn was_rolling_at(&self, time: Time) -> bool {
        let meta = &self.current.metadata;
        // A revision that is rolled back to is as old as its first use.
        let is_reused = meta.annotation("deployment.kubernetes.io/revision-history").is_some()
            || self.previous().is_some_and(|it| it.metadata.creation_timestamp > meta.creation_timestamp);
        let is_unfinished = self.previous().is_some_and(|it| it.status.replicas > 0);
        is_reused || is_unfinished || meta.creation_timestamp.is_none_or(|created| time.since(created) <= ROLLING)
    }
}
