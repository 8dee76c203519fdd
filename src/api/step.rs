//! A next step, and the one place where a command's arguments are quoted for a shell.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Step {
    /// What to do, and why. It is prose, and never holds a command.
    pub text: String,
    /// The program and its arguments, not quoted. Angle brackets mark a value that only you know.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub command: Vec<String>,
    /// Read if the command only looks, and Change if it alters or creates anything. Absent with no command.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub effect: String,
}

impl Step {
    /// Its text, ending so that the command can follow, or in a full stop if there is none.
    pub fn lead(&self) -> String {
        format!("{}{}", self.text, if self.command.is_empty() { '.' } else { ':' })
    }

    /// The form that `nextSteps` holds.
    pub fn sentence(&self) -> String {
        if self.command.is_empty() { self.lead() } else { format!("{} `{}`", self.lead(), shell_line(&self.command)) }
    }

    pub fn drop_command(&mut self) {
        (self.command, self.effect) = Default::default();
    }
}

pub fn shell_line(arguments: &[String]) -> String {
    arguments.iter().map(|argument| shell_word(argument)).collect::<Vec<_>>().join(" ")
}

/// A word that sh, bash, zsh and fish all take as it is.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=,@+".contains(c);
    // zsh expands a word that starts with `=`.
    if word.starts_with(|first| first != '=') && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let mut quoted = String::from("'");
    for character in word.chars() {
        match character {
            // fish reads a backslash as an escape even between single quotes, so it goes outside them too.
            '\'' | '\\' => quoted.extend(['\'', '\\', character, '\'']),
            _ => quoted.push(character),
        }
    }
    quoted + "'"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_shell_reads_back_each_argument() {
        let arguments =
            ["web-1", "a b", "it's; echo $HOME", "$(id)", "`id`", "", r"a\'b", "=ls", "*", "~", "#", "{a,b}"];
        let line = format!("printf '[%s]' {}", shell_line(&arguments.map(str::to_owned)));
        let output = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), arguments.map(|it| format!("[{it}]")).concat());
    }
}
