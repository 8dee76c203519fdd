//! A program that exits with an error of its own, which fits no other cause.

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
        wording::or,
    },
    evidence::shell_word,
    facts::{ContainerView, Terminated},
    pattern::regex,
};

pub fn application_error(
    context: &PodContext,
    container: ContainerView,
    exit: &Terminated,
    output: &Output,
) -> Finding {
    let (name, code) = (name_with_role(container), exit.exit_code);
    let error = output.error_in_full().map(|line| context.quote(&line, 400));
    let nearest = output.nearest_error().map(|line| context.quote(line, 400));
    let summary = match (&error, &nearest, output.last_line()) {
        (Some(error), ..) => format!("{name} exits with code {code}: {error}"),
        (None, Some(line), _) => {
            format!("{name} exits with code {code} without saying why; shortly before, it logged: {line}")
        }
        (None, None, Some(line)) => {
            format!(
                "{name} exits with code {code} and logs no error; its last line is \"{}\".",
                context.quote(line, 70)
            )
        }
        (None, None, None) if output.is_known => format!("{name} exits with code {code} without logging anything."),
        (None, None, None) => format!("{name} exits with code {code}; its log was not read."),
    };
    let is_refused_by_rbac = error.as_ref().is_some_and(|it| regex!(r"is forbidden: User").is_match(it));
    let account = shell_word(&format!(
        "system:serviceaccount:{}:{}",
        context.namespace,
        or(&context.pod.spec.service_account_name, "default")
    ));
    let copy = format!(
        "debug {} -it --copy-to=debug-copy --container={} -- sh",
        context.pod_word(),
        shell_word(&container.spec.name)
    );
    Finding::new(Stage::Run, Cause::ApplicationError, summary)
        .likely_if(error.is_none())
        .details(
            nearest
                .as_ref()
                .map(|line| format!("The last error before its end, which it may have survived, was: {line}")),
        )
        .details(
            output
                .last_line()
                .filter(|line| error.is_none() && (line.len() > 70 || nearest.is_some()))
                .map(|line| format!("Its last line was: {}", context.quote(line, 400))),
        )
        .steps(is_refused_by_rbac.then(|| {
            format!(
                "Grant its ServiceAccount the missing permission. It has: {}",
                context.kubectl(format!("auth can-i --list --as={account}"))
            )
        }))
        .steps(error.map(|_| context.edit("If that error is about a setting, correct it")))
        .step(format!(
            "Run the program by hand, in a copy of the pod with the same settings: {}",
            context.kubectl(copy)
        ))
}

pub const APPLICATION_ERROR: Description = Description {
    stages: &[Stage::Run],
    meaning: "The program exits with an error of its own.",
    recognised: "Any other non-zero exit. Its last error is quoted; one that it survived is not.",
    fix: "Act on the quoted line. If a rollout is blamed, roll it back.",
    fitting_fields: &[Field::Program, Field::Surroundings],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Run, World::crashed(64, "unknown option --fast"), "code 64: unknown option --fast")]
    },
};
