//! A pod that the scheduler has not refused: a gate holds it, or nothing has looked at it.

use super::{claims, devices};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::context::PodContext,
        wording::{list, or},
    },
    evidence::shell_word,
};

pub fn gated(context: &PodContext) -> Option<Finding> {
    let gates =
        Some(list(context.pod.spec.scheduling_gates.iter().map(|gate| &gate.name))).filter(|it| !it.is_empty())?;
    let remove = format!(
        r#"patch pod {} --type=json -p '[{{"op":"remove","path":"/spec/schedulingGates"}}]'"#,
        context.pod_word()
    );
    let finding = Finding::new(
        Stage::Scheduling,
        Cause::SchedulingGated,
        format!("It is held back on purpose by the scheduling gate {gates}."),
    )
    .info()
    .detail(
        "The scheduler ignores the pod until the controller that set the gate, such as a queue or a quota manager, \
         removes it.",
    )
    .step(format!("Ask that controller why. To override it: {}", context.kubectl(remove)));
    Some(finding)
}

/// No verdict at all: no scheduler has looked, or one is waiting in silence.
pub fn unanswered(context: &PodContext) -> Finding {
    if let Some(finding) = claims::silently_awaited(context) {
        return finding.likely();
    }
    if !context.pod.spec.resource_claims.is_empty() {
        return devices::unallocated(context).likely();
    }
    let name = or(&context.pod.spec.scheduler_name, "default-scheduler");
    Finding::new(
        Stage::Scheduling,
        Cause::SchedulerMissing,
        format!("No scheduler has looked at the pod: nothing seems to serve schedulerName {name}."),
    )
    .likely()
    .blame("Scheduler", name)
    .at_fault(name)
    .detail("A pod that waits for its volume to bind, or for the rest of its gang, is as silent.")
    .step(format!(
        "Check that the scheduler is running: `kubectl get pods -A | grep {}`",
        shell_word(name.trim_start_matches("default-"))
    ))
    .steps((name != "default-scheduler").then(|| context.edit("Or remove schedulerName, to use the default scheduler")))
}

pub const SCHEDULING_GATED: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "A controller is holding the pod back on purpose.",
    recognised: "`spec.schedulingGates` is not empty. The severity is Info.",
    fix: "Ask the controller that owns the gate.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::unbound().spec(json!({"schedulingGates": [{"name": "a.example/budget"}]})),
            "a.example/budget",
        )]
    },
};

pub const SCHEDULER_MISSING: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "No scheduler has looked at the pod.",
    recognised: "No `PodScheduled` condition and no event. It is never more than Likely.",
    fix: "Start the scheduler, or correct `schedulerName`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Scheduling, World::unbound().spec(json!({"schedulerName": "volcano"})), "volcano")]
    },
};
