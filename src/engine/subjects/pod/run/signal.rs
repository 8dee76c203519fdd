//! A program that a signal ended.

use super::output::Output;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::{
            context::{PodContext, name_with_role},
            image::pull::set_image,
        },
    },
    facts::{ContainerView, Terminated},
};

pub fn by_exit_code(
    context: &PodContext,
    container: ContainerView,
    exit: &Terminated,
    output: &Output,
) -> Option<Finding> {
    let (name, code) = (name_with_role(container), exit.exit_code);
    let inferred = |cause, summary: String| Finding::new(Stage::Run, cause, summary).likely();
    if matches!(code, 126 | 127) && output.error().is_none() {
        let (cause, what) = if code == 127 {
            (Cause::CommandNotFound, "not found")
        } else {
            (Cause::CommandNotExecutable, "not executable")
        };
        let finding = inferred(
            cause,
            format!("{name} exits {code}, a shell's code for a command that is {what}; no log line says which."),
        );
        return Some(
            finding.step(context.edit("Check the container's command, and the commands that its script calls")),
        );
    }
    let signal = exit.signal_name().filter(|_| !output.is_uncaught())?;
    let (meaning, step) = match signal {
        "SIGKILL" => (
            "Exit code 137 alone does not say who sent it. The runtime reported no OOM kill, though it can miss one.",
            format!(
                "Look for an OOM kill in the kernel's log: {}",
                context.on_node("journalctl -k -g 'Killed process'")
            ),
        ),
        "SIGTERM" | "SIGINT" | "SIGHUP" | "SIGQUIT" => (
            "Something asked it to stop, and no event says that it was the kubelet.",
            format!(
                "See whether the kubelet or the runtime did: {}",
                context.on_node(&format!("journalctl -n 50 -g {}", context.pod_word()))
            ),
        ),
        "SIGILL" => (
            "The program used an instruction that this node's processor lacks.",
            set_image(context, container, "Use a build for older processors, or move it to newer nodes"),
        ),
        _ => (
            "The program crashed in native code; that is a bug in it or in a library.",
            set_image(context, container, "Go back to an image that worked"),
        ),
    };
    let limit = container.spec.resources.limits.get("memory").filter(|_| signal == "SIGKILL");
    // A program that crashes often says why. One that is stopped from outside is cut off anywhere.
    let own_words =
        output.error().filter(|_| matches!(signal, "SIGABRT" | "SIGSEGV" | "SIGBUS" | "SIGILL" | "SIGTRAP"));
    let own_words = own_words.map_or(".".to_owned(), |line| format!(", after logging: {}", context.quote(line, 200)));
    let finding =
        inferred(Cause::KilledBySignal, format!("{name} was killed by {signal} (exit code {code}){own_words}"))
            .detail(meaning)
            .details(limit.map(|limit| format!("Its memory limit is {limit}.")))
            .details(
                output
                    .error()
                    .or(output.last_line())
                    .map(|line| format!("Its last words were: {}", context.quote(line, 300))),
            )
            .step(step);
    Some(finding)
}

pub const KILLED_BY_SIGNAL: Description = Description {
    stages: &[Stage::Run],
    meaning: "A signal ended the program, and neither the kernel's OOM killer nor a probe is known to have sent it.",
    recognised: "An exit code of 128 plus a signal's number.",
    fix: "For SIGKILL, read the node's kernel log. For SIGSEGV and its like, go back to an image that worked.",
    fitting_fields: &[Field::Program],
    #[cfg(test)]
    examples: || vec![Example::new(Stage::Run, World::crashed(139, ""), "SIGSEGV")],
};
