//! An image whose name is wrong: not valid, not in the registry, or not built for the node.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::Stage,
    engine::{changes::field::Field, description::Description},
};

pub const IMAGE_NOT_FOUND: Description = Description {
    stages: &[Stage::Image],
    meaning: "The registry has no such tag or digest.",
    recognised: "`not found` or `manifest unknown`, after the image's name and all URLs are removed from the error.",
    fix: "Push the image, or name one that exists.",
    fitting_fields: &[Field::Image, Field::PullPolicy],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Image, World::pull_error("r.example/app:1: not found"), "tag 1")],
};

pub const IMAGE_PLATFORM_MISMATCH: Description = Description {
    stages: &[Stage::Image, Stage::Run],
    meaning: "The image is not built for the node's processor or operating system.",
    recognised: "No matching platform in the manifest, or `exec format error` as the program's last words.",
    fix: "Build for that platform, or keep the pod to nodes that match.",
    fitting_fields: &[Field::Image, Field::PullPolicy],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Image,
                World::pull_error("no match for platform in manifest: not found")
                    .with(node("worker", json!({"status": {"nodeInfo": {"architecture": "arm64"}}}))),
                "linux/arm64",
            ),
            Example::new(Stage::Run, World::crashed(255, "exec /app: exec format error"), "r.example/app:1"),
        ]
    },
};

pub const INVALID_IMAGE_NAME: Description = Description {
    stages: &[Stage::Image],
    meaning: "The image's name is not valid, or is too short for the runtime.",
    recognised: "The waiting reason, or CRI-O's refusal of a short name.",
    fix: "Correct the name. Look for a variable that was never filled in.",
    fitting_fields: &[Field::Image, Field::PullPolicy],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Image,
            World::waiting("InvalidImageName", "").container(json!({"image": "app:${TAG}"})),
            "never filled in",
        )]
    },
};
