//! A pod that is not Ready although every container is.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field, description::Description, finding::Finding, subjects::pod::context::PodContext,
        wording::list,
    },
    evidence::shell_word,
    facts::Condition,
};

pub fn pod_unready(context: &PodContext) -> Finding {
    let pod = context.pod;
    let gates = pod.spec.readiness_gates.iter().map(|gate| (&gate.condition_type, pod.condition(&gate.condition_type)));
    let unmet: Vec<_> = gates.filter(|(_, condition)| !condition.is_some_and(Condition::is_true)).collect();
    let show = context.kubectl(format!("get pod {} -o jsonpath='{{.status.conditions}}'", context.pod_word()));
    if !unmet.is_empty() {
        let states = unmet.iter().take(4).map(|(gate, condition)| match condition {
            Some(it) => {
                format!("{gate} is {}: {}.", it.status, context.quote(&format!("{} {}", it.reason, it.message), 300))
            }
            None => format!("No controller has set {gate} at all, so the one that should may not be running."),
        });
        let names = list(unmet.iter().map(|(gate, _)| gate));
        return Finding::new(
            Stage::Readiness,
            Cause::ReadinessGateUnmet,
            format!("Every container is ready, but the readiness gate {names} is not met."),
        )
        .at_fault(&names)
        .details(states)
        .step(format!("Check the controller that owns the gate, often a load balancer's. What it has written: {show}"))
        .step(context.edit("If no such controller runs, remove the gate from readinessGates"));
    }
    let is_node_down = context.node().is_some_and(|node| node.abnormal_conditions().any(|it| it.r#type == "Ready"));
    let describe = format!("See why: `kubectl describe node {}`", shell_word(context.node_name()));
    match is_node_down {
        true => context.node_fault(
            Finding::new(
                Stage::Readiness,
                Cause::Unknown,
                format!("The pod was marked not Ready because {} is not Ready.", context.node_name()),
            )
            .step(describe),
        ),
        false => Finding::new(
            Stage::Readiness,
            Cause::Unknown,
            "The pod is not Ready, although no container is reported as failing.",
        )
        .step(format!("Read its conditions: {show}")),
    }
}

pub const READINESS_GATE_UNMET: Description = Description {
    stages: &[Stage::Readiness],
    meaning: "Every container is ready, and a readiness gate is not.",
    recognised: "The gate's condition is false or absent.",
    fix: "Check the controller that owns the gate, or remove the gate.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Readiness,
            World::ready(900)
                .condition("Ready", "False", json!({}))
                .spec(json!({"readinessGates": [{"conditionType": "lb"}]})),
            "lb",
        )]
    },
};
