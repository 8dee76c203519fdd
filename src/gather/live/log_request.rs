//! Names exactly one run of one container, so that its log can be fetched and cached.

use crate::{
    facts::{ContainerStatus, Pod, Run},
    time::Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LogRequest {
    pub namespace: String,
    pub pod: String,
    pub pod_uid: String,
    pub node: String,
    pub container: String,
    pub number: i32,
    pub began: Option<Time>,
    pub ended: Option<Time>,
    /// Whether the run was in `lastState` when we last heard.
    pub is_previous: bool,
    /// Whether it may have been moved there since.
    pub may_be_followed: bool,
}

impl LogRequest {
    /// `None` if there has been no such run.
    pub fn new(pod: &Pod, container: &ContainerStatus, run: Run) -> Option<Self> {
        let (number, began, ended) = match run {
            Run::Dead => container.last_exit().map(|it| (container.last_exit_run(), it.began(), it.finished_at))?,
            Run::Live => (container.restart_count, container.state.running.as_ref()?.started_at, None),
        };
        let is_previous = run == Run::Dead && container.state.terminated.is_none();
        Some(Self {
            namespace: pod.metadata.namespace.clone(),
            pod: pod.metadata.name.clone(),
            pod_uid: pod.metadata.uid.clone(),
            node: pod.spec.node_name.clone(),
            container: container.name.clone(),
            number,
            began,
            ended: ended.filter(|time| time.unix() > 0),
            is_previous,
            may_be_followed: run == Run::Dead && !is_previous && pod.spec.restart_policy != "Never",
        })
    }
}
