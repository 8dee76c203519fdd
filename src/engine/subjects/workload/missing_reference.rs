//! Refusals of a template that names something which does not exist.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, context::Context, description::Description, finding::Finding},
    evidence::shell_word,
    pattern::{capture, groups, regex},
};

pub fn missing_reference(context: &Context, message: &str) -> Option<Finding> {
    if let Some(name) = capture(
        regex!(r"error looking up service account [^\s/]+/([^\s:]+)|service account [^\s/]+/(\S+) was not found"),
        message,
    ) {
        let finding = Finding::new(
            Stage::Admission,
            Cause::ServiceAccountMissing,
            format!("Its ServiceAccount {name} does not exist in {}.", context.namespace),
        )
        .blame("ServiceAccount", name)
        .step(format!(
            "Create it, or correct serviceAccountName: {}",
            context.kubectl(format!("create serviceaccount {}", shell_word(name)))
        ));
        return Some(finding.at_fault(name));
    }
    let (cause, kind, name) = match groups(
        regex!(r#"no PriorityClass with name (\S+) was found|RuntimeClass "([^"]+)" not found"#),
        message,
    )? {
        [name, ""] => (Cause::PriorityClassMissing, "PriorityClass", name),
        [_, name] => (Cause::RuntimeClassMissing, "RuntimeClass", name),
    };
    let finding = Finding::new(Stage::Admission, cause, format!("Its {kind} {name} does not exist."))
        .blame(kind, name)
        .step(format!("Create it, or name one of: `kubectl get {}`", kind.to_lowercase()));
    Some(finding.at_fault(name))
}

pub const SERVICE_ACCOUNT_MISSING: Description = Description {
    stages: &[Stage::Admission],
    meaning: "The pod's ServiceAccount does not exist.",
    recognised: "`FailedCreate` with `error looking up service account`.",
    fix: "Create it, or correct `serviceAccountName`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Admission,
            World::forbidden("error looking up service account default/runner: serviceaccount \"runner\" not found"),
            "create serviceaccount runner",
        )]
    },
};

pub const PRIORITY_CLASS_MISSING: Description = Description {
    stages: &[Stage::Admission],
    meaning: "The pod's PriorityClass does not exist.",
    recognised: "`FailedCreate` with `no PriorityClass with name`.",
    fix: "Create it, or correct `priorityClassName`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Admission, World::forbidden("no PriorityClass with name urgent was found"), "urgent")]
    },
};

pub const RUNTIME_CLASS_MISSING: Description = Description {
    stages: &[Stage::Admission],
    meaning: "The pod's RuntimeClass does not exist.",
    recognised: "`FailedCreate` that says the RuntimeClass is not found.",
    fix: "Create it, or correct `runtimeClassName`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Admission, World::forbidden("pod rejected: RuntimeClass \"kata\" not found"), "kata")]
    },
};
