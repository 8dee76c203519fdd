//! Opens a diagnosis of format 1, which kept some facts only inside its sentences. This is the one place that reads
//! such sentences, and only those of that format: their wording is fixed for good.

use crate::{
    api::{self, Progress, Status},
    pattern::{capture, groups, regex},
};

/// Format 1 had no `steps`.
pub fn upgraded(mut status: Status) -> Status {
    if !status.steps.is_empty() {
        return status;
    }
    let moved_on = groups(regex!(r"^Now at (\w+), not Ready yet\. Before: (.*)"), &status.summary);
    let progress = moved_on.map(|[stage, summary]| Progress { stage: stage.into(), summary: summary.into() });
    status.progress = status.progress.or(progress);
    if let Some(pod) = capture(regex!(r"^Preempted on .* room for pod (\S+), of higher"), &status.summary) {
        status.evidence.preemptor = pod.to_owned();
    }
    if let Some(output) = status.details.iter().find_map(|detail| detail.strip_prefix("The hook said: ")) {
        status.evidence.hook_output = output.to_owned();
    }
    if status.evidence.unread.is_empty() {
        let parts = status.evidence.unavailable.iter().filter_map(|line| line.rsplit_once(": "));
        status.evidence.unread = parts.map(|(what, why)| api::Unread { what: what.into(), why: why.into() }).collect();
    }
    status
}
