//! Pulls that the node itself holds up, and those that fail for a reason that has no cause of its own.

use super::pull::try_on_node;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        context::latest,
        description::Description,
        finding::Finding,
        subjects::pod::{context::PodContext, node_steps::agents_on_node},
    },
    evidence::shell_word,
    facts::ContainerView,
};

pub fn never_pull(context: &PodContext, container: ContainerView) -> Finding {
    let (image, node) = (&container.spec.image, context.node_name());
    Finding::new(
        Stage::Image,
        Cause::ImageNeverPull,
        format!("{image} is not on {node}, and imagePullPolicy is Never."),
    )
    .step(format!("Load the image onto the node; with kind: `kind load docker-image {}`", shell_word(image)))
    .step(context.edit("Or push it to a registry and set imagePullPolicy to IfNotPresent"))
}

/// A pull that has neither failed nor finished.
pub fn slow(context: &PodContext, container: ContainerView) -> Finding {
    let (image, node) = (&container.spec.image, context.node_name());
    let pulling = latest(context.container_events(container, &["Pulling"]));
    let finding = Finding::new(
        Stage::Image,
        Cause::ImagePullSlow,
        format!("{node} is still pulling {image}; nothing has failed."),
    )
    .likely_if(pulling.is_none())
    .cite(pulling)
    .at_fault(image)
    .details(pulling.map(|event| format!("The pull began at {}.", event.last_seen)))
    .detail(
        "The image may be large or the registry slow. A node pulls one image at a time by default, so it may also be \
         queued behind another.",
    )
    .step(format!("See what else the node is starting: {}", agents_on_node(context)))
    .step(try_on_node(context, image));
    if pulling.is_some() { finding } else { finding.without_evidence() }
}

pub const IMAGE_NEVER_PULL: Description = Description {
    stages: &[Stage::Image],
    meaning: "The image is not on the node, and the pod forbids pulling it.",
    recognised: "The waiting reason `ErrImageNeverPull`.",
    fix: "Load the image onto the node, or change `imagePullPolicy`.",
    fitting_fields: &[Field::Image, Field::PullPolicy],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Image, World::waiting("ErrImageNeverPull", ""), "Never")],
};

pub const NODE_DISK_FULL: Description = Description {
    stages: &[Stage::Image],
    meaning: "The node ran out of disk during the pull.",
    recognised: "`no space left on device` in the pull error.",
    fix: "Free or enlarge the node's disk.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Image,
            World::pull_error("failed to extract layer: no space left on device"),
            "worker",
        )]
    },
};

pub const IMAGE_PULL_SLOW: Description = Description {
    stages: &[Stage::Image],
    meaning: "A pull has neither finished nor failed.",
    recognised: "`Pulling` with nothing after it for `--patience`.",
    fix: "Wait, use a smaller image, or look for another pull that holds the node's queue.",
    fitting_fields: &[],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Image, World::new().event("Pulling", "Pulling image", 400), "still pulling")],
};

pub const IMAGE_PULL_FAILED: Description = Description {
    stages: &[Stage::Image],
    meaning: "The pull fails for another reason, or its error has expired.",
    recognised: "Any other pull error.",
    fix: "Repeat the pull on the node.",
    fitting_fields: &[Field::Image, Field::PullPolicy],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Image, World::waiting("ErrImagePull", "pull QPS exceeded"), "registryPullQPS")]
    },
};
