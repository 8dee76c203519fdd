//! The container runtime cannot make the sandbox.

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
    facts::thousandths,
    pattern::{capture, mentions, regex},
};

/// In bytes. The runtime needs more than this to start anything.
const TINY_MEMORY: i128 = 4 << 20;

pub fn runtime_handler(context: &PodContext, message: &str) -> Option<Finding> {
    let handler = capture(
        regex!(
            r#"no runtime for \\?"([^"\\]+)\\?" is configured|failed to find runtime handler (\S+)|RuntimeHandler \\?"([^"\\]+)\\?" not supported"#
        ),
        message,
    )?;
    let (node, class) = (context.node_name(), or(&context.pod.spec.runtime_class_name, handler));
    let summary =
        format!("RuntimeClass {class} asks for the handler {handler}, which the runtime on {node} does not have.");
    let finding = Finding::new(Stage::Sandbox, Cause::RuntimeHandlerMissing, summary)
        .blame("Node", &context.pod.spec.node_name)
        .at_fault(class)
        .step(format!(
            "Install {handler} on {node}, or give the class a scheduling.nodeSelector for the nodes that have it: \
             `kubectl edit runtimeclass {}`",
            shell_word(class)
        ))
        .step(context.edit("Or remove runtimeClassName"));
    Some(finding)
}

pub fn pause_image(context: &PodContext, message: &str) -> Option<Finding> {
    let image = capture(
        regex!(
            r#"(?:failed to get sandbox image|failed pulling image|(?:failed|unable) to pull (?:sandbox )?image) \\?"([^"\\]+)|initializing source docker://(\S+):"#
        ),
        message,
    )?;
    let summary = format!("The node cannot pull its sandbox image {image}; the pod's own image was never tried.");
    let finding = Finding::new(Stage::Sandbox, Cause::SandboxImagePullFailed, summary)
        .detail(format!(
            "{image} is set in the runtime's configuration, and the pod's imagePullSecrets do not apply to it."
        ))
        .step(format!(
            "Try the pull on the node, then fix its access or its sandbox image: {}",
            context.on_node(&format!("crictl pull {}", shell_word(image)))
        ));
    Some(context.node_fault(finding))
}

pub fn sandbox_failed(context: &PodContext, message: &str) -> Finding {
    let summary = format!("The runtime cannot create the pod's sandbox: {}.", context.root_of(message, 110));
    let finding = Finding::new(Stage::Sandbox, Cause::SandboxFailed, summary);
    let limits = context.pod.spec.all_containers().filter_map(|(_, it)| it.resources.limits.get("memory"));
    let tiny = list(limits.filter(|it| thousandths(&it.0).is_some_and(|it| (1..=TINY_MEMORY * 1000).contains(&it))));
    if !tiny.is_empty() && mentions(message, &["runc", "oci runtime", "shim", "memory"]) {
        return Finding {
            summary: format!(
                "The pod's sandbox dies as it starts on {}, under a memory limit of only {tiny}.",
                context.node_name()
            ),
            ..finding
        }
        .likely()
        .at_fault(&tiny)
        .step(context.edit("Raise the memory limit, and mind its unit: 512m is half a byte, not 512Mi"));
    }
    if mentions(message, &["memory limit too low", "oom-killed", "getting the final child's pid from pipe"]) {
        return finding
            .detail(format!(
                "The sandbox died as it started on {}, which a tiny memory limit can do.",
                context.node_name()
            ))
            .step(context.edit("Check the unit and size of each memory limit"));
    }
    let runtime_log = context.runtime_log();
    let finding = finding.step(format!("Read the runtime's own log: {runtime_log}"));
    match mentions(message, &["sysctl", "hostname", "seccomp", "apparmor", "dynamic resources"]) {
        true => finding
            .detail(format!("The pod is on {}, and the error concerns a setting in its spec.", context.node_name())),
        false => context.node_fault(finding),
    }
}

pub const RUNTIME_HANDLER_MISSING: Description = Description {
    stages: &[Stage::Sandbox],
    meaning: "The node's runtime lacks the handler that the RuntimeClass asks for.",
    recognised: "The runtime names the handler.",
    fix: "Install it, or keep the class to the nodes that have it.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Sandbox,
            World::sandbox_error("failed to find runtime handler kata from runtime list map[]"),
            "kata",
        )]
    },
};

pub const SANDBOX_IMAGE_PULL_FAILED: Description = Description {
    stages: &[Stage::Sandbox],
    meaning: "The node cannot pull its own sandbox (pause) image.",
    recognised: "A pull error inside `FailedCreatePodSandBox`.",
    fix: "Mend the node's access to that registry, or its sandbox image setting.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Sandbox,
            World::sandbox_error("failed to get sandbox image \"m.example/pause:3\": 401 Unauthorized"),
            "m.example/pause:3",
        )]
    },
};

pub const SANDBOX_FAILED: Description = Description {
    stages: &[Stage::Sandbox],
    meaning: "The runtime cannot create the sandbox, for another reason.",
    recognised: "Any other `FailedCreatePodSandBox`.",
    fix: "Read the runtime's log on the node.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Sandbox,
                World::sandbox_error("runc create failed: connection reset by peer")
                    .container(json!({"resources": {"limits": {"memory": "512m"}}})),
                "limit of only 512m",
            ),
            Example::new(Stage::Sandbox, World::sandbox_error("failed to start shim"), "failed to start shim"),
        ]
    },
};
