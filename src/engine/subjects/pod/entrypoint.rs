//! A command that is not in the image or may not be executed, whether the runtime or a shell says so.

use super::{
    context::{PodContext, name_with_role},
    start::runtime::OF_THE_NODE,
};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, description::Description, finding::Finding},
    evidence::shell_word,
    facts::ContainerView,
    pattern::{capture, mentions, regex},
};

pub fn refused_by_runtime(context: &PodContext, container: ContainerView, message: &str) -> Option<Finding> {
    let name = name_with_role(container);
    if mentions(message, &OF_THE_NODE) {
        return None;
    }
    if mentions(message, &["no command specified"]) {
        let summary =
            format!("{name} has nothing to run: neither its spec nor {} gives a command.", container.spec.image);
        return Some(
            Finding::new(Stage::Start, Cause::CommandNotFound, summary)
                .step(context.edit("Set command on the container")),
        );
    }
    let program =
        capture(regex!(r#"exec: "([^"]*)"|executable file `([^`]*)`|the path `([^`]*)`|open executable"#), message);
    let program = program.or(container
        .spec
        .command
        .first()
        .map(String::as_str)
        .filter(|_| mentions(message, &["executable"])))?;
    let program = context.quote(program, 100);
    let origin = if container.spec.command.is_empty() {
        "the image's entrypoint or the pod's args"
    } else {
        "the container's command"
    };
    let finding =
        if mentions(message, &["permission denied", "not executable", "is a directory", "operation not permitted"]) {
            let mounted = container.spec.volume_mounts.iter().find(|it| program.starts_with(&it.mount_path));
            Finding::new(
                Stage::Start,
                Cause::CommandNotExecutable,
                format!(
                    "{name} cannot start: {program} {}.",
                    if message.contains("is a directory") {
                        "is a directory, not a program"
                    } else {
                        "exists but is not executable"
                    }
                ),
            )
            .not(Cause::PermissionDenied, "The runtime refused the file; the program never ran.")
            .step(match mounted {
                Some(mount) => context.edit(format!(
                    "It comes from volume {}: set defaultMode to 0755 there, or run it through sh",
                    mount.name
                )),
                None => context
                    .edit(format!("Rebuild the image with chmod +x on {program}, or run it through its interpreter")),
            })
        } else if mentions(message, &["not found", "no such file"]) {
            Finding::new(
                Stage::Start,
                Cause::CommandNotFound,
                format!("{name} cannot start: {program} is not in the image {}.", container.spec.image),
            )
            .details(program.contains(' ').then(|| {
                "The command and its arguments are written as one string; each needs its own list item.".to_owned()
            }))
            .step(context.edit("Correct the command, or use an image that has it"))
            .step(format!("See what the image holds: `crane export {} - | tar -t`", shell_word(&container.spec.image)))
        } else {
            return None;
        };
    Some(finding.at_fault(&program).detail(format!("{program} comes from {origin}.")))
}

pub const COMMAND_NOT_FOUND: Description = Description {
    stages: &[Stage::Start, Stage::Run],
    meaning: "The command, or one that its script calls, is not in the image.",
    recognised: "The runtime's `executable file not found`, or a shell's `not found` with exit code 127.",
    fix: "Correct the command, or install it.",
    fitting_fields: &[Field::Image, Field::CommandLine, Field::SearchPath, Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Start,
                World::run_error("exec: \"serve --fast\": executable file not found in $PATH"),
                "one string",
            ),
            Example::new(
                Stage::Start,
                World::waiting(
                    "CreateContainerError",
                    "container create failed: executable file `serve` not found in $PATH",
                ),
                "serve",
            ),
            Example::new(Stage::Run, World::crashed(127, "sh: 1: gunicorn: not found"), "gunicorn"),
        ]
    },
};

pub const COMMAND_NOT_EXECUTABLE: Description = Description {
    stages: &[Stage::Start, Stage::Run],
    meaning: "The command exists and may not be executed.",
    recognised: "The runtime's `permission denied` for the command, or a shell's with exit code 126.",
    fix: "Make the file executable, or run it through its interpreter.",
    fitting_fields: &[Field::Image, Field::CommandLine, Field::SearchPath, Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(Stage::Start, World::run_error("exec: \"/run.sh\": permission denied"), "/run.sh"),
            Example::new(Stage::Run, World::crashed(126, "/bin/sh: ./run.sh: Permission denied"), "./run.sh"),
        ]
    },
};
