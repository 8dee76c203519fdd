//! A container that should keep running, and finishes.

use super::{last_words, output::Output};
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
    facts::{ContainerView, Terminated},
};

pub fn exited_zero(
    context: &PodContext,
    container: ContainerView,
    exit: &Terminated,
    output: &Output,
) -> Option<Finding> {
    (exit.exit_code == 0).then(|| {
        let name = name_with_role(container);
        // Some frameworks stop cleanly after an error that nothing caught.
        let error = output.error().filter(|line| last_words::is_exception(line) && !output.was_signalled());
        if let Some(error) = error {
            let summary =
                format!("{name} exits with code 0, and is restarted, after logging: {}", context.quote(error, 400));
            return Finding::new(Stage::Run, Cause::ExitedZero, summary)
                .step(context.edit("If that error is about a setting, correct it"));
        }
        Finding::new(
            Stage::Run,
            Cause::ExitedZero,
            format!("{name} finishes with exit code 0 and is restarted, because it is expected to keep running."),
        )
        .likely_if(output.was_signalled())
        .details(output.last_line().map(|line| format!("Its last line was: {}", context.quote(line, 300))))
        .details(
            output
                .was_signalled()
                .then(|| "Its log says that it was told to stop, and no event says by whom.".to_owned()),
        )
        .step(context.edit("If it is a server, give it a command that stays in the foreground"))
        .step(format!(
            "If it is a task, run it as a Job: {}",
            context.kubectl(format!(
                "create job {} --image={}",
                shell_word(&container.spec.name),
                shell_word(&container.spec.image)
            ))
        ))
    })
}

pub const EXITED_ZERO: Description = Description {
    stages: &[Stage::Run],
    meaning: "A container that should keep running finishes, and is restarted.",
    recognised: "Exit code 0 under `restartPolicy: Always`, with no probe kill.",
    fix: "Keep the program in the foreground, or run it as a Job.",
    fitting_fields: &[Field::Image, Field::CommandLine, Field::SearchPath, Field::ValueAtFault],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Run, World::crashed(0, "done"), "Job")],
};
