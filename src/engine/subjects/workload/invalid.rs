//! Refusals of a template that makes an invalid pod.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, context::Context, description::Description, finding::Finding},
    pattern::{capture, regex},
};

pub fn invalid_pod(context: &Context, message: &str) -> Option<Finding> {
    let errors = capture(regex!(r#"(?s)" is invalid: \[?(.*?)\]?$"#), message)?;
    let summary = match capture(regex!(r#"volumeMounts\[\d+\]\.name: Not found: "([^"]+)""#), errors) {
        Some(volume) => format!("Its template mounts the volume {volume}, which it does not define."),
        None => format!("Its template makes an invalid pod: {}.", context.quote(errors, 300)),
    };

    let defaulted = capture(regex!(r"must be less than or equal to (\S+) limit"), errors).map(|resource| {
        format!(
            "If the template sets no {resource} limit, a default below its request was filled in: {}",
            context.kubectl("describe limitrange")
        )
    });
    Some(
        Finding::new(Stage::Admission, Cause::InvalidPodSpec, summary)
            .details(defaulted)
            .step(context.edit("Correct the field")),
    )
}

pub const INVALID_POD_SPEC: Description = Description {
    stages: &[Stage::Admission],
    meaning: "The template makes a pod that is not valid.",
    recognised: "`FailedCreate` with `is invalid` and the fields at fault.",
    fix: "Correct those fields.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Admission,
            World::refused("Pod \"web-0\" is invalid: spec.containers[0].image: Required value"),
            "image: Required value",
        )]
    },
};
