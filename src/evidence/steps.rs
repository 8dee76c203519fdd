//! The last check of a step. Its text is redacted and cut like any other. Its command is kept whole or dropped whole.

use super::{Redactor, text::cut};
use crate::api::{Effect, Step, shell_line};

const MAX_STEPS: usize = 6;
const MAX_TEXT: usize = 600;
const MAX_COMMAND: usize = 1000;

/// The programs that our steps run. Anyone may have edited a stored diagnosis.
const PROGRAMS: [&str; 8] = ["kubectl", "helm", "git", "docker", "crane", "kind", "ssh", "talosctl"];

pub fn seal_steps(steps: &mut Vec<Step>, redactor: &Redactor) {
    steps.truncate(MAX_STEPS);
    for step in steps {
        // In `nextSteps`, only our own commands may stand between backticks.
        step.text = cut(&redactor.clean(&step.text).replace('`', "'"), MAX_TEXT);
        if step.effect.parse::<Effect>().is_ok() && can_be_pasted(&step.command, redactor) {
            step.command.iter_mut().for_each(|argument| *argument = redactor.name(argument));
        } else {
            step.drop_command();
        }
    }
}

/// A command that had a secret or a control character taken out of it would no longer be the same command.
fn can_be_pasted(command: &[String], redactor: &Redactor) -> bool {
    let whole = command.join(" ");
    command.first().is_some_and(|program| PROGRAMS.contains(&program.as_str()))
        && shell_line(command).len() <= MAX_COMMAND
        && !whole.contains('`')
        && Redactor::default().name(&whole) == whole
        && redactor.clean(&whole) == redactor.name(&whole)
}
