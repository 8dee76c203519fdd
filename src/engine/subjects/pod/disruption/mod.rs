//! Pods that something outside ended: who did it, and why. It is read before the containers, whose exit codes are
//! then only a consequence.

pub mod ending;
pub mod eviction;
pub mod preemption;
pub mod rejected;

use self::{
    ending::{Ending, ending_message},
    eviction::{own_storage, pressure, tainted},
    preemption::preempted,
    rejected::rejected,
};
use super::context::PodContext;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding},
    evidence::shell_word,
};

pub fn explain(context: &PodContext, ending: Ending) -> Finding {
    let (message, node) = (ending_message(context), context.node_name());
    let blame_node = |finding: Finding| finding.blame("Node", &context.pod.spec.node_name);
    let finding = match ending {
        Ending::Rejected => rejected(context, message),
        Ending::Evicted => own_storage(context, message).unwrap_or_else(|| blame_node(pressure(context, message))),
        Ending::Preempted => preempted(context, message),
        Ending::Tainted => blame_node(tainted(context)),
        Ending::Shutdown => blame_node(Finding::new(
            Stage::Disruption,
            Cause::NodeShutdown,
            format!("{node} shut down and stopped the pod; the program did not fail."),
        ))
        .step(format!("See whether the node is back, and why it went: `kubectl describe node {}`", shell_word(node))),
        Ending::NodeDeleted => blame_node(Finding::new(
            Stage::Disruption,
            Cause::NodeLost,
            format!("{node} was removed from the cluster while the pod was on it."),
        ))
        .step(format!(
            "Look for why it went, such as a reclaimed spot instance: `kubectl get events -A --field-selector \
             involvedObject.name={}`",
            shell_word(node)
        )),
        Ending::Deadline => {
            let limit =
                context.pod.spec.active_deadline_seconds.map_or(String::new(), |seconds| format!(" of {seconds}"));
            Finding::new(
                Stage::Run,
                Cause::DeadlineExceeded,
                format!("The pod outlived its activeDeadlineSeconds{limit}, and the kubelet stopped it."),
            )
            .detail("The deadline counts from the pod's arrival on the node, pulls and init containers included.")
            .step(context.edit("Raise activeDeadlineSeconds, or find what made this run slow"))
        }
        Ending::Unexplained => {
            Finding::new(Stage::Run, Cause::Unknown, format!("The pod failed on {node}, and no container records how."))
                .without_evidence()
                .step(format!("See whether the node restarted: `kubectl describe node {}`", shell_word(node)))
        }
    };
    let delete = context.kubectl(format!("delete pod {}", context.pod_word()));
    let clean_up = match context.owner().0 {
        _ if context.pod.metadata.deletion_timestamp.is_some() => None,
        "Pod" => Some(format!("Nothing replaces a bare pod. Delete it and create it again: {delete}")),
        _ => Some(format!(
            "This pod will not run again. Delete it when you are done, or if it has not been replaced: {delete}"
        )),
    };
    let reasons = ["Evicted", "Preempted", "Preempting", "TaintManagerEviction", "DeadlineExceeded"];
    finding.details(context.said("Kubernetes", message)).steps(clean_up).cite(context.events_of(&reasons))
}

pub const DEADLINE_EXCEEDED: Description = Description {
    stages: &[Stage::Run],
    meaning: "The pod outlived its activeDeadlineSeconds.",
    recognised: "The pod's reason, whatever its containers say.",
    fix: "Raise the deadline, or find what was slow.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Run, World::failed("DeadlineExceeded", ""), "activeDeadlineSeconds")],
};

pub const NODE_SHUTDOWN: Description = Description {
    stages: &[Stage::Disruption],
    meaning: "The node shut down and stopped the pod.",
    recognised: "The pod's reason, even if it reads Succeeded.",
    fix: "Delete the pod if it has not been replaced.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Disruption,
            World::failed("Terminated", "Pod was terminated in response to imminent node shutdown."),
            "shut down",
        )]
    },
};
