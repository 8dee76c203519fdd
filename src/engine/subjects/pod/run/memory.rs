//! A program that runs out of memory: the kernel kills it, or its runtime's heap is full.

use super::output::Output;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::context::{PodContext, name_with_role},
    },
    evidence::shell_word,
    facts::{ContainerView, Terminated, show_amount, thousandths},
};

pub fn raise_memory(context: &PodContext, container: ContainerView, limit: &str) -> String {
    let doubled = show_amount("memory", 2 * thousandths(limit).unwrap_or_default());
    context.change(
        format!("Raise the memory limit, say to {doubled}"),
        "set resources",
        format!("-c {} --limits=memory={doubled}", shell_word(&container.spec.name)),
    )
}

pub fn oom_killed(context: &PodContext, container: ContainerView, exit: &Terminated, _: &Output) -> Option<Finding> {
    if exit.reason != "OOMKilled" {
        return None;
    }
    let (name, node) = (name_with_role(container), context.node_name());
    let killed = |summary: String| Finding::new(Stage::Run, Cause::OOMKilled, summary);
    let finding = match (container.spec.resources.limits.get("memory"), context.pod.spec.resources.limits.get("memory"))
    {
        (Some(limit), _) => killed(format!("The kernel killed {name} at its memory limit of {limit}."))
            .step(raise_memory(context, container, &limit.0)),
        (None, Some(limit)) => killed(format!("The kernel killed {name} at the pod's memory limit of {limit}."))
            .step(context.edit("Raise spec.resources.limits.memory")),
        (None, None) => {
            killed(format!("The kernel killed {name}, which has no memory limit, because {node} ran out of memory."))
                .blame("Node", &context.pod.spec.node_name)
                .step(format!("See what holds the node's memory: `kubectl describe node {}`", shell_word(node)))
                .step(context.change(
                    "Request what it really uses",
                    "set resources",
                    format!("-c {} --requests=memory='<amount>'", shell_word(&container.spec.name)),
                ))
        }
    };
    let finding = finding.detail(
        "An OOM kill does not prove a leak. Runs that die at a like point in their work need more memory; a leak \
         fills any limit in time.",
    );
    Some(if context.pod.is_finished() {
        finding
    } else {
        finding.not(Cause::EvictedNodePressure, "The runtime reported the kill, and the pod is still on its node.")
    })
}

pub const OOM_KILLED: Description = Description {
    stages: &[Stage::Run],
    meaning: "The kernel killed the program for lack of memory.",
    recognised: "The runtime's reason `OOMKilled`. Exit code 137 alone is not enough.",
    fix: "Raise the limit, or use less. With no limit, look at the node. It does not prove a leak.",
    fitting_fields: &[Field::Program, Field::MemoryLimit],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Run,
            World::crashed(0, "").last(exit(137, "OOMKilled", 5)),
            "worker ran out of memory",
        )]
    },
};

pub const HEAP_EXHAUSTED: Description = Description {
    stages: &[Stage::Run],
    meaning: "The language runtime filled its own heap, and exited.",
    recognised: "The last words of Java, Node, .NET, Go, Python, PHP, Ruby, Rust or C++.",
    fix: "Enlarge the heap within the memory limit, or both.",
    fitting_fields: &[Field::Program, Field::MemoryLimit],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Run, World::crashed(1, "java.lang.OutOfMemoryError: Java heap space"), "-Xmx")]
    },
};
