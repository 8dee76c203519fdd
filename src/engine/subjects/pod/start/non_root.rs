//! A pod that demands a non-root user, where the kubelet cannot confirm one.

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
    facts::ContainerView,
    pattern::{capture, regex},
};

pub fn non_root(context: &PodContext, container: ContainerView, message: &str) -> Option<Finding> {
    let why = if let Some(user) = capture(regex!(r"non-numeric user \(([^)]*)\)"), message) {
        format!("its image names the user {user} instead of a UID, which the kubelet cannot verify")
    } else if message.contains("image will run as root") {
        "its image runs as root".to_owned()
    } else {
        message.contains("breaks non-root policy").then(|| "runAsUser is 0".to_owned())?
    };
    let finding = Finding::new(
        Stage::Start,
        Cause::RunAsNonRootViolation,
        format!("{} has runAsNonRoot, but {why}.", name_with_role(container)),
    )
    .step(context.edit("Set securityContext.runAsUser to a non-zero UID that the image can run as"))
    .step(format!("Or rebuild {} with a numeric USER.", container.spec.image));
    Some(finding)
}

pub const RUN_AS_NON_ROOT_VIOLATION: Description = Description {
    stages: &[Stage::Start],
    meaning: "The pod demands a non-root user, and the kubelet cannot confirm one.",
    recognised: "The kubelet's message about `runAsNonRoot`.",
    fix: "Set a numeric `runAsUser`, or a numeric `USER` in the image.",
    fitting_fields: &[Field::Image, Field::SecurityContext],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Start,
            World::config_error("container has runAsNonRoot and image will run as root"),
            "runs as root",
        )]
    },
};
